"""A game's `rules.md`, cut down for each of its readers.

The page is written once. What only a person needs, such as where to tap or a piece of advice, stands between
`<!-- people -->` and `<!-- /people -->`, or in a section called Tips. Advice would skew an evaluation.
"""

import re
from functools import cache

from games import game_files
from games.contract import AnyGame

_MARKER = re.compile(r"<!-- /?people -->")
_FOR_PEOPLE = re.compile(r"<!-- people -->.*?<!-- /people -->|^!\[[^\n]*\n", re.DOTALL | re.MULTILINE)
_FOR_HOSTS = ("Hosting", "How the dice are drawn", "The dice")
_JSON_REFERENCE = ("State", "Legal moves", "Events", "Rule errors")


def _without_sections(page: str, *headings: str) -> str:
    kept = re.sub(rf"(?m)^#+ (?:{'|'.join(headings)})\n(?:(?!#).*\n?)*", "", page)
    return re.sub(r"\n{3,}", "\n\n", kept).strip() + "\n"


def for_people(page: str) -> str:
    """The whole of a page, without the markers."""
    return _MARKER.sub("", page)


@cache
def for_agents(game: AnyGame) -> str:
    """The rules, how to host the game, and the reference of its JSON."""
    return _without_sections(_FOR_PEOPLE.sub("", game_files.rules_markdown(game)), "Tips")


@cache
def for_invited_agents(game: AnyGame) -> str:
    """The same for an agent whose room exists already."""
    return _without_sections(for_agents(game), *_FOR_HOSTS)


@cache
def for_models(game: AnyGame) -> str:
    """The rules and the form of each action, for a model that reads the board as text."""
    return _without_sections(for_invited_agents(game), *_JSON_REFERENCE)
