"""A real disk that fills up. It mounts one, so it needs root and runs only when it is named."""

import subprocess
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from games.record import RECORD, replay
from tests.support.clients import Room, error_of
from tests.support.servers import Server, arcade
from tests.support.services import Postgres, eventually

COLUMNS = (0, 1, 0, 1, 0, 1, 0)


@pytest.fixture
def disk(monkeypatch):
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=128m,mode=777", "tmpfs", folder], check=True)
        monkeypatch.setattr(tempfile, "tempdir", folder)
        yield Path(folder)
        subprocess.run(["umount", "--lazy", folder], check=True)


def started(caller):
    room = Room.create(caller, game="connect-four", opponent="open", config={"first": 0, "turnSeconds": 300})
    room.claim(), room.claim()
    return room.start()


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_full_disk_refuses_moves_cleanly_and_every_game_ends_once_there_is_room(tmp_path, disk, kind):
    with ExitStack() as stack:
        url = (
            f"sqlite:///{disk}/db" if kind == "sqlite" else stack.enter_context(Postgres()).database("arcade")
        )
        settings = {"DATABASE_URL": url, "ARCADE_REQUEST_BURST": 10**6}
        arcade("migrate", folder=tmp_path, **settings).check_returncode()
        server = stack.enter_context(Server(tmp_path, **settings))
        rooms = [started(server.caller()) for _ in range(40)]
        with suppress(OSError), (disk / "filler").open("wb", buffering=0) as filler:
            while filler.write(bytes(4096)):
                pass

        def move(room, seq):
            return room.seats[seq % 2].act({"type": "drop", "column": COLUMNS[seq]}, seq, f"move-{seq}")

        acknowledged, refused = set(), 0
        for room in rooms:
            for seq in range(len(COLUMNS)):
                if (reply := move(room, seq)).status_code != 200:
                    assert (*error_of(reply), reply.headers["Retry-After"]) == (503, "RATE_LIMITED", "1")
                    refused += 1
                    break
                acknowledged.add((room.code, seq))
        assert refused
        (disk / "filler").unlink()

        for room in rooms:
            for seq in range(len(COLUMNS)):
                eventually(
                    lambda room=room, seq=seq: (room.code, seq) in acknowledged or move(room, seq).is_success
                )
            record = RECORD.load(room.ok("GET", "record"))
            assert list(replay(record))
            assert [entry.action_id for entry in record.log] == [f"move-{n}" for n in range(len(COLUMNS))]
        print(f"{kind}: {len(acknowledged)} moves acknowledged while it filled, {refused} refused")
