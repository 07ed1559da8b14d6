from games.checkers.game import GAME
from tests.games import board_games
from tests.games.checkers.positions import path, position


def played(rising, falling, *paths):
    return board_games.steps(GAME, position(rising, falling), map(path, paths))


def test_captures_chains_and_kings_are_counted():
    report = GAME.report(played("b2", "c3 e5 e7 h6", "b2 d4 f6 d8", "h6 g5"))
    assert [[seat.stats[stat.key] for stat in GAME.awards.stats] for seat in report.seats] == [
        [1, 3, 3, 1, 1],
        [1, 0, 0, 0, 1],
    ]
    assert report.chart == ((1, 4), (1, 1), (1, 1))


def test_three_in_one_move_earn_the_triple():
    steps = played("b2", "c3 e5 e7", "b2 d4 f6 d8")
    assert [board_games.earned(GAME, steps, seat) for seat in (0, 1)] == [{"triple", "collector"}, set()]


def test_a_win_by_blocking_earns_gridlock():
    steps = played("F2", "h2", "f2 g1")
    assert [board_games.earned(GAME, steps, seat) for seat in (0, 1)] == [{"gridlock"}, set()]


def test_a_win_from_three_pieces_down_is_a_comeback():
    steps = played("B2", "d2 f4 f6 c7", "b2 c1", "c7 d6", "c1 e3 g5 e7 c5")
    assert "comeback" in board_games.earned(GAME, steps, 0)
