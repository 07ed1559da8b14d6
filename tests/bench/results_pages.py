"""Times every results page with 1,000 matches and with 100,000.

    python -m tests.bench.results_pages [MATCHES]

It uses a scratch database: SQLite, or the PostgreSQL server of TEST_DATABASE_URL. Exits with 1 if a page
takes more queries, or over twice the time, with the larger number.
"""

import sys
import time
from pathlib import Path

from tests.bench.scratch_database import scratch_database

ROUNDS = 5


def cpu_clock(connection):
    """This process's CPU seconds, and those of the PostgreSQL backend that serves it on this machine."""
    if connection.vendor != "postgresql":
        return time.process_time
    backend = Path(f"/proc/{connection.connection.info.backend_pid}/schedstat")
    return lambda: time.process_time() + int(backend.read_text().split()[0]) / 1e9


def time_pages(pages):
    """For each page: its queries, and its least CPU time in milliseconds."""
    from django.db import connection, reset_queries
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from arcade.tables import rate_limit
    from tests.matches import crowd

    client, times, counts = Client(SERVER_NAME="localhost"), {path: [] for path in pages}, {}
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")  # As its autovacuum would have by now.
    now = cpu_clock(connection)
    for _ in range(ROUNDS):
        for path in pages:
            rate_limit._whole_at.clear()
            started = now()
            crowd.fetch(client, path)
            times[path].append(1000 * (now() - started))
    for path in pages:
        reset_queries()
        with CaptureQueriesContext(connection) as queries:
            crowd.fetch(client, path)
        counts[path] = len(queries)
    return {path: (counts[path], min(times[path])) for path in pages}


def main(many):
    from tests.matches import crowd

    crowd.play(1000)
    few = time_pages(crowd.pages())
    crowd.multiply(many // 1000)
    lots = time_pages(crowd.pages())
    print(f"{'page':72} queries  ms at 1,000  ms at {many:,}")
    for path, (queries, before) in few.items():
        print(f"{path:72} {queries:3} {lots[path][0]:3} {before:12.1f} {lots[path][1]:14.1f}")
    worst = max(lots[path][1] / few[path][1] for path in few)
    print(f"Worst ratio: {worst:.2f}. Slowest page: {max(ms for _, ms in lots.values()):.0f} ms.")
    return int(worst > 2 or any(lots[path][0] != few[path][0] for path in few))


if __name__ == "__main__":
    with scratch_database():
        sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 100_000))
