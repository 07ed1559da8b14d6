"""The process that writes a summary is killed with SIGKILL, at each stage of the work."""

import json
import signal
import subprocess
import sys

import pytest
from django.db import connection

from arcade.matches.models import Match
from arcade.tables.models import Room
from tests.matches.club import FOUR_DOWN, drop, earned

WORKER = """
import json, os, signal, sys
from concurrent.futures import Future
import django
from django.conf import settings
settings.DATABASES["default"].update(json.loads(sys.argv[1]))
django.setup()
from arcade.background import cpu_jobs
from arcade.matches import running_totals, summaries, tasks

def run_here(work, function, *args):
    job = Future()
    job.set_result(function(*args))
    return job

def die(*args):
    os.kill(os.getpid(), signal.SIGKILL)

cpu_jobs.submit = run_here
{}
tasks.summarise([sys.argv[2]])
"""


@pytest.mark.parametrize(
    ("fault", "stored"),
    [
        ("running_totals.RunningTotals.save = die", 0),
        ("summaries.keep = lambda batch, keep=summaries.keep: die(keep(batch))", 1),
    ],
    ids=["in the transaction", "before the room is told"],
)
def test_a_killed_worker_leaves_the_match_to_be_rated_and_awarded_once(club, fault, stored):
    room = club.sit(club.person("ada"), club.agent("bo"))
    drop(room, *FOUR_DOWN)
    club.site.queued.clear()
    database = json.dumps(connection.settings_dict, default=str)
    worker = subprocess.run([sys.executable, "-c", WORKER.format(fault), database, room.code], timeout=200)
    assert (worker.returncode, Match.objects.count()) == (-signal.SIGKILL, stored)

    club.site.pass_time(31)
    assert Room.objects.get(code=room.code).wake_at is None
    profile, winner = club.profile("ada"), club.summary(room)["seats"][0]
    assert profile["played"] == profile["games"][0]["rating"]["matches"] == 1
    assert (winner["rating"]["before"], winner["rating"]["after"]) == (
        1500,
        profile["games"][0]["rating"]["rating"],
    )
    assert earned(profile) == set(winner["achievements"]) > {"site:first-win"}
