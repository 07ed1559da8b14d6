"""Checks that an installed game plays the same way in another process, as the site's workers need it to.

Python orders a set of strings differently in each process. A game that deals from one repeats within a
process, and so passes the other checks, but its records do not replay.
"""

import os
import subprocess
import sys
from hashlib import sha256

from games.checks.rules import NOT_REPEATABLE
from games.checks.sample import Laws, Sample, expect
from games.registry import GAMES
from games.selfplay import random_player


def _fingerprint(sample: Sample) -> str:
    game, digest = sample.game, sha256()
    for seed, variant in enumerate([*sample.variants] * 3):
        for turn in sample.play(variant, random_player(game), seed):
            digest.update(game.events_codec.encode(list(turn.step.events)))
            digest.update(repr(turn.step.state.result).encode())
            digest.update(game.text(game.view(turn.step.state, turn.seat)).encode())
    return digest.hexdigest()


def another_process_plays_the_same_games(sample: Sample) -> None:
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    other = subprocess.run(
        [sys.executable, "-m", __name__, sample.game.id],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        capture_output=True,
        text=True,
    )
    expect(other.returncode == 0, f"The game could not be played in a new process:\n{other.stderr}")
    expect(
        _fingerprint(Sample(sample.game, Laws())) in other.stdout,
        f"{NOT_REPEATABLE} Sort a set before you go through it, as its order differs between processes.",
    )


if __name__ == "__main__":
    print(_fingerprint(Sample(GAMES[sys.argv[1]], Laws())))
