"""The play-by-play of Word Duel, and the sentences that end a game."""

from games.contract import NarrationLine
from games.phrases import Phrase, phrase, who
from games.word_duel.rules import AnswerShown, Burned, Event, Guessed, RoundOver
from games.word_duel.words import SOLVED, Mark

ENDINGS = {
    "solved": phrase("First to find the word."),
    "bothSolved": phrase("Both found the word in the same round."),
    "unsolved": phrase("Nobody found the word."),
}


def narrate(event: Event) -> list[NarrationLine]:
    match event:
        case Guessed(seat=seat, word=None):
            return [NarrationLine(3, phrase("{who} makes a guess.", who=who(seat)))]
        case Guessed(seat=seat, word=str(word)):
            return [NarrationLine(2, phrase("{who} guesses {word}.", who=who(seat), word=word.upper()))]
        case Burned(seat=seat):
            return [NarrationLine(2, phrase("{who} loses this round's guess.", who=who(seat)))]
        case RoundOver():
            return [
                NarrationLine(2, _score(event.round, seat, row))
                for seat, row in enumerate(event.marks)
                if row
            ]
    assert isinstance(event, AnswerShown)
    return [NarrationLine(1, phrase("The word was {word}.", word=event.word.upper()))]


def _score(number: int, seat: int, marks: tuple[Mark, ...]) -> Phrase:
    if marks == SOLVED:
        return phrase("Round {round}: {who} finds the word!", round=number, who=who(seat))
    return phrase(
        "Round {round}: {who} has {correct} in place and {present} elsewhere.",
        round=number,
        who=who(seat),
        correct=marks.count("correct"),
        present=marks.count("present"),
    )
