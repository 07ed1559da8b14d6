"""Reads a move from a reply. Only an explicit answer counts: never prose, a draft or an echoed board."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from arcade.hosted.llm import prompts
from arcade.hosted.llm.calls import Outcome
from arcade.hosted.llm.strip_thinking import without_drafts
from games import play
from games.codec import Json
from games.contract import AnyGame, AnyView, Resign, RuleError
from games.dice import SEED_BYTES, Dice

_OBJECT = re.compile(r'\{\s*"')


@dataclass(frozen=True, kw_only=True)
class Answer:
    action: Any
    reason: str = ""
    say: str = ""


class UnusableReply(Exception):
    """The message tells the model what to put right."""

    def __init__(self, outcome: Outcome, message: str) -> None:
        super().__init__(message)
        self.outcome = outcome


def _last_answer(text: str) -> Json:
    """A model that corrects itself means its last answer."""
    answer, position, decoder = None, 0, json.JSONDecoder(strict=False)
    while opening := _OBJECT.search(text, position):
        try:
            found, position = decoder.raw_decode(text, opening.start())
        except (ValueError, RecursionError):
            position = opening.end()
            if text[position:].startswith(('reason"', 'move"')):
                answer = None  # A correction that cannot be read still withdraws what it corrects.
        else:
            answer = found if "move" in found else answer
    return answer


def _action(game: AnyGame, view: AnyView, move: Json) -> Any:
    written = move.strip() if isinstance(move, str) else json.dumps(move)
    for index, listed in enumerate(game.moves(view)):
        if written.upper() == prompts.move_label(index):
            return listed
    try:
        action = game.action_codec.parse(written)
    except (ValidationError, UnicodeError):
        raise UnusableReply(
            "illegal", '"move" is neither a listed label nor an action of this game.'
        ) from None
    if isinstance(action, Resign):
        raise UnusableReply("illegal", "Resigning is not one of your moves.")
    return action


def make_reader(game: AnyGame, state: Any, seat: int) -> Callable[[str], Answer]:
    """Make a function that returns the legal answer in a reply's text, or raises `UnusableReply`."""

    def check(action: Any) -> None:
        play.step(game, state, seat, action, Dice("00" * SEED_BYTES))

    return make_view_reader(game, play.view(game, state, seat), check)


def make_view_reader(game: AnyGame, view: AnyView, check: Callable[[Any], None]) -> Callable[[str], Answer]:
    """The same for a caller that has only the view. `check` raises `RuleError` for an illegal action."""

    def read(text: str) -> Answer:
        text = without_drafts(text)
        if not text.strip():
            raise UnusableReply("empty", "It was empty.")
        answer = _last_answer(text)
        if answer is None:
            raise UnusableReply("unparsable", 'It held no valid JSON object with a "move".')
        action = _action(game, view, answer["move"])
        try:
            check(action)
        except RuleError as error:
            tried = game.action_codec.encode(action).decode()
            raise UnusableReply("illegal", f"{tried} is not legal: {error.message}") from None
        reason, say = (part if isinstance(part, str) else "" for part in map(answer.get, ("reason", "say")))
        return Answer(action=action, reason=reason, say=say)

    return read
