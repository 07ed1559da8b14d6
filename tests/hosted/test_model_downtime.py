"""A model does not lose its turn to the site's own delays."""

import threading

import pytest
from django.db import OperationalError

from arcade.hosted import spend_caps
from arcade.tables import batch_save, store
from tests.hosted import provider as mock
from tests.hosted.fixtures import movers


def test_a_model_keeps_its_time_while_its_worker_is_stopped(tables, provider):
    room = tables.duel()
    tables.site.jump(600)
    tables.settle()
    assert (movers(room), len(provider.calls)) == (["model"], 1)


def test_a_call_that_a_restart_cut_off_is_made_again(tables, provider, frozen):
    room = tables.duel()
    tables.site.queued.clear()
    spend_caps.reserve(spend_caps.seat_of(store.read(room.code), 0), 0, 0, 30_000)
    tables.site.sleep(600)
    tables.settle()
    assert (movers(room), len(provider.calls)) == (["model"], 1)


def test_a_call_that_timed_out_while_the_site_was_frozen_is_made_again(tables, provider, frozen):
    provider.script.append(mock.held(gate := threading.Event()))
    room = tables.duel()
    tables.site.run_tasks()
    provider.wait_for_calls(1)
    tables.site.sleep(600)
    with tables.hurrying(600):
        tables.settle()
    gate.set()
    assert (movers(room), len(provider.calls)) == (["model"], 2)


@pytest.mark.parametrize("failing", ["the bill", "the move"])
def test_an_answer_that_arrives_while_the_database_is_down_is_played_and_paid_for_once(
    tables, provider, monkeypatch, failing
):
    module, name = (spend_caps, "settle") if failing == "the bill" else (batch_save, "save")
    real, failures = getattr(module, name), [OperationalError("the server has gone away")]

    def fail_once_after_the_call(*args):
        if provider.calls and failures:
            raise failures.pop()
        return real(*args)

    monkeypatch.setattr(module, name, fail_once_after_the_call)
    room = tables.duel()
    tables.settle()
    assert (movers(room), len(provider.calls), failures) == (["model"], 1, [])
