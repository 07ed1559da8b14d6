"""How well each guess would split the words that are left. This is the hard bot's search."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from games.word_duel.words import ANSWERS, GUESSES, LENGTH, Mark

_PATTERNS = 3**LENGTH
_SOLVED = _PATTERNS - 1


def _letters(words: Sequence[str]) -> NDArray[np.uint8]:
    return np.frombuffer("".join(words).encode(), np.uint8).reshape(-1, LENGTH).T


def patterns(guesses: Sequence[str], answers: Sequence[str]) -> NDArray[np.uint8]:
    """The marks of every guess against every answer, in base 3: absent 0, present 1, correct 2."""
    guess, answer = _letters(guesses)[:, :, None], _letters(answers)[:, None, :]
    missed = guess != answer
    code = np.zeros(missed.shape[1:], np.uint8)
    for place in range(LENGTH):
        spare = ((answer == guess[place]) & missed).sum(0, dtype=np.uint8)
        claimed = ((guess[:place] == guess[place]) & missed[:place]).sum(0, dtype=np.uint8)
        code = code * np.uint8(3) + np.where(missed[place], spare > claimed, np.uint8(2))
    return code


def costs(guesses: Sequence[str], left: Sequence[str]) -> NDArray[np.float64]:
    """An estimate of the guesses that would still be needed after each of these."""
    codes = patterns(guesses, left) + _PATTERNS * np.arange(len(guesses))[:, None]
    groups = np.bincount(codes.ravel(), minlength=_PATTERNS * len(guesses)).reshape(-1, _PATTERNS)
    size = np.arange(1, len(left) + 1)
    # n words take 2n - 1 guesses in all if one of them tells the rest apart; large groups take more.
    needed = np.concatenate(([0], 2 * size - 1 + 0.2 * size * np.maximum(0, np.log2(size / 3))))
    unsolved = groups[:, :_SOLVED]
    # Between equals, the guess whose worst case is smaller: a gamble on three words can run out of rounds.
    return np.asarray(needed[unsolved].sum(1) / len(left) + 1e-6 * unsolved.max(1))


@lru_cache(maxsize=2048)
def best_guesses(left: tuple[str, ...]) -> tuple[str, ...]:
    """The common words that leave the least to do, whether or not they could be the answer."""
    cost = costs(ANSWERS, left)
    return tuple(ANSWERS[number] for number in np.flatnonzero(cost <= cost.min() + 1e-9))


@lru_cache(maxsize=64)
def _patterns_of_every_guess(answer: str) -> NDArray[np.uint8]:
    return patterns(GUESSES, [answer])[:, 0]


def words_marked(marks: Sequence[Mark], answer: str) -> list[str]:
    """The allowed guesses that would get these marks."""
    code = int("".join(str(("absent", "present", "correct").index(mark)) for mark in marks), 3)
    return [GUESSES[number] for number in np.flatnonzero(_patterns_of_every_guess(answer) == code)]
