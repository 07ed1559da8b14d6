"""One call to a provider through its own SDK, and what came of it.

Nothing that a provider or an SDK says about a failure is kept: it can quote the key or the address.
"""

import asyncio
import logging
import os
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from pydantic import NonNegativeInt, TypeAdapter

from arcade.hosted.llm import settings
from arcade.hosted.llm.prices import Tokens
from arcade.hosted.llm.settings import Model, Provider
from games.codec import Json

Outcome: TypeAlias = Literal[
    "answered",
    # The model replied, to no use.
    "truncated",
    "empty",
    "unparsable",
    "illegal",
    # The provider did not deliver a reply. Only `refused` will not mend by itself.
    "rateLimited",
    "providerError",
    "unreachable",
    "timeout",
    "refused",
]
TROUBLE: tuple[Outcome, ...] = ("rateLimited", "providerError", "unreachable", "timeout")

_OUT_OF_CREDIT = ("insufficient_quota", "enforced_spend_limit_reached")
_COUNTS = TypeAdapter(list[NonNegativeInt])
_log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class Prompt:
    rules: str
    """The same for every move of a game, so that the provider can cache it."""
    position: str
    schema: Json
    narrow_schema: Json
    """Allows only the listed moves, for the providers that take a new schema on each call."""


@dataclass(frozen=True, kw_only=True)
class Reply:
    text: str = ""
    failure: Outcome | None = None
    tokens: Tokens | None = None
    """None when there is no telling what the call was billed for."""
    retry_after: float = 1


async def _anthropic(client: Any, model: Model, effort: str, prompt: Prompt) -> Reply:
    config: dict[str, Any] = {} if effort == "standard" else {"effort": effort}
    if model.notes.schema:
        config["format"] = {"type": "json_schema", "schema": prompt.schema}
    message = await client.messages.create(
        model=model.id,
        max_tokens=model.notes.tokens,
        system=[{"type": "text", "text": prompt.rules, "cache_control": {"type": "ephemeral"}}],
        messages=[{"role": "user", "content": prompt.position}],
        **({"output_config": config} if config else {}),
    )
    used = message.usage
    read, written = used.cache_read_input_tokens or 0, used.cache_creation_input_tokens or 0
    counts = [used.input_tokens + read + written, used.output_tokens, read, written]
    return Reply(
        text="".join(block.text for block in message.content if block.type == "text"),
        failure="truncated"
        if message.stop_reason in ("max_tokens", "model_context_window_exceeded")
        else None,
        tokens=Tokens(*_COUNTS.validate_python(counts)),
    )


async def _openai(client: Any, model: Model, effort: str, prompt: Prompt) -> Reply:
    # OpenAI has retired the older name, and not every compatible server knows the newer.
    extras: dict[str, Any] = {
        "max_completion_tokens" if model.provider.official else "max_tokens": model.notes.tokens
    }
    if effort != "standard":
        extras["reasoning_effort"] = effort
    if model.notes.schema:
        schema = {"name": "answer", "strict": True, "schema": prompt.narrow_schema}
        extras["response_format"] = {"type": "json_schema", "json_schema": schema}
    completion = await client.chat.completions.create(
        model=model.id,
        messages=[{"role": "system", "content": prompt.rules}, {"role": "user", "content": prompt.position}],
        **extras,
    )
    tokens = None
    if used := completion.usage:
        # Gemini counts thinking in the total alone.
        output = max(used.completion_tokens, (used.total_tokens or 0) - used.prompt_tokens)
        cache = [
            getattr(used.prompt_tokens_details, f"{kind}_tokens", 0) for kind in ("cached", "cache_write")
        ]
        tokens = Tokens(*_COUNTS.validate_python([used.prompt_tokens, output, *(n or 0 for n in cache)]))
    choice = completion.choices[0]
    return Reply(
        text="".join(choice.message.content or ""),
        failure="truncated" if choice.finish_reason == "length" else None,
        tokens=tokens,
    )


def _client(provider: Provider) -> Any:
    """The key and the address are always given, or the SDKs would take them from the environment."""
    common: dict[str, Any] = {"base_url": provider.url, "max_retries": 0, "timeout": None}
    if provider.id == "anthropic":
        from anthropic import AsyncAnthropic

        return AsyncAnthropic(api_key=provider.key, **common)

    from openai import AsyncOpenAI, omit

    key = provider.key or "none"
    if not provider.official:
        # The SDK sends what the environment holds for OpenAI, credentials included, to any address.
        ambient = (
            line.partition(":")[0].strip() for line in os.getenv("OPENAI_CUSTOM_HEADERS", "").split("\n")
        )
        names = ["OpenAI-Organization", "OpenAI-Project", *ambient]
        withheld = {name: omit for name in names if name.lower() not in ("", "authorization")}
        common["default_headers"] = {**withheld, "Authorization": f"Bearer {key}"}
    return AsyncOpenAI(api_key=key, **common)


def _failed(model: Model, error: Exception) -> Reply:
    response = getattr(error, "response", None)
    status = getattr(response, "status_code", 200)
    _log.warning("%s: %s (%s)", model, type(error).__name__, status if response else "no response")
    if type(error.__cause__).__name__ == "ConnectError":
        return Reply(failure="unreachable", tokens=Tokens())
    if response is None or status < 400:
        return Reply(failure="providerError")
    if status == 429 and not any(code in response.text for code in _OUT_OF_CREDIT):
        pause = 1.0
        with suppress(ValueError):
            pause = max(0, float(response.headers.get("retry-after", pause)))
        return Reply(failure="rateLimited", tokens=Tokens(), retry_after=pause)
    if status in (408, 504, 524):  # A gateway gave up, and the model behind it may not have.
        return Reply(failure="timeout")
    return Reply(failure="providerError" if status >= 500 or status == 409 else "refused", tokens=Tokens())


class Line:
    """The connections to one provider, for one event loop. A slow provider fills only its own slots."""

    def __init__(self, provider: Provider) -> None:
        self.client = _client(provider)
        self.slots = asyncio.Semaphore(settings.limits().calls)

    async def call(self, model: Model, effort: str, prompt: Prompt, deadline: float) -> Reply:
        """`deadline` is by the loop's clock. The SDKs' own timeouts start again with every byte."""
        send = _anthropic if model.provider.id == "anthropic" else _openai
        try:
            async with asyncio.timeout_at(deadline):
                return await send(self.client, model, effort, prompt)
        except TimeoutError:
            return Reply(failure="timeout")
        except Exception as error:
            return _failed(model, error)
