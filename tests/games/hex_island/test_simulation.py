"""Hard's compiled copy of the game, against the rules."""

from itertools import pairwise
from random import Random

import numpy as np
import pytest

from games.hex_island.bot.deals import deal
from games.hex_island.bot.forecast import Forecast, move_of
from games.hex_island.bot.lookahead import CURRENT
from games.hex_island.bot.position import Position
from games.hex_island.cards import bank_of, covers, hand_named
from games.hex_island.game import GAME
from games.hex_island.state import DECK, POINT
from games.selfplay import house_bot, playout, random_player

BOARD = (
    *("road_owner", "road_ends", "road_count", "road_length", "longest_road", "free_corners", "deck_count"),
    *("settlements", "cities", "income", "rates", "knights", "largest_army", "roads_to_open"),
)
SIMULATED = {
    *("buildRoad", "buildSettlement", "buildCity", "buyCard", "bankTrade", "confirmTrade", "discard"),
    *("moveRobber", "playKnight", "playRoadBuilding", "playPlenty", "playMonopoly"),
}


def forecast_with_true_cards(state, seat):
    position = Position(GAME.view(state, seat))
    forecast, seats = Forecast(position, 1, Random(0)), len(state.hands)
    forecast.deals["hand"][0, :seats] = state.hands
    forecast.deals["developments"][0, :seats] = state.developments
    return forecast


def test_the_simulation_makes_every_move_as_the_rules_do():
    """Random players build long and tangled roads, and Medium bots make trades that are taken."""
    seen = set()
    for seed in range(4):
        players = [random_player(GAME), random_player(GAME), *[house_bot(GAME, "medium")] * (1 + seed % 2)]
        for before, turn in pairwise(playout(GAME, players, seed)):
            kind, after = turn.action.type, turn.step.state
            if kind not in SIMULATED or after.result:
                continue
            seen.add(kind)
            forecast = forecast_with_true_cards(before.step.state, turn.seat)
            assert forecast.strengths(turn.seat, [move_of(turn.action, forecast.position)], False).any()
            simulated = forecast.spaces["games"][0, CURRENT]
            real = forecast_with_true_cards(after, min(GAME.prompts(after))).deals[0]
            # The simulation draws its own loot, moves a knight's robber at once, and leaves a card undrawn.
            cards = {"moveRobber": ["robber"], "playKnight": ["developments"], "buyCard": ["hand"]}
            for name in (*BOARD, *cards.get(kind, ["robber", "hand", "developments"])):
                assert np.array_equal(simulated[name], real[name]), (kind, name)
            if kind == "moveRobber":
                assert np.array_equal(simulated["hand"].sum(1), real["hand"].sum(1))
    assert seen == SIMULATED


@pytest.mark.parametrize("seats", [3, 4])
def test_every_deal_fits_what_the_seat_can_see(seats):
    *turns, _ = playout(GAME, [house_bot(GAME, "medium")] * seats, seats)
    for state in (turn.step.state for turn in turns):
        seat = min(GAME.prompts(state))
        view = GAME.view(state, seat)
        for game in deal(Position(view), 2, np.random.default_rng(0)):
            hands = tuple(map(tuple, game["hand"][:seats].tolist()))
            assert hands[seat] == state.hands[seat]
            assert list(map(sum, hands)) == list(map(sum, state.hands))
            assert bank_of(hands) == bank_of(state.hands)
            assert game["developments"][:seats].sum(1).tolist() == list(map(sum, state.developments))
            assert game["developments"][:, POINT].sum() <= DECK[POINT]
            if view.state.offer:
                assert covers(hands[view.state.turn], hand_named(view.state.offer.give))
