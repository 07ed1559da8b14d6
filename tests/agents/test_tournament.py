"""`arcade tournament`, and the files that it and `arcade match` write."""

import csv
import json
import re
import shlex
import sys
from collections import Counter

import pytest

from arcade.agents.match import command as match
from arcade.agents.tournament import command as tournament
from tests.hosted import provider as mock
from tests.support.servers import arcade

AGENTS = """
calls = []
def first(view):
    calls.append(1)
    return view["moves"][0]
def last(view): return view["moves"][-1]
def crash(view): raise ValueError("<script>alert(1)</script>")
Formula = type("=1+1", (Exception,), {})
def formula(view): raise Formula
"""


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delitem(sys.modules, "agents", raising=False)
    (tmp_path / "agents.py").write_text(AGENTS)

    def command(line, status=0, module=tournament):
        assert module.main([*shlex.split(line), "--json", "--jobs", "1"]) == status
        out, command.errors = capsys.readouterr()
        return json.loads(out) if out else None

    return command


def results(report):
    return {p["name"]: (p["wins"], p["draws"], p["losses"], p["moves"]) for p in report["players"]}


def lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_three_players_are_rated_over_two_games_on_every_core_and_the_report_reruns_it(run, tmp_path):
    line = "random house:low random --game connect-four --game Reversi --deals 8 --seed 'a b' --csv out/g.csv"
    report = run(line)
    assert report["players"][0]["name"] == "house:low"
    assert [(game["game"], game["games"]) for game in report["byGame"]] == [
        ("connect-four", 48),
        ("reversi", 48),
    ]
    assert all(p["ratingInterval"][0] < p["rating"] < p["ratingInterval"][1] for p in report["players"])
    assert [difference["real"] for difference in report["differences"]] == [True, True, False]
    assert report["crossTable"][0][1] + report["crossTable"][1][0] == pytest.approx(1, abs=1e-3)
    rows = list(csv.DictReader((tmp_path / "out/g.csv").read_text().splitlines()))
    assert set(Counter((row["game"], row["deal"], row["seat"], row["player"]) for row in rows).values()) == {
        2
    }
    assert report["rerun"]["games"][1]["rulesVersion"].startswith("reversi@")
    again = arcade(*shlex.split(report["rerun"]["command"])[1:], "--jobs", 2, folder=tmp_path / "other")
    assert results(json.loads(again.stdout)) == results(report)


def test_a_match_is_a_tournament_of_one_table(run):
    one_table = run("house:low random --game checkers --deals 2")
    assert results(one_table) == results(run("checkers house:low random --games 4", module=match))


def test_larger_tables_are_drawn_and_an_option_goes_to_the_games_that_have_it(run):
    players = "house:low " * 5
    report = run(f"{players} --game bang,connect-four --deals 1 --option seats=4 --option first=0")
    assert [game["games"] for game in report["byGame"]] == [20, 20]
    assert {player["games"] for player in report["players"]} == {16 + 8}
    assert [game["options"].get("first") for game in report["rerun"]["games"]] == [None, 0]


def test_resuming_plays_only_the_new_deals_and_the_new_players_games(run):
    run("python:agents:first random --game connect-four --deals 2")
    longer = "python:agents:first random house:low --game connect-four --deals 3"
    resumed = run(f"{longer} --resume")
    assert len(sys.modules["agents"].calls) == results(resumed)["python:agents:first"][3]
    assert results(resumed) == results(run(longer))


def test_repeated_games_and_forfeits_make_no_difference_real(run):
    report = run("python:agents:first python:agents:last --game reversi --option first=0")
    assert "repeat another" in report["caveats"][0]
    report = run("python:agents:crash random --game war")
    assert "forfeited most games" in " ".join(report["caveats"])
    assert not report["differences"][0]["real"]


def test_users_text_stays_text_in_the_page_and_the_spreadsheet(run, tmp_path):
    players = "python:agents:crash python:agents:formula random"
    run(f"{players} --game reversi --deals 1 --seed '</pre><img>' --report r.html --csv r.csv")
    page = (tmp_path / "r.html").read_text()
    assert "&lt;script&gt;alert(1)" in page
    assert "&lt;/pre&gt;&lt;img&gt;" in page
    assert "<script" not in page
    assert "<img" not in page
    assert ",\"'=1+1: " in (tmp_path / "r.csv").read_text()


def test_the_cost_plot_has_a_tick_past_the_dearest_player_and_hides_no_dot(run, provider, tmp_path):
    models = "model:openai/gpt-test model:anthropic/claude-haiku-4-5"  # They play alike, at one price.
    report = run(f"{models} --game connect-four --deals 1 --max-cost 1 --report r.html")
    page = (tmp_path / "r.html").read_text()
    ticks = [float(tick) for tick in re.findall(r'dy="18">\$([\d.]+)<', page)]
    assert ticks[0] == 0 < ticks[-2] < report["players"][0]["costUsd"] / 2 <= ticks[-1]
    assert re.findall(r"translate\((.+)\)", page) == ["0", "-20"]


def test_transcripts_hold_what_was_paid_for_even_if_asked_for_later(run, provider, tmp_path):
    message = {"content": mock.answer(), "reasoning_content": "The left looks good."}
    usage = {"prompt_tokens": 900, "completion_tokens": 40}
    provider.script += ["Hmm.", mock.body(200, {"choices": [{"message": message}], "usage": usage})]
    line = "connect-four model:openai/gpt-test house:low --games 2 --max-cost 1"
    report, paid = run(line, module=match), len(provider.calls)
    run(f"{line} --resume --transcripts t.jsonl --report r.html", module=match)
    assert len(provider.calls) == paid
    rows = lines(tmp_path / "t.jsonl")
    assert len(rows) == sum(player["moves"] for player in report["players"])
    asked = [row for row in rows if row["by"] == "model"]
    assert asked[0]["messages"] == provider.calls[1].body["messages"]
    assert (asked[0]["reply"], asked[0]["reasoning"]) == (mock.answer(), "The left looks good.")
    assert [call["reply"] for call in asked[0]["earlierCalls"]] == ["Hmm."]
    assert sum(row["outputTokens"] for row in asked) == report["players"][0]["outputTokens"] > 0
    page = (tmp_path / "r.html").read_text()
    assert "maxTokens" in page
    assert mock.KEY not in page


def test_a_house_bots_transcript_is_expert_data_that_agrees_with_the_record(run, tmp_path):
    line = "house:low random --game reversi --deals 1"
    run(line)
    run(f"{line} --resume --transcripts t.jsonl --records out")
    record = json.loads((tmp_path / "out/1-2/reversi-0001.json").read_text())
    ranks = {place["seat"]: place["rank"] for place in record["result"]["standings"]}
    for row, entry in zip(lines(tmp_path / "t.jsonl"), record["log"], strict=False):
        assert (row["seq"], row["seat"], row["action"]) == (entry["seq"], entry["seat"], entry["action"])
        assert (row["game"], row["deal"], row["rank"]) == ("reversi", 0, ranks[row["seat"]])
        listed = f"{json.loads(row['reply'])['move']} {json.dumps(row['action'], separators=',:')}"
        assert listed in row["messages"][1]["content"].splitlines()


def test_the_table_is_printed_with_its_verdicts(run, capsys):
    assert tournament.main(["random", "house:low", "--game", "connect-four", "--jobs", "1"]) == 0
    assert "house:low is stronger than random." in capsys.readouterr().out


def test_a_run_that_ends_before_its_first_game_still_reports(run, provider):
    provider.usual = mock.BAD_KEY
    assert run("model:local/x random --game reversi --report r.html", status=1)["players"] == []


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("random --game war", "2 to 100 players"),
        ("random random --game chess", "The games are"),
        ("random random random --game bang", "takes 4 to 8 players. Add others"),
        ("random random random random --game bang --option seats=5", "cannot fill 5 seats"),
        ("random random --game war --option colour=red", "war has: "),
        ("random random --game war --deals 1000000", "the most is"),
        ("random random --game war --report .", "directory"),
        ("random random --game war --csv a --report a", "a file of their own"),
        ("random model:openai/gpt-test --game war", "needs --max-cost"),
    ],
)
def test_a_bad_command_gets_one_line_and_calls_nobody(run, provider, line, message):
    assert run(line, status=2) is None
    assert message in run.errors
    assert (run.errors.count("\n"), provider.calls) == (1, [])
