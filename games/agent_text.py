"""The text that an agent reads for a decision: what has happened, the board and the actions."""

from collections.abc import Sequence
from typing import Any

from games import narration
from games.contract import AnyGame, AnyView
from games.phrases import in_english


def narrate(game: AnyGame, event: Any) -> str:
    """The sentences for an event as a seat saw it, each on a line of its own."""
    return "".join([f"{in_english(line.phrase)}\n" for line in narration.narrate_step(game, (event,))])


def move_lines(game: AnyGame, moves: Sequence[Any]) -> str:
    """One action on each line, as it is sent."""
    return b"\n".join(map(game.action_codec.encode, moves)).decode()


def choices(game: AnyGame, view: AnyView | None, brief: bool = False) -> str:
    """The legal actions as text: the game's own explanation, or else one action on each line."""
    if view is None or view.legal is None:
        return "None now."
    if brief and game.how_to_act_briefly:
        return game.how_to_act_briefly(view)
    return game.how_to_act(view) if game.how_to_act else move_lines(game, game.moves(view))


def decision_text(game: AnyGame, view: AnyView, happened: str, actions: str) -> str:
    """`happened` is made by `narrate`, and `actions` by `choices`."""
    if happened:
        happened = f"WHAT HAPPENED\n{happened}\n"
    return (
        f"{game.name.text}. You are seat #{view.you}.\n\n"
        f"{happened}{game.text(view).rstrip()}\n\nActions you can take\n{actions}"
    )
