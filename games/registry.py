"""The games on this server, in the order that the site lists them."""

import unicodedata
from collections.abc import Iterator
from importlib import import_module

from games.contract import AnyGame
from games.phrases import LANGUAGES, translate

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

GAMES: dict[str, AnyGame] = {
    game.id: game for game in (import_module(f"games.{package}.game").GAME for package in _PACKAGES)
}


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
