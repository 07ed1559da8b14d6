"""A game's rules as HTML, from the Markdown that agents read."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import urlsplit

from django.templatetags.static import static
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import slugify
from markdown_it import MarkdownIt
from markdown_it.token import Token

from arcade.api import agent_guides
from arcade.web import sample_pictures
from games import game_files, rules_page
from games.contract import AnyGame

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_FOR_AGENTS = re.compile(r"^(?=## (?:Hosting|For AI agents))", re.MULTILINE)


class Chapter(NamedTuple):
    html: SafeString
    contents: list[tuple[str, str]]
    """The anchor and the words of each heading."""


@cache
def for_people(game: AnyGame, language: str) -> Chapter:
    source = game_files.rules_markdown(game, language)
    # The page has its own title.
    return _chapter(game, _FOR_AGENTS.split(rules_page.for_people(source))[0].partition("\n")[2], language)


@cache
def for_agents(game: AnyGame) -> Chapter:
    return _chapter(game, "".join(_FOR_AGENTS.split(agent_guides.rules_text(game))[1:]), "en")


def _chapter(game: AnyGame, source: str, language: str) -> Chapter:
    tokens = _MARKDOWN.parse(source)
    contents = []
    for token, words in pairwise(tokens):
        if token.type == "heading_open":
            heading = "".join(part.content for part in words.children or ())
            token.attrSet("id", anchor := slugify(heading, allow_unicode=True))
            if token.tag == "h2":
                contents.append((anchor, heading))
        # Alignment is written as a style attribute, which the content security policy forbids.
        if "right" in str(token.attrs.pop("style", "")):
            token.attrSet("class", "number")
        _point_images(game, token.children or (), language)
    html = (
        _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
        .replace("<table>", '<div class="scroll" tabindex="0"><table>')
        .replace("</table>", "</table></div>")
        .replace("<pre>", '<pre class="snippet">')
    )
    return Chapter(mark_safe(html), contents)


def _point_images(game: AnyGame, tokens: Sequence[Token], language: str) -> None:
    for token in tokens:
        source = str(token.attrs.get("src", ""))
        if source == "board.svg":
            token.attrSet("src", sample_pictures.address(game, language))
        elif source and not urlsplit(source).path.startswith("/"):
            token.attrSet("src", static(f"{game_files.static_prefix(game)}/{source}"))
