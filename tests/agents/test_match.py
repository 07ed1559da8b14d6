"""`arcade match`."""

import json
import random
import sys

import pytest

from arcade.agents import verify
from arcade.agents.match import report
from arcade.agents.match.command import main
from games.registry import GAMES
from tests.hosted import provider as mock
from tests.support.servers import arcade

AGENTS = """
import random
seen = []
def first(view):
    print("thinking")
    seen.append(view)
    return view["moves"][0]
def lucky(view): return random.choice(view["moves"])
def cheat(view): return {"type": "place", "cell": "z9"}
def mumble(view): return object()
def crash(view): return view["nothing"]
def interrupt(view):
    seen.append(view)
    if len(seen) == 30:
        raise KeyboardInterrupt
    return view["moves"][0]
"""


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Returns the report. `agents` is a module in the current folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delitem(sys.modules, "agents", raising=False)
    (tmp_path / "agents.py").write_text(AGENTS)

    def series(command, status=0):
        assert main([*command.split(), "--json", "--jobs", "1"]) == status
        out, series.errors = capsys.readouterr()
        return json.loads(out) if out else None

    return series


def results(series):
    return [(p["name"], p["wins"], p["draws"], p["losses"], p["moves"]) for p in series["players"]]


def records(folder):
    return [json.loads(path.read_text()) for path in sorted(folder.iterdir())]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_game_plays_and_its_record_verifies(run, tmp_path, game):
    bots = " house:low" * (game.seats[0] - 1)
    series = run(f"{game.id} python:agents:lucky{bots} --games 1 --records out")
    assert all(p["wins"] + p["draws"] + p["losses"] == 1 for p in series["players"])
    assert all(p["timeouts"] == 0 for p in series["players"])
    assert verify.main([str(next((tmp_path / "out").iterdir()))]) == 0


def test_each_deal_is_played_from_every_seat(run, tmp_path):
    run("bang random house:low house:medium python:agents.py:lucky --games 8 --records out")
    played = records(tmp_path / "out")
    assert len({record["seed"] for record in played}) == 2
    for deal in (played[:4], played[4:]):
        assert all(record["setup"] == deal[0]["setup"] for record in deal)
        assert all(len({record["seats"][seat]["name"] for record in deal}) == 4 for seat in range(4))


def test_wins_go_to_the_player_and_not_the_seat(run, tmp_path):
    series = run("connect-four random python:agents:first --games 21 --records out")
    winners = [r["seats"][r["result"]["standings"][0]["seat"]]["name"] for r in records(tmp_path / "out")]
    assert [(p["wins"], p["losses"]) for p in series["players"]] == [
        (winners.count(p["name"]), 21 - winners.count(p["name"])) for p in series["players"]
    ]


def test_the_same_seed_gives_the_same_series_on_any_number_of_cores(run, tmp_path):
    command = "war python:agents:lucky python:agents:first --games 12 --seed"
    parallel = arcade("match", *command.split(), 7, "--jobs", 2, "--json", folder=tmp_path / "data")
    assert "thinking" in parallel.stderr
    assert (
        results(json.loads(parallel.stdout)) == results(run(f"{command} 7")) != results(run(f"{command} 8"))
    )


def test_a_function_is_given_the_view_that_a_table_gives(run, site):
    run("connect-four python:agents:first random --games 1 --option first=0")
    offline = sys.modules["agents"].seen[0]
    online = site.playing().seats[0].view(moves=1)
    for view in (offline, online):
        view["state"].pop("rngCursor", None)
        view["state"]["config"].update(speed=None, botLevel=None)
    assert all(offline[name] == online[name] for name in ("you", "legal", "moves", "state"))
    assert set(offline["room"]) <= set(online["room"])


@pytest.mark.parametrize(
    ("function", "kind", "problem"),
    [
        ("cheat", "illegal", "z9"),
        ("mumble", "illegal", "not an action"),
        ("crash", "crashed", "agents.py, line"),
    ],
)
def test_a_failed_move_gets_the_default_and_is_reported(run, tmp_path, function, kind, problem):
    player = run(f"reversi python:agents:{function} random --games 1 --records out --on-failure default")[
        "players"
    ][0]
    assert player["failures"] == {kind: player["moves"]}
    assert (player["timeouts"], player["illegalMoves"]) == (
        player["moves"],
        player["moves"] * (kind == "illegal"),
    )
    assert problem in player["firstProblem"]
    assert {entry["by"] for entry in records(tmp_path / "out")[0]["log"] if entry["seat"] == 0} == {"timeout"}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_player_that_only_crashes_loses_every_game(run, tmp_path, game):
    rivals = " house:low" * (game.seats[0] - 1)
    crasher, *others = run(f"{game.id} python:agents:crash{rivals} --games 2 --records out")["players"]
    assert (crasher["losses"], crasher["forfeits"], crasher["meanRank"]) == (2, 2, game.seats[0])
    assert sum(player["wins"] for player in others) >= 2
    assert all(verify.main([str(path)]) == 0 for path in (tmp_path / "out").iterdir())


@pytest.mark.parametrize(
    ("policy", "verdict"),
    [
        ("forfeit", "No verdict: python:agents:crash forfeited most games"),
        ("random", "No "),
        ("default", "moves of python:agents:crash were not its own"),
    ],
)
def test_a_player_that_only_crashes_is_never_called_the_stronger(run, capsys, policy, verdict):
    command = f"connect-four python:agents:crash random --games 40 --jobs 1 --on-failure {policy}"
    assert main(command.split()) == 0
    assert verdict in capsys.readouterr().out.splitlines()[-1]


@pytest.mark.parametrize("rewritten", ["agents.py", "brain/pick.py"])
def test_a_rewritten_player_is_not_credited_with_the_old_ones_games(run, tmp_path, rewritten):
    (tmp_path / "brain").mkdir()
    (tmp_path / "brain" / "pick.py").write_text("")
    (tmp_path / "agents.py").write_text(f"{AGENTS}def later():\n    from brain import pick\n")
    command = "connect-four python:agents:first random --games 2 --resume"
    moves = run(command)["players"][0]["moves"]
    run(command)
    assert len(sys.modules["agents"].seen) == moves
    with (tmp_path / rewritten).open("a") as file:
        file.write("better = True\n")
    run(command)
    assert len(sys.modules["agents"].seen) == 2 * moves
    assert "No games are saved" in run.errors


@pytest.mark.parametrize(
    "outage", [[mock.error(500, "internal", retry_after="0")] * 5, [mock.error(400, "flagged")]]
)
def test_a_providers_failure_voids_the_game_until_it_is_resumed(run, provider, outage):
    provider.script += [mock.answer(), *outage, *[mock.OVERLOADED] * 4]
    command = "connect-four model:openai/gpt-test random --games 2 --max-cost 1"
    series = run(command, status=1)
    assert (series["games"], series["voidGames"], series["stopped"]) == (1, 1, None)
    assert (series["players"][0]["timeouts"], series["players"][0]["forfeits"]) == (0, 0)
    resumed = run(f"{command} --resume")
    assert resumed["games"] == 2
    assert resumed["totalSpentUsd"] == pytest.approx(resumed["players"][0]["costUsd"] + 0.0015)


def test_a_provider_that_stays_down_stops_the_series(run, provider):
    provider.usual = mock.OVERLOADED
    series = run("reversi model:local/anything random", status=1)
    assert (series["games"], series["voidGames"], len(provider.calls)) == (0, 3, 15)


def test_an_interrupted_series_resumes_to_the_same_result(run):
    command = "connect-four python:agents:interrupt random --games 10"
    assert 0 < run(command, status=130)["games"] < 10
    seen = sys.modules["agents"].seen
    resumed = run(f"{command} --resume")
    assert len(seen) - 30 < resumed["players"][0]["moves"]
    assert results(resumed) == results(run(command))


def test_a_model_is_counted_priced_and_never_helped_by_a_bot(run, provider, tmp_path):
    provider.script += [mock.answer("M99"), "Hmm.", mock.text("{", truncated=True), mock.answer()]
    series = run(
        "connect-four model:anthropic/claude-haiku-4-5@low random --games 1 --max-cost 1 --records out"
        " --on-failure default"
    )
    model = series["players"][0]
    assert model["failures"] == {"illegal": 1, "unparsable": 1, "truncated": 1}
    assert (model["timeouts"], model["illegalMoves"], model["calls"]) == (1, 1, len(provider.calls))
    assert model["costUsd"] == series["spentUsd"] == pytest.approx(0.0015 * len(provider.calls))
    assert provider.calls[0].body["output_config"]["effort"] == "low"
    moves = [entry["by"] for entry in records(tmp_path / "out")[0]["log"] if entry["seat"] == 0]
    assert moves == ["timeout", *["model"] * (len(moves) - 1)]


def test_max_cost_holds_across_processes_and_resume_carries_on(run, provider, tmp_path):
    command = "connect-four model:openai/gpt-test random --games 12 --max-cost"
    arguments = [*command.split(), 0.12, "--jobs", 2, "--json"]
    stopped = arcade("match", *arguments, folder=tmp_path / "data", **provider.environment)
    assert (stopped.returncode, "--max-cost" in stopped.stderr) == (1, True)
    assert 0 < json.loads(stopped.stdout)["spentUsd"] == pytest.approx(0.0015 * len(provider.calls))
    assert 0.0015 * len(provider.calls) <= 0.12
    resumed = run(f"{command} 1 --resume")
    assert resumed["games"] == 12
    assert resumed["spentUsd"] < resumed["totalSpentUsd"] == pytest.approx(0.0015 * len(provider.calls))


def test_a_refused_key_stops_the_series_at_once(run, provider):
    provider.usual = mock.BAD_KEY
    assert run("reversi model:local/anything random", status=1)["games"] == 0
    assert len(provider.calls) == 1
    assert "turned the call down" in run.errors
    assert mock.KEY not in run.errors


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("chess random random", "The games are: bang"),
        ("bang random random", "takes 4 to 8 players"),
        ("war random rando", "rando is not a player"),
        ("war random house:godlike", "house:low"),
        ("war random python:agents", "python:MODULE:FUNCTION"),
        ("war random python:absent:choose", "No module named 'absent'"),
        ("war random python:agents:seen", "not a function"),
        ("war random random --option colour=red", "mode"),
        ("war random random --option mode=chaos", "--option mode: "),
        ("war random random --records agents.py", "agents.py"),
        ("war random model:gpt", "expected PROVIDER/MODEL"),
        ("war random model:ollama/x", "ARCADE_OLLAMA_URL"),
        ("war random model:openai/gpt-test", "needs --max-cost"),
        ("war random model:openai/unheard-of --max-cost 1", "price=INPUT/OUTPUT"),
    ],
)
def test_a_bad_command_gets_one_line_and_calls_nobody(run, provider, command, message):
    assert run(command, status=2) is None
    assert message in run.errors
    assert (run.errors.count("\n"), provider.calls) == (1, [])


def test_the_interval_is_wilsons_and_widens_when_a_deal_decides_its_games():
    assert report.interval([[1]] * 81 + [[0]] * 182) == (0.2553, 0.3662)
    assert report.interval([[0]] * 20) == (0, 0.1611)
    assert report.interval([[1, 1]] * 81 + [[0, 0]] * 182) == (0.2553, 0.3662)


def test_the_interval_covers_the_true_rate_about_as_often_as_it_claims():
    chance, covered = random.Random(1), 0
    for _ in range(1000):
        luck = [chance.choice([0.3, 0.9]) for _ in range(50)]
        low, high = report.interval([[chance.random() < rate for _ in range(2)] for rate in luck])
        covered += low <= 0.6 <= high
    assert 930 <= covered <= 985
