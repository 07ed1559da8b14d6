import gzip
import socket
from types import SimpleNamespace

import psutil
import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError
from django.db.backends.utils import CursorWrapper

from accounts.models import Player
from arcade.operations import lan, retention
from arcade.tables import models
from tests.support.clients import error_of


def test_health_names_what_is_failing_and_the_api_asks_for_a_retry(site, outage):
    room = site.playing()
    assert site.ok("GET", "/healthz") == {"ok": True, "failing": []}
    with outage():
        assert (site.get("/healthz").status_code, site.get("/healthz").json()["failing"]) == (
            503,
            ["database"],
        )
        for refused in (room.get("view"), room.seats[0].act({"type": "drop", "column": 0}, 0)):
            assert (*error_of(refused), refused.headers["Retry-After"]) == (503, "RATE_LIMITED", "1")
    assert room.seats[0].move()["seq"] == 1


def test_metrics_are_for_the_operator_only(site, settings):
    site.playing().seats[0].move()
    assert site.request("GET", "/metrics", headers={"Authorization": "Bearer"}).status_code == 404
    settings.ARCADE_METRICS_TOKEN = "the-token"
    assert site.get("/metrics").status_code == site.at(None, "another").get("/metrics").status_code == 404
    text = site.at(None, "the-token").get("/metrics").text
    assert 'arcade_steps_total{by="player",game="connect-four"}' in text
    assert 'arcade_rooms{status="playing"} 1.0' in text


def test_an_old_finished_room_and_its_talk_are_deleted_but_its_match_stays(site):
    room = site.playing()
    room.seats[0].ok("POST", "chat", {"text": "Hello"})
    match = site.finish(room).view()["room"]["matchId"]
    record = room.ok("GET", "record")
    site.jump(89 * 24 * 3600)
    assert retention.purge() == 0
    site.jump(2 * 24 * 3600)
    assert retention.purge() == 1
    assert error_of(room.get("view")) == (404, "ROOM_NOT_FOUND")
    assert not models.Line.objects.exists()
    assert not models.Entry.objects.exists()
    assert not Player.objects.exclude(address="").exists()
    assert site.ok("GET", f"/api/matches/{match}/record") == record


NOT_BACKUPS = [
    b"SQLite format 3",
    b"\x1f\x8b",
    gzip.compress(b""),
    gzip.compress(b"photo.jpg" + bytes(10_000)),
    gzip.compress(b'{"format": 1, "game": "reversi"}\n'),
    gzip.compress(b"[1, 2]\n"),
]


def test_another_kind_of_file_is_neither_replaced_by_a_backup_nor_restored(site, tmp_path):
    precious = tmp_path / "photos.tar.gz"
    for content in NOT_BACKUPS:
        precious.write_bytes(content)
        for command in ("backup", "restore"):
            with pytest.raises(CommandError, match="is not a backup"):
                call_command(command, precious)
        assert precious.read_bytes() == content


def test_a_backup_replaces_an_empty_file_or_a_backup_of_any_format(site, tmp_path):
    earlier = tmp_path / "site.gz"
    for content in (b"", gzip.compress(b'{"format": 1, "migrations": []}\n')):
        earlier.write_bytes(content)
        for _ in range(2):
            call_command("backup", earlier)
        assert b"tables_room" in gzip.decompress(earlier.read_bytes())


def test_a_backup_into_a_missing_folder_names_that_folder(tmp_path):
    with pytest.raises(CommandError, match="missing is not a folder"):
        call_command("backup", tmp_path / "missing" / "site.gz")


def test_a_backup_made_without_the_servers_key_says_so(site, tmp_path, settings, capsys):
    site.open(by=site.browser())
    call_command("backup", tmp_path / "site.gz")
    assert not capsys.readouterr().err
    settings.SECRET_KEY = "not the key that the server has"
    call_command("backup", tmp_path / "site.gz")
    assert "ARCADE_SECRET_KEY" in capsys.readouterr().err


def test_backup_and_restore_say_in_one_line_that_the_database_is_down(site, tmp_path, monkeypatch):
    def fail(*_):
        raise OperationalError("refused\nIs the server running?")

    call_command("backup", tmp_path / "site.gz")
    with monkeypatch.context() as outage:
        outage.setattr(CursorWrapper, "execute", fail)
        for command in ("backup", "restore"):
            with pytest.raises(CommandError, match=r"\(refused\)$"):
                call_command(command, tmp_path / "site.gz")


def test_the_address_for_friends_is_the_wifis(monkeypatch):
    cards = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.7",
        "wlan0": "192.168.1.5",
        "eth1": "10.1.1.1",
    }
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)] for name, address in cards.items()
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(
        psutil, "net_if_stats", lambda: {name: SimpleNamespace(isup=name != "eth1") for name in cards}
    )
    assert lan.addresses() == ["192.168.1.5", "10.0.0.7", "172.17.0.1"]
