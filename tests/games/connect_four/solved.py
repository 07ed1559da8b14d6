"""Positions whose every drop has a known result under perfect play."""

from pathlib import Path
from random import Random

from games.connect_four.game import GAME
from tests.games.connect_four.positions import after


def solved_positions():
    lines = Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines()
    return [line.split() for line in lines if not line.startswith("#")]


def hard_keeps_the_result(columns, results):
    state = after(columns)
    drop = GAME.bot(GAME.view(state, state.turn), "high", Random(columns))
    return results[drop.column] == min(results, key="WDL.".index)
