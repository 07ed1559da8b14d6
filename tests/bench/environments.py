"""The environments under random play, beside PettingZoo's and TextArena's Connect Four.

TextArena and pygame are not among the pins. Install them first: `pip install textarena pygame-ce`.
"""

import random
import statistics
import time

import arcade.env
from games.registry import GAMES

_SLICE_SECONDS = 0.1


def _whole_observation(game):
    """The whole observation on every step: state, legal moves, events and text."""
    env = arcade.env.make(game)

    def play(seed, chance):
        env.reset(seed=seed)
        steps = letters = 0
        while env.seat is not None:
            view = env.observe()
            letters += len(view["text"])
            env.step(chance.choice(view["moves"]))
            steps += 1
        return steps

    return play


def _text_and_moves(game):
    env = arcade.env.make(game)

    def play(seed, chance):
        env.reset(seed=seed)
        steps = letters = 0
        while env.seat is not None:
            letters += len(env.text())
            env.step(chance.choice(env.moves()))
            steps += 1
        return steps

    return play


def _typed_view(game):
    """What a search uses: the game's own types, with no JSON and no text."""
    env = arcade.env.make(game)

    def play(seed, chance):
        env.reset(seed=seed)
        while env.seat is not None:
            env.step(chance.choice(env.game.moves(env.view())))
        return env.seq

    return play


def _text_arena(name):
    """It lists no legal moves, so the open columns are read from its board. A game needs a new environment,
    because the wrappers keep the last game's messages.
    """
    import textarena

    def play(seed, chance):
        env = textarena.make(name)
        env.reset(num_players=2, seed=seed)
        top_row = env.state.game_state["board"][0]
        steps = letters = done = 0
        while not done:
            letters += len(env.get_observation()[1])
            column = chance.choice([column for column, cell in enumerate(top_row) if cell == "."])
            done, _ = env.step(f"[col {column}]")
            steps += 1
        return steps

    return play


def _arrays(env):
    """One loop for PettingZoo's own game and for ours."""

    def play(seed, chance):
        env.reset(seed=seed)
        steps = 0
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(chance.choice(observation["action_mask"].nonzero()[0].tolist()))
                steps += 1
        return steps

    return play


def _steps_a_second(players, rounds=21):
    """Each player's median over short turns, taken in rotation so that a busy machine slows all alike."""
    rates = {name: [] for name in players}
    chances = {name: random.Random(1) for name in players}
    for _ in range(rounds):
        for name, play in players.items():
            chance, steps, start = chances[name], 0, time.process_time()
            while (spent := time.process_time() - start) < _SLICE_SECONDS:
                steps += play(chance.getrandbits(31), chance)
            rates[name].append(steps / spent)
    return {name: statistics.median(each) for name, each in rates.items()}


def beside_the_peers(rig):
    from pettingzoo.classic import connect_four_v3

    rates = _steps_a_second(
        {
            "PettingZoo connect_four_v3": _arrays(connect_four_v3.env()),
            "Arcade, pettingzoo()": _arrays(arcade.env.pettingzoo("connect-four")),
            "TextArena ConnectFour-v0": _text_arena("ConnectFour-v0"),
            "TextArena ConnectFour-v0-raw": _text_arena("ConnectFour-v0-raw"),
            "Arcade, observe()": _whole_observation("connect-four"),
            "Arcade, text() and moves()": _text_and_moves("connect-four"),
            "Arcade, view()": _typed_view("connect-four"),
        }
    )
    for name, rate in rates.items():
        print(f"{name:32}{rate:10,.0f} steps a second")


def every_game(rig):
    loops = {
        "observe()": _whole_observation,
        "text()": _text_and_moves,
        "view()": _typed_view,
        "pettingzoo()": lambda game: _arrays(arcade.env.pettingzoo(game)),
    }
    print(f"{'steps a second':16}" + "".join(f"{name:>14}" for name in loops))
    for game in GAMES:
        rates = _steps_a_second({name: loop(game) for name, loop in loops.items()}, rounds=5)
        print(f"{game:16}" + "".join(f"{rate:14,.0f}" for rate in rates.values()))
