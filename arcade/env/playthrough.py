"""One game in progress, with no table and no clocks: its position, its dice and the steps so far."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from random import Random
from typing import Any, Self

from arcade.env.actions import IllegalAction, classes_in, parse_action
from arcade.env.json_writer import json_writer
from arcade.env.listed_moves import ListedMoves, list_moves
from arcade.env.written_events import write_events
from arcade.tables import state_json
from games import agent_text, play
from games.agent_view import MOST_STEPS_TOLD, Action, View
from games.contract import AnyGame, AnyView, Result, RuleError
from games.dice import Dice
from games.options import Options
from games.record import By, LogEntry, Record, RecordSeat, assemble

LONGEST_TURN = 2000
"""The most decisions in a turn. With the clocks off, nothing else ends a turn that goes in circles."""


@dataclass(slots=True, repr=False, eq=False)
class PastStep:
    """A step points to the one before it, so that a copy of a game shares its past and is cheap to make."""

    seq: int
    seat: int | None
    action: Any
    by: By
    events: Sequence[Any]
    at: float
    previous: "PastStep | None"

    def __reduce__(self) -> tuple[Any, ...]:
        """The steps are pickled as a list, because a long chain would pass Python's recursion limit."""
        return _chained, ([(s.seq, s.seat, s.action, s.by, s.events, s.at) for s in self.with_earlier()],)

    def with_earlier(self) -> list["PastStep"]:
        """Every step up to this one, starting with the set-up."""
        newest_first = [self]
        while previous := newest_first[-1].previous:
            newest_first.append(previous)
        return newest_first[::-1]


def _chained(steps: Sequence[tuple[int, int | None, Any, By, Sequence[Any], float]]) -> PastStep | None:
    last = None
    for step in steps:
        last = PastStep(*step, last)
    return last


class Playthrough:
    """Applies one step at a time, and says what each seat may see. It moves for nobody."""

    seat: int | None
    """The seat that is asked next, or None when the game is over. If several are asked, it is the first."""
    state: Any
    """The whole state, secrets included. A fair player reads `view` or `observe` instead."""

    def __init__(self, game: AnyGame, options: Options, players: Sequence[RecordSeat]) -> None:
        """There is no position until `start` is called."""
        self.game, self.options, self.players = game, options, tuple(players)
        self.seat_count = len(players)
        self._config = {**game.options_codec.dump(options), "seats": self.seat_count}
        self._action_classes = classes_in(game.action_codec.shape)
        self._rules_version = game.rules_version
        self._listed = ListedMoves(game, ())

    def start(self, seed: str) -> None:
        """Set up a new game. The seed is 64 hex digits, as in a record."""
        self._seed, self._dice = seed, Dice(seed)
        self.state, events = self.game.setup(self.options, self.seat_count, self._dice)
        self._last = PastStep(0, None, None, "server", events, 0, None)
        self._events_from = [0] * self.seat_count
        self._redealt_at = -1
        self._clock: str | None = None
        self._decisions_on_clock = 0
        self._ask_next_seat()

    def _ask_next_seat(self) -> None:
        self._prompts = prompts = play.prompts(self.game, self.state)
        self._asked_view: AnyView | None = None
        self.seat = seat = next(iter(prompts), None)
        self.turn_is_too_long = False
        if seat is not None and (clock := prompts[seat].clock) is not None:
            self._decisions_on_clock = self._decisions_on_clock + 1 if clock == self._clock else 1
            self._clock = clock
            self.turn_is_too_long = self._decisions_on_clock > LONGEST_TURN

    def apply(self, seat: int | None, action: Any, by: By = "player") -> None:
        """Play a typed action, a player's or the server's. After a `RuleError`, nothing has changed."""
        cursor = self._dice.cursor
        try:
            self.state, events = play.step(self.game, self.state, seat, action, self._dice)
        except BaseException:
            self._dice.cursor = cursor
            raise
        seq = self._last.seq + 1
        self._last = PastStep(seq, seat, action, by, events, time.time(), self._last)
        if seat is not None and by not in ("timeout", "auto", "server"):
            self._events_from[seat] = seq
        self._ask_next_seat()

    def submit(self, seat: int | None, action: Any) -> None:
        """Play a player's action, given as a dict, as JSON text or typed. Raises `IllegalAction`."""
        if type(action) not in self._action_classes:
            action = self._listed.typed(action) or parse_action(self.game, action)
        try:
            self.apply(seat, action)
        except RuleError as error:
            raise IllegalAction(error.code, error.message) from None

    def random(self) -> Random:
        """Randomness for an opponent's next move. It follows from the seed, so a copy has nothing to copy."""
        return Random(f"{self._seed}:{self.seq}")

    @property
    def seq(self) -> int:
        """The number of steps since the set-up."""
        return self._last.seq

    @property
    def result(self) -> Result | None:
        result: Result | None = self.state.result
        return result

    @property
    def waiting_on(self) -> list[int]:
        """Every seat that may move now."""
        return sorted(self._prompts)

    def _viewer(self, seat: int | None) -> int:
        if seat is None:
            return self._seat_at_the_end() if self.seat is None else self.seat
        if seat not in range(self.seat_count):
            raise ValueError(f"There is no seat {seat!r}: the seats are 0 to {self.seat_count - 1}")
        return int(seat)

    def _seat_at_the_end(self) -> int:
        """Whose view is given when nobody is asked any more."""
        return self._last.seat or 0

    def view(self, seat: int | None = None) -> AnyView:
        """What a seat may know, as the game's own types. They are not copies, so never change them."""
        if self.seat is None or (seat is not None and seat != self.seat):
            return play.view(self.game, self.state, self._viewer(seat))
        if self._asked_view is None:
            self._asked_view = self.game.view(self.state, self.seat)
        return self._asked_view

    def steps(self) -> list[PastStep]:
        """The steps since the set-up, oldest first, secrets included."""
        return self._last.with_earlier()[1:]

    def events_seen(self, seat: int, first_seq: int) -> list[Any]:
        """The events from that step on, as the seat saw them."""
        step = self._last
        events: list[Any] = []
        too_old = step.seq - MOST_STEPS_TOLD
        while step.seq >= first_seq and step.seq > too_old:
            events[:0] = step.events
            if step.previous is None:
                break
            step = step.previous
        # The end of a redealt copy must not reveal the secrets of the game that it was copied from.
        reveal = self.seat is None and first_seq > self._redealt_at
        return play.visible_events(self.game, events, seat, reveal)

    def _list_moves(self, view: AnyView) -> ListedMoves:
        moves = play.moves(self.game, view)
        if moves != self._listed.moves:
            self._listed = list_moves(self.game, moves)
        return self._listed

    def moves(self, seat: int | None = None) -> list[Action]:
        """The `moves` of `observe`, without the cost of the rest."""
        return self._list_moves(self.view(seat)).as_json()

    def text(self, seat: int | None = None) -> str:
        """The `text` of `observe`, without the cost of the rest."""
        view = self.view(seat)
        you: Any = view.you
        _, happened = write_events(self.game, self.events_seen(you, self._events_from[you]))
        return agent_text.decision_text(self.game, view, happened, self._list_moves(view).as_text(view))

    def observe(self, seat: int | None = None) -> View:
        """What a seat may know, as new plain JSON data. By default, the seat that is asked."""
        game, state, view = self.game, self.state, self.view(seat)
        you: Any = view.you
        events, happened = write_events(game, self.events_seen(you, self._events_from[you]))
        listed, seats = self._list_moves(view), []
        for player in self.players:
            seats.append({"seat": player.seat, "name": player.name, "out": game.is_out(state, player.seat)})
        return {
            "you": you,
            "moves": listed.as_json(),
            "legal": json_writer(game.legal_codec)(view.legal),
            "state": state_json.with_match_facts(
                json_writer(game.visible_state_codec)(view.state),
                self._last.seq,
                state.result,
                self._config.copy(),
                self._rules_version,
            ),
            "room": {
                "game": game.id,
                "status": "finished" if state.result else "playing",
                "config": self._config.copy(),
                "turnDeadline": None,
                "waitingOn": sorted(self._prompts),
                "seats": seats,
            },
            "text": agent_text.decision_text(game, view, happened, listed.as_text(view)),
            "events": events,
        }

    def copy(self) -> Self:
        """An independent copy, whose dice will fall the same way."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin._dice = Dice(self._seed, self._dice.cursor)
        twin._events_from = self._events_from.copy()
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def redeal(self, seat: int, seed: str) -> None:
        """Deal anew all that the seat cannot see, and take the dice from a new seed."""
        self._seed, self._dice, self._redealt_at = seed, Dice(seed), self.seq
        if self.seat is not None:
            self.state = self.game.redeal(self.state, seat, self._dice)
            self._prompts, self._asked_view = self.game.prompts(self.state), None
        # What the other seats saw earlier would give the true deal away.
        for other in range(self.seat_count):
            if other != seat:
                self._events_from[other] = self.seq + 1

    def match_record(self) -> Record:
        """The finished game as a match record."""
        if self.result is None:
            raise ValueError("The game is not over, so it has no record yet")
        if self._redealt_at >= 0:
            raise ValueError("A redealt game does not follow from one seed, so it has no record")
        return assemble(
            self.game,
            config=self.game.options_codec.dump(self.options),
            seats=self.players,
            seed=self._seed,
            log=(_log_entry(self.game, step) for step in self.steps()),
            result=self.result,
        )


def _log_entry(game: AnyGame, step: PastStep) -> LogEntry:
    return LogEntry(
        seq=step.seq,
        seat=step.seat,
        action_id=f"{step.by}-{step.seq}",
        action=play.dump_action(game, step.action),
        events=game.events_codec.dump(list(step.events)),
        at=datetime.fromtimestamp(step.at, UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z"),
        by=step.by,
    )
