"""Asks a model for one decision: pays for each call, and tries again where that can help."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple, Protocol

from arcade.hosted.llm import prices
from arcade.hosted.llm.answers import Answer, UnusableReply
from arcade.hosted.llm.calls import CORRECTABLE, TRANSIENT, Outcome, Prompt, Reply, Tokens
from arcade.hosted.llm.money import Micros
from arcade.hosted.llm.providers import ProviderClient
from arcade.hosted.llm.settings import Model, Provider

_CORRECTIONS = {
    "truncated": "It was cut off: think less, and be brief.",
    "unparsable": "It did not match the schema.",
}


@dataclass(frozen=True, kw_only=True)
class Bill:
    """How one call ended, and what it cost."""

    outcome: Outcome
    cost: Micros
    tokens: Tokens
    seconds: float
    prompt: Prompt
    reply: Reply


class Budget(Protocol):
    """Whatever pays for the calls."""

    async def reserve(self, attempt: int, most: Micros) -> None:
        """Set aside the most that the call can cost, or raise so that it is not made."""

    async def settle(self, bill: Bill) -> None:
        """Replace the reservation with the true cost."""


class RetryPolicy(NamedTuple):
    """How long to put up with a provider's transient faults."""

    pauses: tuple[float, ...]
    """The seconds before each further try, unless the provider names its own in `Retry-After`."""
    longest_pause: float


def _answer_in(reply: Reply, read: Callable[[str], Answer]) -> Answer | UnusableReply:
    if reply.failure:
        return UnusableReply(reply.failure, _CORRECTIONS.get(reply.failure, ""))
    try:
        return read(reply.text)
    except UnusableReply as problem:
        return problem


def _cost(model: Model, reply: Reply, most: Micros) -> Micros:
    """A call whose bill cannot be known is taken to have cost all that it could."""
    try:
        return most if reply.tokens is None else prices.cost(model, reply.tokens)
    except ValueError:  # The provider's counts contradict each other.
        return most


class ModelCaller:
    """Asks models for moves. It keeps a client for each provider, so it belongs to one event loop."""

    def __init__(self, retries: RetryPolicy) -> None:
        self._retries = retries
        self._clients: dict[Provider, ProviderClient] = {}

    async def _client(self, provider: Provider) -> ProviderClient:
        if provider not in self._clients:
            # The first client imports an SDK, which would hold up the loop for too long.
            self._clients.setdefault(provider, await asyncio.to_thread(ProviderClient, provider))
        return self._clients[provider]

    async def ask_for_move(
        self,
        model: Model,
        effort: str,
        prompt: Prompt,
        read: Callable[[str], Answer],
        budget: Budget,
        seconds: float,
    ) -> Answer | Outcome:
        """Return a legal answer within the time, or else the last call's outcome.

        The model may correct one unusable reply. A fault of the provider's does not use up that chance.
        """
        loop = asyncio.get_running_loop()
        deadline = loop.time() + seconds
        client = await self._client(model.provider)
        try:
            await asyncio.wait_for(client.slots.acquire(), deadline - loop.time())
        except TimeoutError:
            return "timeout"
        attempts, pauses, corrected = count(), list(self._retries.pauses), False
        try:
            while True:
                most = prices.max_cost(model, effort, prompt.text)
                await budget.reserve(next(attempts), most)
                started = loop.time()
                reply = await client.call(model, effort, prompt, deadline)
                took, answer = loop.time() - started, _answer_in(reply, read)
                outcome = "answered" if isinstance(answer, Answer) else answer.outcome
                cost, tokens = _cost(model, reply, most), reply.tokens or Tokens()
                await budget.settle(
                    Bill(outcome=outcome, cost=cost, tokens=tokens, seconds=took, prompt=prompt, reply=reply)
                )
                if isinstance(answer, Answer):
                    return answer
                if outcome in TRANSIENT and pauses:
                    usual = pauses.pop(0)
                    pause = usual if reply.retry_after is None else reply.retry_after
                elif outcome in CORRECTABLE and not corrected:
                    correction = f"Your last reply could not be used. {answer} Answer again."
                    prompt = replace(prompt, position=f"{prompt.position}\n\n{correction}")
                    pause, corrected = 0, True
                else:
                    return outcome
                if pause > self._retries.longest_pause or loop.time() + pause + took >= deadline:
                    return outcome
                await asyncio.sleep(pause)
        finally:
            client.slots.release()
