"""The examples of docs/environments.md run, and print what the page says."""

import random
import re
import shlex

import pytest

from arcade.agents import verify
from tests.support.servers import ROOT

PAGE = (ROOT / "docs/environments.md").read_text("utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```\n(?:\n```(text|sh)\n(.*?)```)?", PAGE, re.DOTALL)


@pytest.fixture(autouse=True)
def _seeded_random():
    before = random.getstate()
    random.seed(1)
    yield
    random.setstate(before)


@pytest.mark.parametrize(("code", "kind", "block"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_runs_and_the_block_after_it_holds(code, kind, block, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(code, {})
    if kind == "text":
        assert capsys.readouterr().out == block
    if kind == "sh":
        program, command, *arguments = shlex.split(block)
        assert (program, command, verify.main(arguments)) == ("arcade", "verify", 0)


def test_every_block_on_the_page_is_run():
    assert PAGE.count("```") == 2 * sum(1 + bool(kind) for _, kind, _ in EXAMPLES)
