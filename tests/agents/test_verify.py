import json

import pytest

from arcade.agents.verify import main
from games.checks.playing import played, record_of
from games.record import RECORD
from games.registry import GAMES
from games.selfplay import random_player


@pytest.fixture(scope="module")
def text():
    game, variant = GAMES["conquest"], (3, {})
    return RECORD.encode(record_of(game, variant, played(game, variant, random_player(game), 1), 1)).decode()


def verdict(tmp_path, capsys, content):
    (tmp_path / "record.json").write_bytes(content.encode() if isinstance(content, str) else content)
    status = main([str(tmp_path / "record.json")])
    return status, "".join(capsys.readouterr())


def test_a_true_record_verifies_however_an_editor_saved_it(tmp_path, capsys, text):
    saved = "\ufeff\r\n" + json.dumps(json.loads(text), indent=2).replace("\n", "\r\n\r\n")
    assert verdict(tmp_path, capsys, saved) == verdict(tmp_path, capsys, text)
    assert verdict(tmp_path, capsys, text)[0] == 0


def first_roll(record):
    return next(event for entry in record["log"] for event in entry["events"] if "attackerDice" in event)


@pytest.mark.parametrize(
    ("tamper", "finding"),
    [
        (lambda record: record.update(seed="00" * 32), "commitment"),
        (lambda record: record["setup"]["state"]["turnOrder"].reverse(), "set-up"),
        (lambda record: first_roll(record)["attackerDice"].append(6), "events of step"),
        (lambda record: record["log"].pop(4), "Step 5 is missing"),
        (lambda record: record["log"].pop(), "result"),
        (lambda record: record["log"][0].update(seat=99), "Step 1 breaks the rules"),
        (lambda record: record["log"][0].update(action={"type": "win"}), "not an action"),
        (lambda record: record["log"][0].update(action={"type": "end", "reason": "forfeit"}), "Step 1"),
        (lambda record: record["result"]["standings"].reverse(), "result"),
        (lambda record: record.update(rulesVersion="conquest@0"), "other rules"),
        (lambda record: record.update(seats=[]), "seats"),
        (lambda record: record.pop("seed"), "not a match record: seed"),
    ],
)
def test_a_changed_record_fails_and_says_where(tmp_path, capsys, text, tamper, finding):
    record = json.loads(text)
    tamper(record)
    status, said = verdict(tmp_path, capsys, json.dumps(record))
    assert status == 1
    assert finding in said


@pytest.mark.parametrize("content", [b"", b"<html>", "{}".encode("utf-16"), b"[" * 10**5])
def test_anything_else_fails_with_one_line(tmp_path, capsys, content):
    status, said = verdict(tmp_path, capsys, content)
    assert (status, len(said.splitlines())) == (1, 1)
