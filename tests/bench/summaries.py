"""The CPU that one summary costs, from a finished room to its room being told, with the replay in-process.

    python -m tests.bench.summaries [BATCH]

At 100 games a second, a batch is about 100.
"""

import secrets
import sys
import time
from dataclasses import replace

from tests.bench.scratch_database import scratch_database

BATCHES = 12


def finished_room(number):
    """Connect Four between two new guests, who both move at random."""
    from accounts.models import Player
    from arcade.tables import batch_save, models, store, wall_time
    from arcade.tables.changes import StepEntry
    from arcade.tables.table import Table
    from arcade.tables.values.seat import Seat
    from games import selfplay
    from games.registry import GAMES

    game, now = GAMES["connect-four"], wall_time.now()
    turns = list(selfplay.playout(game, [selfplay.random_player(game)] * 2, number))
    seats = tuple(Seat(kind="agent", name="Bot", player=str(Player.objects.create().pk)) for _ in range(2))
    table = Table(code=f"{number:06}", game_id=game.id, created=now, address="", seats=seats)
    table = replace(
        table,
        status="finished",
        options=game.types.options(),
        state=turns[-1].step.state,
        seq=len(turns) - 1,
        match=replace(
            table.match,
            id=secrets.token_hex(8),
            seed=selfplay.seed_from(number),
            rules_version=game.version,
            started=now,
            finished=now,
        ),
    )
    store.insert(table)
    store.remember(table)
    names = ("room_id", "seq", "seat", "action_id", "action", "events", "at", "by")
    entries = (
        StepEntry(
            seq=seq, seat=seat, action_id=str(seq), action=action, events=step.events, at=now, by="player"
        )
        for seq, (seat, action, step) in enumerate(turns)
    )
    models.Entry.objects.bulk_create(
        models.Entry(**dict(zip(names, batch_save._entry_row(table, entry), strict=True)))
        for entry in entries
    )
    return table.code


def main(batch):
    from arcade.background import cpu_jobs
    from arcade.matches import tasks
    from arcade.matches.models import Match
    from tests.support.site import run_here

    replaying = 0

    def submit(*job):
        nonlocal replaying
        started = time.thread_time()
        done = run_here(*job)
        replaying += time.thread_time() - started
        return done

    cpu_jobs.submit = submit
    batches = [[finished_room(n * batch + i) for i in range(batch)] for n in range(BATCHES + 1)]
    tasks.summarise(batches.pop())
    replaying, started = 0, time.process_time()
    for codes in batches:
        tasks.summarise(codes)
    spent, matches = time.process_time() - started, batch * BATCHES
    assert Match.objects.count() == matches + batch
    print(
        f"{1000 * spent / matches:.2f} ms a match, of which {1000 * replaying / matches:.2f} ms is the replay"
    )


if __name__ == "__main__":
    with scratch_database():
        main(int(sys.argv[1]) if sys.argv[1:] else 100)
