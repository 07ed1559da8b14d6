"""The commands in docs/review.md, run as they are printed."""

import re
import shlex
from pathlib import Path

from arcade.agents import review
from arcade.agents.match import command as match

MANUAL = (Path(__file__).parents[2] / "docs" / "review.md").read_text("utf-8")


def test_the_commands_give_the_review_that_is_printed(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    outputs = []
    for name, arguments in re.findall(r"^arcade (match|review) (.*)", MANUAL, re.MULTILINE):
        if name == "match":
            assert match.main([*shlex.split(arguments), "--jobs", "1"]) == 0
        else:
            assert review.main(shlex.split(arguments)) == 0
        outputs.append(capsys.readouterr().out)
    _, one_review, reviewed_series = outputs
    printed = re.search(r"```\n\n```\n(.*?)```", MANUAL, re.DOTALL)[1]
    assert one_review.split() == printed.split()
    assert "Accuracy" in reviewed_series
