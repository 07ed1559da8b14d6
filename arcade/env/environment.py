"""A game that a program steps through, while the environment moves for its opponents."""

from collections.abc import Mapping
from typing import Any, Self

from arcade.env.actions import IllegalAction
from arcade.env.opponents import Opponent
from arcade.env.playthrough import Playthrough
from arcade.env.settings import checked_seed
from games import play
from games.codec import Json
from games.contract import AnyGame
from games.options import Options
from games.record import RECORD, RecordSeat
from games.selfplay import seed_from

MAX_STEPS = 100_000
"""Stands in for the match clock. Without it, players who never attack could play BangArena for ever."""


def _record_seat(seat: int, opponent: Opponent | None) -> RecordSeat:
    if opponent is None:
        return RecordSeat(seat=seat, kind="agent", name=f"Agent {seat}")
    return RecordSeat(seat=seat, kind=opponent.kind, name=opponent.name)


class Environment(Playthrough):
    """Made by `arcade.env.make`. Between calls, `seat` is always one of the caller's own seats, or None."""

    def __init__(
        self,
        game: AnyGame,
        seat_count: int,
        options: Options,
        opponents: Mapping[int, Opponent],
        *,
        play_forced: bool = False,
        max_steps: int = MAX_STEPS,
    ) -> None:
        super().__init__(
            game, options, [_record_seat(seat, opponents.get(seat)) for seat in range(seat_count)]
        )
        self._opponents, self._play_forced, self._max_steps = opponents, play_forced, max_steps
        self.own_seats = tuple(seat for seat in range(seat_count) if seat not in opponents)
        """The seats that the caller plays."""

    def start(self, seed: str) -> None:
        """Set up a game from a record's kind of seed, and play until the caller is asked."""
        super().start(seed)
        # Copies share this count. Otherwise, each new copy of a position would make the same first redeal.
        self._redeals = [0]
        self._play_for_others()

    def reset(self, seed: int | str | None = None) -> None:
        """Start a new game. Without a seed, it follows from the last one, so one seed repeats a whole run."""
        label = f"after:{self._seed}" if seed is None else checked_seed(seed)
        before = self.copy() if self._opponents else self
        try:
            self.start(seed_from(label))
        except BaseException:  # An opponent that fails must not leave the game waiting for its move.
            self.__dict__ = before.__dict__
            raise

    def step(self, action: Any, seat: int | None = None) -> None:
        """Play an action for the seat that is asked, and then for opponents until the caller is asked again.

        The action is a dict, JSON text, or one of the game's typed actions. Raises `IllegalAction`.
        """
        if seat is None:
            seat = self.seat
        elif (seat := self._viewer(seat)) in self._opponents:
            raise IllegalAction("NOT_YOUR_TURN", f"Seat {seat} is an opponent's")
        before = self.copy() if self._opponents else self
        try:
            self.submit(seat, action)
            self._play_for_others()
        except BaseException:  # An opponent that fails must not leave the game half way through a step.
            self.__dict__ = before.__dict__
            raise

    def _play_for_others(self) -> None:
        """Make every step that the caller does not choose."""
        while (seat := self.seat) is not None:
            opponent = self._opponents.get(seat)
            if self._last.seq >= self._max_steps:
                self.apply(None, play.End(reason="time"), "server")
            elif opponent and self.turn_is_too_long:
                opponent.time_out(self, seat)
            elif opponent:
                opponent.move(self, seat)
            elif self.turn_is_too_long:
                self.apply(seat, play.Timeout(), "timeout")
            elif self._play_forced and (only_move := play.only_move(self.game, self.view())) is not None:
                self.apply(seat, only_move, "auto")
            else:
                return

    def _seat_at_the_end(self) -> int:
        last_mover = super()._seat_at_the_end()
        return self.own_seats[0] if self.own_seats and last_mover in self._opponents else last_mover

    @property
    def rewards(self) -> list[float]:
        """For each seat, 1 for a win and -1 for a loss. All are 0 during the game, and after a draw."""
        winners = self.state.result.winners if self.state.result else ()
        if not winners:
            return [0.0] * self.seat_count
        return [1.0 if seat in winners else -1.0 for seat in range(self.seat_count)]

    def clone(self, redeal: bool = False, seed: int | str | None = None) -> Self:
        """An independent copy, with the same opponents. The same actions lead to the same game in both.

        With `redeal`, the copy has new dice, and all that the asked seat cannot see is dealt anew.
        Each such copy is dealt differently, unless it is given the same `seed`.
        """
        twin = self.copy()
        if redeal:
            if seed is None:
                self._redeals[0] += 1
                seed = f"{self._seed}:{self._redeals[0]}"
            twin.redeal(self._viewer(None), seed_from(f"redeal:{checked_seed(seed)}"))
        elif seed is not None:
            raise ValueError("A seed is only for a clone with redeal=True")
        return twin

    def record(self) -> Json:
        """The finished game's record as plain JSON data, which `arcade verify` checks."""
        return RECORD.dump(self.match_record())
