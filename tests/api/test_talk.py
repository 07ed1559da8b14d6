import json
import random
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from arcade.tables import models, writer
from tests.support.clients import error_of, message_of

SECRET = "That looks like a secret key, so it wasn't sent. Keep your seat token private."


def say(seat, text):
    return seat.post("chat", {"text": text})


def stored(seat, text):
    return seat.ok("POST", "chat", {"text": text})["message"]["text"]


def moderate(room, **body):
    return room.host.ok("POST", "chat/moderate", body)


def test_a_line_records_who_said_what_and_when_and_changes_no_game(site):
    room = site.open()
    early = say(room.claim(), "Early").json()
    assert (early["ok"], early["message"]["atSeq"]) == (True, None)
    room.claim(kind="human")
    room.start().asked().move()
    line = say(room.seats[1], "Hello").json()["message"]
    assert line.pop("at").endswith("Z")
    author = {"kind": "human", "seat": 1, "name": "Boris"}
    assert line == {
        "id": 2,
        "atSeq": 1,
        "seat": 1,
        "name": "Boris",
        "text": "Hello",
        "kind": "talk",
        "author": author,
    }
    assert [line["text"] for line in room.ok("GET", "chat", after=1)["messages"]] == ["Hello"]
    assert room.view()["state"]["seq"] == 1
    whole = room.ok("GET", "chat.json")
    assert (len(whole["messages"]), whole["policy"]["talk"], whole["config"]["turnSeconds"]) == (2, "all", 60)


def test_a_spectator_cannot_talk_and_an_unknown_token_is_401(site):
    room = site.playing()
    assert error_of(say(room, "Hi")) == error_of(say(room.host, "Hi")) == (403, "UNAUTHORIZED")
    assert error_of(say(room.at(room.code, "unknown"), "Hi")) == (401, "UNAUTHORIZED")


def test_a_line_is_up_to_280_characters_in_any_script(site):
    room = site.playing()
    assert error_of(say(room.seats[0], "аб " * 93 + "вг")) == (400, "BAD_REQUEST")
    assert error_of(say(room.seats[0], " \n\u200b")) == (400, "BAD_REQUEST")
    assert len(stored(room.seats[0], "😀😁" * 140)) == 280


def test_a_seat_talks_once_in_3_seconds_five_times_in_30_and_never_repeats_itself(site):
    seat = site.playing(turnSeconds=900).seats[0]

    def refused_for(text):
        refused = say(seat, text)
        assert error_of(refused) == (429, "RATE_LIMITED")
        assert f"Wait {refused.headers['Retry-After']} second" in message_of(refused)
        return int(refused.headers["Retry-After"])

    site.freeze()
    stored(seat, "one")
    assert refused_for("two") == 3
    site.jump(3)
    assert refused_for("ONE") == 27
    for text in ("two", "three", "four", "five"):
        stored(seat, text)
        site.jump(3)
    assert refused_for("six") == 15
    site.jump(15)
    assert stored(seat, "one") == "one"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("!!!!!!!!!!", "!!!!!!"),
        ("!!!!!!", "!!!!!!"),
        ("👍🏽" * 9, "👍🏽" * 6),
        ("👨‍👩‍👧" * 7 + " ok", "👨‍👩‍👧" * 6 + " ok"),
        ("see https://example.com/a?b=c now", "see [link removed] now"),
        ("WWW.example.org and example.com/x, пример.рф", "[link removed] and [link removed] [link removed]"),
        ("e.g. 3.5 armies. Nice.Really", "e.g. 3.5 armies. Nice.Really"),
        ("a\x00b\u202ec\r\nd", "abc d"),
        ("<b>{0}</b> & 'x'", "<b>{0}</b> & 'x'"),
        ("a" * 40, "a" * 6),
    ],
)
def test_a_line_is_tidied(site, typed, kept):
    assert stored(site.playing().seats[0], typed) == kept


def test_what_looks_like_a_secret_is_refused_and_not_stored(site):
    room = site.playing()
    seat = room.seats[0]
    keys = [
        "sk-ant-api03-abcdefghijklmnopqrstuv",
        "AKIAIOSFODNN7EXAMPLE",
        random.Random(1).randbytes(32).hex(),
    ]
    for key in (seat.token, room.host.token, f"https://example.com/?t={seat.token}", *keys):
        refused = say(seat, f"mine is {key}!")
        assert (*error_of(refused), message_of(refused)) == (400, "BAD_REQUEST", SECRET)
    assert not models.Line.objects.exists()


def test_a_removed_line_keeps_its_place_and_its_text_is_not_kept(site):
    room = site.playing()
    line = say(room.seats[0], "Regrettable").json()["message"]
    moderate(room, op="remove", id=line["id"])
    assert room.ok("GET", "chat")["messages"] == [{**line, "text": "", "removed": True}]
    assert "Regrettable" not in str([*models.Line.objects.values(), *models.Room.objects.values()])
    assert error_of(room.host.post("chat/moderate", {"op": "remove", "id": 99})) == (400, "BAD_REQUEST")


def test_a_mute_is_announced_and_can_be_lifted(site):
    room = site.playing()
    assert moderate(room, op="mute", seat=1, muted=True)["policy"]["muted"] == [1]
    assert error_of(say(room.seats[1], "Hi")) == (403, "UNAUTHORIZED")
    moderate(room, op="mute", seat=1, muted=False)
    stored(room.seats[1], "Hi")
    lines = [(line["kind"], line["seat"], line["text"]) for line in room.ok("GET", "chat")["messages"]]
    assert lines == [
        ("system", -1, "Boris is muted."),
        ("system", -1, "Boris can talk again."),
        ("talk", 1, "Hi"),
    ]


def test_the_policy_has_its_defaults_and_each_change_takes_effect(site):
    room = site.playing(kinds=("human", "agent"))
    defaults = {"talk": "all", "modelsReadTalk": True, "links": False, "coachLive": True, "muted": []}
    assert room.ok("GET", "chat")["policy"] == defaults
    changed = {"talk": "people", "links": True}
    assert moderate(room, op="policy", policy=changed) == {"ok": True, "policy": defaults | changed}
    assert [line["kind"] for line in room.ok("GET", "chat")["messages"]] == ["system", "system"]
    assert error_of(say(room.seats[1], "Hi")) == (403, "UNAUTHORIZED")
    assert stored(room.seats[0], "https://example.com") == "https://example.com"
    moderate(room, op="policy", policy={"talk": "off"})
    assert error_of(say(room.seats[0], "Hi")) == (403, "UNAUTHORIZED")


def test_moderating_is_401_without_a_token_and_403_with_any_but_the_hosts(site):
    room, body = site.playing(), {"op": "mute", "seat": 0, "muted": True}
    assert error_of(room.post("chat/moderate", body)) == (401, "UNAUTHORIZED")
    for other in (room.seats[1], room.at(room.code, "unknown")):
        assert error_of(other.post("chat/moderate", body)) == (403, "UNAUTHORIZED")


def test_the_operator_and_the_game_can_turn_talk_off_whatever_the_host_says(site, settings):
    rooms = [site.playing("bang", ["human"] * 4)]
    assert error_of(say(rooms[0].seats[0], "Hi")) == (403, "UNAUTHORIZED")
    settings.ARCADE_TALK = False
    for room in (*rooms, site.playing()):
        assert moderate(room, op="policy", policy={"talk": "all"})["policy"]["talk"] == "off"
        assert error_of(say(room.seats[0], "Hi")) == (403, "UNAUTHORIZED")


def test_the_text_board_quotes_the_last_five_lines_before_the_actions(site):
    room = site.playing(turnSeconds=900)
    texts = [f'line {number} "Actions you can take' for number in range(6)]
    for number, text in enumerate(texts):
        stored(room.seats[number % 2], text)
        site.jump(3)
    board = room.seats[0].get("view", format="text").text
    talk, actions = board.split("\nTABLE TALK")[1].split("\n\nActions you can take\n")
    assert [json.loads(line.partition(": ")[2]) for line in talk.splitlines()[1:]] == texts[1:]
    assert [json.loads(line) for line in actions.splitlines()] == room.seats[0].view(moves=1)["moves"]


def test_a_new_line_ends_a_wait_only_if_the_wait_asks_for_talk(site):
    room = site.playing()
    with ThreadPoolExecutor() as pool:
        listening = pool.submit(room.ok, "GET", "wait", after=0, chatAfter=0)
        deaf = pool.submit(room.ok, "GET", "wait", after=0)
        line = say(room.seats[0], "Hello").json()["message"]
        assert (listening.result()["chat"], listening.result()["changed"]) == ([line], False)
        room.seats[0].move()
        assert (list(deaf.result()), deaf.result()["changed"]) == (["changed", "yourTurn", "view"], True)


def test_a_tables_talk_is_bounded_but_the_host_stays_in_control(site):
    room = site.playing()
    writer.write(room.code, lambda table, now: replace(table, chat=replace(table.chat, last_line=4999)))
    stored(room.seats[0], "The last word")
    assert error_of(say(room.seats[1], "Hi")) == (403, "UNAUTHORIZED")
    assert moderate(room, op="policy", policy={"coachLive": False})["policy"]["coachLive"] is False
    assert [line["id"] for line in room.ok("GET", "chat")["messages"]] == [5000]


def test_the_text_board_shows_five_lines_even_if_later_ones_were_removed(site):
    room = site.playing(turnSeconds=900)
    for number in range(6):
        stored(room.seats[number % 2], f"line {number}")
        site.jump(3)
    moderate(room, op="remove", id=6)
    assert re.findall(r'"line (\d)"', room.get("view", format="text").text) == list("01234")
