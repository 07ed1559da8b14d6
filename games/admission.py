"""What an installed game must pass before the site takes it, so that it cannot break the other games' pages.

These checks are quick, as every process makes them when it starts. `games.checks` plays the game.
"""

import re
from dataclasses import fields, is_dataclass
from typing import Any

from games.contract import AnyGame, Game
from games.phrases import LANGUAGES, Phrase, translate
from games.svg import SEAT_COLOURS

LONGEST_ID = 32
"""The width of the columns that store it."""
_SAFE_ID = re.compile(r"[a-z][a-z0-9]*([-_][a-z0-9]+)*")
_RESERVED_IDS = ("all", "site")
"""Stored honours and query strings use these to mean no one game."""
_SERVERS_ACTIONS = {"timeout", "end"}


class UnfitGame(ValueError):
    """Says what is wrong with a game, in words for its author."""


def require_safe_id(game_id: str) -> None:
    """An id goes into URLs, file paths and database columns."""
    if not isinstance(game_id, str) or len(game_id) > LONGEST_ID or not _SAFE_ID.fullmatch(game_id):
        raise UnfitGame(
            f"{game_id!r} cannot be a game's id. Use up to {LONGEST_ID} small Latin letters and digits, "
            "starting with a letter, with a single - or _ between words, as in three-in-a-row."
        )
    if game_id in _RESERVED_IDS:
        raise UnfitGame(f"The id {game_id!r} is reserved.")


def require_fit(game: object) -> None:
    """Raise `UnfitGame`, or whatever error the game's own types and catalogues raise."""
    if not isinstance(game, Game):
        raise UnfitGame(f"It must be a Game, which `define_game` makes, but it is a {type(game).__name__}.")
    require_safe_id(game.id)
    for alias in game.aliases:
        require_safe_id(alias)
    _require_seats(game)
    _require_types(game)
    _require_words(game)
    if game.table_rules.secrets:
        for name in ("visible_event", "redeal"):
            if getattr(game, name) is Game.__dataclass_fields__[name].default:
                raise UnfitGame(f"A game with secrets must give `{name}`, whose default hides nothing.")


def require_own_paths(game: AnyGame) -> None:
    """An installed game's fixed JSON must not take the address of anything else in the API."""
    if not all(re.fullmatch(rf"games/{game.id}(/[\w-]+)+", path) for path in game.resources):
        raise UnfitGame(f"The path of each of its `resources` must be of the form games/{game.id}/name.")


def _require_seats(game: AnyGame) -> None:
    seats, most = game.seats, len(SEAT_COLOURS)
    if not isinstance(seats, range) or not seats or seats.step != 1 or seats[0] < 2 or seats[-1] > most:
        raise UnfitGame(f"`seats` must be a range within 2 to {most}, such as range(2, 5).")
    if len(game.default_plan) not in seats:
        raise UnfitGame("`default_plan` must have a number of seats that the game can be played by.")
    if seats[-1] > 2 and (game.table_rules.resign or game.table_rules.forfeit_after):
        raise UnfitGame("Only a game of two seats can have `resign` or `forfeit_after` in its `table_rules`.")


def _require_types(game: AnyGame) -> None:
    """The API's schema describes every game, so one type that has no JSON form would break it for all."""
    state: Any = game.types.state
    if not is_dataclass(state) or "result" not in {field.name for field in fields(state)}:
        raise UnfitGame("Its state must be a dataclass with the field `result: Result | None = None`.")
    for codec in (game.state_codec, game.visible_state_codec, game.legal_codec, game.events_codec):
        codec.adapter.json_schema(mode="serialization")
    game.options_codec.adapter.json_schema()
    usual_options = game.options_codec.dump(game.types.options())
    if unknown := [choice.option for choice in game.choices if choice.option not in usual_options]:
        raise UnfitGame(f"Its `choices` name options that it does not have: {', '.join(unknown)}.")
    if taken := _SERVERS_ACTIONS & set(game.action_codec.adapter.json_schema()["discriminator"]["mapping"]):
        raise UnfitGame(f"The server logs its own steps as {min(taken)!r}, so no action can have that type.")


def _require_words(game: AnyGame) -> None:
    """These are shown on pages that list every game."""
    sentences = [game.name, game.tagline]
    for honour in game.awards.badges + game.awards.achievements:
        sentences += (honour.name, honour.description)
    if not all(isinstance(sentence, Phrase) for sentence in sentences):
        raise UnfitGame('Its name, tagline and honours must be phrases, such as phrase("Three in a row").')
    for language in LANGUAGES:
        translate(tuple(sentences), game.translations(language))
