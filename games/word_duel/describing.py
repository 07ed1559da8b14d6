"""A guess in words, and as marks on the board."""

from games.move_marks import Mark, control
from games.phrases import Phrase, phrase
from games.word_duel.rules import BoardView, MakeGuess


def describe(board: BoardView, guess: MakeGuess) -> Phrase:
    return phrase("Guess {word}", word=guess.word.upper())


def marks(board: BoardView, guess: MakeGuess) -> list[Mark]:
    """The keys to press, numbered in order, and the row that the word goes in."""
    presses: dict[str, list[str]] = {}
    for number, letter in enumerate(guess.word, start=1):
        presses.setdefault(letter, []).append(str(number))
    keys = (control(f"key-{letter}", label=",".join(numbers)) for letter, numbers in presses.items())
    return [*keys, Mark(place=f"row:{board.you}-{board.state.round}", label=guess.word.upper())]
