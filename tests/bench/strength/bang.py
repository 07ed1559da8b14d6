"""BangArena's bots: `python -m tests.bench.strength.bang [DEALS] [SEED]`.

One side of each deal is played at every level in turn, against a table of Medium bots.
"""

import sys
from collections import Counter, deque
from math import sqrt
from statistics import mean, stdev

from games.bang.game import GAME
from games.bang.roles import ROLES, team_of
from games.options import LEVELS
from games.selfplay import house_bot, playout
from tests.bench.strength.series import Timed, Z, random_play, show, wilson

NAMES = dict(zip(LEVELS, ("Easy", "Medium", "Hard"), strict=True))


def last_state(players, seed):
    return deque(playout(GAME, players, seed), maxlen=1)[0].step.state


def levels(deals, seed):
    bots = {level: Timed(house_bot(GAME, level)) for level in LEVELS}
    wins = {level: [] for level in LEVELS}
    for deal in range(deals):
        seats, label = 4 + deal % 5, f"{seed}:{deal}"
        dealt = next(playout(GAME, [None] * seats, label)).step.state
        teams = [team_of(dealt.mode, dealt.roles, seat) for seat in range(seats)]
        for level in LEVELS:
            players = [bots[level if team == teams[0] else "medium"] for team in teams]
            wins[level].append(0 in last_state(players, label).result.winners)
    for level, bot in bots.items():
        show(
            f"bang: {NAMES[level]}'s side wins [{1000 * bot.seconds / bot.moves:.2f} ms a move]", wins[level]
        )
    for better, worse in (("high", "low"), ("high", "medium"), ("medium", "low")):
        gaps = [100 * (a - b) for a, b in zip(wins[better], wins[worse], strict=True)]
        gap, error = mean(gaps), Z * stdev(gaps) / sqrt(deals)
        print(f"bang: {NAMES[better]} over {NAMES[worse]}: {gap:+.1f} ± {error:.1f} points")


def sides(games, seed):
    for seats in GAME.seats:
        won = Counter()
        for deal in range(games):
            state = last_state([house_bot(GAME, "high")] * seats, f"{seed}:sides:{deal}")
            won.update({ROLES[state.roles[seat]].side for seat in state.result.winners})
        shares = (
            "{} {:.0%} ({:.0%} to {:.0%})".format(side, won[side] / games, *wilson(won[side] / games, games))
            for side in ("law", "raiders", "loners")
        )
        print(f"bang: all Hard, {seats} seats, n={games}: {', '.join(shares)}", flush=True)


if __name__ == "__main__":
    deals = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    seed = sys.argv[2] if len(sys.argv) > 2 else "measure"
    levels(deals, seed)
    sides(deals * 3 // 10, seed)
    random_play(GAME, seats=5)
