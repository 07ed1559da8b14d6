"""What the browser's default board shows, for a game that has no `board.js`. It needs no Django."""

from typing import Any

from typing_extensions import TypedDict

from games import game_files, play
from games.contract import AnyGame, AnyView
from games.phrases import LANGUAGES


class MoveButton(TypedDict):
    action: dict[str, Any]
    label: dict[str, str]
    mark: str | None
    """The place that the coach rings when it advises this move."""


class DefaultBoard(TypedDict):
    """Texts are by language, with `{n}` for seat n's name."""

    text: dict[str, str]
    buttons: list[MoveButton]


def is_used_by(game: AnyGame) -> bool:
    return game_files.static_file(game, "board.js") is None


def of(game: AnyGame, view: AnyView) -> DefaultBoard:
    """Every language is sent, because viewers who read different ones share one encoded view."""
    readers = {language: game.reader(language, "{{{}}}".format) for language in LANGUAGES}

    def button(move: Any) -> MoveButton:
        words, marks = game.describe(view, move), game.marks(view, move)
        return {
            "action": game.action_codec.dump(move),
            "label": {language: reader.read(words) for language, reader in readers.items()},
            "mark": marks[-1].place if marks else None,
        }

    return {
        "text": {language: game.text(view, reader) for language, reader in readers.items()},
        "buttons": [button(move) for move in play.moves(game, view)],
    }
