"""A model's turn. Whatever goes wrong, the house bot makes the move before the seat's time is up."""

import re
import secrets
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from django.db.models import Q

from arcade.background import event_loop, threads
from arcade.hosted import bot_takeover, house_turn, seat_offers, spend_caps
from arcade.hosted.database_retries import retry_while_down
from arcade.hosted.llm import answers, calls, prompts, settings
from arcade.hosted.llm.answers import Answer
from arcade.hosted.llm.decisions import Bill, ModelCaller, RetryPolicy
from arcade.hosted.llm.money import Micros
from arcade.hosted.llm.settings import Model
from arcade.hosted.models import Call, ModelSeat
from arcade.people import blocks, sanction_guards
from arcade.tables import (
    chat_store,
    gameplay,
    models,
    step_log,
    store,
    table_json,
    turn_clocks,
    user_text,
    wall_time,
    writer,
)
from arcade.tables.changes import Change, ChangeResult
from arcade.tables.refusal import Refusal, RuleRefusal
from arcade.tables.table import Table
from arcade.tables.values.clocks import Decision
from arcade.tables.values.time_and_presence import Now
from arcade.talk import chat
from games import play

_TALK_LINES = 10
_REASON_LENGTH = 600
_MARGIN = 3.0
"""Of the seat's time, what is kept for the house bot to stand in: this, or a tenth if that is less."""
_GRACE = 1.0
_USUAL_WAIT = 2.0
"""A longer wait for a worker is not taken from the model's time."""
_CODE = re.compile(r'[{}`]|</?\w+>|"\s*:|\[\s*["\d]|=>|==|\w\([^\s()]*\)|^\s*(?:def|import|function|const) ')
_SETUP_FAULTS: dict[calls.Outcome, spend_caps.Fill] = {"refused": "refused", "contextTooSmall": "context"}

_caller = ModelCaller(RetryPolicy(pauses=(1,), longest_pause=20))


def _gives_up_at(decision: Decision) -> float:
    margin = min(_MARGIN, (decision.deadline - decision.opened) / 10)
    return min(decision.deadline - margin, decision.opened + settings.limits().seconds)


def _talk(table: Table, number: int) -> list[tuple[int, str]]:
    """What the other seats' present players said. A model could repeat it, so the host's blocks apply."""
    policy = chat.policy_of(table)
    if not policy.models_read_talk or policy.talk == "off":
        return []
    blocked, by_heard = blocks.blocked_by(table.host.opened_by), Q(seat__in=[])
    for other, seat in enumerate(table.seats):
        if other != number and not seat.voice.muted and seat.player not in blocked:
            by_heard |= Q(seat=other, player=seat.player)
    rows = models.Line.objects.filter(by_heard, room_id=table.code, removed=False)
    latest = map(chat_store.from_row, rows.order_by("-number")[:_TALK_LINES])
    return [(line.seat, line.text) for line in latest][::-1]


def _prompt(table: Table, number: int) -> calls.Prompt:
    latest = step_log.entries(table, max(-1, table.seq - prompts.RECENT_STEPS), prompts.RECENT_STEPS)
    witnessed = [event for entry in latest for event in table_json.witnessed(table, entry, number)]
    view = play.view(table.game, table.state, number)
    return prompts.build_prompt(table.game, table.options, view, witnessed, _talk(table, number))


def _publishable(given: str) -> str:
    """A model's reason is shown after the game, so it is dropped if it could not be said at the table."""
    reason = user_text.plain(given)
    try:
        sanction_guards.require_may_talk(None, "", reason[:_REASON_LENGTH])
    except Refusal:
        return ""
    return "" if user_text.looks_secret(reason) else reason[:_REASON_LENGTH]


def _move(decision: Decision, action: Any, call: Call | None = None, reason: str = "") -> Change:
    unique = secrets.token_hex(4)

    def change(table: Table, now: Now) -> ChangeResult | Table:
        if not house_turn.is_open(table, decision.seat, decision.id):
            return table
        action_id = f"model-{decision.seat}-{table.seq}-{unique}"
        outcome = gameplay.advance(table, decision.seat, action, action_id, "model", now)
        if call is None:
            return outcome
        row = Call.objects.filter(pk=call.pk)
        return replace(outcome, effects=(lambda: row.update(seq=table.seq + 1, reason=reason),))

    return change


def _looked_at_again(decision: Decision, moment: float) -> Change:
    def change(table: Table, now: Now) -> Table:
        current = table.decision_of(decision.seat)
        if current is None or current.id != decision.id or (current.server_acts_at or 0) <= moment:
            return table
        return table.with_decision(replace(current, server_acts_at=moment))

    return change


def _wait_given_back(decision: Decision, seconds: float) -> Change:
    """The change that moves the decision's clock past the time that it waited for a worker."""

    def change(table: Table, now: Now) -> Table:
        current = table.decision_of(decision.seat)
        if current is None or (current.id, current.opened) != (decision.id, decision.opened):
            return table
        later = replace(current, opened=current.opened + seconds, deadline=current.deadline + seconds)
        return table.with_decision(later)

    return change


@dataclass
class _Turn:
    table: Table
    decision: Decision
    seat: ModelSeat
    calls_cut_off: int
    """How many calls for this decision an outage has cut off. New attempts are numbered after them."""
    call: Call | None = None

    def leave_to_house(self, fill: spend_caps.Fill | None = None) -> None:
        if fill:
            writer.write(self.table.code, bot_takeover.begin(self.seat, fill))
        house_turn.take_turn(self.table, self.decision.seat, self.decision.id)

    async def reserve(self, attempt: int, most: Micros) -> None:
        await threads.run(self._reserve, self.calls_cut_off + attempt, most, pool=threads.SPENDING)

    def _reserve(self, attempt: int, most: Micros) -> None:
        if not house_turn.is_open(store.read(self.table.code), self.seat.number, self.decision.id):
            raise spend_caps.NotNeeded
        self.call = spend_caps.reserve(self.seat, self.decision.id, attempt, most)
        if self.table.seats[self.decision.seat].control == "bot":
            writer.submit(self.table.code, bot_takeover.end(self.decision.seat))

    async def settle(self, bill: Bill) -> None:
        await threads.run(retry_while_down, spend_caps.settle, self.call, bill, pool=threads.SPENDING)

    def ask_model(self, model: Model) -> None:
        table, number = self.table, self.decision.seat
        hosted = table.seats[number].hosted
        assert hosted
        prompt, read = _prompt(table, number), answers.make_reader(table.game, table.state, number)
        seconds = _gives_up_at(self.decision) - wall_time.now()
        asking = _caller.ask_for_move(model, hosted.effort, prompt, read, self, seconds)
        try:
            answer = threads.wait_for(event_loop.submit(asking))
        except spend_caps.NotNeeded:
            return
        except spend_caps.Declined as declined:
            self.leave_to_house(declined.fill)
            return
        if isinstance(answer, Answer):
            self.play(answer)
            return
        latest = writer.with_downtime_given_back(store.read(table.code))
        if latest.clocks.downtime_until == table.clocks.downtime_until:
            self.fail(answer)
        else:  # The site was down during the call, so the failure may not be the model's.
            take_turn(latest, number, self.decision.id)

    def previous_call(self) -> Call | None:
        return self.seat.calls.filter(decision__lt=self.decision.id).order_by("decision", "attempt").last()

    def fail(self, outcome: calls.Outcome) -> None:
        """One lost decision is only a house move. After two in a row, the house bot takes the seat."""
        previous = self.previous_call()
        if outcome in _SETUP_FAULTS:
            self.leave_to_house(_SETUP_FAULTS[outcome])
        elif previous is None or previous.outcome == "answered":
            self.leave_to_house()
        else:
            self.leave_to_house("failing" if outcome in (*calls.TRANSIENT, "rejected") else "unusable")

    def play(self, answer: Answer) -> None:
        move = _move(self.decision, answer.action, self.call, retry_while_down(_publishable, answer.reason))
        try:
            commit = retry_while_down(writer.write, self.table.code, move)
        except RuleRefusal:  # Another seat's move has made it illegal.
            self.leave_to_house()
        else:
            if commit.entry:
                self.say(user_text.plain(answer.say))

    def say(self, text: str) -> None:
        """Once a turn. A line that any rule of talk refuses is dropped."""
        turn = self.decision.prompt.clock or str(self.decision.id)
        if not 0 < len(text) <= prompts.SAY_LENGTH or _CODE.search(text):
            return
        if self.call is None or self.seat.calls.filter(spoke_in=turn).exists():
            return
        row = Call.objects.filter(pk=self.call.pk)

        def change(table: Table, now: Now) -> ChangeResult:
            spoken = chat.add_line(table, self.decision.seat, text, "say", now)
            return replace(spoken, effects=(lambda: row.update(spoke_in=turn),))

        with suppress(Refusal):
            sanction_guards.require_may_talk(None, "", text)
            writer.write(self.table.code, change)

    def has_time(self, now: float) -> bool:
        """Late in a turn of many moves, a call that could not finish would only be paid for."""
        previous = self.previous_call() if self.decision.prompt.clock else None
        needed = previous.seconds if previous and previous.outcome == "answered" else 0
        late = self.decision.deadline - self.decision.opened < self.table.options.turn_seconds - _GRACE
        return _gives_up_at(self.decision) - now > (needed if late else 0)


def take_turn(table: Table, number: int, decision_id: int) -> None:
    """Get the seat's move and commit it. Several processes may call this, and only one pays for a call."""
    decision = table.decision_of(number)
    if decision is None or not house_turn.is_open(table, number, decision_id):
        return
    seat = spend_caps.seat_of(table, number)
    # An outage opens the decision anew, so the calls from before then are the ones that it cut off.
    call_times = list(seat.calls.filter(decision=decision_id).values_list("at", flat=True))
    cut_off = sum(at < wall_time.moment(decision.opened) for at in call_times)
    was_asked = len(call_times) > cut_off
    turn = _Turn(table, decision, seat, cut_off)
    model = seat_offers.available().get(seat.model)
    forced = play.forced(table.game, play.view(table.game, table.state, number))
    now, too_late = wall_time.now(), _gives_up_at(decision) + _GRACE
    waited = now - decision.opened - turn_clocks.bot_pause(table)
    if model is None:
        turn.leave_to_house("unavailable")
    elif bot_takeover.is_held(seat, now) or (seat.fill and forced is not None):
        turn.leave_to_house()
    elif forced is not None:
        writer.write(table.code, _move(decision, forced))
    elif was_asked and now < too_late:
        # Whoever made that call may have died with it.
        writer.write(table.code, _looked_at_again(decision, too_late))
    elif not was_asked and waited > _USUAL_WAIT:
        take_turn(writer.write(table.code, _wait_given_back(decision, waited)).table, number, decision_id)
    elif turn.has_time(now):
        turn.ask_model(model)
    else:
        turn.leave_to_house()
