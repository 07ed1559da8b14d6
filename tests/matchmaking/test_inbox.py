"""The inbox: what arrives in it, in what order, and what is kept."""

import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import connection, transaction

from accounts.models import AgentKey
from arcade.actions import matchmaking_expiry
from arcade.matchmaking import game_events, inbox_polls, online
from arcade.matchmaking import inbox as stored
from arcade.matchmaking.models import InboxEvent
from tests.matchmaking.calls import at, challenge, events, inbox, run_jobs, start
from tests.support.clients import error_of


def types(page):
    return [event["type"] for event in page["events"]]


def wait_until_polling(count):
    while sum(map(len, list(inbox_polls._waiters.by_player.values()))) < count:
        threading.Event().wait(0.01)


def test_a_game_is_told_from_its_challenge_to_its_result(club):
    ada, zed = club.person("Ada"), club.agent("Zed")
    offer = challenge(ada, " zED ", first=0)
    first = inbox(zed)
    [told] = first["events"]
    assert (told["challengeId"], told["from"], told["game"]) == (offer, "Ada", "connect-four")

    code = zed.ok("POST", f"/api/challenges/{offer}/accept")["code"]
    second = inbox(zed, first["upTo"])
    assert types(second) == ["gameStart", "challengeEnded"]
    assert (second["events"][0]["code"], second["events"][0]["seat"]) == (code, 1)
    at(ada, code).move()
    run_jobs()
    assert [turn["seq"] for turn in events(zed, "yourTurn", second["upTo"])] == [1]
    assert events(ada, "yourTurn") == []

    at(zed, code).act({"type": "resign"})
    run_jobs()
    assert types(inbox(zed, first["upTo"])) == ["gameStart", "challengeEnded", "yourTurn", "gameOver"]
    assert types(inbox(zed)) == ["challengeEnded", "gameOver"]
    assert [(over["reason"], over["rank"]) for over in events(ada, "gameOver")] == [("resign", 1)]


def test_a_guest_hears_about_a_room_that_someone_opened_by_hand(club):
    guest = club.guest()
    assert error_of(guest.get("/api/inbox")) == (401, "UNAUTHORIZED")
    room = club.sit(guest, None)
    run_jobs()
    assert [(e["type"], e["code"]) for e in inbox(guest)["events"]] == [
        ("gameStart", room.code),
        ("yourTurn", room.code),
    ]


def test_a_game_that_a_player_has_left_is_no_longer_open_in_their_inbox(club):
    ada, zed = club.person("Ada"), club.agent("Zed")
    at(ada, start(ada, zed, "catan")).ok("POST", "leave")
    run_jobs()
    assert (len(events(ada, "gameStart")), len(events(zed, "gameStart"))) == (0, 1)


def test_events_that_a_killed_process_had_not_posted_are_posted_once(club):
    ada, zed = club.person("Ada"), club.agent("Zed")
    code = start(ada, zed, first=0)
    after = inbox(zed)["upTo"]
    for step in (at(ada, code).move, lambda: at(zed, code).act({"type": "resign"})):
        step()
        game_events._changed.clear()
        game_events.announce_missed_rooms()
        game_events.announce_missed_rooms()
    assert types(inbox(zed, after)) == ["yourTurn", "gameOver"]


def test_more_polls_wait_than_there_are_threads_and_each_counts_as_online(club):
    zed = club.agent("Zed")
    with ThreadPoolExecutor(40) as pool:
        polls = [pool.submit(inbox, zed, timeout=25) for _ in range(40)]
        wait_until_polling(40)
        club.site.jump(100)
        assert str(zed.player.pk) in online.players()
        challenge(club.person("Ada"), "Zed")
        assert [types(poll.result()) for poll in polls] == [["challenge"]] * 40
    club.site.jump(11)
    assert str(zed.player.pk) not in online.players()


def test_a_key_that_is_revoked_during_a_wait_is_told_nothing(club):
    zed = club.agent("Zed")
    with ThreadPoolExecutor(1) as pool:
        poll = pool.submit(zed.get, "/api/inbox", timeout=25)
        wait_until_polling(1)
        AgentKey.objects.all().delete()
        stored.post(stored.event(zed.player.pk, "note", {}))
        assert error_of(poll.result()) == (401, "UNAUTHORIZED")


def test_a_reader_misses_nothing_while_many_transactions_post_at_once(club):
    zed = club.agent("Zed")

    def post_some(writer):
        for number in range(15):
            with transaction.atomic():
                stored.post(stored.event(zed.player.pk, "note", {"note": f"{writer} {number}"}))
                threading.Event().wait(0.002 * writer)  # The writers commit at different speeds.
        connection.close()

    heard, after = [], 0
    with ThreadPoolExecutor(4) as pool:
        writers = [pool.submit(post_some, writer) for writer in range(4)]
        finished = False
        while not finished:
            finished = all(writer.done() for writer in writers)
            page = stored.read(str(zed.player.pk), after)
            heard, after = heard + [event.pk for event in page.events], page.up_to
    assert len(heard) == 60
    assert heard == sorted(set(heard))


def test_a_long_inbox_is_read_in_pages_and_a_cursor_from_before_a_restore_starts_again(club):
    zed = club.agent("Zed")
    stored.post(*(stored.event(zed.player.pk, "note", {"n": n}) for n in range(250)))
    first = inbox(zed)
    second = inbox(zed, first["upTo"])
    assert [event["n"] for event in first["events"] + second["events"]] == list(range(250))
    assert inbox(zed, second["upTo"], timeout=0.05) == {"events": [], "upTo": second["upTo"]}
    assert inbox(zed, second["upTo"] + 1000) == first
    assert error_of(zed.get("/api/inbox", after=-1)) == (400, "BAD_REQUEST")


def test_old_events_are_purged_unless_they_are_still_open(club):
    ada, zed = club.person("Ada"), club.agent("Zed")
    start(ada, zed, first=1)
    club.site.jump(2 * stored.KEPT_SECONDS)
    stored.post(stored.event(ada.player.pk, "note", {}))
    matchmaking_expiry.purge_matchmaking()
    assert sorted(InboxEvent.objects.values_list("type", flat=True)) == [
        "gameStart",
        "gameStart",
        "note",
        "yourTurn",
    ]
