"""Turns the few functions that `define_game` takes into the rules that a `Game` needs."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, Literal, TypeVar

from games.codec import Codec, frozen_dataclass
from games.contract import AnyStep, AnyView, Prompt, RuleError, Step, View
from games.dice import Dice
from games.options import Options
from games.phrases import phrase

A = TypeVar("A")

_MOVE = Prompt(kind="move")


@frozen_dataclass
class MoveMade:
    """The first event of every step, so that a game needs no events of its own."""

    type: Literal["moveMade"] = "moveMade"
    seat: int
    action: dict[str, Any] | None
    """The action as JSON. Null for a viewer who may not know it."""


@frozen_dataclass
class ListedMoves(Generic[A]):
    """The `legal` of a view."""

    actions: tuple[str, ...]
    """The types of the moves."""
    moves: tuple[A, ...]


def whose_turn(state: Any) -> Mapping[int, Prompt]:
    """Ask the one seat that the state names as its `turn`."""
    return {state.turn: _MOVE}


def listed_moves(view: AnyView) -> Sequence[Any]:
    return view.legal.moves if view.legal else ()


def as_step(outcome: Any) -> AnyStep:
    """A rule returns a bare state when it has no events to tell."""
    return outcome if isinstance(outcome, Step) else Step(outcome, ())


@dataclass(frozen=True, kw_only=True)
class ShortRules:
    """An author's own functions. The methods have the signatures of the `Game` fields that they fill."""

    own_setup: Callable[[Any, int, Dice], Any]
    own_apply: Callable[[Any, int, Any, Dice], Any]
    own_view: Callable[[Any, int | None], Any]
    own_moves: Callable[[AnyView], Sequence[Any]]
    own_timeout: Callable[[Any, int, Dice], Any] | None
    own_visible_event: Callable[[Any, int | None, bool], Any] | None
    imagine: Callable[[AnyView, Dice], Any]
    prompts: Callable[[Any], Mapping[int, Prompt]]
    action_codec: Codec[Any]
    secrets: bool
    public_actions: Collection[str]
    apply_checks_moves: bool

    def moves_of(self, state: Any, seat: int) -> Sequence[Any]:
        """The moves of a seat that is being asked. They come from its view, so they can show no secret."""
        return self.own_moves(View(seat, self.own_view(state, seat), None))

    def setup(self, options: Options, seat_count: int, dice: Dice) -> AnyStep:
        return as_step(self.own_setup(options, seat_count, dice))

    def view(self, state: Any, seat: int | None) -> AnyView:
        visible: AnyView = View(seat, self.own_view(state, seat), None)
        if seat is None or state.result or seat not in self.prompts(state):
            return visible
        moves = tuple(self.own_moves(visible))
        legal = ListedMoves(actions=tuple(dict.fromkeys(move.type for move in moves)), moves=moves)
        return View(seat, visible.state, legal)

    def apply(self, state: Any, seat: int, action: Any, dice: Dice) -> AnyStep:
        if not self.apply_checks_moves and action not in self.moves_of(state, seat):
            raise RuleError("ILLEGAL_MOVE", phrase("That move is not allowed now: choose a listed one"))
        after, events = as_step(self.own_apply(state, seat, action, dice))
        return Step(after, (MoveMade(seat=seat, action=self.action_codec.dump(action)), *events))

    def on_timeout(self, state: Any, seat: int, dice: Dice) -> AnyStep:
        if self.own_timeout is None:
            return self.apply(state, seat, dice.choice(self.moves_of(state, seat)), dice)
        after, events = as_step(self.own_timeout(state, seat, dice))
        return Step(after, (MoveMade(seat=seat, action=None), *events))

    def visible_event(self, event: Any, viewer: int | None, over: bool) -> Any:
        """In a game with secrets, whatever the author has not declared public stays hidden."""
        if isinstance(event, MoveMade):
            is_public = not self.secrets or (event.action or {}).get("type") in self.public_actions
            return event if is_public or viewer == event.seat else replace(event, action=None)
        if self.own_visible_event:
            return self.own_visible_event(event, viewer, over)
        return None if self.secrets else event

    def redeal(self, state: Any, seat: int, dice: Dice) -> Any:
        """The new state is made from the seat's view, so it cannot depend on how the secrets lay."""
        return self.imagine(self.view(state, seat), dice)
