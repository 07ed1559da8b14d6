"""One player's seat in one game of a series: it asks the player, and counts what the player does."""

import time
from dataclasses import dataclass
from random import Random
from typing import Any

from arcade.agents.match.plan import OnFailure
from arcade.agents.match.player import Player, random_move
from arcade.agents.match.results import PlayerStats
from arcade.agents.match.series_decision import SeriesDecision
from arcade.agents.match.spend_cap import SpendCap
from arcade.agents.match.transcripts import decision_row
from arcade.env.opponents import Opponent
from arcade.env.playthrough import Playthrough
from games import play
from games.codec import Json
from games.contract import RuleError
from games.record import By


@dataclass(kw_only=True)
class SeriesSeat(Opponent):
    name: str
    player: Player
    random: Random
    stats: PlayerStats
    all_stats: list[PlayerStats]
    """Those of every player in the game, which say who has not forfeited yet."""
    on_failure: OnFailure
    spend_cap: SpendCap
    instructions: str | None
    transcript: list[dict[str, Json]] | None
    """The game's rows so far, which all its seats add to. None if no transcript is kept."""

    def __post_init__(self) -> None:
        self.kind = self.player.kind

    def move(self, playthrough: Playthrough, seat: int) -> None:
        self._decide(playthrough, seat, timed_out=False)

    def time_out(self, playthrough: Playthrough, seat: int) -> None:
        self._decide(playthrough, seat, timed_out=True)

    def _decide(self, playthrough: Playthrough, seat: int, timed_out: bool) -> None:
        """Play the player's move, or what `--on-failure` says. A house bot never moves for a player."""
        if self.stats.forfeited:
            playthrough.apply(seat, play.Timeout(), "auto")
            return
        decision = SeriesDecision(
            game=playthrough.game,
            options=playthrough.options,
            view=playthrough.view(seat),
            random=self.random,
            stats=self.stats,
            spend_cap=self.spend_cap,
            instructions=self.instructions,
            position=playthrough.copy(),
        )
        self.stats.moves += 1
        action, by = None if timed_out else self._play_own_move(decision, playthrough, seat), self.player.by
        if action is None:
            self.stats.timeouts += 1
            action, by = (play.Timeout(), "timeout") if timed_out else self._after_failure(decision)
            playthrough.apply(seat, action, by)
        if self.transcript is not None:
            self.transcript.append(decision_row(decision, action, by))

    def _play_own_move(self, decision: SeriesDecision, playthrough: Playthrough, seat: int) -> Any | None:
        """Return the action that was played, or None if the player gave no legal one."""
        started = time.perf_counter()
        action = self.player.decide(decision)
        self.stats.seconds += time.perf_counter() - started
        if action is None:
            return None
        try:
            playthrough.apply(seat, action, self.player.by)
        except RuleError as error:
            written = decision.game.action_codec.encode(action).decode()
            self.stats.count_failure("illegal", f"{written}: {error.message}")
            return None
        return action

    def _after_failure(self, decision: SeriesDecision) -> tuple[Any, By]:
        if self.on_failure == "default":
            return play.Timeout(), "timeout"
        if self.on_failure == "random":
            return random_move(decision), "standIn"
        self.stats.forfeited = True
        if sum(not one.forfeited for one in self.all_stats) > 1:
            return play.Timeout(), "timeout"  # The others still have to be ranked, so they play on.
        return play.End(reason="forfeit" if decision.game.table_rules.resign else "abandoned"), "server"
