import gzip
import json

from tests.support.clients import Room
from tests.support.servers import Server, arcade
from tests.support.services import Postgres, eventually


def contents(backup):
    lines = [json.loads(line) for line in gzip.decompress(backup.read_bytes()).splitlines()]
    del lines[0]["secret_keys"][1:]  # A new folder goes on accepting the key that it generated.
    return sorted(json.dumps(line, sort_keys=True) for line in lines)


def test_a_site_moves_from_sqlite_to_postgresql_whole_and_plays_on(tmp_path):
    first, second = tmp_path / "first.gz", tmp_path / "second.gz"
    with Server(tmp_path) as server:
        rooms = [
            Room.create(server.caller(), game="reversi", opponent="open", config={"turnSeconds": 900})
            for _ in "ab"
        ]
        for room in rooms:
            room.claim(), room.claim(name="Борис")
            room.start().asked().move()
        over, live = rooms
        live.seats[0].ok("POST", "chat", {"text": "Привет \\N \\."})
        match = over.asked().act({"type": "resign"}).json()["view"]["room"]["matchId"]
        record = eventually(lambda: live.get("/api/matches").json()["matches"]) and live.ok(
            "GET", f"/api/matches/{match}/record"
        )
        before = live.seats[0].view(), live.ok("GET", "chat")
        assert arcade("backup", first, folder=tmp_path).returncode == 0
    assert first.stat().st_mode & 0o077 == 0
    assert "in use" in arcade("restore", first, folder=tmp_path).stderr

    with Postgres() as postgres:
        there = {"DATABASE_URL": postgres.database("arcade")}
        assert "run `arcade migrate`" in arcade("serve", folder=tmp_path, **there).stderr
        second.write_bytes(gzip.compress(b"\n".join(gzip.decompress(first.read_bytes()).splitlines()[:-1])))
        assert "cut short" in arcade("restore", second, folder=tmp_path, **there).stderr
        restored = arcade("restore", first, folder=tmp_path, **there)
        assert restored.returncode == 0, restored.stderr
        arcade("backup", second, folder=tmp_path, **there).check_returncode()
        assert contents(second) == contents(first)
        with Server(tmp_path, port=server.port, **there):
            assert "Another Arcade process" in arcade("serve", "--port", 0, folder=tmp_path, **there).stderr
            after = live.seats[0].view(), live.ok("GET", "chat")
            # The time that the move took is given back to the clock, and nothing else differs.
            was, now = before[0]["room"]["turnDeadline"], after[0]["room"]["turnDeadline"]
            assert now > was
            assert json.dumps(after).replace(now, was) == json.dumps(before)
            assert live.ok("GET", f"/api/matches/{match}/record") == record
            assert live.asked().move()["seq"] == 2
            live.seats[1].ok("POST", "chat", {"text": "A new row gets a new id"})

    arcade("restore", second, folder=tmp_path / "back").check_returncode()
    arcade("backup", second, folder=tmp_path / "back").check_returncode()
    assert contents(second) == contents(first)
