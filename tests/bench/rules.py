"""The rules alone, under random play, beside OpenSpiel where it has the game."""

import random
import time

import pyspiel

from games.registry import GAMES
from tests.bench.strength import series

_IN_OPENSPIEL = {"connect-four": "connect_four", "checkers": "checkers", "reversi": "othello"}


def _openspiel(name, seconds=2.0):
    game, chance, actions, start = pyspiel.load_game(name), random.Random(1), 0, time.process_time()
    while time.process_time() - start < seconds:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(chance.choice(state.legal_actions()))
            actions += 1
    return actions / (time.process_time() - start)


def random_play(rig):
    for game in GAMES.values():
        series.random_play(game, max(game.seats[0], min(4, game.seats[-1])))
        if name := _IN_OPENSPIEL.get(game.id):
            print(f"    OpenSpiel, driven from Python: {_openspiel(name):,.0f}")
