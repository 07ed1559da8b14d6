"""Reads settings from the environment. A bad value stops the start with one line that names it."""

import os
from typing import Any, NoReturn, TypeVar

from pydantic import TypeAdapter, ValidationError

T = TypeVar("T")


def stop(name: str, problem: str) -> NoReturn:
    raise SystemExit(f"{name}: {problem}")


def setting(name: str, default: T, shape: Any = None) -> T:
    """The variable as `shape`, which is the default's type unless given. Lists are split at commas."""
    text = os.environ.get(name, "").strip()
    if not text:
        return default
    value = [item.strip() for item in text.split(",") if item.strip()] if isinstance(default, list) else text
    try:
        parsed: T = TypeAdapter(shape or type(default)).validate_python(value)
    except ValidationError as error:
        stop(name, error.errors()[0]["msg"])
    return parsed
