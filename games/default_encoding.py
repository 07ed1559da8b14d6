"""The array and action numbers of a game that declares none.

Nothing is known here about what the game's values mean, so facts and moves get their places by hashing.
"""

from collections.abc import Iterator, Mapping
from typing import Any
from zlib import crc32

import numpy as np

from games.codec import Json
from games.contract import AnyGame, AnyView
from games.encoding import Array, Chosen, Encoding, Sections
from games.options import Options

FACTS = 2048
MOVES = 1024


def encoding_of(game: AnyGame, options: Options, seats: int) -> Encoding[AnyView, Any]:
    """The game's own encoding, or else the default."""
    return game.encoding(options, seats) if game.encoding else HashedEncoding(game)


class HashedEncoding(Encoding[AnyView, Any]):
    """Each fact of the view, such as `state.board.4=1`, sets the place that its hash names.

    A move's number is the hash of its JSON, so it means the same in every position. The exception is a move
    whose number an earlier move of the same position has taken: it gets the next free one.
    """

    actions = Sections(move=MOVES)
    features = Sections(facts=FACTS)

    def __init__(self, game: AnyGame) -> None:
        self._game = game

    def observe(self, view: AnyView, chosen: Chosen) -> Array:
        seen = {"you": view.you, "state": self._game.visible_state_codec.dump(view.state)}
        array = np.zeros(FACTS, np.float32)
        array[[crc32(fact.encode()) % FACTS for fact in _facts("", seen)]] = 1
        return array

    def choices(self, view: AnyView, chosen: Chosen) -> Mapping[int, Any]:
        moves = self._game.moves(view)
        if len(moves) > MOVES:
            raise ValueError(
                f"{self._game.id} lists {len(moves)} moves, and the default encoding can number {MOVES}."
                " Give the game an `encoding` of its own"
            )
        numbered: dict[int, Any] = {}
        for move in moves:
            number = crc32(self._game.action_codec.encode(move)) % MOVES
            while number in numbered:
                number = (number + 1) % MOVES
            numbered[number] = move
        return numbered


def _facts(path: str, value: Json) -> Iterator[str]:
    """Each plain value with its path. A string counts letter by letter, as boards are often strings."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _facts(f"{path}.{key}", item)
    elif isinstance(value, list) or (isinstance(value, str) and len(value) > 1):
        for index, item in enumerate(value):
            yield from _facts(f"{path}.{index}", item)
    else:
        yield f"{path}={value!r}"
