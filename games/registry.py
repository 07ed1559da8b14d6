"""The games on this server, in the order that the site lists them."""

from importlib import import_module

from games.contract import AnyGame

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
