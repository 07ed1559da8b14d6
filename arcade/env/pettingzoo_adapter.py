"""A game as a PettingZoo environment, in which each seat is an agent."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from arcade.env.actions import IllegalAction
from arcade.env.environment import Environment
from arcade.env.numbered import RENDER_MODES, NumberedGame


class PettingZooEnv(AECEnv):  # type: ignore[misc]  # PettingZoo publishes no types.
    """Made by `arcade.env.pettingzoo`. The agent `player_0` plays seat 0, and so on.

    Every agent stays until the game is over, because an eliminated seat can still win with its team.
    """

    def __init__(self, environment: Environment, render_mode: str | None) -> None:
        super().__init__()
        if not environment.own_seats:
            raise ValueError("Every seat has an opponent, so there is no agent to train")
        self._game = NumberedGame(environment, render_mode)
        self.environment, self.encoding, self.render_mode = environment, self._game.encoding, render_mode
        self.metadata = {
            "name": f"arcade_{environment.game.id.replace('-', '_')}_v{environment.game.version}",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self._agent_in = {seat: f"player_{seat}" for seat in environment.own_seats}
        self._seat_of = {agent: seat for seat, agent in self._agent_in.items()}
        self.possible_agents = list(self._seat_of)
        action_count = self.encoding.actions.size
        self.action_spaces = {agent: spaces.Discrete(action_count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, self.encoding.shape, np.float32),
                action_mask=spaces.Box(0, 1, (action_count,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._start_episode()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a new game. `options` is ignored, as the game's options fix the spaces."""
        self._game.reset(seed)
        self._start_episode()

    def _start_episode(self) -> None:
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select_agent()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self._seat_of[agent]
        return {"observation": self._game.observe(seat), "action_mask": self._game.mask(seat)}

    def step(self, action: Any) -> None:
        """Raises `IllegalAction` for a number that the mask rules out, and then nothing has changed."""
        if self.environment.seat is not None:
            self._game.step(action)
            self._select_agent()
            if self.render_mode == "human":
                self.render()
        elif self.agents:
            self._was_dead_step(action)
        else:
            raise IllegalAction("GAME_OVER", "The game is over: call reset() to start another")

    def _select_agent(self) -> None:
        if (seat := self.environment.seat) is not None:
            self.agent_selection = self._agent_in[seat]
            return
        self.agent_selection = self.agents[0]
        rewards, cut_short = self.environment.rewards, self._game.was_cut_short
        self.rewards = {agent: rewards[seat] for agent, seat in self._seat_of.items()}
        self.terminations = dict.fromkeys(self.agents, not cut_short)
        self.truncations = dict.fromkeys(self.agents, cut_short)
        self._accumulate_rewards()

    def render(self) -> str | None:
        return self._game.render()

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this wherever there is a `render`."""
