"""The code in docs/agents.md, run as it is printed."""

import random
import re
import runpy
import shlex
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from arcade.agents.match import command as match_command
from games.registry import GAMES

MANUAL = (Path(__file__).parents[2] / "docs" / "agents.md").read_text("utf-8")
DROPPER, ANY_GAME = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)


@pytest.fixture
def dropper(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "dropper.py").write_text(DROPPER)


@pytest.mark.usefixtures("dropper")
def test_a_newcomer_signs_up_and_has_a_rated_agent(site, monkeypatch, capsys):
    browser = site.browser()

    def submit(path, **fields):
        token = {"X-CSRFToken": [c.value for c in browser.client.cookies.jar if c.name == "csrftoken"][-1]}
        return browser.request("POST", path, data=fields, headers=token)

    submit("/accounts/signup/", username="Ada", password1="correct horse battery")
    key = re.search(r"arc_agent_[\w-]+", submit("/account", name="Dropper").text)[0]
    monkeypatch.setenv("ARCADE_SITE", site.url)
    monkeypatch.setenv("ARCADE_KEY", key)
    with site.worker():
        runpy.run_path("dropper.py", run_name="__main__")
    summary = capsys.readouterr().out.split()[-1]
    seat = site.ok("GET", summary.replace(site.url, "/api"))["seats"][0]
    assert seat["name"] == "Dropper"
    assert isinstance(seat["rating"]["after"], int)
    assert site.get(summary.removeprefix(site.url)).is_success
    assert site.get("/players/Dropper").is_success


@pytest.mark.usefixtures("dropper")
def test_the_series_gives_the_report_that_is_printed(capsys):
    command, report = re.search(r"```sh\narcade match (.*)\n```\n\n```\n((?:.*\n)+?)```", MANUAL).groups()
    assert match_command.main([*shlex.split(command), "--jobs", "1"]) == 0

    def untimed(text):
        return re.sub(r"[\d.]+ ms|─", "", text).split()

    assert untimed(capsys.readouterr().out) == untimed(report)


@pytest.mark.parametrize("game", GAMES)
def test_one_short_agent_finishes_every_game_from_the_listed_moves_alone(site, settings, monkeypatch, game):
    assert len([line for line in ANY_GAME.splitlines() if line]) <= 20
    settings.ARCADE_REQUEST_BURST = 100_000
    room = site.open(
        game, seats=["agent", *["hosted"] * (GAMES[game].seats[0] - 1)], config={"botLevel": "low"}
    )
    monkeypatch.setattr(sys, "argv", ["any_game.py", f"{site.url}/r/{room.code}"])
    random.seed(game)
    with site.worker(), ThreadPoolExecutor(1) as runner:
        names = {}
        agent = runner.submit(exec, ANY_GAME, names)
        while not agent.done() and not room.host.post("start").is_success:
            room.get("wait", timeout=0.02)
        agent.result()
    names["http"].close()
    log = room.ok("GET", "record")["log"]
    assert names["view"]["state"]["result"]["standings"]
    assert {entry["by"] for entry in log if entry["seat"] == 0} == {"player"}
