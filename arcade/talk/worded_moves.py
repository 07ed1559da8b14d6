"""The board, its moves and the coach's advice, in a person's words.

Each `tpl` has `{n}` in place of seat n's name, so that a page can show the names that its table does.
"""

from typing import Any

from typing_extensions import TypedDict

from arcade.tables import user_text
from arcade.tables.table import Table
from games import play
from games.move_marks import Mark
from games.phrases import Phrase, translate, with_names


class WordedMove(TypedDict):
    action: dict[str, Any]
    tpl: str


class WordedBoard(TypedDict):
    seq: int
    tpl: str
    moves: list[WordedMove]


class AdviceTemplates(TypedDict):
    """As in the play-by-play, `[n]` is a number that actions count from 0 and the board from 1."""

    move: str
    why: str


class Advice(TypedDict):
    seq: int
    action: dict[str, Any]
    move: str
    why: str
    tpl: AdviceTemplates
    marks: list[Mark]


def board(table: Table, you: int | None, language: str) -> WordedBoard:
    if not table.state:
        return {"seq": table.seq, "tpl": "", "moves": []}
    game = table.game
    view, reader = play.view(game, table.state, you), game.reader(language, "{{{}}}".format)
    moves: list[WordedMove] = [
        {"action": game.action_codec.dump(move), "tpl": reader.read(game.describe(view, move))}
        for move in play.moves(game, view)
    ]
    return {"seq": table.seq, "tpl": game.text(view, reader), "moves": moves}


def advice(table: Table, seat: int, action: Any, reason: Phrase, language: str) -> Advice:
    game, name_of = table.game, user_text.seat_names(table)
    view, words = play.view(game, table.state, seat), game.translations(language)
    move, why = translate(game.describe(view, action), words), translate(reason, words)
    return {
        "seq": table.seq,
        "action": game.action_codec.dump(action),
        "move": with_names(move, name_of),
        "why": with_names(why, name_of),
        "tpl": {"move": move, "why": why},
        "marks": list(game.marks(view, action)),
    }
