"""The fields that a model's notes add to each request, as in `extra.top_p=0.9`."""

import json
from collections.abc import Mapping
from typing import Any

from pydantic_core import from_json

PREFIX = "extra."
_MOST_BYTES = 512
"""Even if a server puts the fields into the prompt, they then fit in what is reserved for a call."""
_RESERVED = frozenset(
    {
        *("model", "models", "route", "fallbacks"),
        *("messages", "system", "prompt", "input", "prefill", "chat_template", "tools", "functions"),
        *("max_tokens", "max_completion_tokens", "max_new_tokens", "n_predict", "options", "n", "best_of"),
        *("stream", "response_format", "output_config", "reasoning_effort", "temperature", "seed"),
    }
)
"""These choose the model, the messages or the limits, or are set by a note of their own."""
FREE_OF_CHARGE = (
    *("top_p", "top_k", "min_p", "frequency_penalty", "presence_penalty", "repetition_penalty"),
    *("logit_bias", "stop", "stop_sequences", "verbosity", "thinking", "reasoning", "enable_thinking"),
    *("chat_template_kwargs", "metadata", "user", "safety_identifier"),
)
"""A paid model takes only these. Providers keep adding fields that raise the price, such as `speed`."""


def _value(text: str) -> Any:
    try:
        return from_json(text, allow_inf_nan=False)
    except ValueError:
        return text


def parse(notes: Mapping[str, str]) -> dict[str, Any]:
    """The fields among these notes. A dot in a name makes a nested object. Raises `ValueError`."""
    fields: dict[str, Any] = {}
    for name, text in notes.items():
        if name.startswith(PREFIX):
            *parents, last = name.removeprefix(PREFIX).split(".")
            inner: Any = fields
            for parent in parents:
                inner = inner.setdefault(parent, {}) if isinstance(inner, dict) else None
            if not (text and last and all(parents)) or not isinstance(inner, dict) or last in inner:
                raise ValueError("expected extra.NAME=VALUE, with each field given once")
            inner[last] = _value(text)
    return fields


def check(fields: Mapping[str, Any], is_free: bool) -> None:
    """Raise `ValueError` for a field that could change the model, the messages, a limit or the price."""
    for name in fields:
        if name.lower() in _RESERVED:
            raise ValueError(f"extra.{name}: Arcade decides that field")
        if not is_free and name not in FREE_OF_CHARGE:
            raise ValueError(
                f"extra.{name} could change the price. A paid model takes {', '.join(FREE_OF_CHARGE)}"
            )
    if len(json.dumps(fields)) > _MOST_BYTES:
        raise ValueError(f"the extra fields can take at most {_MOST_BYTES} bytes")
