from datetime import datetime

import pytest

from arcade.tables import models, wall_time
from tests.support.clients import error_of

pytestmark = pytest.mark.usefixtures("frozen")


def seconds_left(caller, field="turnDeadline"):
    return round(datetime.fromisoformat(caller.view()["room"][field]).timestamp() - wall_time.now(), 1)


def steps(room):
    return [(entry["seat"], entry["by"]) for entry in room.ok("GET", "history")["entries"]]


def test_a_timeout_is_a_step_and_makes_a_late_action_stale(site):
    room = site.playing()
    site.pass_time(59)
    assert (steps(room), seconds_left(room)) == ([], 1)
    site.pass_time(1.1)
    assert steps(room) == [(0, "timeout")]
    assert room.ok("GET", "narration")["lines"][0]["text"] == "Ada ran out of time."
    assert error_of(room.seats[0].act({"type": "drop", "column": 0}, 0)) == (409, "STALE_SEQ")


def test_an_old_deadline_never_hits_a_later_decision(site):
    room = site.playing()
    site.jump(61)
    site.sweep()
    room.seats[0].move()
    room.seats[1].move()
    site.settle()
    assert (steps(room), seconds_left(room)) == ([(0, "player"), (1, "player")], 60)


def test_a_lost_task_only_makes_a_deadline_late(site):
    room = site.playing()
    site.jump(60.1)
    site.sweep()
    site.queued.clear()
    site.pass_time(6)
    assert steps(room) == [(0, "timeout")]


def test_a_lost_bot_task_is_sent_again_and_a_doubled_one_moves_once(site):
    room = site.playing(kinds=("agent", "hosted"))
    room.seats[0].move()
    lost = site.queued.pop()
    site.pass_time(11)
    room.seats[0].move()
    site.queued.extend([lost, site.queued[0]])
    site.settle()
    assert steps(room) == [(0, "player"), (1, "house")] * 2


def test_three_timeouts_in_a_row_forfeit_and_a_move_starts_the_count_again(site):
    room = site.playing("reversi", ("agent", "hosted"))
    site.pass_time(121)
    room.seats[0].move()
    site.pass_time(121)
    assert room.view()["room"]["status"] == "playing"
    site.pass_time(60)
    standings = [{"seat": 1, "rank": 1}, {"seat": 0, "rank": 2}]
    assert room.view()["state"]["result"] == {"reason": "forfeit", "standings": standings}


@pytest.mark.parametrize("outage", [0, 100])
@pytest.mark.parametrize(("game", "config"), [("word-duel", {}), ("war", {}), ("war", {"mode": "classic"})])
def test_two_seats_that_miss_their_third_turn_together_have_no_winner(site, game, config, outage):
    room = site.playing(game, **config)
    site.pass_time(121)
    site.sleep(outage)
    site.pass_time(60)
    assert room.view()["state"]["result"] == {"reason": "abandoned", "standings": []}


@pytest.mark.parametrize("game", ["word-duel", "war", "battleship"])
@pytest.mark.parametrize("stayer", [0, 1])
def test_of_two_seats_that_vanish_the_one_that_missed_fewer_turns_wins(site, game, stayer):
    room = site.playing(game)
    room.seats[stayer].move()
    site.pass_time(6 * 60)
    result = room.view()["state"]["result"]
    assert (result["reason"], result["standings"][0]) == ("forfeit", {"seat": stayer, "rank": 1})


def test_two_fleets_that_time_out_together_are_both_placed(site):
    room = site.playing("battleship")
    site.pass_time(61)
    assert (steps(room), room.view()["room"]["status"]) == ([(0, "timeout"), (1, "timeout")], "playing")


def test_a_seat_on_auto_moves_after_a_second_and_never_forfeits(site):
    room = site.playing("reversi", ("agent", "hosted"))
    assert room.seats[0].ok("POST", "auto", {"auto": True})["room"]["seats"][0]["auto"] is True
    site.pass_time(0.9)
    assert steps(room) == []
    site.pass_time(4.5)
    assert steps(room) == [(0, "auto"), (1, "house")] * 5
    room.seats[0].ok("POST", "auto", {"auto": False})
    site.pass_time(30)
    assert len(steps(room)) == 10


def test_conquests_90_seconds_cover_the_whole_turn(site):
    room = site.playing("conquest")
    seat = room.asked()
    site.pass_time(50)
    seat.move()
    assert seconds_left(room) == 40
    site.pass_time(40.5)
    assert (room.view()["state"]["turn"]["number"], seconds_left(room)) == (2, 89.5)


def test_the_match_clock_ends_conquest_in_mid_turn(site):
    room = site.playing("conquest")
    assert seconds_left(room, "matchDeadline") == 45 * 60
    site.jump(46 * 60)
    site.settle()
    result = room.view()["state"]["result"]
    assert (steps(room), len(result["standings"])) == ([(None, "server")], 2)


def test_a_conquest_table_that_everyone_has_left_plays_itself_to_the_end(site):
    room = site.playing("conquest")
    site.pass_time(45 * 60 + 1)
    assert (room.view()["room"]["status"], len(steps(room))) == ("finished", 30)


def test_another_deserted_table_ends_after_half_an_hour(site):
    room = site.playing("catan", ["agent"] * 3)
    site.pass_time(35 * 60)
    assert room.view()["state"]["result"] == {"reason": "abandoned", "standings": []}


def test_a_turns_clock_pauses_while_others_answer_an_offer(site):
    room = site.playing("catan", ["agent"] * 3)
    while True:
        site.jump(0.1)
        seat = room.asked()
        if offers := [move for move in seat.view(moves=1)["moves"] if move["type"].startswith("offer")]:
            break
        seat.move()
    before = seconds_left(seat)
    assert seat.act(offers[0]).is_success
    assert seconds_left(room) == 20
    site.pass_time(20.001)
    assert seconds_left(seat) == pytest.approx(before, abs=0.11)


def test_in_bangarena_an_offline_person_has_8_seconds_and_coming_back_restores_the_rest(site):
    room = site.open("bang", seats=["human"] * 4)
    for _ in range(4):
        room.claim(kind="human").ok("POST", "ready")
    site.jump(46)
    room.host.ok("POST", "start")
    assert seconds_left(room) == 8
    site.pass_time(3)
    assert seconds_left(room.asked()) == 27


def test_an_unstarted_room_is_cleared_after_a_day(site):
    room = site.open()
    room.claim()
    site.pass_time(24 * 3600 + 1)
    assert error_of(room.get("view")) == (404, "ROOM_NOT_FOUND")
    assert not models.Seat.objects.exists()


def test_a_slow_table_never_costs_a_bot_its_turn(site):
    room = site.playing("conquest", ("agent", "hosted"), turnSeconds=5, speed="slow", botLevel="medium")
    site.pass_time(60)
    assert {by for seat, by in steps(room) if seat == 1} == {"house"}


def test_a_room_that_cannot_be_read_does_not_stop_the_clocks_of_others(site):
    broken, sound = site.playing(), site.playing()
    models.Room.objects.filter(code=broken.code).update(state="{}")
    site.jump(60.1)
    site.settle()
    assert steps(sound) == [(0, "timeout")]
