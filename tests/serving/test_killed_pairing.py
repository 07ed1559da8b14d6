"""A pairing and its room are one transaction, which kill -9 cannot split."""

import signal

from tests.support.servers import arcade

# A guest's row stands for the seek that a pairing deletes.
PAIR_AND_DIE = """
import os, signal
from django.db import transaction
from accounts.models import Player
from arcade.actions.opening import SERVER, NamedPlayer, open_table
from arcade.tables.models import Entry, Room
from games.registry import GAMES

def die():
    os.kill(os.getpid(), signal.SIGKILL)

seek = Player.objects.filter(name="seek")
if not Player.objects.exists():
    Player.objects.create(name="seek")
print("found", seek.count(), Room.objects.count(), Entry.objects.count(), flush=True)
with transaction.atomic():
    transaction.on_commit(die)
    if seek.delete()[0]:
        seats = [NamedPlayer(str(Player.objects.create().pk)) for _ in range(2)]
        open_table(SERVER, GAMES["reversi"], GAMES["reversi"].types.options(), seats, start=True)
    if {before_commit}:
        die()
"""


def test_a_pairing_makes_exactly_one_room_whenever_its_process_is_killed(folder):
    found = []
    for before_commit in (True, False, False):
        run = arcade("shell", "-c", PAIR_AND_DIE.format(before_commit=before_commit), folder=folder)
        assert run.returncode == -signal.SIGKILL, run.stderr
        found.append(run.stdout.splitlines()[-1])
    assert found == ["found 1 0 0", "found 1 0 0", "found 0 1 1"]
