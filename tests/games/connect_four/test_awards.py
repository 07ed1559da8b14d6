import pytest

from games.connect_four.game import GAME
from tests.games import board_games
from tests.games.connect_four.positions import played


def test_threats_blocks_and_missed_wins_are_counted():
    report = GAME.report(played("30303613"))
    first, second = (seat.stats for seat in report.seats)
    assert (first["discs"], first["centre"], first["threats"], first["missed"]) == (4, 3, 1, 1)
    assert (second["blocks"], second["threats"], second["missed"]) == (1, 0, 0)
    assert [seat.facets["order"] for seat in report.seats] == ["first", "second"]


def test_the_chart_counts_the_lines_that_each_seat_could_still_make():
    assert GAME.report(played("3")).chart == ((69, 69), (69, 62))


@pytest.mark.parametrize(
    ("columns", "achievements"),
    [
        ("0101010", {"quick"}),
        ("2636415", {"quick", "trap"}),
        ("001133442", {"quick", "overkill"}),
        ("01122323363", {"quick", "slant"}),
    ],
)
def test_a_win_earns_what_it_should_and_the_loser_nothing(columns, achievements):
    assert board_games.earned(GAME, played(columns), 0) - {"wall"} == achievements
    assert board_games.earned(GAME, played(columns), 1) <= {"wall"}


def test_a_win_with_the_twentieth_disc_is_down_to_the_wire():
    assert "wire" in board_games.earned(GAME, played("061442605506225364214665401240211055313"), 0)
