"""The events that an observation holds, as JSON data and as sentences."""

import marshal
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any

from games import agent_text
from games.codec import Json
from games.contract import AnyGame


def _write(game: AnyGame, event: Any) -> tuple[Callable[[], Json], str]:
    """A function that makes a new copy of the event's JSON, and the event's sentences."""
    (written,) = game.events_codec.dump([event])
    is_nested = any(isinstance(value, (list, dict)) for value in written.values())
    copy = partial(marshal.loads, marshal.dumps(written)) if is_nested else written.copy
    return copy, agent_text.narrate(game, event)


# Every seat reads an event, and most events come again and again.
_write_once = lru_cache(maxsize=4096)(_write)


def write_events(game: AnyGame, events: Sequence[Any]) -> tuple[list[Json], str]:
    """The events as new JSON data, and their sentences."""
    data, sentences = [], ""
    for event in events:
        try:
            copy, told = _write_once(game, event)
        except TypeError:  # An event that holds a dict or a list cannot be a key.
            copy, told = _write(game, event)
        data.append(copy())
        sentences += told
    return data, sentences
