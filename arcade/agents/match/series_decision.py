"""A decision in a series, where the whole state is at hand."""

from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from arcade.agents.agent_view import View
from arcade.agents.match.player import Decision
from arcade.hosted.llm.prompts import RECENT_STEPS
from arcade.tables import state_json
from games import play
from games.dice import SEED_BYTES, Dice


@dataclass(slots=True, kw_only=True)
class SeriesDecision(Decision):
    state: Any
    events: list[Any]
    """This holds the events of each step so far, starting with the set-up."""
    names: list[str]
    """The players, in the order of the seats."""

    def agent_view(self) -> View:
        game, view = self.game, self.view
        config = {**game.options_codec.dump(self.options), "seats": len(self.names)}
        seq = len(self.events) - 1
        seats = [
            {"seat": seat, "name": name, "out": game.is_out(self.state, seat)}
            for seat, name in enumerate(self.names)
        ]
        assert view.you is not None
        return {
            "you": view.you,
            "moves": [game.action_codec.dump(move) for move in game.moves(view)],
            "legal": game.legal_codec.dump(view.legal),
            "state": state_json.for_player(
                game, view, seq, None, config=config, rules_version=game.rules_version
            ),
            "room": {
                "game": game.id,
                "status": "playing",
                "config": deepcopy(config),
                "turnDeadline": None,
                "waitingOn": sorted(game.prompts(self.state)),
                "seats": seats,
            },
        }

    def latest_events(self) -> list[Any]:
        latest = [event for events in self.events[-RECENT_STEPS:] for event in events]
        return play.visible_events(self.game, latest, self.view.you, False)

    def check(self, action: Any) -> None:
        play.step(self.game, self.state, self.view.you, action, Dice("00" * SEED_BYTES))
