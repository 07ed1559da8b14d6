"""The examples in docs/bots.md, run as they are printed."""

import re
import runpy
import shlex
import sys
from importlib import import_module

from arcade import cli
from tests.support.servers import ROOT

PAGE = (ROOT / "docs/bots.md").read_text("utf-8")


def examples(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


def test_the_python_example_prints_a_move_and_its_reason(capsys):
    (example,) = examples("python")
    exec(example, {})
    assert re.match(r"BuildSettlement.* This corner", capsys.readouterr().out)


def test_the_commands_play_their_games(capsys, monkeypatch):
    """They run in this process, which has already loaded the compiled search."""
    match, benchmark = (shlex.split(line.replace("$CHECKOUT", str(ROOT))) for line in examples("sh"))
    assert match[0] == "arcade"
    import_module(cli.OFFLINE_COMMANDS[match[1]]).main(match[2:])
    assert "house:high" in capsys.readouterr().out

    assert benchmark[:2] == ["python", "-m"]
    monkeypatch.setattr(sys, "argv", benchmark[2:])
    runpy.run_module(benchmark[2], run_name="__main__")
    assert "n=4" in capsys.readouterr().out
