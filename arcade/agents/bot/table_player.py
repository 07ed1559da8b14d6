"""Has an `arcade match` player play one seat at a server's table."""

import logging
from copy import deepcopy
from dataclasses import dataclass
from random import Random
from typing import Any

from arcade.agents.connection import Connection, Refused
from arcade.agents.match.player import Decision, Player
from arcade.agents.match.results import PlayerStats, VoidGame
from arcade.agents.match.spend_cap import SpendCap
from arcade.agents.move_loop import AGENT_VIEW, play_to_end
from arcade.hosted.llm.prompts import RECENT_STEPS
from games import contract
from games.agent_view import Action, View
from games.registry import GAMES

_log = logging.getLogger(__name__)


@dataclass(slots=True, kw_only=True)
class _TableDecision(Decision):
    sent_view: View
    server: Connection
    room: str

    def agent_view(self) -> View:
        return deepcopy(self.sent_view)

    def latest_events(self) -> list[Any]:
        after = max(-1, self.sent_view["state"]["seq"] - RECENT_STEPS)
        entries = self.server.send(f"{self.room}history", after=after, limit=RECENT_STEPS)["entries"]
        return self.game.events_codec.load([event for entry in entries for event in entry["events"]])

    def check(self, action: Any) -> None:
        """Only the server has the state, so it is the server that refuses an illegal action."""


class TablePlayer:
    """When the player fails, a random listed move is played, so that the rest of the table can go on."""

    def __init__(self, player: Player, spend_cap: SpendCap, server: Connection, code: str) -> None:
        self._player, self._spend_cap, self._server, self._code = player, spend_cap, server, code
        self._room = f"/api/rooms/{code}/"
        self._random = Random()
        self._asked_at: int | None = None
        self._refused_at: int | None = None

    def _own_move(self, view: View) -> Action | None:
        game, stats = GAMES[view["room"]["game"]], PlayerStats()
        seen = game.visible_state_codec.load(view["state"]), game.legal_codec.load(view["legal"])
        decision = _TableDecision(
            game=game,
            options=game.options_codec.load(view["room"]["config"]),
            view=contract.View(view["you"], *seen),
            random=self._random,
            stats=stats,
            spend_cap=self._spend_cap,
            sent_view=view,
            server=self._server,
            room=self._room,
        )
        try:
            if (action := self._player.decide(decision)) is not None:
                move: Action = game.action_codec.dump(action)
                return move
            problem = stats.first_problem or ", ".join(stats.failures)
        except VoidGame as failure:
            problem = str(failure)
        _log.warning("%s: the player failed, so a random move is played. %s", self._code, problem)
        return None

    def _choose(self, view: View) -> Action:
        self._asked_at = view["state"]["seq"]
        move = None if self._asked_at == self._refused_at else self._own_move(view)
        return move or self._random.choice(view["moves"])

    def play(self, view: View, *, play_forced: bool = False, fight_to_end: bool = False) -> View:
        """Play on from this view, and return the last."""
        if view["room"]["status"] == "playing" and view["room"]["seats"][view["you"]]["auto"]:
            self._server.send(
                f"{self._room}auto", {"auto": False}
            )  # The seat was put on auto in its absence.
            view = self._server.send(f"{self._room}view", **AGENT_VIEW)
        while True:
            try:
                return play_to_end(
                    self._server,
                    self._room,
                    view,
                    self._choose,
                    play_forced=play_forced,
                    fight_to_end=fight_to_end,
                )
            except Refused as refusal:
                if refusal.status not in (400, 409, 422) or self._asked_at == self._refused_at:
                    raise
                _log.warning("%s: the move was refused, so a random one is played. %s", self._code, refusal)
                self._refused_at = self._asked_at
                view = self._server.send(f"{self._room}view", **AGENT_VIEW)
