"""The hints of a person's first game."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from arcade.actions import first_games
from arcade.api.endpoints import Call
from arcade.api.fields import Language
from arcade.tables import table_json
from games.codec import frozen_dataclass
from games.phrases import translate


@frozen_dataclass
class HintsQuery:
    lang: Language = "en"


class Hints(TypedDict):
    hints: dict[str, str]


def read(call: Call, query: HintsQuery) -> Hints:
    """The text of each hint for this room's game, by the id that a view's `hint` gives."""
    game = call.table.game
    return {"hints": {hint.id: translate(hint.text, game.translations(query.lang)) for hint in game.hints}}


@frozen_dataclass
class Dismissal:
    id: Annotated[str, Field(max_length=40)] | None = None


def dismiss(call: Call, body: Dismissal) -> table_json.ViewJson:
    """Say that you have read a hint. Without `id`, skip all the rest."""
    return call.view(first_games.dismiss_hint(call.caller, call.table, body.id))
