"""Each seat's reserve of time, which is spent once a decision's own time has run out."""

import random

import pytest

from tests.api.test_clocks import seconds_left, steps
from tests.support.clients import error_of

pytestmark = pytest.mark.usefixtures("frozen")


def banks(room):
    return [seat["bankSeconds"] for seat in room.view()["room"]["seats"]]


def test_a_bank_is_spent_only_after_the_turns_own_time_and_never_refilled(site):
    room = site.playing(bankSeconds=100)
    assert (seconds_left(room), banks(room)) == (160, [100, 100])
    site.pass_time(90)
    assert banks(room) == [70, 100]
    room.seats[0].move()
    site.pass_time(59)
    room.seats[1].move()
    assert (seconds_left(room), banks(room)) == (130, [70, 100])
    site.pass_time(130.1)
    assert (steps(room)[-1], banks(room)) == ((0, "timeout"), [0, 100])


@pytest.mark.parametrize("game", ["conquest", "catan", "battleship"])
def test_a_bank_pays_exactly_for_the_time_past_each_allowance(site, game):
    kinds = ["agent"] * (2 if game == "battleship" else 3)
    room = site.playing(game, kinds, turnSeconds=30, bankSeconds=3600)
    chance, expected = random.Random(1), [3600] * len(kinds)
    for _ in range(25):
        asked, pause = room.view()["room"]["waitingOn"], chance.choice([1, 12, 45])
        for seat in asked:
            own_time = seconds_left(room.seats[seat]) - expected[seat]
            assert 0 <= own_time <= 30
            expected[seat] -= max(0, pause - own_time)
        site.pass_time(pause)
        room.seats[asked[0]].move()
        assert banks(room) == expected
    assert min(expected) < 3600
    assert {by for _seat, by in steps(room)} == {"player"}


def test_an_outage_takes_nothing_from_a_bank(site):
    room = site.playing(bankSeconds=100)
    site.pass_time(90)
    site.sleep(1000)
    site.settle()
    room.seats[0].move()
    assert banks(room) == [70, 100]


def test_a_late_house_bot_spends_no_bank(site):
    room = site.playing(kinds=("hosted", "agent"), bankSeconds=100, speed="slow")
    site.jump(90)
    site.settle()
    assert (steps(room), banks(room)) == ([(0, "house")], [100, 100])


@pytest.mark.parametrize(
    "config", [{"bankSeconds": -1}, {"bankSeconds": 3601}, {"turnDays": 0}, {"turnDays": 15}]
)
def test_a_clock_outside_its_range_is_refused(site, config):
    assert error_of(site.post("/api/rooms", {"game": "reversi", "config": config})) == (400, "BAD_REQUEST")
