"""The word lists, how a guess is marked, and which words still fit some marks."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias

from games.codec import frozen_dataclass

LENGTH = 5
LISTS = Path(__file__).with_name("lists")

Mark: TypeAlias = Literal["correct", "present", "absent"]
SOLVED: tuple[Mark, ...] = ("correct", "correct", "correct", "correct", "correct")


def read_list(name: str) -> tuple[str, ...]:
    return tuple((LISTS / f"{name}.txt").read_text("utf-8").split())


ANSWERS = read_list("answers")
GUESSES = read_list("guesses")
ALLOWED = frozenset(GUESSES)


@frozen_dataclass
class Guess:
    word: str | None
    """Null where it is hidden, and for a guess that the clock burned."""
    marks: tuple[Mark, ...]
    """Empty for a burned guess."""


def mark(word: str, answer: str) -> tuple[Mark, ...]:
    """Exact letters first, then present ones from the left while copies remain."""
    spare = [wanted for letter, wanted in zip(word, answer, strict=True) if letter != wanted]
    marks: list[Mark] = []
    for letter, wanted in zip(word, answer, strict=True):
        if letter == wanted:
            marks.append("correct")
        elif letter in spare:
            spare.remove(letter)
            marks.append("present")
        else:
            marks.append("absent")
    return tuple(marks)


class WordIndex:
    """Sets of words as bits, so that a clue filters the whole list in a few operations."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = tuple(words)
        self._at: defaultdict[tuple[str, int], int] = defaultdict(int)
        self._at_least: defaultdict[tuple[str, int], int] = defaultdict(int)
        for number, word in enumerate(self.words):
            for place, letter in enumerate(word):
                self._at[letter, place] |= 1 << number
                self._at_least[letter, word.count(letter, 0, place + 1)] |= 1 << number

    def fitting(self, guesses: Iterable[Guess]) -> Iterator[str]:
        """The words that, as the answer, would have given these marks. They keep their order."""
        left = (1 << len(self.words)) - 1
        for guess in guesses:
            marked = list(zip(guess.word, guess.marks, strict=True)) if guess.word else []
            found = [letter for letter, mark in marked if mark != "absent"]
            for place, (letter, mark) in enumerate(marked):
                left &= self._at[letter, place] if mark == "correct" else ~self._at[letter, place]
                copies = found.count(letter)
                left &= (
                    ~self._at_least[letter, copies + 1]
                    if mark == "absent"
                    else self._at_least[letter, copies]
                )
        while left:
            lowest = left & -left
            yield self.words[lowest.bit_length() - 1]
            left ^= lowest


@cache
def answer_index() -> WordIndex:
    return WordIndex(ANSWERS)


@cache
def guess_index() -> WordIndex:
    """Every allowed guess: possible answers first, and among them words with the commonest letters."""
    frequency = Counter(letter for word in ANSWERS for letter in set(word))
    answers = frozenset(ANSWERS)
    return WordIndex(
        sorted(GUESSES, key=lambda w: (w not in answers, -sum(map(frequency.__getitem__, set(w)))))
    )
