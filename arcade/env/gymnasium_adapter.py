"""One seat of a game as a Gymnasium environment. Opponents play the other seats inside `step`."""

from operator import index
from typing import Any

import numpy as np
from gymnasium import Env, spaces
from gymnasium.envs.registration import EnvSpec
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from arcade.env.actions import IllegalAction
from arcade.env.environment import Environment
from arcade.env.numbered import RENDER_MODES, NumberedGame
from games.encoding import Array

_MOST_DEALS = 100


class GymnasiumEnv(Env[Array, np.int64]):
    """Made by `arcade.env.gymnasium`. `arguments` are those of that call, so that `spec` can repeat it."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}

    def __init__(self, environment: Environment, render_mode: str | None, arguments: dict[str, Any]) -> None:
        if len(environment.own_seats) != 1:
            raise ValueError(
                f"Gymnasium trains one seat, but those opponents leave {len(environment.own_seats)} free"
            )
        self._game = NumberedGame(environment, render_mode)
        self.environment, self.encoding, self.render_mode = environment, self._game.encoding, render_mode
        self.seat = environment.own_seats[0]
        self.observation_space = spaces.Box(0, 1, self.encoding.shape, np.float32)
        self.action_space = spaces.Discrete(self.encoding.actions.size)
        name = f"arcade/{environment.game.id}-v{environment.game.version}"
        self.spec = EnvSpec(name, "arcade.env:gymnasium", kwargs={**arguments, "render_mode": render_mode})
        self._needs_reset = True

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """Start a new game. `options` is ignored, as the game's options fix the spaces."""
        super().reset(seed=None if seed is None else index(seed))  # Gymnasium refuses numpy's integers.
        # Gymnasium has no episode without a step, so a game that ends before the seat is asked is skipped.
        for deal in range(_MOST_DEALS):
            self._game.reset(None if deal else seed)
            if self.environment.seat is not None:
                break
        else:
            raise RuntimeError(
                f"{_MOST_DEALS} games in a row ended before seat {self.seat} was asked to move"
            )
        self._needs_reset = False
        return self._observation(), self._info(illegal_action=False)

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        """A number that the mask rules out loses the game, because many learners do not read masks."""
        if self._needs_reset:
            raise ResetNeeded("No game is being played: call reset() first")
        try:
            self._game.step(action)
        except IllegalAction as error:
            if error.code != "MASKED_OUT":
                raise
            self._needs_reset = True
            return self._observation(), -1.0, True, False, self._info(illegal_action=True)
        over = self._needs_reset = self.environment.seat is None
        reward, truncated = self.environment.rewards[self.seat], self._game.was_cut_short
        return (
            self._observation(),
            reward,
            over and not truncated,
            truncated,
            self._info(illegal_action=False),
        )

    def _observation(self) -> Array:
        if self.render_mode == "human":  # In this mode, Gymnasium expects every reset and step to be shown.
            self.render()
        return self._game.observe(self.seat)

    def _info(self, illegal_action: bool) -> dict[str, Any]:
        return {"action_mask": self._game.mask(self.seat), "illegal_action": illegal_action}

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that maskable learners look for."""
        return self._game.mask(self.seat).astype(np.bool_)

    def render(self) -> Any:
        return self._game.render()
