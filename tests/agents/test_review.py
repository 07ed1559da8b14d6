import json
import sys
from dataclasses import replace
from types import ModuleType

import pytest

from arcade.agents import review, verify
from arcade.agents.match import command as match
from arcade.agents.tournament import command as tournament
from games.checks.playing import played, record_of
from games.record import RECORD, origin_at
from games.registry import GAMES
from games.selfplay import random_player

GAME, VARIANT = GAMES["word-duel"], (2, {})


def guessed_at_random(seed, origin=None):
    return record_of(GAME, VARIANT, played(GAME, VARIANT, random_player(GAME), seed, origin), seed, origin)


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, record, *options):
        (tmp_path / "record.json").write_bytes(RECORD.encode(record))
        return command.main([str(tmp_path / "record.json"), *options]), "".join(capsys.readouterr())

    return run


def test_json_has_the_seats_and_every_step(run):
    record = guessed_at_random(1)
    status, text = run(review, record, "--json")
    found = json.loads(text)
    assert status == 0
    assert [0 <= seat["accuracy"] <= 100 for seat in found["seats"]] == [True, True]
    assert [step["played"] for step in found["steps"]] == [entry.action for entry in record.log]
    assert found["steps"][0].keys() >= {"seq", "seat", "best", "loss", "verdict", "chances"}


def test_the_summary_shows_names_as_plain_text(run):
    record = guessed_at_random(1)
    seats = (replace(record.seats[0], name="[b]{1}\x1b"), record.seats[1])
    status, text = run(review, replace(record, seats=seats))
    assert status == 0
    assert "#0 [b]{1} " in text
    assert "\x1b" not in text
    assert "Deciding moments" in text


def test_a_forged_record_is_refused(run):
    status, text = run(review, replace(guessed_at_random(1), seed="00" * 32))
    assert (status, text) == (1, "Not reviewed. The seed does not match its commitment.\n")


def test_a_retry_is_verified_with_its_origin_and_reviewed(run):
    first = guessed_at_random(1)
    retry = guessed_at_random(2, origin_at(first, "first-match", 2, 0))
    status, text = run(verify, retry)
    assert status == 0
    assert "after step 2 of match 'first-match'" in text
    assert first.seed_commitment in text
    assert run(review, retry)[0] == 0


@pytest.fixture
def series(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def series(command, arguments):
        assert command.main([*arguments.split(), "--jobs", "1"]) == 0
        return capsys.readouterr().out

    return series


def test_a_series_reports_each_players_accuracy_and_blunder_rate_only_when_asked(series):
    line = "word-duel house:low house:high --games 12"
    assert "Accuracy" not in series(match, line)
    easy, hard = json.loads(series(match, f"{line} --review --resume --json"))["players"]
    assert hard["accuracy"] > 90 > easy["accuracy"]
    assert easy["blunderRate"] > hard["blunderRate"] == 0
    assert easy["reviewedDecisions"] == easy["moves"]
    assert f"{easy['accuracy']:.1f}" in series(match, f"{line} --review --resume")
    assert "accuracy" not in series(match, f"{line} --resume --json")


@pytest.mark.parametrize(
    ("command", "line"),
    [
        (match, "word-duel python:once:choose house:low --games 4"),
        (tournament, "python:once:choose house:low --game word-duel --deals 2"),
    ],
)
def test_saved_games_are_reviewed_without_asking_a_player_again(series, tmp_path, monkeypatch, command, line):
    def by_name(report):
        return {one["name"]: (one["accuracy"], one["moves"]) for one in json.loads(report)["players"]}

    asked = []
    player = ModuleType("once")
    player.choose = lambda view: asked.append(view) or view["moves"][-1]
    monkeypatch.setitem(sys.modules, "once", player)
    reviewed_at_once = by_name(series(command, f"{line} --review --json"))
    series(command, line)
    asked.clear()
    assert by_name(series(command, f"{line} --review --resume --json")) == reviewed_at_once
    assert not asked


def test_word_duels_random_player_is_less_accurate_than_easy(series):
    report = series(match, "word-duel random house:low --games 20 --review --json")
    aimless, easy = json.loads(report)["players"]
    assert aimless["accuracy"] < easy["accuracy"] - 5


def test_a_tournament_is_reviewed_even_where_nobody_has_a_choice(series, tmp_path):
    line = "random house:high --game war --option mode=classic --option maxRounds=5 --deals 1 --review"
    assert "Blunders" in series(tournament, f"{line} --report page.html")
    assert "Accuracy" in (tmp_path / "page.html").read_text()
    assert [one["accuracy"] for one in json.loads(series(tournament, f"{line} --json"))["players"]] == [
        None
    ] * 2
