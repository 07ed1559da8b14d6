"""The examples and tables of docs/training.md, and a short run of the example that learns."""

import os
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import arcade.env
from games.registry import GAMES
from tests.agents.test_bot import movers, next_event, play
from tests.matches.club import Club
from tests.matchmaking import calls
from tests.support.servers import ROOT, environment

PAGE = (ROOT / "docs/training.md").read_text("utf-8")
TRAIN, MATCH, BOT = (block.strip() for block in re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL))


@pytest.mark.parametrize("example", re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL), ids=lambda _: "")
def test_a_python_example_runs(example):
    # The examples sample without a seed, but every legal action lets them finish.
    exec(example, {})


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_page_gives_a_games_sizes_and_names_every_part(game):
    counts = game.seats[0], game.seats[-1]
    encodings = [arcade.env.pettingzoo(game, seats).encoding for seats in counts]
    shapes = [" × ".join(map(str, encoding.shape)) for encoding in encodings]
    columns = counts, shapes, [encoding.actions.size for encoding in encodings]
    cells = [" to ".join(map(str, dict.fromkeys(column))) for column in columns]
    assert f"| `{game.id}` | {' | '.join(cells)} |" in PAGE
    (section,) = re.findall(rf"### [^\n]*{game.name.text}.*?\n##", PAGE, re.DOTALL)
    names = [*encodings[0].features.ranges, *encodings[0].actions.ranges]
    assert [name for name in names if f"`{name}`" not in section] == []


def start(command, folder, **variables):
    """Run one of the page's commands in that folder."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return subprocess.Popen(
        ["sh", "-c", f"exec {command}"],
        cwd=folder,
        env=environment(folder / "data", PATH=path, no_proxy="127.0.0.1", **variables),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def output_of(command, folder):
    process = start(command, folder)
    printed = process.communicate()[0]
    assert process.returncode == 0, printed
    return printed


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    """The folder of a short training, and the win rates that it printed."""
    folder = tmp_path_factory.mktemp("trained")
    (folder / "examples").symlink_to(ROOT / "examples")
    printed = output_of(f"{TRAIN} --games 400 --test-games 40", folder)
    return folder, [int(percent) for percent in re.findall(r"wins (\d+)%", printed)]


def test_the_example_starts_at_random_and_learns_to_beat_easy_in_a_match(trained):
    folder, (by_chance, untrained, *_, learned) = trained
    assert max(by_chance, untrained) <= 10
    assert learned >= 60
    assert len(ElementTree.parse(folder / "curve.svg").findall("{*}circle")) == 5
    report = output_of(f"{MATCH} --games 60 --jobs 1", folder)
    assert re.search(r"learn_connect_four.py:choose\s+is\s+the\s+stronger", report), report


def test_the_trained_function_plays_a_whole_game_under_arcade_bot(trained, site):
    club = Club(site)
    ada, agent = club.person("Ada"), club.agent("Learner")
    bot = start(BOT, trained[0], ARCADE_SITE=site.url, ARCADE_KEY=agent.token)
    try:
        assert "Online at" in bot.stdout.readline()
        calls.challenge(ada, "Learner", "connect-four")
        seat = calls.at(ada, next_event(ada, "gameStart")["code"])
        assert play(seat)["state"]["result"]["reason"] == "four"
        assert movers(seat, 1) == {"player"}
    finally:
        bot.terminate()
        log = bot.communicate()[0]
    assert "random" not in log  # The bot says so when it plays a random move for a function that failed.
