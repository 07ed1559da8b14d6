"""What every game's folder must hold besides its rules."""

import re

import pytest

from games.phrases import LANGUAGES


def test_there_are_three_achievements_and_every_honour_has_its_icon(game):
    sprite = (game.folder / "static" / game.folder.name / "icons.svg").read_text("utf-8")
    assert len(game.awards.achievements) >= 3
    for honour in game.awards.badges + game.awards.achievements:
        assert f'id="{honour.icon}"' in sprite


def test_the_rules_page_ends_with_its_section_for_agents(game):
    assert re.findall(r"^## (.*)", (game.folder / "rules.md").read_text("utf-8"), re.M)[-1] == "For AI agents"


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_the_rules_page_is_translated(game, language):
    assert not (game.folder / f"rules.{language}.md").read_text("utf-8").partition("\n")[2].isascii()
