"""`{% load arcade %}`: icons, times, a game's words and picture, and the scripts of its board."""

import posixpath
import re
from functools import cache
from pathlib import Path
from zlib import crc32

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

from arcade.assets import NAMED_MODULES
from arcade.local_time import local_time
from arcade.web import sample_pictures, translations
from games import game_files
from games.contract import AnyGame
from games.phrases import LANGUAGES, Phrase

register = template.Library()
register.simple_tag(local_time)

_IMPORT = re.compile(r'from "(\.[^"]+)";')
_CODE_SPANS = MarkdownIt("zero").enable("backticks")


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" width="1.2em" height="1.2em" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("arcade/icons.svg"),
        name,
    )


@register.filter
def with_code(text: str) -> SafeString:
    """What is between backticks becomes code, and everything is escaped."""
    return mark_safe(str(_CODE_SPANS.renderInline(text)))


@register.filter
def said_in(phrase: Phrase, game: AnyGame) -> str:
    """`{{ game.tagline|said_in:game }}`"""
    return translations.in_words(game, phrase)


@register.filter
def name_of(game: AnyGame) -> str:
    return translations.in_words(game, game.name)


@register.filter
def picture_of(game: AnyGame) -> str:
    return sample_pictures.address(game, translations.language())


@cache
def _with_imports(script: str) -> list[str]:
    """A static script, and all that it reaches through relative imports."""
    found = [script]
    for path in found:
        file = finders.find(path)
        for relative in _IMPORT.findall(Path(file).read_text("utf-8")) if file else ():
            if (imported := posixpath.normpath(f"{path}/../{relative}")) not in found:
                found.append(imported)
    return found


@register.inclusion_tag("web/board_head.html", takes_context=True)
def board_head(
    context: template.Context, game: AnyGame, script: str, *on_demand: str, start: bool = True
) -> dict[str, object]:
    """Loads a game's board and words, then calls the `start` function that the static `script` exports.

    Every module is named ahead, so that they load at once rather than in a chain. `on_demand` names
    those that the script will load with `import()`. With `start=False` the modules are only fetched,
    for the page that comes next.
    """
    language, board = translations.language(), game_files.static_file(game, "board.js")
    board_css = game_files.static_file(game, "board.css")
    if board is None:
        board, board_css = "arcade/default-board/board.js", "arcade/default-board/board.css"
    roots = (*NAMED_MODULES.values(), script, *on_demand, board)
    preloads = [static(path) for root in roots for path in _with_imports(root)]
    words = None
    if language != LANGUAGES[0]:
        version = crc32(translations.module(language, game).encode())
        words = f"{reverse('words', args=[language, game.id])}?v={version:x}"
        preloads.append(words)
    return {
        "preloads": dict.fromkeys(preloads),
        "words": words,
        "board": static(board),
        "board_css": board_css and static(board_css),
        "script": static(script),
        "start": start,
        "nonce": context["request"].csp_nonce,
    }
