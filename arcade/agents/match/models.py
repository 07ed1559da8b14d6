"""A language model as a player in a series."""

import asyncio
import logging
from dataclasses import dataclass
from typing import Any, get_args

from arcade.agents.match.plan import CannotPlay
from arcade.agents.match.players import Asked, Player
from arcade.hosted.llm import answers, prices, prompts, settings
from arcade.hosted.llm.answers import Answer
from arcade.hosted.llm.consulting import Bill, Switchboard
from games import play
from games.options import Effort

_SECONDS = 1800
"""The clocks are off: this only ends a call that will never return."""
_HOPELESS = {
    "refused": "turned the call down: check the key, the credit, the model's id and its effort.",
    "unreachable": "cannot be reached.",
}

_runner = asyncio.Runner()
_switchboard = Switchboard()


@dataclass
class _Meter:
    asked: Asked
    reserved: int = 0

    async def reserve(self, attempt: int, most: int) -> None:
        self.asked.purse.reserve(most)
        self.reserved = most

    async def settle(self, bill: Bill) -> None:
        conduct = self.asked.conduct
        self.asked.purse.give_back(self.reserved - bill.cost)
        conduct.calls += 1
        conduct.cost += bill.cost
        if bill.outcome != "answered":
            conduct.fail(bill.outcome, "")


def player(reference: str) -> Player:
    """`reference` is PROVIDER/MODEL, or PROVIDER/MODEL@EFFORT. It need not be listed in ARCADE_MODELS."""
    named, _, effort = reference.rpartition("@")
    if effort not in get_args(Effort):
        named, effort = reference, "standard"
    try:
        model = settings.model_from(named, {}, source=f"model:{reference}")
        model = settings.listed().get(str(model), model)
        settings.limits()
    except SystemExit as bad_setting:
        raise CannotPlay(str(bad_setting)) from None
    if why := prices.lacking(model):
        raise CannotPlay(f"{model} cannot play: {why}")
    logging.getLogger("arcade.hosted.llm").setLevel(logging.ERROR)  # The report counts its failures.

    def decide(asked: Asked) -> Any | None:
        game, view = asked.game, asked.view
        if (forced := play.forced(game, view)) is not None:
            return forced
        latest = [event for events in asked.events[-prompts.RECENT_STEPS :] for event in events]
        prompt = prompts.prompt(game, asked.options, view, play.visible_events(game, latest, view.you, False))
        assert view.you is not None
        read = answers.reader(game, asked.state, view.you)
        answer = _runner.run(_switchboard.consult(model, effort, prompt, read, _Meter(asked), _SECONDS))
        if isinstance(answer, Answer):
            return answer.action
        if answer in _HOPELESS:
            raise CannotPlay(f"The provider of {model} {_HOPELESS[answer]}")
        return None

    return Player("hosted", "model", decide, paid=not model.free)
