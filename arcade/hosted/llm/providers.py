"""Makes one call to a provider through its own SDK, and reads the reply."""

import asyncio
import logging
import os
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from hashlib import sha256
from typing import Any

from pydantic import NonNegativeInt, TypeAdapter, ValidationError

from arcade.hosted.llm import errors, settings
from arcade.hosted.llm.calls import Outcome, Prompt, Reply, Tokens
from arcade.hosted.llm.settings import Model, Provider
from games.codec import Json

_STOP_REASONS: dict[str, Outcome] = {
    # Anthropic's `stop_reason`.
    "max_tokens": "truncated",
    "model_context_window_exceeded": "truncated",
    "schema_enforcement_failed": "unparsable",
    "refusal": "declined",
    # OpenAI's `finish_reason`.
    "length": "truncated",
    "content_filter": "declined",
}
_COUNTS = TypeAdapter(list[NonNegativeInt])
_WORD_OR_SYMBOL = re.compile(r"[A-Za-z]+|\d+|[^\w\s]+")
_GPT_VERSION = re.compile(r"gpt-(\d+)(?:\.(\d+))?")
_FIRST_WITH_BREAKPOINTS = (5, 6)
"""Earlier OpenAI models find a cached prefix by themselves, and do not take cache breakpoints."""
_SMALLEST_CONTEXT = 1024
_USUAL_CONTEXTS = (2048, 4096)
_environment_lock = threading.Lock()
_log = logging.getLogger(__name__)


def _blocks(prompt: Prompt, **cache_mark: Json) -> list[Json]:
    """The fixed parts of the prompt, each marked as the end of a prefix that is worth caching."""
    return [{"type": "text", "text": part, **cache_mark} for part in prompt.fixed_parts]


def _takes_breakpoints(model: Model) -> bool:
    found = _GPT_VERSION.match(model.id)
    version = (int(found[1]), int(found[2] or 0)) if found else (0, 0)
    return model.provider.official and version >= _FIRST_WITH_BREAKPOINTS


async def _send_to_anthropic(sdk: Any, model: Model, effort: str, prompt: Prompt) -> Any:
    config: dict[str, Any] = {} if effort == "standard" else {"effort": effort}
    if model.notes.schema:
        config["format"] = {"type": "json_schema", "schema": prompt.schema}
    response = await sdk.messages.with_raw_response.create(
        model=model.id,
        max_tokens=model.max_reply_tokens(effort),
        system=_blocks(prompt, cache_control={"type": "ephemeral"}),
        messages=[{"role": "user", "content": prompt.position}],
        extra_body=model.request_fields,
        **({"output_config": config} if config else {}),
    )
    await response.http_response.aread()
    return response.http_response


async def _send_to_openai(sdk: Any, model: Model, effort: str, prompt: Prompt) -> Any:
    # OpenAI has retired the older name, and not every compatible server knows the newer.
    limit = "max_completion_tokens" if model.provider.official else "max_tokens"
    extras: dict[str, Any] = {limit: model.max_reply_tokens(effort)}
    if effort != "standard":
        extras["reasoning_effort"] = effort
    if model.notes.schema:
        # A provider can put the schema ahead of the prompt, where one that changes would defeat its cache.
        answer = prompt.listed_moves_schema if model.free else prompt.schema
        schema = {"name": "answer", "strict": True, "schema": answer}
        extras["response_format"] = {"type": "json_schema", "json_schema": schema}
    system: str | list[Json] = prompt.system
    if model.provider.official:
        extras["prompt_cache_key"] = sha256(prompt.rules.encode()).hexdigest()[:32]
    if _takes_breakpoints(model):
        # The implicit breakpoint would pay to cache the position too, which is never sent again.
        extras["prompt_cache_options"] = {"mode": "explicit"}
        system = _blocks(prompt, prompt_cache_breakpoint={"mode": "explicit"})
    response = await sdk.chat.completions.with_raw_response.create(
        model=model.id,
        messages=[{"role": "system", "content": system}, {"role": "user", "content": prompt.position}],
        extra_body=model.request_fields,
        **extras,
    )
    return response.http_response


def _anthropic_counts(usage: Json) -> list[int]:
    read, written = (usage.get(f"cache_{kind}_input_tokens") or 0 for kind in ("read", "creation"))
    return [usage["input_tokens"] + read + written, usage["output_tokens"], read, written]


def _openai_counts(usage: Json) -> list[int]:
    # Gemini counts thinking only in the total.
    thinking_included = (usage.get("total_tokens") or 0) - usage["prompt_tokens"]
    details = usage.get("prompt_tokens_details") or {}
    cache = [details.get(f"{kind}_tokens") or 0 for kind in ("cached", "cache_write")]
    return [usage["prompt_tokens"], max(usage["completion_tokens"], thinking_included), *cache]


def _tokens(body: Json, anthropic: bool) -> Tokens | None:
    """A reply whose counts are missing or malformed is still worth reading."""
    try:
        counts = (_anthropic_counts if anthropic else _openai_counts)(body["usage"])
        return Tokens(*_COUNTS.validate_python(counts))
    except (AttributeError, KeyError, TypeError, ValidationError):
        return None


def _text(content: Json) -> str:
    """Content is a string, or a list of blocks in which thinking has a type of its own."""
    if isinstance(content, str):
        return content
    return "".join(block["text"] for block in content or () if block["type"] == "text")


def _reasoning(message: Json) -> str:
    """Anthropic sends thinking as blocks of the content, and OpenAI-compatible servers in a field."""
    blocks = message["content"] if isinstance(message.get("content"), list) else []
    parts = [message.get("reasoning_content") or message.get("reasoning")]
    parts += [block.get("thinking") for block in blocks]
    return "\n\n".join(part for part in parts if part and isinstance(part, str))


def _read(model: Model, response: Any) -> Reply:
    body, anthropic = response.json(), model.provider.id == "anthropic"
    tokens = _tokens(body, anthropic)
    choice = (body.get("choices") or [{}])[0]
    error = body.get("error") or choice.get("error")
    if error or choice.get("finish_reason") == "error":
        _log.warning("%s: an error in the reply's body (%s)", model, errors.status_in_body(error))
        return errors.from_body(error, tokens, response.headers)
    if anthropic:
        return Reply(
            text=_text(body["content"]),
            reasoning=_reasoning(body),
            failure=_STOP_REASONS.get(body.get("stop_reason")),
            tokens=tokens,
        )
    failure = _STOP_REASONS.get(choice.get("finish_reason"))
    message = (choice.get("message") or {}) if failure else choice["message"]
    return Reply(
        text=_text(message.get("content")),
        reasoning=_reasoning(message),
        failure="declined" if message.get("refusal") else failure,
        tokens=tokens,
    )


def _read_exception(model: Model, error: Exception) -> Reply:
    response = getattr(error, "response", None)
    _log.warning("%s: %s (%s)", model, type(error).__name__, getattr(response, "status_code", "no status"))
    if type(error.__cause__).__name__ == "ConnectError":
        return Reply(failure="unreachable", tokens=Tokens())
    if response is None or response.status_code < 400:
        return Reply(failure="providerError")
    return errors.from_status(response.status_code, response.text, response.headers)


def _was_cut(prompt: Prompt, counted: int) -> bool:
    """Whether the server read only part of the prompt. Ollama cuts one to fit its context and says nothing.

    A prompt takes about a token for each word or run of symbols, or more. A count that is below any
    context's length proves nothing: that server leaves out what it has cached, or does not count.
    """
    estimate = len(_WORD_OR_SYMBOL.findall(prompt.text))
    fills_a_context = any(abs(counted - length) <= 2 for length in _USUAL_CONTEXTS)
    return _SMALLEST_CONTEXT <= counted < (estimate if fills_a_context else 0.75 * estimate)


@contextmanager
def _sdk_variables_hidden() -> Iterator[None]:
    """The SDKs take keys, headers, logging and tracing from the shell, when imported and when constructed.

    Those variables are meant for other programs. They are put back, as a Python player may need them.
    """
    with _environment_lock:
        names = [name for name in os.environ if name.startswith(("ANTHROPIC_", "OPENAI_"))]
        hidden = {name: os.environ.pop(name) for name in names}
        try:
            yield
        finally:
            os.environ.update(hidden)


def _sdk_client(provider: Provider) -> Any:
    common: dict[str, Any] = {"base_url": provider.url, "max_retries": 0, "timeout": None}
    with _sdk_variables_hidden():
        if provider.id == "anthropic":
            from anthropic import AsyncAnthropic

            return AsyncAnthropic(api_key=provider.key, **common)

        from openai import AsyncOpenAI

        return AsyncOpenAI(api_key=provider.key or "none", **common)


class ProviderClient:
    """One provider's connections, for one event loop. A slow provider fills only its own slots."""

    def __init__(self, provider: Provider) -> None:
        self._sdk = _sdk_client(provider)
        self.slots = asyncio.Semaphore(settings.limits().calls)

    async def call(self, model: Model, effort: str, prompt: Prompt, deadline: float) -> Reply:
        """`deadline` is by the loop's clock. An SDK's own timeout would start again with every byte."""
        send = _send_to_anthropic if model.provider.id == "anthropic" else _send_to_openai
        try:
            async with asyncio.timeout_at(deadline):
                reply = _read(model, await send(self._sdk, model, effort, prompt))
        except TimeoutError:
            return Reply(failure="timeout")
        except Exception as error:
            return _read_exception(model, error)
        if reply.tokens and not model.provider.official and _was_cut(prompt, reply.tokens.input):
            _log.warning("%s read only %s tokens of a prompt: raise its context", model, reply.tokens.input)
            return replace(reply, failure="contextTooSmall")
        return reply
