"""A site whose operator has uninstalled a game, and then installs it again."""

from contextlib import contextmanager
from unittest.mock import patch

from arcade.matches import review_queue
from arcade.tables import models, store, tasks
from games.registry import GAMES
from tests.matches.club import FOUR_DOWN, Member, drop, earned
from tests.people.conftest import PASSWORD
from tests.support.clients import error_of

GAME = "connect-four"
"""A built-in game stands in for a package here, as it has statistics, badges and endings of its own."""


@contextmanager
def uninstalled():
    """Each side of it is a restart of the server."""
    store.forget_all()
    with patch.dict(GAMES):
        del GAMES[GAME]
        tasks.stop_clocks_of_uninstalled_games()
        yield
    store.forget_all()


def as_member(browser):
    return Member(browser, None, "human")


def test_a_summary_stays_readable_and_every_page_works(site, club, member, caplog):
    ada, grace = member("Ada"), member("Grace")
    room = club.sit(as_member(ada), as_member(grace))
    drop(room, *FOUR_DOWN)
    summary, profile = club.summary(room), club.profile("Ada")
    match = f"/matches/{summary['id']}"
    assert site.get(f"/api{match}/review").status_code == 202
    club.sit(as_member(ada), as_member(grace), host=ada, turnDays=1, listed=True)
    site.open(by=ada, config={"listed": True})
    ada.ok("POST", "/api/seeks", {"game": GAME, "pace": "days"})
    ada.ok("POST", "/api/challenges", {"to": "Grace", "game": GAME, "options": {"turnDays": 1}})
    league = ada.ok("POST", "/api/tournaments", {"name": "Friday", "game": GAME, "format": "league"})["id"]
    ada.ok("POST", f"/api/tournaments/{league}/join")

    with uninstalled():
        site.pass_time(30)
        assert site.ok("GET", f"/api{match}") == summary
        assert site.ok("GET", f"/api{match}/record")["game"] == GAME
        page = ada.get(match).text
        assert all(
            words in page for words in ("Ada wins", "Connect four", "no longer installed", "Statistics")
        )
        for path in (
            f"{match}/replay",
            f"/api{match}/replay",
            f"/api{match}/board.svg",
            f"/api{match}/review",
        ):
            assert site.get(path).status_code == 410, path
        assert error_of(ada.post(f"/api{match}/retry", {"seq": 1, "seat": 0}))[0] == 410
        pages = "/ /matches /players/Ada /leaderboards/war /tournaments /account /friends /notices"
        calls = "rooms matches players/Ada seeks challenges tournaments inbox?after=0&timeout=0"
        for path in [*pages.split(), *(f"/api/{call}" for call in calls.split())]:
            assert [person.client.get(path).status_code for person in (ada, grace)] == [200, 200], path
        assert "Friday" in ada.get("/account/export.json").text
        assert not review_queue.work_on_next_piece()

    assert site.get(f"/api{match}/review").status_code == 202
    assert club.profile("Ada") == profile
    assert club.listed() == [summary["id"]]
    assert ada.ok("GET", f"/api/tournaments/{league}")["status"] == "waiting"
    assert not [record for record in caplog.records if record.name.startswith("arcade") and record.exc_info]


def test_rooms_wait_with_their_clocks_stopped_and_go_on_when_the_game_is_back(site, club, frozen):
    running, against_bot, ended = site.playing(), site.playing(kinds=["agent", "hosted"]), site.playing()
    unstarted = site.open()
    drop(running, 3, 4)
    drop(against_bot, 3)
    drop(ended, *FOUR_DOWN)

    with uninstalled():
        site.pass_time(3 * 3600)
        assert error_of(running.seats[0].act({"type": "drop", "column": 0}, 2)) == (410, "ROOM_NOT_FOUND")
        page = site.get(f"/r/{running.code}")
        assert (page.status_code, "its clocks have stopped" in page.text) == (410, True)

    site.pass_time(59)
    assert (running.view()["state"]["seq"], against_bot.view()["state"]["seq"]) == (2, 2)
    assert unstarted.view()["room"]["status"] == "waiting"
    assert club.summary(ended)["result"]["reason"] == "four"
    site.pass_time(2)
    assert running.view()["state"]["seq"] == 3


def test_an_account_can_be_deleted_meanwhile_and_a_bot_then_finishes_its_game(site, club, member):
    ada = member("Ada")
    room = club.sit(as_member(ada), club.agent("Deep"))
    with uninstalled():
        assert ada.submit("/account/delete", password=PASSWORD).status_code == 302
        site.pass_time(30)
        assert "Ada" not in models.Room.objects.get().snapshot
    site.pass_time(30)
    assert room.view()["state"]["seq"] == 1


def test_a_guest_who_signs_up_meanwhile_keeps_their_results(site, club, visitor):
    profiles = []
    for name, meanwhile in (("Ada", patch.dict(GAMES)), ("Grace", uninstalled())):
        guest = visitor()
        room = club.sit(as_member(guest), club.guest())
        drop(room, *FOUR_DOWN)
        site.settle()
        with meanwhile:
            guest.sign_up(name)
        profiles.append(club.profile(name))
    usual, kept = profiles
    assert usual["games"][0]["stats"].items() <= kept["games"][0]["stats"].items()
    assert (kept["wins"], earned(kept)) == (1, earned(usual))
    assert [aim["progress"] for aim in kept["achievements"]] == [
        aim["progress"] for aim in usual["achievements"]
    ]
