"""The Python client, against the real server and a connection that fails."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import httpx
import numpy as np
import pytest

from arcade.agents import connection, links
from arcade.agents.client import Refused, Seat, join, open_room, play


def first(view):
    return view["moves"][0]


@pytest.fixture
def pauses(site, monkeypatch):
    """The client's sleeps, which move the server's clock instead."""
    slept = []

    def sleep(seconds):
        slept.append(seconds)
        site.jump(seconds)

    monkeypatch.setattr(
        connection, "time", SimpleNamespace(sleep=sleep, monotonic=lambda: time.monotonic() + sum(slept))
    )
    return slept


def interfere(monkeypatch, meddle):
    """`meddle(request, send)` stands between the client and the network."""
    send = httpx.HTTPTransport.handle_request
    monkeypatch.setattr(
        httpx.HTTPTransport,
        "handle_request",
        lambda self, request: meddle(request, lambda: send(self, request)),
    )


def test_it_needs_no_django():
    code = "import sys, arcade.agents.client, arcade.agents.match.command; sys.exit('django' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2]).returncode == 0


def test_a_function_may_answer_with_numpys_numbers(site):
    def choose(view):
        return {"type": "drop", "column": np.int64(first(view)["column"])}

    with site.worker():
        view = play(open_room(site.url, "connect-four", botLevel="low", speed="instant"), choose)
    assert view["state"]["result"]["standings"]


def test_a_function_is_not_asked_for_forced_moves_once_it_has_opted_in(site):
    room, asked = open_room(site.url, "war", mode="classic", maxRounds=4, speed="instant"), []
    seat = join(room)
    with site.worker():
        view = seat.play(lambda view: asked.append(view) or first(view), play_forced=True)
    assert len(asked) <= 1
    assert seat.play(first, play_forced=True)["state"] == view["state"]


def test_two_agents_meet_through_a_pasted_link_and_the_hosts_starts_the_game(site):
    room = open_room(site.url.removeprefix("http://") + "/", "word-duel", seats=["agent", "agent"])
    assert room.host_token not in repr(room)
    guest = join(f"Join me: <{room.link.lower()}/agent.md>", "Boris")
    guest.say("Good luck")
    with ThreadPoolExecutor(1) as other:
        theirs = other.submit(Seat(guest.link, guest.token).play, first)
        mine = play(room, first, name="Ada")
    assert mine["state"]["result"] == theirs.result()["state"]["result"] is not None
    assert [seat["name"] for seat in mine["room"]["seats"]] == ["Boris", "Ada"]


def test_every_reply_can_be_lost_once_and_nothing_happens_twice(site, pauses, monkeypatch):
    room, seen, chosen = open_room(site.url, "connect-four", botLevel="low"), set(), []
    troubles = [httpx.ReadError("lost"), httpx.ReadTimeout("slow"), httpx.Response(502, text="<html>")]

    def lose(request, send):
        response, key = send(), (str(request.url), request.content)
        if key in seen:
            return response
        seen.add(key)
        response.close()
        trouble = troubles[len(seen) % 3]
        if isinstance(trouble, Exception):
            raise trouble
        return trouble

    with monkeypatch.context() as patch, site.worker():
        interfere(patch, lose)
        view = play(room, lambda view: chosen.append(first(view)) or chosen[-1])
    log = site.at(view["room"]["code"]).ok("GET", "record")["log"]
    assert [entry["action"] for entry in log if entry["seat"] == view["you"]] == chosen
    assert len(pauses) > len(chosen)


def test_it_waits_as_long_as_retry_after_says(site, pauses):
    seat = join(open_room(site.url, "connect-four"))
    seat.say("Hello")
    seat.say("Hello")
    assert len(pauses) == 1
    assert 5 < pauses[0] <= 30
    assert len(site.at(links.find(seat.link).code).ok("GET", "chat")["messages"]) == 2


def test_it_outlasts_a_restart_but_not_for_ever(site, pauses, monkeypatch):
    seat = join(open_room(site.url, "connect-four", botLevel="low", turnSeconds=900))
    outage = 30

    def down(request, send):
        if sum(pauses) < outage:
            raise httpx.ConnectError("refused")
        return send()

    interfere(monkeypatch, down)
    with site.worker():
        assert seat.play(first)["room"]["status"] == "finished"
    outage = 1000
    with pytest.raises(ConnectionError):
        seat.play(first)
    assert 330 < sum(pauses) < 345
    pauses.clear()
    with pytest.raises(ConnectionError, match="Cannot reach"):
        play(seat.link, first)
    assert pauses == [], "An address that never answered is more likely wrong than restarting"


def test_a_late_move_is_dropped_and_play_goes_on(site):
    late = [True]

    def choose(view):
        if late and late.pop():
            site.pass_time(61)
        return first(view)

    with site.worker():
        view = play(open_room(site.url, "connect-four", botLevel="low", first=0), choose)
    log = site.at(view["room"]["code"]).ok("GET", "record")["log"]
    assert [entry["by"] for entry in log[:3]] == ["timeout", "house", "player"]


def test_mistakes_are_named(site):
    with pytest.raises(Refused, match=r"ILLEGAL|INVALID|NO_"):
        play(open_room(site.url, "reversi", first=0), lambda view: {"type": "place", "cell": "a1"})
    with pytest.raises(Refused, match=r"BAD_REQUEST: .*action"):
        play(open_room(site.url, "reversi", first=0), lambda view: None)
    with pytest.raises(Refused, match="Unknown option"):
        open_room(site.url, "reversi", colour="red")
    with pytest.raises(Refused, match="ROOM_NOT_FOUND"):
        play(f"{site.url}/r/ZZZZZZ", first)
    with pytest.raises(Refused, match="UNAUTHORIZED"):
        play(open_room(site.url, "reversi"), first, key="arc_agent_revoked")
    with pytest.raises(ValueError, match="whole link"):
        play("AB12CD", first)


@pytest.mark.parametrize(
    ("pasted", "site"),
    [
        (" https://arcade.example/r/AB12CD\n", "https://arcade.example"),
        ("arcade.example/r/ab12cd/", "https://arcade.example"),
        ("localhost:8000/r/AB12CD#move=x", "http://localhost:8000"),
        ("Read (HTTP://192.168.1.5:8000/r/AB12CD/agent.md).", "http://192.168.1.5:8000"),
        ("http://[::1]:8000/api/rooms/AB12CD/view", "http://[::1]:8000"),
    ],
)
def test_a_link_is_found_however_it_is_pasted(pasted, site):
    assert links.find(pasted) == (site, "AB12CD")


def test_a_seat_offers_a_draw_and_leaves(site):
    room = site.playing()
    seat = Seat(f"{site.url}/r/{room.code}", room.seats[0].token)
    assert seat.offer_draw()["room"]["drawOffers"] == [0]
    assert seat.leave()["state"]["result"]["reason"] == "resign"
