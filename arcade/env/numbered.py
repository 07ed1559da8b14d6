"""Plays an environment, or an agent's view, with arrays and action numbers. It needs only numpy."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from operator import index
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from arcade.env.actions import IllegalAction
from arcade.env.environment import Environment
from arcade.env.settings import checked_game
from games import contract
from games.agent_view import Action, Choose, View
from games.default_encoding import encoding_of
from games.encoding import Array, Chosen

Mask: TypeAlias = NDArray[np.int8]
Policy: TypeAlias = Callable[[Array, Mask], SupportsIndex]
"""A trained function. It is given an observation and its mask, and returns an action number."""

RENDER_MODES = ["ansi", "human"]


def _mask_of(numbers: Collection[int], size: int) -> Mask:
    flags = bytearray(size)
    for number in numbers:
        flags[number] = 1
    return np.frombuffer(flags, np.int8)


def _checked_number(action: Any, size: int) -> int:
    try:
        number = index(action)
    except TypeError:
        number = -1
    if not 0 <= number < size:
        raise IllegalAction(
            "BAD_REQUEST", f"An action is a whole number from 0 to {size - 1}, not {action!r:.200}"
        )
    return number


def _masked_out(number: int) -> IllegalAction:
    return IllegalAction("MASKED_OUT", f"Action {number} is not legal now: its place in the mask is 0")


class NumberedGame:
    """An environment whose moves are made with numbers. It remembers the half-made move between steps."""

    def __init__(self, environment: Environment, render_mode: str | None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode is None, 'ansi' or 'human', not {render_mode!r}")
        self.environment, self._render_mode = environment, render_mode
        self.encoding = encoding_of(environment.game, environment.options, environment.seat_count)
        self._begin_move()

    def reset(self, seed: int | None) -> None:
        self.environment.reset(seed)
        self._begin_move()

    def _begin_move(self) -> None:
        self._chosen: Chosen = ()
        self._view = self.environment.view()
        self._choices: Mapping[int, Any] = (
            self.encoding.choices(self._view, ()) if self._view.legal is not None else {}
        )

    def observe(self, seat: int) -> Array:
        """Only the seat that is being asked sees the half-made move."""
        if seat == self._view.you:
            return self.encoding.observe(self._view, self._chosen)
        return self.encoding.observe(self.environment.view(seat), ())

    def mask(self, seat: int) -> Mask:
        """All zeros, unless the seat is the one that is being asked."""
        return _mask_of(self._choices if seat == self._view.you else (), self.encoding.actions.size)

    def step(self, action: Any) -> None:
        """Choose a number, and play the move if that completes one. Raises `IllegalAction`."""
        number = _checked_number(action, self.encoding.actions.size)
        if number not in self._choices:
            raise _masked_out(number)
        if (move := self._choices[number]) is None:
            self._chosen += (number,)
            self._choices = self.encoding.choices(self._view, self._chosen)
        else:
            self.environment.step(move)
            self._begin_move()

    @property
    def was_cut_short(self) -> bool:
        """Whether `max_steps` has ended the game. An environment has no other time limit."""
        result = self.environment.result
        return result is not None and result.reason == "time"

    def render(self) -> str | None:
        """The text board of the seat that is being asked. In the mode `human` it is printed instead."""
        if self._render_mode is None:
            return None
        text = self.environment.game.text(self._view)
        if self._render_mode == "ansi":
            return text
        print(text)
        return None


def player(policy: Policy) -> Choose:
    """Make a `choose(view)` function from a policy, for `arcade match`, `arcade bot` or `opponents`.

    The policy is given the arrays that it was trained on, and is called once for each step of a move.
    """
    return partial(_choose_by, policy)


def _choose_by(policy: Policy, view: View) -> Action:
    room = view["room"]
    game = checked_game(room["game"])
    encoding = encoding_of(game, game.options_codec.load(room["config"]), len(room["seats"]))
    seen = contract.View(
        view["you"], game.visible_state_codec.load(view["state"]), game.legal_codec.load(view["legal"])
    )
    chosen: Chosen = ()
    size = encoding.actions.size
    while True:
        choices = encoding.choices(seen, chosen)
        number = _checked_number(policy(encoding.observe(seen, chosen), _mask_of(choices, size)), size)
        if number not in choices:
            raise _masked_out(number)
        if choices[number] is not None:
            action: Action = game.action_codec.dump(choices[number])
            return action
        chosen += (number,)
