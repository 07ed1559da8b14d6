"""The games on this server, in the order that the site lists them: its own, and then installed packages'."""

import copyreg
import logging
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import redirect_stdout
from importlib import import_module
from importlib.metadata import entry_points
from typing import Any

from games import admission
from games.contract import AnyGame, Game
from games.defaults.placeholder import placeholder
from games.phrases import LANGUAGES, translate

ENTRY_POINT_GROUP = "arcade.games"

_log = logging.getLogger(__name__)

_PACKAGES = (
    "bang",
    "conquest",
    "hex_island",
    "war",
    "connect_four",
    "battleship",
    "checkers",
    "reversi",
    "word_duel",
)

BUILT_IN: dict[str, AnyGame] = {
    game.id: game for game in (import_module(f"games.{package}.game").GAME for package in _PACKAGES)
}
GAMES = dict(BUILT_IN)
SKIPPED: dict[str, BaseException] = {}
"""Why each installed game that could not be used was skipped, by the name of its entry point."""


def game_or_placeholder(game_id: str) -> AnyGame:
    """The game of something that is stored. If its package has gone, a placeholder that has only a name."""
    return GAMES.get(game_id) or placeholder(game_id)


def _letters_and_digits(name: str) -> str:
    """The name without its case, spaces and punctuation. Russians often type ё without its dots."""
    folded = unicodedata.normalize("NFKC", name).casefold().replace("ё", "\N{CYRILLIC SMALL LETTER IE}")
    return "".join(filter(str.isalnum, folded))


def _names() -> Iterator[tuple[str, AnyGame]]:
    """Every name of every game. Ids come first, so that no game's title can hide another game's id."""
    yield from GAMES.items()
    for game in GAMES.values():
        yield from ((name, game) for name in (*game.aliases, game.name.text))
    for language in LANGUAGES[1:]:
        yield from ((translate(game.name, game.translations(language)), game) for game in GAMES.values())


def find_game(name: str) -> AnyGame | None:
    """The game with that id, alias or title in any of the site's languages, in any case and spacing."""
    if name in GAMES:
        return GAMES[name]
    wanted = _letters_and_digits(name)
    return next((game for known, game in _names() if _letters_and_digits(known) == wanted), None)


def require_free_id(game_id: str) -> None:
    """Raise `admission.UnfitGame` unless a new game may have that id."""
    admission.require_safe_id(game_id)
    if other := find_game(game_id):
        raise admission.UnfitGame(f"The id {game_id!r} is taken by the game {other.name.text}.")


def _add_installed_games() -> None:
    """They are loaded in the order of their names, so that every process settles a clash in the same way."""
    for entry in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry: (entry.name, entry.value)):
        try:
            # A stray `print` must not end up in a command's JSON.
            with redirect_stdout(sys.stderr):
                game = entry.load()
                admission.require_fit(game)
            admission.require_own_paths(game)
            require_free_id(game.id)
        except (Exception, SystemExit) as error:
            SKIPPED[entry.name] = error
            message = "Skipped the game %r (%s). %s: %s"
            _log.warning(message, entry.name, entry.value, type(error).__name__, error)
        else:
            GAMES[game.id] = game


def _registered(game_id: str) -> AnyGame:
    return GAMES[game_id]


def _pickled(game: AnyGame) -> str | tuple[Any, ...]:
    """A game holds lambdas, which pickle refuses. So another process is sent its id, and looks it up."""
    return (_registered, (game.id,)) if GAMES.get(game.id) is game else game.__reduce_ex__(2)


copyreg.pickle(Game, _pickled)
_add_installed_games()
