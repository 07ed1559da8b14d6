"""One fixed island, and a table on which to lay out a position and play from it.

          a wood 5    b brick 2    c sheep 6
      d wheat 3   e ore 8    f wood 10   g brick 9
  h sheep 12  i wheat 11  j desert   k ore 4   l wood 8
      m sheep 10  n wheat 9   o brick 4   p ore 5
          q wood 6    r sheep 3    s wheat 11

Corner 12 touches a, d and e. Ports: 32-37 wood, 46-50 brick, 49-52 sheep, 43-47 wheat, 27-33 ore; 0-4 is 3:1.
"""

import json
from dataclasses import replace
from itertools import pairwise

import pytest

from games import play
from games.contract import RuleError
from games.dice import Dice
from games.hex_island import road_network
from games.hex_island.cards import NOTHING, counts_by_name, hand_named
from games.hex_island.game import GAME
from games.hex_island.geometry import EDGE_NAMED, HEX_NAMED, mask
from games.hex_island.state import DEVELOPMENTS, Board, Holdings, State, Turn, with_item

LAYOUT = "0123401235402314023 52638a9cb048a94563b 012345555"

# Trails, as the corners that they pass.
NORTH = (3, 0, 4, 1, 5, 2, 6, 10, 15, 20, 26, 32, 37, 42, 46, 50)
SOUTH = (16, 21, 27, 33, 38, 43, 47, 51, 48, 52, 49, 53)
MIDDLE = (22, 17, 23, 18, 24, 19, 25, 31)


def trail(*corners):
    return mask(EDGE_NAMED[f"{one}-{other}"] for one, other in pairwise(corners))


class Loaded(Dice):
    """Gives the draws that a test asks for."""

    def __init__(self, draws):
        self.draws = list(draws)

    def below(self, bound):
        assert self.draws[0] < bound
        return self.draws.pop(0)


class Table:
    """Seat 0 has rolled and may build, unless a test says otherwise."""

    def __init__(self, seats=4, phase="main", state=None):
        self.state = state or State(
            board=Board(LAYOUT, (Holdings(),) * seats, robber=HEX_NAMED["j"]),
            turn=Turn(0, 9, phase, dice=None if phase == "roll" else (1, 2)),
            hands=(NOTHING,) * seats,
            developments=(NOTHING,) * seats,
            refused=(None,) * seats,
        )

    def board(self, **fields):
        self.state = replace(self.state, board=self.state.board._replace(**fields))
        return self

    def place(self, seat, settlements=(), cities=(), roads=0, knights=0):
        estates = with_item(
            self.state.board.estates, seat, Holdings(roads, mask(settlements), mask(cities), 0, knights)
        )
        measured = (
            estate._replace(
                road_length=road_network.road_length(
                    estate.roads, road_network.rival_buildings(estates, owner)
                )
            )
            for owner, estate in enumerate(estates)
        )
        return self.board(estates=tuple(measured))

    def deal(self, seat, **cards):
        self.state = replace(self.state, hands=with_item(self.state.hands, seat, hand_named(cards)))
        return self

    def hold(self, seat, **cards):
        held = tuple(cards.get(card, 0) for card in DEVELOPMENTS)
        self.state = replace(self.state, developments=with_item(self.state.developments, seat, held))
        return self

    def step(self, seat, action, draws=()):
        self.state, self.happened = play.step(GAME, self.state, seat, action, Loaded(draws))
        return GAME.events_codec.dump(list(self.happened))

    def act(self, seat, kind, draws=(), **fields):
        return self.step(seat, GAME.action_codec.parse(json.dumps({"type": kind, **fields})), draws)

    def roll(self, total, seat=0):
        first = min(6, total - 1)
        return self.act(seat, "roll", draws=(first - 1, total - first - 1))

    def time_out(self, seat, draws=()):
        return self.step(seat, play.Timeout(), draws)

    def refusal(self, seat, kind, **fields):
        with pytest.raises(RuleError) as refused:
            self.act(seat, kind, **fields)
        return refused.value.code

    def hand(self, seat):
        return counts_by_name(self.state.hands[seat])

    def view(self, seat=0):
        return play.view(GAME, self.state, seat)

    @property
    def seen(self):
        return self.view(None).state

    @property
    def asked(self):
        return play.prompts(GAME, self.state)


def opened(seats=4, phase="main"):
    """A table after the opening. Hard's network has never seen a seat with fewer than two settlements."""
    table = Table(seats, phase)
    openings = [((12, 17), (41, 46)), ((14, 19), (44, 40)), ((25, 31), (38, 33)), ((1, 4), (28, 34))]
    for seat, roads in enumerate(openings[:seats]):
        table.place(seat, [road[0] for road in roads], roads=trail(*roads[0]) | trail(*roads[1]))
    return table
