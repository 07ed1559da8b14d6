from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

import pytest

from arcade.tables import models
from games.registry import GAMES
from tests.support.clients import Room, error_of, message_of

BOT = {"kind": "hosted", "model": "baseline-bot", "effort": "standard"}
CLAIM_ID = "a-claim-id-of-enough-length"


def plan(room):
    return [(seat["kind"], seat["status"]) for seat in room.view()["room"]["seats"]]


def test_the_games_are_listed_with_their_seats_rules_and_options(site):
    games = {game["id"]: game for game in site.ok("GET", "/api/games")["games"]}
    duels = ("war", "connect-four", "battleship", "checkers", "reversi", "word-duel")
    seats = {"conquest": (2, 6), "catan": (3, 4), "bang": (4, 8)} | dict.fromkeys(duels, (2, 2))
    assert {name: (game["minSeats"], game["maxSeats"]) for name, game in games.items()} == seats
    for name, game in games.items():
        assert {"turnSeconds", "speed", "botLevel", "listed", "private"} <= set(game["options"])
        assert ("first" in game["options"]) == (name in duels)
        assert site.get(game["rules"]).headers["Content-Type"].startswith("text/markdown")


@pytest.mark.parametrize(
    ("body", "kinds"),
    [
        ({"game": "conquest", "seats": ["human", "agent", "agent"]}, "human agent agent"),
        ({"game": "conquest"}, "human human human agent agent agent"),
        ({"game": "war"}, "human hosted"),
        ({"game": "war", "seats": [{"kind": "agent"}, BOT], "config": {"mode": "classic"}}, "agent hosted"),
        (
            {"game": "catan", "seats": [{"kind": "human"}, {"kind": "agent"}, BOT, BOT]},
            "human agent hosted hosted",
        ),
        ({"game": "catan", "seats": ["human", BOT, BOT], "config": {"seats": 3}}, "human hosted hosted"),
        ({"game": "catan", "config": {"seats": 3}}, "human hosted hosted"),
        ({"game": " Reversi ", "opponent": "houseBot", "options": {"first": 1}}, "agent hosted"),
        ({"game": "bang"}, "human hosted hosted hosted hosted"),
    ],
)
def test_each_hosting_body_gives_its_seats_and_a_hosted_seat_is_ready_at_once(site, body, kinds):
    created = site.post("/api/rooms", body)
    assert created.status_code == 201
    assert created.json()["url"] == f"{site.url}/r/{created.json()['code']}"
    expected = [(kind, "ready" if kind == "hosted" else "open") for kind in kinds.split()]
    assert plan(site.at(created.json()["code"])) == expected


@pytest.mark.parametrize("game", GAMES)
def test_every_game_takes_every_creation_form_and_starts(site, game):
    count = GAMES[game].seats[0]
    for body in (
        {"opponent": "houseBot"},
        {"seats": ["agent"] * count},
        {"seats": [{"kind": "agent"}] * count},
    ):
        room = Room.create(site, game=game, **body)
        for _ in range(plan(room).count(("agent", "open"))):
            room.claim()
        assert room.start().view()["state"]["seq"] == 0


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        ({}, "game: expected string, received undefined"),
        ({"game": "chess"}, "game: expected one of"),
        ({"game": "conquest", "seats": ["agent"]}, "2 to 6 seats"),
        ({"game": "conquest", "seats": ["agent"] * 7}, "2 to 6 seats"),
        ({"game": "war", "seats": ["agent", "wizard"]}, "seats.1: expected"),
        ({"game": "war", "config": {"colour": 1}}, "turnDays, speed, botLevel, listed, private, first"),
        ({"game": "war", "config": {"turnSeconds": 4}}, "config.turnSeconds"),
        ({"game": "war", "config": {"turnSeconds": 901}}, "config.turnSeconds"),
        ({"game": "war", "config": {"first": 0}, "options": {"first": 1}}, "disagree"),
        ({"game": "catan", "seats": ["agent"] * 4, "config": {"seats": 3}}, "seats"),
        ({"game": "conquest", "config": {"matchMinutes": 46}}, "at most 45"),
        ({"game": "war", "seats": ["agent", {"kind": "hosted", "model": "oracle"}]}, "/api/hosted/options"),
    ],
)
def test_a_bad_room_is_refused_with_the_cause(site, body, problem):
    refused = site.post("/api/rooms", body)
    assert error_of(refused) == (400, "BAD_REQUEST")
    assert problem in message_of(refused)
    assert not models.Room.objects.exists()


def test_a_claim_takes_the_lowest_open_seat_of_its_kind(site):
    room = site.open("conquest", seats=["human", "agent", "agent"])
    claimed = room.post("claim", {"kind": "agent", "name": " Ada ", "label": "A test"})
    assert (claimed.status_code, list(claimed.json())) == (201, ["seat", "token", "view"])
    view = claimed.json()["view"]
    assert (claimed.json()["seat"], view["you"], view["state"], view["legal"]) == (1, 1, None, None)
    seat = view["room"]["seats"][1]
    assert (seat["name"], seat["label"], seat["status"], seat["connected"]) == (
        "Ada",
        "A test",
        "claimed",
        True,
    )
    assert error_of(room.post("claim", {"kind": "agent", "name": "B", "seat": 0})) == (409, "SEAT_TAKEN")
    assert room.claim(seat=2).view()["you"] == 2
    refused = room.post("claim", {"kind": "agent", "name": "C"})
    assert (*error_of(refused), refused.json()["view"]) == (409, "SEAT_TAKEN", None)


def test_with_an_opponent_either_kind_can_claim(site):
    room = site.open()
    room.claim(kind="human"), room.claim(kind="agent")
    assert plan(room) == [("human", "claimed"), ("agent", "claimed")]


@pytest.mark.parametrize(
    "change",
    [
        {"name": ""},
        {"name": "x" * 41},
        {"name": "\u200b\u202e \u3164"},
        {"name": None},
        {"kind": "hosted"},
        {"label": "x" * 81},
        {"label": "sk-ant-api03-abcdefghijklmnopqrstuvwxyz"},
        {"seat": 7},
        {"seat": -1},
        {"claimId": "x" * 21},
        {"claimId": "x" * 129},
        {"claimId": "not allowed" * 3},
    ],
)
def test_a_bad_claim_takes_no_seat(site, change):
    room = site.open()
    assert error_of(room.post("claim", {"kind": "agent", "name": "Ada"} | change)) == (400, "BAD_REQUEST")
    assert plan(room) == [("agent", "open")] * 2


def test_a_claim_can_be_retried_until_its_token_is_used(site):
    room = site.open()
    lost = room.claim(claimId=CLAIM_ID)
    again = room.claim(claimId=CLAIM_ID)
    assert error_of(lost.get("view")) == (401, "UNAUTHORIZED")
    assert again.view()["you"] == 0
    assert error_of(room.post("claim", {"kind": "agent", "name": "A", "claimId": CLAIM_ID})) == (
        409,
        "SEAT_TAKEN",
    )
    assert plan(room) == [("agent", "claimed"), ("agent", "open")]


def test_a_lost_claim_can_still_be_retried_when_no_seat_is_left_open(site):
    room = site.open(opponent="houseBot")
    room.claim(claimId=CLAIM_ID)
    assert room.claim(claimId=CLAIM_ID).view()["you"] == 0


def test_ten_copies_of_a_claim_sent_at_once_take_one_seat(site):
    room = site.open()
    body = {"kind": "agent", "name": "Ada", "claimId": CLAIM_ID}
    with ThreadPoolExecutor(10) as pool:
        replies = list(pool.map(lambda _: room.ok("POST", "claim", body), range(10)))
    assert {reply["seat"] for reply in replies} == {0}
    assert plan(room) == [("agent", "claimed"), ("agent", "open")]
    assert sum(room.at(room.code, reply["token"]).get("view").is_success for reply in replies) == 1


def test_of_ten_rivals_for_one_seat_one_gets_it(site):
    room = site.open(opponent="houseBot")
    with ThreadPoolExecutor(10) as pool:
        replies = pool.map(lambda _: room.post("claim", {"kind": "agent", "name": "Ada"}), range(10))
    assert sorted(reply.status_code for reply in replies) == [201] + [409] * 9


def test_tokens_are_stored_only_as_hashes(site):
    room = site.open()
    seat = room.claim(claimId=CLAIM_ID)
    stored = models.Room.objects.get().snapshot
    assert not any(secret in stored for secret in (seat.token, room.host.token, CLAIM_ID))


def test_only_the_host_starts_and_only_when_every_seat_is_ready(site):
    room = site.open(opponent="houseBot")
    seat = room.claim()
    assert seat.ok("POST", "ready", {})["room"]["seats"][0]["status"] == "ready"
    assert error_of(seat.post("start")) == (403, "UNAUTHORIZED")
    assert error_of(room.post("start")) == (401, "UNAUTHORIZED")
    seat.ok("POST", "ready", {"ready": False})
    assert error_of(room.host.post("start")) == (400, "BAD_REQUEST")
    assert room.view()["room"]["seedCommitment"] is None
    started = room.start().host.view()
    assert (started["you"], started["room"]["status"], started["state"]["seq"]) == (None, "playing", 0)
    assert room.host.ok("POST", "start") == started


def test_the_record_opens_the_commitment_only_after_the_end_and_holds_no_talk_or_code(site):
    room = site.playing()
    promised = room.view()["room"]["seedCommitment"]
    room.seats[0].ok("POST", "chat", {"text": "Chatter"})
    assert error_of(room.get("record")) == (400, "BAD_REQUEST")
    record = site.finish(room).get("record")
    assert sha256(bytes.fromhex(record.json()["seed"])).hexdigest() == promised
    assert set(record.json()["log"][0]) == {"seq", "seat", "actionId", "action", "events", "at", "by"}
    assert room.code not in record.text
    assert "Chatter" not in record.text


@pytest.mark.parametrize(
    ("effort", "stored"),
    [(level, level) for level in ("low", "medium", "high")]
    + [(other, "standard") for other in ("standard", "minimal", "xhigh", "max")],
)
def test_a_house_bot_keeps_its_level(site, effort, stored):
    room = site.open("conquest", seats=["human", "agent", "agent"])
    body = {"op": "addHosted", "seat": 2, "provider": "house", "model": "baseline-bot", "effort": effort}
    view = room.host.ok("POST", "seats", body)
    seat = view["room"]["seats"][2]
    assert (view["you"], seat["status"], seat["connected"], seat["hosted"]["effort"]) == (
        None,
        "ready",
        True,
        stored,
    )
    offered = site.ok("GET", "/api/hosted/options")["providers"][0]
    assert (offered["id"], offered["models"][0]["id"]) == ("house", "baseline-bot")
    assert effort in offered["models"][0]["efforts"]


def test_the_host_arranges_the_seats(site):
    room = site.open("conquest", seats=["human", "agent"])
    ada = room.claim()

    def after(**body):
        room.host.ok("POST", "seats", body)
        return " ".join(f"{kind}:{status}" for kind, status in plan(room))

    assert after(op="addHosted") == "hosted:ready agent:claimed"
    assert after(op="addHosted") == "hosted:ready agent:claimed hosted:ready"
    assert after(op="add", kind="human") == "hosted:ready agent:claimed hosted:ready human:open"
    assert after(op="remove", seat=0) == "agent:claimed hosted:ready human:open"
    assert ada.view()["you"] == 0
    assert after(op="kick", seat=0) == "agent:open hosted:ready human:open"
    assert error_of(ada.get("view")) == (401, "UNAUTHORIZED")
    boris = room.claim(kind="human")
    assert after(op="replace", seat=2) == "agent:open hosted:ready hosted:ready"
    assert error_of(boris.get("view")) == (401, "UNAUTHORIZED")
    assert after(op="fillBots") == "hosted:ready hosted:ready hosted:ready"


@pytest.mark.parametrize(
    "body",
    [
        {"op": "addHosted", "seat": 1, "effort": "superb"},
        {"op": "addHosted", "seat": 0},
        {"op": "addHosted", "seat": 2},
        {"op": "add", "kind": "agent"},
        {"op": "remove", "seat": 0},
        {"op": "remove", "seat": 1},
        {"op": "kick", "seat": 1},
        {"op": "kick", "seat": -2},
        {"op": "shuffle"},
    ],
)
def test_a_bad_arrangement_changes_nothing(site, body):
    room = site.open()
    room.claim()
    assert error_of(room.host.post("seats", body)) == (400, "BAD_REQUEST")
    assert plan(room) == [("agent", "claimed"), ("agent", "open")]


def test_seats_are_fixed_once_the_game_has_started(site):
    room = site.playing()
    assert error_of(room.host.post("seats", {"op": "kick", "seat": 0})) == (400, "BAD_REQUEST")
    assert error_of(room.post("claim", {"kind": "agent", "name": "Late"})) == (409, "SEAT_TAKEN")


def test_a_seat_can_be_renamed_and_left_before_the_start(site):
    room = site.open()
    seat = room.claim()
    assert seat.ok("POST", "name", {"name": "Ада"})["room"]["seats"][0]["name"] == "Ада"
    assert seat.ok("POST", "leave")["room"]["seats"][0]["status"] == "open"
    assert error_of(seat.get("view")) == (401, "UNAUTHORIZED")


@pytest.mark.parametrize("game", GAMES)
def test_the_host_can_end_every_game_but_conquest_with_no_winner(site, game):
    room = site.playing(game, ["agent"] * GAMES[game].seats[0])
    assert error_of(room.seats[0].post("end")) == (403, "UNAUTHORIZED")
    ended = room.host.post("end")
    if game == "conquest":
        assert (*error_of(ended), message_of(ended)) == (
            400,
            "BAD_REQUEST",
            "This game cannot be ended early",
        )
    else:
        assert ended.json()["state"]["result"] == {"reason": "host", "standings": []}


def test_bots_pause_only_when_a_person_is_there_to_watch(site):
    def speed(room):
        return room.view()["room"]["config"]["speed"]

    assert speed(site.playing(kinds=("agent", "hosted"))) == "instant"
    assert speed(site.open(by=site.browser())) == "normal"
    room = site.playing(kinds=("human", "hosted"))
    assert speed(room) == "normal"
    room.seats[0].move()
    site.run_tasks()
    assert room.view()["state"]["seq"] == 1
    site.pass_time(1)
    room.host.ok("POST", "speed", {"speed": "instant"})
    room.seats[0].move()
    site.run_tasks()
    assert room.view()["state"]["seq"] == 4


def test_a_rematch_is_one_new_room_with_the_same_host_and_reserved_seats(site):
    room = site.playing(kinds=("agent", "hosted"), turnSeconds=20)
    assert error_of(room.host.post("rematch")) == (400, "BAD_REQUEST")
    room.host.ok("POST", "end")
    assert error_of(room.post("rematch")) == (401, "UNAUTHORIZED")
    code = room.seats[0].ok("POST", "rematch")["code"]
    assert room.host.ok("POST", "rematch")["code"] == room.view()["room"]["rematch"] == code != room.code
    assert error_of(site.at(code).post("claim", {"kind": "agent", "name": "X"})) == (409, "SEAT_TAKEN")
    site.at(code, room.seats[0].token).ok("POST", "ready")
    started = site.at(code, room.host.token).ok("POST", "start")["room"]
    assert (started["status"], started["config"]["turnSeconds"]) == ("playing", 20)
    assert started["seedCommitment"] != room.view()["room"]["seedCommitment"]


def test_only_listed_rooms_are_in_the_lobby(site):
    site.open()
    listed = site.open(config={"listed": True})
    assert [room["code"] for room in site.ok("GET", "/api/rooms")["rooms"]] == [listed.code]
