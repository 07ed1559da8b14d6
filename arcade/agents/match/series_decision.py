"""A decision in a series, where the whole state is at hand."""

from dataclasses import dataclass
from typing import Any

from arcade.agents.match.player import Decision
from arcade.env.playthrough import Playthrough
from arcade.hosted.llm.prompts import RECENT_STEPS
from games import play
from games.agent_view import View
from games.dice import SEED_BYTES, Dice


@dataclass(slots=True, kw_only=True)
class SeriesDecision(Decision):
    position: Playthrough
    """A copy of the game as it was when the seat was asked."""

    def agent_view(self) -> View:
        return self.position.observe(self.view.you)

    def latest_events(self) -> list[Any]:
        assert self.view.you is not None
        return self.position.events_seen(self.view.you, self.position.seq + 1 - RECENT_STEPS)

    def check(self, action: Any) -> None:
        play.step(self.game, self.position.state, self.view.you, action, Dice("00" * SEED_BYTES))
