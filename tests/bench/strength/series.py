"""Plays series between choosers, and prints scores with their 95% intervals."""

import time
from collections import deque
from math import sqrt

from games.selfplay import playout, random_player

Z = 1.96


def wilson(share, count):
    centre = share + Z**2 / (2 * count)
    spread = Z * sqrt(share * (1 - share) / count + Z**2 / (4 * count**2))
    return (centre - spread) / (1 + Z**2 / count), (centre + spread) / (1 + Z**2 / count)


def show(title, points):
    share = sum(points) / len(points)
    low, high = wilson(share, len(points))
    print(f"{title}: {share:.1%} ({low:.1%} to {high:.1%}, n={len(points)})", flush=True)


class Timed:
    """A chooser that counts its own CPU time."""

    def __init__(self, chooser):
        self.chooser, self.seconds, self.moves = chooser, 0.0, 0

    def __call__(self, view, random):
        start = time.process_time()
        action = self.chooser(view, random)
        self.seconds += time.process_time() - start
        self.moves += 1
        return action


def series(title, game, player, rival, count, seats=2, options=None, seed="measure"):
    """`player` against a table of `rival`s. Each deal is played from every seat; a shared win is split."""
    timed, points = Timed(player), []
    for number in range(count):
        deal, seat = divmod(number, seats)
        players = [timed if other == seat else rival for other in range(seats)]
        result = deque(playout(game, players, f"{seed}:{deal}", options), maxlen=1)[0].step.state.result
        first = [standing.seat for standing in result.standings if standing.rank == 1]
        points.append(1 / len(first) if seat in first else 0)
    show(f"{game.id}: {title} [{1000 * timed.seconds / timed.moves:.1f} ms a move]", points)
    return points


def random_play(game, seats=2, seconds=2.0):
    start, actions, seed = time.process_time(), 0, 0
    while time.process_time() - start < seconds:
        seed += 1
        actions += sum(1 for _ in playout(game, [random_player(game)] * seats, seed)) - 1
    print(f"{game.id}: {actions / (time.process_time() - start):,.0f} random actions a second", flush=True)
