"""What each release stored still opens whole, on both databases, and its games play on."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from games.record import RECORD, replay
from tests.releases.playing import play
from tests.releases.write import Browser
from tests.support import services
from tests.support.clients import message_of
from tests.support.servers import Server, arcade
from tests.support.services import Postgres, eventually

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/backup.gz"))
# The fixtures grow older with every run, and must not be purged or signed out for that.
SETTINGS = {"ARCADE_KEEP_DAYS": 20_000, "ARCADE_REQUEST_BURST": 10**6}
RENEW_SESSIONS = "UPDATE django_session SET expire_date = '2100-01-01 00:00:00'"
CHANGES_WITH_TIME = {"connected", "online", "deadline", "turnDeadline", "matchDeadline"}


def assert_kept(old, new, where):
    """All that the release said is still said. Later releases may add fields."""
    if isinstance(old, dict):
        for key in old.keys() - CHANGES_WITH_TIME:
            assert_kept(old[key], new[key], f"{where}.{key}")
    elif isinstance(old, list):
        assert len(old) == len(new), where
        for number, pair in enumerate(zip(old, new, strict=True)):
            assert_kept(*pair, f"{where}[{number}]")
    else:
        assert old == new, where


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request, tmp_path):
    shutil.copyfile(request.param / "secret-key", tmp_path / "secret-key")
    return request.param


def check_site(server, release):
    facts, nobody = json.loads(gzip.decompress((release / "facts.json.gz").read_bytes())), server.caller()
    browsers = {name: Browser(server, session) for name, session in facts["sessions"].items()}
    for fact in facts["replies"]:
        caller = browsers[fact["browser"]] if "browser" in fact else nobody.at(None, fact["token"])
        assert_kept(fact["reply"], caller.ok("GET", fact["path"]), fact["path"])

    assert "Deep-Ada" in browsers["ada"].get("/account").text
    assert "You only got lucky" in browsers["admin"].get("/admin/").text
    assert "banned" in message_of(browsers["troll"].post("/api/rooms", {"game": "war"}))
    signed_in = Browser(server).submit("/accounts/login/", login="ada", password=facts["password"])
    assert signed_in.status_code == 302
    waiting = nobody.at(facts["waitingRoom"], facts["agentKey"])
    for name in ("idiot", "spammer", "a bad egg"):
        assert "does not allow" in message_of(waiting.post("claim", {"kind": "agent", "name": name}))
    assert waiting.ok("POST", "claim", {"kind": "agent", "name": "Deep-Ada"})["seat"] == 1

    def matches():
        return nobody.ok("GET", "/api/matches", limit=100)["matches"]

    seats = [nobody.at(code, token) for code, token in facts["running"].items()]
    seats.append(browsers["guest"].at(facts["guestRoom"]))
    expected = len(matches()) + len(seats)
    for seat in seats:
        assert play(seat)["state"]["result"]["standings"]
    eventually(lambda: len(matches()) == expected)
    for match in matches():
        record = RECORD.parse(nobody.get(f"/api/matches/{match['id']}/record").content)
        assert len(list(replay(record))) == len(record.log) + 1
        assert not any(step.by == "timeout" for step in record.log)


def test_its_sqlite_file_is_upgraded_at_the_start(release, tmp_path):
    file = tmp_path / "arcade.sqlite3"
    file.write_bytes(gzip.decompress((release / "arcade.sqlite3.gz").read_bytes()))
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute(RENEW_SESSIONS)
    with Server(tmp_path, **SETTINGS) as server:
        check_site(server, release)


@pytest.mark.skipif(not services.available(), reason="PostgreSQL is not installed")
def test_its_backup_is_restored_into_postgresql(release, tmp_path):
    with Postgres() as postgres:
        url = postgres.database("arcade")
        restored = arcade("restore", release / "backup.gz", folder=tmp_path, DATABASE_URL=url)
        assert restored.returncode == 0, restored.stderr
        with psycopg.connect(url) as database:
            database.execute(RENEW_SESSIONS)
        with Server(tmp_path, DATABASE_URL=url, **SETTINGS) as server:
            check_site(server, release)
