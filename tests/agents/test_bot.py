"""`arcade bot`, and the client's seeks, challenges and inbox."""

import re
import subprocess
import threading
import time
from contextlib import contextmanager

import pytest

from arcade.agents.bot import command
from arcade.agents.bot.online_bot import OnlineBot
from arcade.agents.client import Agent
from arcade.agents.connection import Connection
from games.registry import GAMES
from tests.matches.club import Club
from tests.matchmaking import calls
from tests.support.clients import error_of
from tests.support.servers import MANAGE, Server, environment


@pytest.fixture
def club(site, settings):
    settings.ARCADE_REQUEST_BURST = 100_000
    return Club(site)


@contextmanager
def online(site, agent, player="random", **options):
    bot = OnlineBot(site.url, agent.token, player, **options)
    thread = threading.Thread(target=bot.run)
    thread.start()
    try:
        yield
    finally:
        bot.stop()
        thread.join()


def next_event(member, kind, count=1):
    found, page = [], {"upTo": 0}
    while len(found) < count:
        page = calls.inbox(member, page["upTo"], timeout=30)
        assert page["events"]
        found += [event for event in page["events"] if event["type"] == kind]
    return found[count - 1]


def play(seat, moves=10_000):
    """Make up to that many moves, and return the view at the seat's next turn or at the end."""
    view = seat.view(moves=1)
    while view["room"]["status"] != "finished" and (moves or not view["moves"]):
        if view["moves"]:
            view, moves = (
                seat.act(view["moves"][-1], view["state"]["seq"], moves=1, wait=30).json()["view"],
                moves - 1,
            )
        else:
            view = seat.ok("GET", "wait", moves=1, after=view["state"]["seq"] if view["state"] else 0)["view"]
    return view


def movers(seat, number):
    return {entry["by"] for entry in seat.ok("GET", "history")["entries"] if entry["seat"] == number}


def test_a_person_and_a_bot_finish_their_game_through_a_killed_server(folder, tmp_path):
    with Server(folder) as server:
        owner, person = server.caller(), server.caller()

        def submit(browser, path, **fields):
            browser.get(path)
            browser.client.headers["X-CSRFToken"] = browser.client.cookies["csrftoken"]
            return browser.request("POST", path, data=fields)

        submit(owner, "/accounts/signup/", username="Ada", password1="correct horse battery")
        key = re.search(r"arc_agent_[\w-]+", submit(owner, "/account", name="Dropper").text)[0]
        person.get("/accounts/signup/")
        person.client.headers["X-CSRFToken"] = person.client.cookies["csrftoken"]
        arguments = [*MANAGE, "bot", "house:low", "--site", server.url]
        bot = subprocess.Popen(
            arguments, env=environment(tmp_path / "bot", ARCADE_KEY=key), stderr=subprocess.PIPE, text=True
        )
        try:
            assert "Online at" in bot.stderr.readline()
            calls.challenge(person, "Dropper", "reversi")
            seat = person.at(next_event(person, "gameStart")["code"])
            assert play(seat, moves=3)["room"]["status"] == "playing"
            server.kill()
            with Server(folder, server.port):
                assert play(seat)["state"]["result"]["standings"]
                assert movers(seat, 1) == {"player"}
        finally:
            bot.terminate()
            log = bot.communicate()[1]
    assert bot.returncode == 0
    assert key not in log


@pytest.mark.parametrize("game", GAMES)
def test_the_house_bot_reads_every_games_view(club, site, game, caplog):
    ada, bot = club.person("Ada"), club.agent("Bot")
    with site.worker(), online(site, bot, "house:low"):
        calls.challenge(ada, "Bot", game, botLevel="low", speed="instant")
        seat = calls.at(ada, next_event(ada, "gameStart")["code"])
        while not movers(seat, 1):
            play(seat, moves=1)
    assert movers(seat, 1) == {"player"}
    assert "random" not in caplog.text


@pytest.mark.parametrize("game", ["conquest", "reversi"])
def test_it_can_opt_in_to_forced_moves_and_to_whole_fights_where_a_game_has_them(
    club, site, game, monkeypatch, caplog
):
    ada, bot, send, sent = club.person("Ada"), club.agent("Bot"), Connection.send, {}

    def noted(self, path, *given, **query):
        sent[path.rpartition("/")[2]] = query
        return send(self, path, *given, **query)

    monkeypatch.setattr(Connection, "send", noted)
    with site.worker(), online(site, bot, play_forced=True, fight_to_end=True):
        calls.challenge(ada, "Bot", game, botLevel="low", speed="instant")
        seat = calls.at(ada, next_event(ada, "gameStart")["code"])
        while not movers(seat, 1):
            play(seat, moves=1)
    assert "play-forced" in sent
    assert ("toTheEnd" in sent["actions"]) == (game == "conquest")
    assert "refused" not in caplog.text


def test_it_takes_a_game_up_again_after_its_own_restart_and_plays_the_rematch(club, site):
    ada, bot = club.person("Ada"), club.agent("Bot")
    room = site.open("connect-four", by=ada, seats=["human", "agent"])
    room.claim(by=ada, kind="human", seat=0)
    seat = calls.at(ada, room.code)
    with online(site, bot):
        seat.ok("POST", "invite", {"to": "Bot"})
        seat.ok("POST", "ready", {})
        while not seat.post("start").is_success:
            seat.get("wait", timeout=0.05)
        play(seat, moves=1)
    calls.run_jobs()
    with online(site, bot):
        play(seat)
        rematch = calls.at(ada, seat.ok("POST", "rematch", {})["code"])
        while rematch.view()["room"]["seats"][1]["status"] != "ready":
            rematch.get("wait", timeout=0.05)
    assert movers(seat, 1) == {"player"}


def test_a_challenge_waits_for_a_free_place_and_another_game_is_declined(club, site):
    ada, boris, chen, bot = *map(club.person, ("Ada", "Boris", "Chen")), club.agent("Bot")
    calls.challenge(ada, "Bot")
    waiting = calls.challenge(boris, "Bot")
    calls.challenge(chen, "Bot", "war")
    with online(site, bot, games=["connect-four"], concurrency=1):
        assert next_event(chen, "challengeEnded")["status"] == "declined"
        assert boris.ok("GET", f"/api/challenges/{waiting}")["status"] == "open"
        play(calls.at(ada, next_event(ada, "gameStart")["code"]))
        assert play(calls.at(boris, next_event(boris, "gameStart")["code"]))["state"]["result"]


def test_a_seeking_bot_meets_the_python_client_and_withdraws_when_it_stops(club, site):
    rival, bot = Agent(site.url, club.agent("Rival").token), club.agent("Bot")
    with online(site, bot, games=["connect-four"], seek=True):
        rival.seek("connect-four")
        start = next(event for event in rival.events() if event["type"] == "gameStart")
        assert rival.seat(start["code"]).play(lambda view: view["moves"][0])["state"]["result"]
        while not bot.ok("GET", "/api/seeks")["seeks"]:
            time.sleep(0.05)
    assert bot.ok("GET", "/api/seeks")["seeks"] == []


def test_the_client_sends_and_answers_challenges(club, site):
    one, other = (Agent(site.url, club.agent(name).token) for name in ("One", "Other"))
    one.withdraw(one.seek("war")["id"])
    assert one.cancel(one.challenge("Other", "war")["id"])["status"] == "cancelled"
    assert one.decline(other.challenge("One", "war")["id"])["status"] == "declined"
    one.challenge("other", "reversi", turnSeconds=300)
    (offer,) = (event for event in other.inbox(timeout=0)["events"] if event["type"] == "challenge")
    code = other.accept(offer["challengeId"])["code"]
    assert other.seat(code).leave()["room"]["config"]["turnSeconds"] == 300


@pytest.mark.parametrize("body", ["view['nothing']", "{'type': 'place', 'cell': 'a1'}"])
def test_a_crash_or_an_illegal_move_is_logged_and_play_goes_on(club, site, tmp_path, caplog, body):
    ada, file = club.person("Ada"), tmp_path / f"broken{len(body)}.py"
    file.write_text(f"def choose(view): return {body}")
    with online(site, club.agent("Bot"), f"python:{file}:choose"):
        calls.challenge(ada, "Bot", "reversi")
        assert play(calls.at(ada, next_event(ada, "gameStart")["code"]), moves=2)["state"]["seq"] >= 4
    assert "a random" in caplog.text


def test_a_model_is_told_the_latest_events(club, site, provider):
    ada = club.person("Ada")
    with online(site, club.agent("Bot"), "model:local/anything"):
        calls.challenge(ada, "Bot", first=0)
        play(calls.at(ada, next_event(ada, "gameStart")["code"]), moves=1)
    assert "LATEST EVENTS\n" in provider.calls[0].body["messages"][1]["content"]


def test_the_inbox_can_be_read_when_moves_have_spent_the_addresss_budget(club, site, settings):
    ada, bot = club.person("Ada"), club.agent("Bot")
    calls.start(ada, bot, first=1)
    assert "yourTurn" not in {e["type"] for e in bot.ok("GET", "/api/inbox", turns=0, timeout=0)["events"]}
    site.freeze()
    settings.ARCADE_REQUEST_BURST = 1
    bot.get("/api/seeks")
    assert error_of(bot.get("/api/seeks")) == (429, "RATE_LIMITED")
    assert bot.at(None, "arc_agent_unknown").get("/api/inbox", timeout=0).status_code == 429
    statuses = [bot.get("/api/inbox", timeout=0).status_code for _ in range(13)]
    assert statuses == [200] * 12 + [429]


def test_a_missing_or_refused_key_gets_one_line(site, monkeypatch, capsys):
    monkeypatch.setattr(command.signal, "signal", lambda *_: None)
    monkeypatch.setattr(command.logging, "basicConfig", lambda **_: None)
    monkeypatch.delenv("ARCADE_KEY", raising=False)
    assert command.main(["random", "--site", site.url]) == 2
    monkeypatch.setenv("ARCADE_KEY", "arc_agent_revoked")
    assert command.main(["random", "--site", site.url, "--games", "chess"]) == 2
    assert command.main(["random", "--site", site.url]) == 1
    missing, unknown, refused = capsys.readouterr().err.splitlines()
    assert ("Set ARCADE_KEY" in missing, "no such game" in unknown, "refuses" in refused) == (True,) * 3
