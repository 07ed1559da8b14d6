"""A seat that never makes its first move aborts a game that the server has paired."""

import pytest

from games.record import RECORD, replay
from tests.matchmaking.calls import at, events, inbox, room_of, run_jobs, seek, start

pytestmark = pytest.mark.usefixtures("frozen")


def result_of(member, code):
    return at(member, code).view()["state"]["result"]


def play_without(absent, present, game="connect-four"):
    """The two seek and are paired, and only one comes. Returns the room and that player's seek."""
    sought = seek(present, game)
    code = seek(absent, game)["code"]
    if at(present, code).view()["legal"]:
        at(present, code).move()
    return code, sought


@pytest.mark.parametrize("game", ["connect-four", "battleship", "conquest"])
def test_a_no_show_aborts_within_30_seconds_and_the_game_counts_for_nothing(club, game):
    ada, bob = club.person("Ada"), club.person("Bob")
    code = start(ada, bob, game)
    while at(ada, code).view()["legal"]:
        at(ada, code).move()
    club.site.pass_time(25)
    assert result_of(ada, code) is None
    club.site.pass_time(4)
    assert (result_of(ada, code)["reason"], result_of(ada, code)["standings"]) == ("aborted", [])
    assert club.listed() == club.listed(player="Bob") == club.listed(by=ada, player="Ada") == []
    summary = club.summary(at(ada, code))
    assert [seat["rating"] for seat in summary["seats"]] == [None, None]
    assert club.site.get(f"/matches/{summary['id']}").status_code == 200
    assert list(replay(RECORD.load(at(ada, code).ok("GET", "record"))))


def test_whoever_came_goes_back_to_the_head_of_the_queue(club):
    ada, zed, other = club.agent("Ada"), club.agent("Zed"), club.agent("Other")
    code, sought = play_without(zed, ada)
    club.site.pass_time(29)
    seek(other, against="people")
    run_jobs()
    assert [event["type"] for event in inbox(ada)["events"]] == ["gameOver", "seekResumed"]
    assert zed.ok("GET", "/api/seeks")["seeks"] == []
    assert seek(club.guest(), against="agents")["code"] == room_of(ada, sought) != code


@pytest.mark.parametrize("way", ["leave", "resign"])
def test_giving_up_before_a_first_move_is_a_no_show(club, way):
    ada, zed = club.agent("Ada"), club.agent("Zed")
    sought = seek(ada)
    for _ in range(2):
        dodger = at(zed, code := seek(zed)["code"])
        for _retry in range(2):
            sent = dodger.post("leave") if way == "leave" else dodger.act({"type": "resign"}, 0, "once")
            assert sent.status_code == 200
        run_jobs()
        assert result_of(ada, code)["reason"] == "aborted"
        assert dodger.view()["room"]["noShows"] == [dodger.view()["you"]]
        assert [waiting["id"] for waiting in ada.ok("GET", "/api/seeks")["seeks"]] == [sought["id"]]
    assert list(replay(RECORD.load(dodger.ok("GET", "record"))))
    assert club.summary(dodger)["seats"][0]["rating"] is None
    assert seek(zed)["notBefore"]


def test_resigning_after_a_first_move_is_a_loss(club):
    ada, zed = club.agent("Ada"), club.agent("Zed")
    seek(ada)
    code = seek(zed)["code"]
    mover = next(seat for seat in (at(ada, code), at(zed, code)) if seat.view()["legal"])
    mover.move()
    mover.ok("POST", "leave")
    assert result_of(zed, code)["reason"] == "resign"


def test_repeated_no_shows_wait_longer(club):
    zed, waits = club.agent("Zed"), []
    for number in range(3):
        rival = club.agent(f"Rival{number}")
        sought, waited = seek(rival), 0
        seek(zed)
        while not (code := room_of(rival, sought)):
            club.site.jump(30)
            waited += 30
            zed.get("/api/seeks"), rival.get("/api/seeks"), run_jobs()
        waits.append(waited)
        if at(rival, code).view()["legal"]:
            at(rival, code).move()
        club.site.pass_time(29)
        run_jobs()
        rival.ok("DELETE", f"/api/seeks/{sought['id']}")
    assert waits == [0, 0, 60]
    assert seek(zed)["notBefore"]


def test_an_outage_makes_nobody_a_no_show(club):
    ada, zed = club.person("Ada"), club.agent("Zed")
    code = start(ada, zed, first=0)
    club.site.watch_uptime()
    club.site.pass_time(20)
    club.site.sleep(600)
    club.site.pass_time(10)
    at(ada, code).move()
    assert result_of(ada, code) is None


def test_once_every_seat_has_moved_the_usual_clock_applies(club):
    ada, zed = club.person("Ada"), club.agent("Zed")
    code = start(ada, zed, first=0)
    at(ada, code).move(), at(zed, code).move()
    club.site.pass_time(59)
    assert at(ada, code).view()["state"]["seq"] == 2
    club.site.pass_time(600)
    assert result_of(ada, code)["reason"] == "forfeit"


def test_a_person_who_has_come_gets_a_whole_turn_to_place_a_fleet(club):
    ada, zed = club.person("Ada"), club.agent("Zed")
    code = start(ada, zed, "battleship")
    at(ada, code).view(), at(zed, code).move()
    club.site.pass_time(55)
    assert result_of(zed, code) is None
    club.site.pass_time(6)
    assert result_of(zed, code)["reason"] == "aborted"


def test_a_game_over_days_waits_for_its_first_move_and_so_does_its_seek(club):
    ada, bob = club.person("Ada"), club.person("Bob")
    assert club.guest().post("/api/seeks", {"game": "war", "pace": "days"}).status_code == 403
    assert ada.post("/api/seeks", {"game": "bang", "pace": "days"}).status_code == 400
    seek(ada, pace="days")
    club.site.jump(24 * 3600)
    run_jobs()
    code = seek(bob, pace="days")["code"]
    club.site.pass_time(3 * 24 * 3600 - 10)
    assert result_of(ada, code) is None
    club.site.pass_time(20)
    run_jobs()
    assert [over["reason"] for over in events(bob, "gameOver")] == ["aborted"]


def test_whoever_left_before_the_abort_has_not_lost_and_is_not_queued_again(club):
    ada, bob, cy = (club.agent(name) for name in ("Ada", "Bob", "Cy"))
    code = [seek(agent, "catan") for agent in (ada, bob, cy)][-1]["code"]
    leaver = next(agent for agent in (ada, bob, cy) if not at(agent, code).view()["legal"])
    at(leaver, code).ok("POST", "leave")
    club.site.pass_time(29)
    run_jobs()
    assert result_of(club.guest(), code)["reason"] == "aborted"
    assert club.profile(leaver.player.name)["losses"] == 0
    assert leaver.ok("GET", "/api/seeks")["seeks"] == []
    assert sum(len(agent.ok("GET", "/api/seeks")["seeks"]) for agent in (ada, bob, cy)) == 1
