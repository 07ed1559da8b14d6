"""Owns the thread pools, the child processes, the background event loop, Celery and the periodic jobs.

Each executor starts when it is first used. `lifecycle` starts and stops the rest. This file imports nothing,
because the child processes import it and must not load Django.
"""
