"""What the commands and the server do with a data folder that is new, restored, broken or gone."""

import gzip
import json
import os
import shutil
import sqlite3
import stat
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest

from tests.support.clients import Caller, Room, error_of
from tests.support.servers import MANAGE, Server, arcade, environment


def the_one_line(stopped):
    assert stopped.returncode == 1
    (line,) = stopped.stderr.splitlines()
    return line


def browser(server, cookies=()):
    secret = "c" * 32
    cookies = {**dict(cookies), "csrftoken": secret}
    return Caller(
        httpx.Client(base_url=server.url, cookies=cookies, headers={"X-CSRFToken": secret}, timeout=90)
    )


@pytest.fixture(scope="module")
def backed_up(new_data_folder):
    """A backup of a site that had ARCADE_SECRET_KEY set, a room in it, and the cookies of its guest."""
    folder = new_data_folder()
    with Server(folder, ARCADE_SECRET_KEY="the old key") as server:
        guest = browser(server)
        room = Room.create(guest, game="connect-four", opponent="open")
        room.claim(by=guest, kind="human")
        made = arcade("backup", folder / "site.gz", folder=folder, ARCADE_SECRET_KEY="the old key")
        assert (made.returncode, made.stderr) == (0, "")
        return folder / "site.gz", room.code, {"sessionid": guest.client.cookies["sessionid"]}


@pytest.mark.parametrize("settings", [{}, {"ARCADE_SECRET_KEY": "a new key"}], ids=["generated", "set"])
def test_a_guest_keeps_its_seat_in_a_new_folder_with_a_key_of_its_own(backed_up, folder, settings):
    backup, code, cookies = backed_up
    restored = arcade("restore", backup, folder=folder, **settings)
    assert (restored.returncode, restored.stderr) == (0, "")
    with Server(folder, **settings) as server:
        assert browser(server, cookies).at(code).post("ready").status_code == 200
        assert browser(server).at(code).post("ready").status_code in (401, 403)
    assert {stat.S_IMODE(path.stat().st_mode) for path in folder.glob("*secret-key*")} == {0o600}
    arcade("backup", folder / "again.gz", folder=folder, **settings).check_returncode()
    with gzip.open(folder / "again.gz") as again:
        assert "the old key" in json.loads(again.readline())["secret_keys"]


def test_a_damaged_backup_leaves_the_key_alone_and_one_of_format_1_asks_for_its_key(backed_up, folder):
    key, file = (folder / "secret-key").read_text(), folder / "site.gz"
    file.write_bytes(backed_up[0].read_bytes()[:-20])
    assert "damaged" in the_one_line(arcade("restore", file, folder=folder))
    header, body = gzip.decompress(backed_up[0].read_bytes()).split(b"\n", 1)
    header = json.dumps({"format": 1, "migrations": json.loads(header)["migrations"]})
    file.write_bytes(gzip.compress(header.encode() + b"\n" + body))
    restored = arcade("restore", file, folder=folder)
    assert (restored.returncode, "copy the old site's secret-key" in restored.stderr) == (0, True)
    assert (folder / "secret-key").read_text() == key


def test_a_server_has_its_folder_to_itself_and_acknowledges_nothing_once_it_is_gone(backed_up, folder):
    with Server(folder) as server:
        for command in (["serve", "--port", 0], ["restore", backed_up[0]]):
            assert "Another Arcade process" in the_one_line(arcade(*command, folder=folder))
        room = Room.create(server.caller(), game="connect-four", opponent="open", config={"first": 0})
        room.claim(), room.claim()
        room.start().seats[0].move()
        script = f"/{next(folder.glob('static/*/**/*.js')).relative_to(folder)}"
        assert room.get(script).status_code == 200
        copy = shutil.copytree(folder, folder.with_name("copy"))
        # Moving it first makes the deletion one step, so the server cannot add a file halfway through.
        shutil.rmtree(folder.rename(folder.with_name("deleted")))
        move = ({"type": "drop", "column": 0}, 1)
        assert error_of(room.seats[1].act(*move)) == (503, "RATE_LIMITED")
        health = room.get("/healthz")
        assert (health.status_code, health.json()["failing"]) == (503, ["database", "data folder"])
        assert room.get(script).status_code in (404, 503)
        copy.rename(folder)  # The server's connections may still be to the deleted file.
        assert error_of(room.seats[1].act(*move)) == (503, "RATE_LIMITED")


def test_no_move_is_acknowledged_once_the_write_ahead_log_is_deleted(folder):
    with Server(folder) as server:
        room = Room.create(server.caller(), game="connect-four", opponent="open", config={"first": 0})
        room.claim(), room.claim()
        room.start()
        (folder / "arcade.sqlite3-wal").unlink()
        assert error_of(room.seats[0].act({"type": "drop", "column": 0}, 0)) == (503, "RATE_LIMITED")


def test_every_command_says_in_one_line_that_the_sqlite_file_is_damaged(backed_up, folder):
    (folder / "arcade.sqlite3").write_bytes(b"not a database " * 1000)
    commands = [["serve"], ["migrate"], ["createsuperuser"], ["backup", folder / "new.gz"]]
    with ThreadPoolExecutor(2) as pool:
        for stopped in pool.map(lambda command: arcade(*command, folder=folder), commands):
            assert "arcade.sqlite3 is damaged" in the_one_line(stopped)


def test_the_server_does_not_start_on_a_sqlite_file_that_is_damaged_in_one_table(folder):
    with closing(sqlite3.connect(folder / "arcade.sqlite3")) as database:
        (page,) = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'tables_room'").fetchone()
        (size,) = database.execute("PRAGMA page_size").fetchone()
    with (folder / "arcade.sqlite3").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    assert "arcade.sqlite3 is damaged" in the_one_line(arcade("serve", "--port", 0, folder=folder))


@pytest.mark.parametrize(("command", "path"), [("serve", "arcade.sqlite3"), ("migrate", "")])
def test_a_read_only_folder_or_file_is_named_in_one_line(folder, command, path):
    (folder / path).chmod(0o500)
    # Root can write anywhere, unless it gives that right up.
    plain_user = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] * (os.geteuid() == 0)
    stopped = subprocess.run(
        [*plain_user, *MANAGE, command], env=environment(folder), capture_output=True, text=True, timeout=120
    )
    assert f"{folder / path} is read-only" in the_one_line(stopped)


def test_an_empty_secret_key_is_named_in_one_line_and_not_replaced(folder):
    (folder / "secret-key").write_text("\n")
    assert "secret-key: is empty" in the_one_line(arcade("serve", folder=folder))
    assert (folder / "secret-key").read_text() == "\n"


def test_an_admin_can_be_made_before_the_first_start(tmp_path):
    made = arcade("createsuperuser", "--noinput", "--username=ada", "--email=a@example.org", folder=tmp_path)
    assert (made.returncode, made.stdout.strip()) == (0, "Superuser created successfully."), made.stderr
