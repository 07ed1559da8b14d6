"""The winning chance after each action, worked out from one seat's view. Importing this loads numba."""

from collections.abc import Sequence
from random import Random
from typing import TypeAlias

import numpy as np
from numba import typeof

from games.hex_island import actions
from games.hex_island.actions import Action
from games.hex_island.bot import lookahead, simulation
from games.hex_island.bot.deals import deal
from games.hex_island.bot.position import Position
from games.hex_island.bot.simulation import GAME, MOST_SEATS, MOVE, NOBODY, NOWHERE, TRADE, WAIT, Row
from games.hex_island.bot.workspace import fitted_workspace
from games.hex_island.cards import NOTHING, RESOURCES, Hand, hand_named, minus
from games.hex_island.geometry import EDGE_NAMED, HEX_NAMED
from games.search.compiled import compile_function

Move: TypeAlias = tuple[int, int, int, Hand]
"""The fields of a `simulation.MOVE`."""
Terms: TypeAlias = actions.BankTrade | actions.OfferTrade | actions.CounterTrade

_OPENING_NOISE = 0.3
"""The rivals will not open just as the network would, so in each deal they misjudge corners by this share."""
_RIVAL_MARGIN = 1.02
"""A rival is expected to take a trade that multiplies its strength by more than this."""
GO_ON = actions.CancelTrade()
"""In a forecast, this action stands for going on with the turn as it is."""
_NO_CHANGE: Move = (WAIT, NOWHERE, NOBODY, NOTHING)

_EXAMPLES = (
    np.zeros(1, lookahead.WORKSPACE),
    np.zeros(1, GAME),
    0,
    np.zeros(1, MOVE),
    True,
    np.zeros((1, 1, 1)),
)
_rate_moves = compile_function(lookahead.rate_moves, tuple(map(typeof, _EXAMPLES)), inline=False)


def _change(terms: Terms) -> Hand:
    return minus(hand_named(terms.get), hand_named(terms.give))


def move_of(action: Action, position: Position) -> Move:
    """The action in the simulation's terms. An offer or a refusal changes nothing."""
    offer, turn = position.visible.offer, position.visible.turn
    match action:
        case actions.BuildRoad(edge=edge):
            return simulation.ROAD, EDGE_NAMED[edge.replace(" ", "")], NOWHERE, NOTHING
        case actions.BuildSettlement(corner=corner):
            return simulation.SETTLE, corner, NOWHERE, NOTHING
        case actions.BuildCity(corner=corner):
            return simulation.CITY, corner, NOWHERE, NOTHING
        case actions.MoveRobber(hex=name, victim=victim):
            victims = position.legal.robber[name] if victim is None else (victim,)
            return simulation.ROB, HEX_NAMED[name], victims[0] if victims else NOBODY, NOTHING
        case actions.PlayMonopoly(resource=resource):
            return simulation.PLAY_MONOPOLY, RESOURCES.index(resource), NOBODY, NOTHING
        case actions.PlayPlenty(cards=cards):
            return simulation.PLAY_PLENTY, NOWHERE, NOBODY, hand_named(cards)
        case actions.Discard(cards=cards):
            return TRADE, NOWHERE, NOBODY, minus(NOTHING, hand_named(cards))
        case actions.BankTrade():
            return TRADE, NOWHERE, NOBODY, _change(action)
        case actions.AcceptTrade() if offer:
            return TRADE, NOWHERE, turn, minus(hand_named(offer.give), hand_named(offer.get))
        case actions.ConfirmTrade(partner=partner) if offer:
            answer = next(answer for answer in offer.answers if answer.seat == partner)
            return TRADE, NOWHERE, partner, minus(hand_named(answer.give), hand_named(answer.get))
    kinds = {
        "endTurn": simulation.END_TURN,
        "buyCard": simulation.BUY,
        "playKnight": simulation.PLAY_KNIGHT,
        "playRoadBuilding": simulation.PLAY_ROADS,
    }
    return kinds.get(action.type, WAIT), NOWHERE, NOBODY, NOTHING


class Forecast:
    """Tries actions in the same few deals of the unseen cards. Results have a row for each deal."""

    def __init__(self, position: Position, deal_count: int, random: Random) -> None:
        self.position, self.seat = position, position.seat
        self.deals = deal(position, deal_count, np.random.default_rng(random.getrandbits(64)))
        self.spaces, self.seed = fitted_workspace(position.visible), random.randrange(1, 1 << 30)
        self.spaces["noise"] = _OPENING_NOISE if position.is_opening else 0

    def strengths(self, mover: int, moves: Sequence[Move], finishes: bool = True) -> Row:
        """By deal, move and seat. All are 0 where a card that the move needs is missing."""
        found = np.zeros((len(self.deals), len(moves), MOST_SEATS))
        self.spaces["random"] = self.seed
        _rate_moves(self.spaces, self.deals, mover, np.array(moves, MOVE), finishes, found)
        return found

    def _own_chance(self, strengths: Row) -> Row:
        return strengths[..., self.seat] / np.maximum(strengths.sum(-1), 1e-300)

    def chances(self, candidates: Sequence[Action], finishes: bool = True) -> Row:
        """Our chance after each action and, by default, the rest of the turn. Offers count as refused."""
        return self._own_chance(
            self.strengths(self.seat, [move_of(one, self.position) for one in candidates], finishes)
        )

    def _if_offered(
        self, mover: int, changes: Sequence[Hand], partners: Sequence[int], least: float
    ) -> tuple[Row, Row]:
        """For each offer: whether a partner takes it, and our chance then.

        An offer that is taken in less than the share `least` of the deals counts as never taken.
        """
        trades = [(TRADE, NOWHERE, partner, change) for change in changes for partner in partners]
        found = self.strengths(mover, [_NO_CHANGE, *trades], finishes=False)
        after = found[:, 1:].reshape(len(found), len(changes), len(partners), MOST_SEATS)
        is_willing = after[:, :, range(len(partners)), partners] > _RIVAL_MARGIN * found[:, :1, partners]
        is_willing &= (is_willing.any(2).mean(0) >= least)[:, None]
        worth_trying, chances = np.flatnonzero(is_willing.any(0)), np.zeros((len(found), len(trades)))
        chances[:, worth_trying] = self._own_chance(
            self.strengths(mover, [trades[at] for at in worth_trying])
        )
        takers = is_willing.sum(2)
        return takers > 0, (chances.reshape(is_willing.shape) * is_willing).sum(2) / np.maximum(takers, 1)

    def offers(self, candidates: Sequence[Terms], least: float = 0) -> Row:
        """Our chance after each offer of ours, whether or not a rival takes it."""
        is_taken, chances = self._if_offered(
            self.seat, list(map(_change, candidates)), self.position.rivals, least
        )
        return np.where(is_taken, chances, self._own_chance(self.strengths(self.seat, [_NO_CHANGE])))

    def answers(self, candidates: Sequence[Action]) -> Row:
        """Our chance after each answer to the open offer. Another rival may take that offer if we do not."""
        offer, turn = self.position.visible.offer, self.position.visible.turn
        assert offer is not None
        moves = [
            (TRADE, NOWHERE, turn, _change(one))
            if isinstance(one, actions.CounterTrade)
            else move_of(one, self.position)
            for one in candidates
        ]
        found = self.strengths(self.seat, [_NO_CHANGE, *moves])
        chances = self._own_chance(found)
        others = [one.seat for one in offer.answers if one.seat != self.seat and one.answer != "decline"]
        change = minus(hand_named(offer.get), hand_named(offer.give))
        is_taken, if_taken = self._if_offered(turn, [change], others, 0)
        is_welcome = (found[:, 1:, turn] > _RIVAL_MARGIN * found[:, :1, turn]) & ~is_taken
        is_made = is_welcome | np.array([isinstance(one, actions.AcceptTrade) for one in candidates])
        return np.where(is_made, chances[:, 1:], np.where(is_taken, if_taken, chances[:, :1]))
