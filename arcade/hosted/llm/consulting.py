"""One decision: reserve, call, settle, and try once more if that gave no move."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

from arcade.hosted.llm import prices
from arcade.hosted.llm.answers import Answer, Unusable
from arcade.hosted.llm.money import Micros
from arcade.hosted.llm.prices import Tokens
from arcade.hosted.llm.providers import TROUBLE, Line, Outcome, Prompt, Reply
from arcade.hosted.llm.settings import Model, Provider

_ATTEMPTS = 2
_LONGEST_PAUSE = 20


@dataclass(frozen=True, kw_only=True)
class Bill:
    outcome: Outcome
    cost: Micros
    tokens: Tokens
    seconds: float


class Meter(Protocol):
    async def reserve(self, attempt: int, most: Micros) -> None:
        """Set aside the most that the call can cost, or raise so that it is not made."""

    async def settle(self, bill: Bill) -> None: ...


def _read(reply: Reply, read: Callable[[str], Answer]) -> Answer | Unusable:
    if reply.failure:
        return Unusable(reply.failure, "It was cut off: think less, and be brief.")
    try:
        return read(reply.text)
    except Unusable as problem:
        return problem


def _cost(model: Model, reply: Reply, most: Micros) -> Micros:
    """A call whose bill cannot be known is taken to have cost all that it could."""
    try:
        return most if reply.tokens is None else prices.cost(model, reply.tokens)
    except ValueError:  # The provider's counts contradict each other.
        return most


class Switchboard:
    """The lines to the providers, for one event loop."""

    def __init__(self) -> None:
        self._lines: dict[Provider, Line] = {}

    async def line(self, provider: Provider) -> Line:
        if provider not in self._lines:
            # The first one imports an SDK, which takes too long for the loop to wait.
            self._lines.setdefault(provider, await asyncio.to_thread(Line, provider))
        return self._lines[provider]

    async def consult(
        self,
        model: Model,
        effort: str,
        prompt: Prompt,
        read: Callable[[str], Answer],
        meter: Meter,
        seconds: float,
    ) -> Answer | Outcome:
        """A legal answer within the time, or else what went wrong last."""
        loop = asyncio.get_running_loop()
        deadline = loop.time() + seconds
        line = await self.line(model.provider)
        try:
            await asyncio.wait_for(line.slots.acquire(), deadline - loop.time())
        except TimeoutError:
            return "timeout"
        try:
            for attempt in range(_ATTEMPTS):
                most = prices.ceiling(model, prompt.rules + prompt.position)
                await meter.reserve(attempt, most)
                started = loop.time()
                reply = await line.call(model, effort, prompt, deadline)
                took, answer = loop.time() - started, _read(reply, read)
                outcome = "answered" if isinstance(answer, Answer) else answer.outcome
                cost = _cost(model, reply, most)
                await meter.settle(
                    Bill(outcome=outcome, cost=cost, tokens=reply.tokens or Tokens(), seconds=took)
                )
                if isinstance(answer, Answer):
                    return answer
                pause = reply.retry_after if outcome in TROUBLE else 0
                hopeless = (
                    outcome == "refused" or pause > _LONGEST_PAUSE or loop.time() + pause + took >= deadline
                )
                if hopeless or attempt + 1 == _ATTEMPTS:
                    break
                await asyncio.sleep(pause)
                if outcome not in TROUBLE:
                    correction = f"Your last reply could not be used. {answer} Answer again."
                    prompt = replace(prompt, position=f"{prompt.position}\n\n{correction}")
            return outcome
        finally:
            line.slots.release()
