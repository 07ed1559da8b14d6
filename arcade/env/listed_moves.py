"""The moves that an observation lists, as JSON data and as text."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from games import agent_text
from games.agent_view import Action
from games.codec import Codec
from games.contract import AnyGame, AnyView


@cache
def _moves_codec(game: AnyGame) -> Codec[list[Any]]:
    return Codec(list[game.action_codec.shape])  # type: ignore[name-defined]


class ListedMoves:
    """The same moves are often legal step after step, so an environment keeps this until they change."""

    def __init__(self, game: AnyGame, moves: Sequence[Any]) -> None:
        self._game, self.moves = game, moves
        self._lines = ""
        self._originals: list[Action] | None = None
        self._uses = 0

    def as_json(self) -> list[Action]:
        """New dicts on each call, so that the caller may change them."""
        if self._originals is not None:
            return list(map(dict.copy, self._originals))
        actions: list[Action] = _moves_codec(self._game).dump(list(self.moves))
        self._uses += 1
        # A copy of a dict is much quicker than the codec, but is independent only if it nests nothing.
        if self._uses == 2 and not any(
            type(value) in (list, dict) for one in actions for value in one.values()
        ):
            self._originals = list(map(dict.copy, actions))
        return actions

    def as_text(self, view: AnyView) -> str:
        if self._game.how_to_act or view.legal is None:  # The text then depends on more than the moves.
            return agent_text.choices(self._game, view)
        self._lines = self._lines or agent_text.choices(self._game, view)
        return self._lines
