"""The text that an agent reads for a decision: what has happened, the board and the actions."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from games import narration
from games.contract import AnyGame, AnyView
from games.phrases import in_english


def _narrate(game: AnyGame, event: Any) -> str:
    return "".join([f"{in_english(line.phrase)}\n" for line in narration.narrate_step(game, (event,))])


_narrate_once = lru_cache(maxsize=4096)(_narrate)


def _narration(game: AnyGame, event: Any) -> str:
    """Every seat reads an event, and most events come again and again, so their sentences are kept."""
    try:
        return _narrate_once(game, event)
    except TypeError:  # An event that holds a dict or a list cannot be a key.
        return _narrate(game, event)


def choices(game: AnyGame, view: AnyView | None) -> str:
    """The legal actions as text: the game's own explanation, or else one action on each line."""
    if view is None or view.legal is None:
        return "None now."
    if game.how_to_act:
        return game.how_to_act(view)
    return b"\n".join(map(game.action_codec.encode, game.moves(view))).decode()


def decision_text(game: AnyGame, view: AnyView, events: Sequence[Any], actions: str) -> str:
    """`events` are as the viewer saw them, and `actions` is `choices(game, view)`."""
    happened = ""
    for event in events:
        happened += _narration(game, event)
    if happened:
        happened = f"WHAT HAPPENED\n{happened}\n"
    return (
        f"{game.name.text}. You are seat #{view.you}.\n\n"
        f"{happened}{game.text(view).rstrip()}\n\nActions you can take\n{actions}"
    )
