"""Random and bot games of BangArena in every mode and at every size: `python -m tests.bench.bang_soak [N]`.

The game's laws, the 80 cards among them, are checked at every step.
"""

import sys
import time
from collections import Counter
from itertools import product

from games.bang.game import GAME
from games.bang.roles import MODES
from games.bang.state import BangOptions
from games.options import LEVELS
from games.selfplay import house_bot, playout, random_player
from tests.games.bang.laws import check

_RANDOM = random_player(GAME)
_BOTS = [house_bot(GAME, level) for level in LEVELS]
_CASTS = {"random": [_RANDOM], "hard": _BOTS[-1:], "bots": _BOTS, "mixed": [_RANDOM, *_BOTS]}
TABLES = list(product(MODES, GAME.seats, _CASTS))
STALL = 5000
"""More steps than a match of a hundred rounds takes."""


def soak(mode, seats, cast, seed):
    """Plays one game, and returns why it ended and its number of steps."""
    players = (_CASTS[cast] * seats)[:seats]
    for steps, turn in enumerate(playout(GAME, players, seed, BangOptions(mode=mode))):
        check(turn.step.state)
        assert steps < STALL, (mode, seats, cast, seed)
    return turn.step.state.result.reason, steps


if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 20_000
    endings, lengths = Counter(), []
    for number in range(games):
        mode, seats, cast = TABLES[number % len(TABLES)]
        reason, steps = soak(mode, seats, cast, f"soak:{number}")
        endings[f"rounds ({mode}, {cast})" if reason == "rounds" else reason] += 1
        lengths.append(steps)
    print(f"{games:,} games, {sum(lengths):,} steps (at most {max(lengths):,})")
    print(f"{time.process_time():.0f} s of CPU. Endings: {dict(endings)}")
