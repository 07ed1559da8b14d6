"""The files in a game's folder, all of which a game may do without."""

from functools import cache
from pathlib import Path

from games.contract import AnyGame
from games.phrases import LANGUAGES, translate
from games.registry import BUILT_IN


def rules_markdown(game: AnyGame, language: str = LANGUAGES[0]) -> str:
    """The rules in that language, or else in English. A game with no `rules.md` has only its tagline."""
    for path in (game.folder / f"rules.{language}.md", game.folder / "rules.md"):
        if path.exists():
            return path.read_text("utf-8-sig")
    name, tagline = (translate(words, game.translations(language)) for words in (game.name, game.tagline))
    return f"# {name}\n\n{tagline}\n"


def static_folder(game: AnyGame) -> Path:
    return game.folder / "static" / game.folder.name


def static_prefix(game: AnyGame) -> str:
    """The name under which that folder is served. An installed game cannot take the name of anyone else's."""
    return game.folder.name if game.id in BUILT_IN else f"game-{game.id}"


@cache
def static_file(game: AnyGame, name: str) -> str | None:
    """The static path of one of the game's files, such as `board.js`, or None if it has no such file."""
    return f"{static_prefix(game)}/{name}" if (static_folder(game) / name).exists() else None
