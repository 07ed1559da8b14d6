"""`model:PROVIDER/MODEL`: a language model as a player."""

import asyncio
import logging
import threading
from dataclasses import dataclass
from functools import cache
from typing import Any, get_args

from arcade.agents.match.plan import SeriesError
from arcade.agents.match.player import Decision, Player
from arcade.agents.match.results import VoidGame
from arcade.hosted.llm import answers, calls, extra_fields, prices, settings
from arcade.hosted.llm.answers import Answer
from arcade.hosted.llm.decisions import Bill, ModelCaller, RetryPolicy
from games import play
from games.options import Effort

_SECONDS = 1800
"""The clocks are off, so this limit only ends a call that will never return."""
_ENDS_THE_SERIES = {
    "refused": "turned the call down: check the key, the credit and the model's id.",
    "contextTooSmall": "cannot read the whole prompt: give the model a context of 16,384 tokens or more.",
    "unreachable": "cannot be reached.",
}
_VOIDS_THE_GAME = {
    **{outcome: f"kept failing ({outcome})." for outcome in calls.TRANSIENT},
    "rejected": "rejected a prompt. If it rejects all, check the effort and the notes.",
}

_caller = ModelCaller(RetryPolicy(pauses=(1, 2, 4, 8), longest_pause=300))


@cache
def _event_loop() -> asyncio.AbstractEventLoop:
    """The loop has a thread of its own, so that the games of `arcade bot` can all ask at once."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


@dataclass
class _Budget:
    """Charges one decision's calls to the series, and counts them for the player."""

    decision: Decision
    reserved: int = 0

    async def reserve(self, attempt: int, most: int) -> None:
        self.decision.spend_cap.reserve(most)
        self.reserved = most

    async def settle(self, bill: Bill) -> None:
        stats = self.decision.stats
        self.decision.spend_cap.refund(self.reserved - bill.cost)
        stats.calls += 1
        stats.cost += bill.cost
        stats.input_tokens += bill.tokens.input
        stats.output_tokens += bill.tokens.output
        self.decision.bills.append(bill)
        if bill.outcome != "answered":
            stats.count_failure(bill.outcome)


def _model_and_effort(typed: str) -> tuple[settings.Model, str]:
    """The model keeps its notes from ARCADE_MODELS, if it is listed there, under those that were typed."""
    source = f"model:{typed}"
    reference, typed_notes = settings.split_notes(typed, source)
    named, _, effort = reference.rpartition("@")
    if effort not in get_args(Effort):
        named, effort = reference, "standard"
    if not all(
        name in ("temperature", "seed") or name.startswith(extra_fields.PREFIX) for name in typed_notes
    ):
        raise SeriesError(f"{source}: a player takes only the notes temperature=, seed= and extra.NAME=")
    model = settings.parse_model(named, {}, source)
    listed = {str(settings.parse_model(*entry)): entry[1] for entry in settings.listed_notes()}
    return settings.parse_model(named, listed.get(str(model), {}) | typed_notes, source), effort


def model_player(reference: str) -> Player:
    """`reference` is PROVIDER/MODEL or PROVIDER/MODEL@EFFORT, and then any notes on sampling."""
    try:
        model, effort = _model_and_effort(reference)
        settings.limits()
    except SystemExit as bad_setting:
        raise SeriesError(str(bad_setting)) from None
    if why := prices.missing_setting(model):
        raise SeriesError(f"{model} cannot play: {why}")
    logging.getLogger("arcade.hosted.llm").setLevel(logging.ERROR)  # The report counts its failures.
    loop = _event_loop()

    def decide(decision: Decision) -> Any | None:
        game, view = decision.game, decision.view
        if (forced := play.forced(game, view)) is not None:
            return forced
        read = answers.make_view_reader(game, view, decision.check)
        asking = _caller.ask_for_move(model, effort, decision.prompt(), read, _Budget(decision), _SECONDS)
        future = asyncio.run_coroutine_threadsafe(asking, loop)
        try:
            answer = future.result()
        finally:
            future.cancel()  # After Ctrl-C, the model is not asked again.
        if isinstance(answer, Answer):
            return answer.action
        if answer in _ENDS_THE_SERIES:
            raise SeriesError(f"The provider of {model} {_ENDS_THE_SERIES[answer]}")
        if answer in _VOIDS_THE_GAME:
            raise VoidGame(f"The provider of {model} {_VOIDS_THE_GAME[answer]}")
        return None

    version = repr(
        (model.provider.url, model.max_reply_tokens(effort), model.notes.schema, model.request_fields)
    )
    sampling = {
        "effort": effort,
        "maxTokens": model.max_reply_tokens(effort),
        "schema": model.notes.schema,
        "temperature": "the provider's default",
        **model.request_fields,
    }
    return Player("hosted", "model", decide, lambda: version, paid=not model.free, sampling=sampling)
