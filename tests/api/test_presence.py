import secrets

import pytest

from arcade.live import streams
from arcade.people.models import Sanction
from tests.support.clients import Caller, error_of, message_of
from tests.support.services import eventually

pytestmark = pytest.mark.usefixtures("frozen")

GONE = 45 + 60


def online(room):
    return [seat["connected"] for seat in room.view()["room"]["seats"]]


def table(site, game="conquest", kinds=("human", "human", "human")):
    return site.playing(game, kinds, turnSeconds=900)


def ask(site, room, seat):
    asker = site.stranger().at(room.code, secrets.token_hex(16))
    asker.host_key = secrets.token_hex(16)
    asker.reply = asker.at(room.code).post(
        "reclaim", {"seat": seat, "key": asker.token, "hostKey": asker.host_key}
    )
    return asker


def test_a_request_counts_for_45_seconds_and_a_hosted_seat_is_always_online(site):
    room = table(site, kinds=("agent", "hosted"))
    site.jump(44)
    assert online(room) == [True, True]
    site.jump(21)
    assert room.ok("GET", "presence")["seats"] == [
        {"seat": 0, "connected": False, "offlineSeconds": 20, "auto": False},
        {"seat": 1, "connected": True, "offlineSeconds": 0, "auto": False},
    ]


def test_a_stream_counts_while_it_is_open_and_for_10_seconds_after_the_last_one_closes(site):
    room = table(site)
    eventually(lambda: streams.open_count() == 0)
    with room.seats[0].events() as newer:
        next(newer)
        with room.seats[0].events() as older:
            next(older)
        eventually(lambda: streams.open_count() == 1)
        site.jump(100)
        assert online(room) == [True, False, False]
    eventually(lambda: streams.open_count() == 0)
    site.jump(9)
    assert online(room)[0] is True
    site.jump(2)
    assert online(room)[0] is False


def test_a_stream_is_told_who_comes_online(site):
    room = table(site)
    site.jump(50)
    with room.events(presence=True) as frames:
        next(frames)
        with room.seats[1].socket():
            name, data = next(frames)
    assert (name, [seat["connected"] for seat in data["seats"]]) == ("presence", [False, True, False])


def test_a_player_can_put_a_long_gone_seat_on_auto_and_its_next_action_takes_it_back(site):
    room = table(site, "reversi", ("human", "human"))
    site.jump(GONE - 1)
    assert error_of(room.seats[1].post("away", {"seat": 0})) == (400, "BAD_REQUEST")
    site.jump(2)
    assert error_of(room.post("away", {"seat": 0})) == (401, "UNAUTHORIZED")
    assert room.seats[1].ok("POST", "away", {"seat": 0})["room"]["seats"][0]["auto"] is True
    site.pass_time(1.1)
    room.seats[1].move()
    assert room.seats[0].move()["view"]["room"]["seats"][0]["auto"] is False


def test_an_agent_that_may_be_thinking_cannot_be_put_away_handed_over_or_reclaimed(site):
    room = table(site, "reversi", ("agent", "human"))
    site.jump(GONE + 1)
    for refused in (
        room.seats[1].post("away", {"seat": 0}),
        room.host.post("seats", {"op": "handToBot", "seat": 0}),
        ask(site, room, 0).reply,
    ):
        assert "may be thinking" in message_of(refused)
    site.pass_time(900)
    assert room.seats[1].post("away", {"seat": 0}).is_success


def test_the_host_hands_an_offline_seat_to_a_bot_and_gives_it_back(site):
    room = site.playing("reversi", ("human", "human"), speed="instant", turnSeconds=900)
    assert message_of(room.host.post("seats", {"op": "handToBot", "seat": 0})) == "That seat is online"
    site.jump(46)
    assert error_of(room.seats[1].post("seats", {"op": "handToBot", "seat": 0})) == (403, "UNAUTHORIZED")
    room.host.ok("POST", "seats", {"op": "handToBot", "seat": 0})
    site.settle()
    room.host.ok("POST", "seats", {"op": "giveBack", "seat": 0})
    room.seats[1].move()
    site.settle()
    assert [entry["by"] for entry in room.ok("GET", "history")["entries"]] == ["standIn", "player"]


def test_a_seat_takes_itself_back_from_a_bot_by_moving(site):
    room = table(site, "reversi", ("human", "human"))
    site.jump(46)
    room.host.ok("POST", "seats", {"op": "handToBot", "seat": 0})
    assert room.seats[0].move()["view"]["room"]["seats"][0]["control"] == "self"


def test_a_lost_seat_is_reclaimed_with_the_hosts_word_and_restored_with_the_old_token(site):
    room = table(site)
    assert error_of(ask(site, room, 0).reply) == (400, "BAD_REQUEST")
    site.jump(GONE + 1)
    asker = ask(site, room, 0)
    assert asker.ok("GET", "reclaim")["status"] == "pending"
    assert error_of(asker.get("view")) == (401, "UNAUTHORIZED")
    assert "asks for the seat of Ada" in room.ok("GET", "chat")["messages"][0]["text"]
    room.host.ok("POST", "reclaim/approve", {"seat": 0})
    assert (asker.ok("GET", "reclaim")["status"], asker.view()["you"]) == ("allowed", 0)
    assert error_of(room.seats[0].get("view")) == (401, "UNAUTHORIZED")
    assert error_of(asker.at(room.code, asker.host_key).get("view")) == (401, "UNAUTHORIZED")
    assert room.seats[0].ok("POST", "reclaim/restore")["you"] == 0
    assert error_of(asker.get("view")) == (401, "UNAUTHORIZED")


def test_two_other_players_can_allow_it_but_not_one_twice(site):
    room = table(site)
    site.jump(GONE + 1)
    asker = ask(site, room, 0)
    assert error_of(room.post("reclaim/approve", {"seat": 0})) == (401, "UNAUTHORIZED")
    for voter, status in ((1, "pending"), (1, "pending"), (2, "allowed")):
        room.seats[voter].ok("POST", "reclaim/approve", {"seat": 0})
        assert asker.ok("GET", "reclaim")["status"] == status


def test_a_request_fails_if_it_is_refused_expires_or_the_player_comes_back(site):
    room = table(site)
    site.jump(GONE + 1)
    refused = ask(site, room, 0)
    room.host.ok("POST", "reclaim/approve", {"seat": 0, "allow": False})
    assert refused.ok("GET", "reclaim")["status"] == "denied"
    late = ask(site, room, 0)
    room.seats[0].view()
    assert message_of(room.host.post("reclaim/approve", {"seat": 0})) == "That seat is online"
    site.jump(601)
    assert late.ok("GET", "reclaim")["status"] == "denied"


def test_of_two_requests_for_one_seat_the_host_must_name_one(site):
    room = table(site)
    site.jump(GONE + 1)
    first, second = ask(site, room, 0), ask(site, room, 0)
    assert error_of(room.host.post("reclaim/approve", {"seat": 0})) == (400, "BAD_REQUEST")
    room.host.ok("POST", "reclaim/approve", {"id": room.view()["room"]["reclaims"][0]["id"]})
    assert [asker.ok("GET", "reclaim")["status"] for asker in (first, second)] == ["allowed", "denied"]


def test_someone_who_holds_a_seat_cannot_ask_for_another(site):
    room = table(site)
    site.jump(GONE + 1)
    assert error_of(room.seats[1].post("reclaim", {"seat": 0, "key": "k" * 32})) == (403, "UNAUTHORIZED")
    assert error_of(room.post("reclaim", {"seat": 0, "key": room.seats[1].token})) == (400, "BAD_REQUEST")


@pytest.mark.parametrize("in_browser", [True, False])
def test_with_secrets_a_seated_hosts_word_is_not_enough_while_another_person_is_seated(site, in_browser):
    host = site.browser() if in_browser else site
    room = site.open(
        "bang", by=host, seats=["human", "human", "human", "hosted"], config={"turnSeconds": 900}
    )
    room.claim(by=host, kind="human")
    for _ in range(2):
        room.claim(by=site.stranger(), kind="human")
    room.start()
    site.jump(GONE + 1)
    asker = ask(site, room, 1)
    room.host.ok("POST", "reclaim/approve", {"seat": 1})
    room.seats[0].ok("POST", "reclaim/approve", {"seat": 1})
    assert asker.ok("GET", "reclaim")["status"] == "pending"
    room.seats[2].ok("POST", "reclaim/approve", {"seat": 1})
    assert asker.ok("GET", "reclaim")["status"] == "allowed"


def test_a_guest_moves_to_another_device_with_a_single_use_key(site):
    old, new = site.browser(), site.browser()
    room = site.open(by=old, opponent="houseBot")
    room.claim(by=old, kind="human")
    key = old.at(room.code).ok("POST", "move")["key"]
    new.at(room.code).ok("POST", "move/accept", {"key": key})
    assert [(view["you"], view["host"]) for view in (old.at(room.code).view(), new.at(room.code).view())] == [
        (None, False),
        (0, True),
    ]
    assert error_of(room.post("move/accept", {"key": key})) == (401, "UNAUTHORIZED")
    stale = new.at(room.code).ok("POST", "move")["key"]
    site.jump(301)
    assert error_of(room.post("move/accept", {"key": stale})) == (401, "UNAUTHORIZED")


def test_another_person_is_host_from_30_seconds_after_the_creator_leaves_until_they_return(site):
    creator, friend = site.browser(), site.browser()
    room = site.open(by=creator)
    room.claim(by=creator, kind="human"), room.claim(by=friend, kind="human")
    creator, friend = creator.at(room.code), friend.at(room.code)
    eventually(lambda: streams.open_count() == 0)
    with creator.socket(Origin=site.url) as socket:
        socket.receive()
    eventually(lambda: streams.open_count() == 0)
    site.jump(29)
    assert error_of(friend.post("speed", {"speed": "fast"})) == (403, "UNAUTHORIZED")
    site.jump(2)
    assert friend.ok("POST", "speed", {"speed": "fast"})["host"] is True
    assert (creator.view()["host"], friend.view()["host"]) == (True, False)


def test_a_room_made_by_a_program_has_no_hand_over(site):
    room = table(site)
    site.jump(600)
    assert room.seats[0].view()["host"] is False


def browser_room(site, game, kinds):
    """Each person in a browser of their own. Seat 0 made the room."""
    people = [site.browser() for kind in kinds if kind == "human"]
    room = site.open(game, by=people[0], seats=kinds, config={"turnSeconds": 900})
    for person in people:
        room.claim(by=person, kind="human")
    return room.start()


def test_with_secrets_an_acting_hosts_word_is_not_enough_even_if_given_again_as_a_player(site):
    room = browser_room(site, "catan", ["human"] * 3)
    site.jump(GONE + 1)
    asker = ask(site, room, 2)
    assert room.seats[1].ok("POST", "reclaim/approve", {"seat": 2})["host"] is True
    room.host.view()
    assert room.seats[1].ok("POST", "reclaim/approve", {"seat": 2})["host"] is False
    assert asker.ok("GET", "reclaim")["status"] == "pending"
    room.seats[0].ok("POST", "reclaim/approve", {"seat": 2})
    assert asker.ok("GET", "reclaim")["status"] == "allowed"


def test_the_creators_seat_is_reclaimed_with_the_hosts_rights_until_it_is_restored(site):
    room = browser_room(site, "reversi", ["human"] * 2)
    site.jump(GONE + 1)
    asker = ask(site, room, 0)
    new_host = asker.at(room.code, asker.host_key)
    room.seats[1].ok("POST", "reclaim/approve", {"seat": 0})
    assert new_host.view()["host"] is True
    room.seats[0].ok("POST", "reclaim/restore")
    assert error_of(new_host.get("view")) == (401, "UNAUTHORIZED")


def test_a_refused_move_still_shows_the_acting_host_as_host(site):
    room = browser_room(site, "reversi", ["human"] * 2)
    site.jump(GONE)
    assert room.seats[1].act({"type": "resign"}, 7).json()["view"]["host"] is True


def test_a_browser_that_asks_for_two_seats_gets_only_one(site):
    room = table(site)
    site.jump(GONE + 1)
    asker = site.browser().at(room.code)
    for seat in (0, 1):
        asker.ok("POST", "reclaim", {"seat": seat, "key": secrets.token_hex(16)})
    room.host.ok("POST", "reclaim/approve", {"seat": 1})
    assert error_of(room.host.post("reclaim/approve", {"seat": 0})) == (400, "BAD_REQUEST")
    assert asker.view()["you"] == 1


def test_whoever_may_not_take_a_seat_cannot_be_handed_one(site):
    room = table(site)
    key = room.seats[0].ok("POST", "move")["key"]

    Sanction.objects.create(kind="block", address="127.2.0.1")
    blocked = Caller(site.new_client("127.2.0.1"), room.code)
    assert error_of(blocked.post("move/accept", {"key": key})) == (403, "UNAUTHORIZED")
    assert room.seats[0].view()["you"] == 0
