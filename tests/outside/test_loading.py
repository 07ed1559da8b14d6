"""Installed packages, as a new process finds them."""

import json
import os
import subprocess
import sys

from games.registry import BUILT_IN
from tests.outside import packages

VARIATIONS = """
from dataclasses import replace
from arcade_good.game import GAME
from games import kit
from games.registry import GAMES

print("Some noise")
taken, titled, unsafe = (replace(GAME, id=name) for name in ("war", "hex_island", "../x"))
crowded = replace(GAME, id="crowded", seats=range(2, 20))
greedy = replace(GAME, id="greedy", resources={"rooms": dict})
shapeless = replace(GAME, id="shapeless", types=replace(GAME.types, visible_state=print))
careless = replace(GAMES["war"], id="careless", aliases=(), visible_event=type(GAME).visible_event)
"""
REASONS = {
    "taken": "The id 'war' is taken",
    "titled": "is taken by the game Hex Island",
    "unsafe": "cannot be a game's id",
    "crowded": "`seats` must be a range",
    "greedy": "must be of the form games/greedy/name",
    "shapeless": "Unable to generate",
    "careless": "must give `visible_event`",
    "kit": "It must be a Game",
    "twice": "The id 'good' is taken",
    "absent": "No module named 'nowhere'",
    "exits": "SystemExit",
}
PROGRAM = """
import json, sys
from arcade import env
from games.registry import GAMES

environment = env.make("good", opponents="house:low")
environment.reset(seed=1)
while environment.seat is not None:
    environment.step(environment.observe()["legal"]["moves"][0])
arrays = env.pettingzoo("good")
arrays.reset(seed=1)
moves = int(arrays.last()[0]["action_mask"].sum())
print(json.dumps([list(GAMES), moves, "django" in sys.modules]))
"""


def python(folder, *arguments):
    environment = os.environ | {"PYTHONPATH": str(folder)}
    return subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, text=True)


def test_a_good_game_is_added_and_each_bad_one_is_named_and_skipped(tmp_path):
    packages.write(
        tmp_path, packages.starter("good") | {"varied.py": VARIATIONS, "exits.py": "raise SystemExit"}
    )
    targets = {name: f"varied:{name}" for name in REASONS}
    good = "arcade_good.game:GAME"
    packages.declare(
        tmp_path, **targets | {"good": good, "twice": good, "absent": "nowhere:X", "exits": "exits:X"}
    )

    done = python(tmp_path, "-c", PROGRAM)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == [[*BUILT_IN, "good"], 9, False]
    for name, reason in REASONS.items():
        (line,) = [line for line in done.stderr.splitlines() if line.startswith(f"Skipped the game '{name}'")]
        assert reason in line


def test_a_game_that_depends_on_the_order_of_a_set_is_found_out_by_another_process(tmp_path):
    files = packages.starter("hashed")
    rules = files["arcade_hashed/game.py"].replace(
        'return f"{grid}', "return f\"{list(set('abcdefghijklm'))}{grid}"
    )
    packages.write(tmp_path, files | {"arcade_hashed/game.py": rules})
    packages.declare(tmp_path, hashed="arcade_hashed.game:GAME")
    program = (
        "from games.checks import Laws, Sample, other_processes as other; from games.registry import GAMES;"
        "other.another_process_plays_the_same_games(Sample(GAMES['hashed'], Laws()))"
    )
    assert "Sort a set" in python(tmp_path, "-c", program).stderr.splitlines()[-1]
