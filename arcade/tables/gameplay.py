"""The changes that move a game on: its start, an action, a timeout and its end."""

import secrets
from dataclasses import replace
from typing import Any

from arcade.tables import access, forced_move_timing, hints, models, showing_up, turn_clocks, who_moves_first
from arcade.tables.access import Caller
from arcade.tables.changes import Change, ChangeResult, StepEntry, announce
from arcade.tables.refusal import Refusal, RuleRefusal, bad_request, forbidden, game_over, not_started
from arcade.tables.retry_position import RetryPosition
from arcade.tables.table import Table
from arcade.tables.values.match import MatchInfo, RetryOf
from arcade.tables.values.seat import Control
from arcade.tables.values.time_and_presence import Now
from games import play
from games.contract import AnyStep, RuleError, Step
from games.dice import SEED_BYTES, Dice
from games.phrases import phrase, who
from games.record import By

SERVER_PREFIXES = ("house-", "model-", "timeout-", "server-")
"""Action ids that only the server may use."""


def new_seed() -> str:
    return secrets.token_hex(SEED_BYTES)


def start(retry: RetryPosition | None = None) -> Change:
    """Start the game, once every seat is ready. A retry starts from its position, and not from a set-up."""
    drawn_seed, match_id = retry.seed if retry else new_seed(), secrets.token_hex(8)
    retry_of = RetryOf(match_id=retry.origin.match_id, seq=retry.origin.seq) if retry else None

    def change(table: Table, now: Now) -> ChangeResult | Table:
        if table.status != "waiting":
            return table
        if late := [f"#{n}" for n, seat in enumerate(table.seats) if seat.status != "ready"]:
            raise bad_request(
                phrase("Every seat must be ready before the start. Not ready: {seats}", seats=tuple(late))
            )
        seed = who_moves_first.seed_for(table, drawn_seed)
        dice = Dice(seed, retry.cursor if retry else 0)
        length = turn_clocks.match_seconds(table)
        table = replace(
            table,
            status="playing",
            options=replace(table.options, speed=table.speed),
            match=MatchInfo(
                id=match_id, rules_version=table.game.version, seed=seed, retry_of=retry_of, started=now.time
            ),
            clocks=replace(table.clocks, match_deadline=now.time + length if length else None),
        )
        opening: AnyStep = (
            Step(retry.state, ()) if retry else table.game.setup(table.options, len(table.seats), dice)
        )
        entry = StepEntry(
            seq=0,
            seat=None,
            action_id="server-0",
            action=retry.origin if retry else None,
            events=opening.events,
            at=now.time,
            by="server",
        )
        room = models.Room.objects.filter(code=table.code)
        return ChangeResult(
            table=_after(table, opening, entry, dice, now),
            entry=entry,
            effects=(lambda: room.update(match_id=match_id, bots_only=table.bots_only),),
        )

    return change


def start_if_all_ready() -> Change:
    """Like `start`, but while a seat is not ready it changes nothing and is not refused."""
    change = start()
    return lambda table, now: change(table, now) if all(s.status == "ready" for s in table.seats) else table


def require_playing(table: Table) -> None:
    if table.status != "playing":
        raise not_started() if table.status == "waiting" else game_over()


class TooSoon(Refusal):
    """The move is legal, but must be held back for a moment. See `forced_move_timing` for the reason."""

    def __init__(self, sent: float, seconds: float) -> None:
        super().__init__(425, "TOO_SOON", "The move is being held back")
        self.sent, self.seconds = sent, seconds


def act(
    caller: Caller, action_id: str, expected_seq: int, action: Any, held_since: float | None = None
) -> Change:
    """The caller's move. `expected_seq` is the step that they saw, which must not be before their prompt.

    After `TooSoon`, wait for its `seconds`, and give its `sent` as `held_since`.
    """

    def change(table: Table, now: Now) -> ChangeResult:
        number = access.require_seat(table, caller)
        require_playing(table)
        decision = table.decision_of(number)
        if not (decision.id if decision else table.seq) <= expected_seq <= table.seq:
            raise Refusal(409, "STALE_SEQ", phrase("The game has moved on: decide again from this view"))
        seat = table.seats[number]
        if seat.timeouts or seat.control in ("away", "bot"):
            control: Control = "auto" if seat.control == "auto" else "self"
            table = table.with_seat(number, replace(seat, timeouts=0, control=control))
        if decision:
            table = forced_move_timing.with_thinking_time(table, decision, held_since or now.time)
        moved = advance(hints.before_move(table, number), number, action, action_id, "player", now)
        if decision and held_since is None:
            wait = forced_move_timing.seconds_to_hold(table, decision, now.time)
            if wait > 0:
                raise TooSoon(now.time, wait)
        return moved

    return change


def require_may_end(table: Table, caller: Caller, now: Now) -> None:
    """Only the creator ends a game early, and only a game that allows it."""
    access.require_host(table, caller, now)
    if not table.game.table_rules.early_end:
        raise bad_request(phrase("This game cannot be ended early"))
    if not access.is_creator(table, caller):
        raise forbidden(phrase("Only whoever opened the room can end the game"))
    require_playing(table)


def end(caller: Caller, host_seats: tuple[int, ...]) -> Change:
    """The creator ends the game early. `host_seats` are the seats that are known to be theirs."""

    def change(table: Table, now: Now) -> ChangeResult:
        require_may_end(table, caller, now)
        stopped = stop(
            replace(table, match=replace(table.match, ended_by=host_seats)), play.End(reason="host"), now
        )
        if host_seats:
            notice = phrase("The game was ended by {who}.", who=tuple(map(who, host_seats)))
        else:
            notice = phrase("The game was ended by the host, who has no seat.")
        return replace(announce(stopped.table, now, notice), entry=stopped.entry)

    return change


def stop(table: Table, ending: play.End, now: Now, loser: int | None = None) -> ChangeResult:
    """End the game from outside its rules, as for a forfeit or the end of the match's time."""
    return advance(table, loser, ending, f"server-{table.seq + 1}", "server", now)


def advance(table: Table, seat: int | None, action: Any, action_id: str, by: By, now: Now) -> ChangeResult:
    """Apply one action by the game's rules, and set the clocks. Every step after the set-up comes here."""
    assert table.match.seed
    dice = Dice(table.match.seed, table.cursor)
    if seat is not None and showing_up.is_dodge(table, seat, action):
        table, action = showing_up.with_only_no_show(table, seat), play.End(reason="aborted")
    try:
        step = play.step(table.game, table.state, seat, action, dice)
    except RuleError as error:
        raise RuleRefusal(table.game, error) from None
    entry = StepEntry(
        seq=table.seq + 1,
        seat=seat,
        action_id=action_id,
        action=action,
        events=step.events,
        at=now.time,
        by=by,
    )
    return ChangeResult(table=_after(table, step, entry, dice, now), entry=entry)


def _after(table: Table, step: AnyStep, entry: StepEntry, dice: Dice, now: Now) -> Table:
    if step.state.result:
        return replace(
            table,
            state=step.state,
            seq=entry.seq,
            cursor=dice.cursor,
            status="finished",
            match=replace(table.match, finished=now.time),
            clocks=turn_clocks.stopped(table, now),
            reclaims=(),
            draw_offer=None,
        )
    if table.draw_offer not in (None, entry.seat):  # An offer lapses when the other seat moves.
        table = replace(table, draw_offer=None)
    clocks = turn_clocks.after_step(table, step.state, entry, now)
    return replace(table, state=step.state, seq=entry.seq, cursor=dice.cursor, clocks=clocks)
