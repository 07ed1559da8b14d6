"""Word Duel as numbers. A guess takes five actions, one for each letter, and must spell a listed word."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from string import ascii_lowercase
from typing import get_args

from games.encoding import Array, Chosen, Encoding, FlatArray, Sections
from games.word_duel.rules import ROUNDS, BoardView, MakeGuess
from games.word_duel.words import GUESSES, LENGTH, Mark

_LETTERS = {letter: number for number, letter in enumerate(ascii_lowercase)}
_MARKS = {mark: number for number, mark in enumerate(get_args(Mark))}


@cache
def _choices_by_prefix() -> dict[Chosen, dict[int, MakeGuess | None]]:
    choices: dict[Chosen, dict[int, MakeGuess | None]] = defaultdict(dict)
    for word in GUESSES:
        letters = tuple([_LETTERS[letter] for letter in word])
        for place, letter in enumerate(letters):
            choices[letters[:place]][letter] = MakeGuess(word=word) if place == LENGTH - 1 else None
    return dict(choices)


def _one_hot(numbers: Chosen | list[int], width: int, row: int = 0) -> list[int]:
    """The places to mark for one guess, in a section that has `width` places for each letter of each row."""
    return [(row * LENGTH + place) * width + number for place, number in enumerate(numbers)]


class WordDuelEncoding(Encoding[BoardView, MakeGuess]):
    actions = Sections(letter=len(_LETTERS))
    features = Sections(
        my_letters=ROUNDS * LENGTH * len(_LETTERS),
        my_marks=ROUNDS * LENGTH * len(_MARKS),
        their_marks=ROUNDS * LENGTH * len(_MARKS),
        round=ROUNDS,
        typed=(LENGTH - 1) * len(_LETTERS),
    )

    def observe(self, view: BoardView, chosen: Chosen) -> Array:
        you, guesses = view.you, view.state.guesses
        assert you is not None
        out = FlatArray(self.features)
        for row, guess in enumerate(guesses[you]):
            letters = [_LETTERS[letter] for letter in guess.word or ""]
            out.mark("my_letters", *_one_hot(letters, len(_LETTERS), row))
        for section, seat in (("my_marks", you), ("their_marks", 1 - you)):
            for row, guess in enumerate(guesses[seat]):
                out.mark(section, *_one_hot([_MARKS[mark] for mark in guess.marks], len(_MARKS), row))
        out.mark("round", view.state.round - 1)
        out.mark("typed", *_one_hot(chosen, len(_LETTERS)))
        return out.array

    def choices(self, view: BoardView, chosen: Chosen) -> Mapping[int, MakeGuess | None]:
        return _choices_by_prefix()[chosen]
