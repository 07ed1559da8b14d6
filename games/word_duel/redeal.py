"""Choosing another answer that fits a seat's own marks, and other words behind the rival's marks."""

from games.dice import Dice
from games.word_duel.rules import State
from games.word_duel.words import Guess, answer_index, mark


def redeal(state: State, seat: int, dice: Dice) -> State:
    own, rivals = state.guesses[seat], state.guesses[1 - seat]
    answers = list(answer_index().fitting(own))
    # The real answer is among these and always fits, so the loop ends.
    while True:
        answer = answers.pop(dice.below(len(answers)))
        found = (_with_same_marks(guess, answer, dice) for guess in rivals[: state.rounds_played])
        retold = tuple(filter(None, found))
        if len(retold) == state.rounds_played:
            break
    if len(rivals) > state.rounds_played:
        # The rival has already guessed in this round, and nothing of that guess has been shown.
        word = dice.choice(list(answer_index().fitting(retold)))
        retold += (Guess(word=word, marks=mark(word, answer)),)
    return State(answer=answer, guesses=(retold, own) if seat else (own, retold))


def _with_same_marks(guess: Guess, answer: str, dice: Dice) -> Guess | None:
    """A guess that this answer marks in the same way, if there is one."""
    from games.word_duel.guess_costs import words_marked

    if guess.word is None:
        return guess
    words = words_marked(guess.marks, answer)
    return Guess(word=dice.choice(words), marks=guess.marks) if words else None
