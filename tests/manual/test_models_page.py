"""The settings that docs/models.md prints, and the reply that it shows."""

import os
import re
import shlex

import pytest

from arcade.hosted import seat_offers
from arcade.hosted.llm import answers, extra_fields
from games.dice import Dice
from games.registry import GAMES
from tests.hosted.fixtures import configure  # noqa: F401
from tests.support.servers import ROOT

PAGE = (ROOT / "docs/models.md").read_text("utf-8")


@pytest.mark.parametrize("example", re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL))
def test_each_example_puts_its_models_on_offer(configure, example):  # noqa: F811
    configure(**dict(word.split("=", 1) for word in shlex.split(example) if word != "export"))
    listed = [entry.split()[0] for entry in os.environ["ARCADE_MODELS"].split(",")]
    assert list(seat_offers.available()) == listed


def test_the_example_reply_is_a_move():
    game = GAMES["connect-four"]
    state = game.setup(game.types.options(first=0), 2, Dice("00" * 32)).state
    reply = re.search(r"```json\n(.*?)```", PAGE, re.DOTALL)[1]
    assert answers.make_reader(game, state, 0)(reply).action.column == 3


def test_the_page_lists_the_extra_fields_that_a_paid_model_takes():
    listed = re.search(r"takes\s+only these:(.*?)\n\n", PAGE, re.DOTALL)[1]
    assert tuple(re.findall(r"`(\w+)`", listed)) == extra_fields.FREE_OF_CHARGE
