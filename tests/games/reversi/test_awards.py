import pytest

from games import play
from games.contract import Resign
from games.reversi.game import GAME
from tests.games import board_games
from tests.games.reversi.positions import BLACK_PASSES, WIPEOUT, played

COMEBACK = """d3 e3 f3 c3 e6 f2 b2 c5 b5 d2 e1 d6 c6 a1 b4 d1 g3 f1 c2 a5 c4 h3 a3 g1 a2 b6 a6 f5 f6 f7
    a4 c1 b3 e2 g7 h7 g5 e7 c7 d7 d8 f4 g2 b1 h4 h6 h8 e8 f8 g8 g4 a7 g6 c8 h5 h2 b8 h1 b7"""
CORNERS = """f5 d6 c7 f3 d3 c6 f4 g5 f6 d2 d1 c8 h6 g3 e3 c3 b7 h5 g2 h7 b8 e6 f7 f8 d8 b6 h2 h1 g8 a8
    f2 h3 d7 e7 c5 e8 a6 e2 g1 c2 g4 e1 g7 a5 b3 a7 g6 f1 c1 h8 b4 b5 c4 b2 a1 b1 a2 a3 a4 h4"""
CORNERLESS = """f5 f4 d3 d6 e6 d2 c5 b6 d7 g5 d1 e3 f3 c2 a7 c4 f6 f7 f8 c8 b4 g8 b3 e7 c6 c3 e8 g6 b2 a6
    h7 a8 h4 h5 c7 g4 a5 a4 b5 b7 h8 g2 g3 e1 a3 h3 h6 c1 h2 b1 b8 a2 e2 f2 h1 d8 a1 g1 f1"""


def test_flips_corners_and_forced_passes_are_counted():
    report = GAME.report(played(BLACK_PASSES))
    assert [(seat.stats["corners"], seat.stats["squeezes"]) for seat in report.seats] == [(0, 0), (1, 1)]
    black, white = (seat.stats for seat in report.seats)
    assert black["discs"] == 2 + 8 + black["flipped"] - white["flipped"]
    assert report.chart[:2] == ((2, 2), (4, 1))


@pytest.mark.parametrize(
    ("cells", "seat", "achievement"),
    [
        (WIPEOUT, 0, "wipeout"),
        (COMEBACK, 0, "comeback"),
        (CORNERS, 1, "corners"),
        (CORNERLESS, 1, "cornerless"),
    ],
    ids=range(4),
)
def test_an_achievement_goes_to_the_seat_that_earned_it(cells, seat, achievement):
    assert achievement in board_games.earned(GAME, played(cells), seat)
    assert achievement not in board_games.earned(GAME, played(cells), 1 - seat)


def test_a_rival_who_resigns_while_far_ahead_gives_no_comeback():
    steps = played(COMEBACK)[:-1]
    steps.append(play.step(GAME, steps[-1].state, 1, Resign(), board_games.dice()))
    assert "comeback" not in board_games.earned(GAME, steps, 0)
