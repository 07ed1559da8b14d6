"""Checks, in every test that uses the site, that a change depends only on its table and its `Now`."""

import threading
from dataclasses import replace

from django.db import connection

from arcade.tables.changes import ChangeResult
from arcade.tables.writer import submit as real_submit

_thread = threading.local()


def forbid(what):
    assert not getattr(_thread, "in_a_change", False), f"A change has read {what}"


def _no_query(*query):
    forbid("the database")


def _without_effects(result):
    return replace(result, effects=()) if isinstance(result, ChangeResult) else result


def checked(change):
    def checked_change(table, now):
        _thread.in_a_change = True
        try:
            with connection.execute_wrapper(_no_query):
                first, second = change(table, now), change(table, now)
        finally:
            _thread.in_a_change = False
        assert _without_effects(first) == _without_effects(second), "A change gave two different results"
        return first

    return checked_change


def submit(code, change):
    """A test's own changes may do as they like."""
    is_the_sites = getattr(change, "func", change).__module__.startswith("arcade.")
    return real_submit(code, checked(change) if is_the_sites else change)
