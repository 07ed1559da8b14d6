"""Finished matches: summaries, replays, statistics, ratings and achievements."""
