from dataclasses import replace

from games.word_duel.rules import ROUNDS
from games.word_duel.words import ALLOWED, ANSWERS, GUESSES, Guess, answer_index, mark

VARIANTS = [(2, {}), (2, {"first": 1}), (2, {"turnSeconds": 30})]


def check(state):
    first, second = state.guesses
    assert abs(len(first) - len(second)) <= 1
    assert max(len(first), len(second)) <= ROUNDS
    for guess in first + second:
        assert guess.marks == (mark(guess.word, state.answer) if guess.word else ())
        assert guess.word is None or guess.word in ALLOWED


def disguise(state, viewer, random):
    """Another answer that fits the viewer's own marks, and other words behind everyone else's."""
    own = () if viewer is None else state.guesses[viewer]
    answers = list(answer_index().fitting(own)) if own else list(ANSWERS)
    random.shuffle(answers)
    for answer in answers:
        guesses = [
            made if seat == viewer else _retold(made, state.rounds_played, answer, random)
            for seat, made in enumerate(state.guesses)
        ]
        if None not in guesses:
            return replace(state, answer=answer, guesses=tuple(guesses))
    raise AssertionError("The real answer always fits.")


def _retold(made, public_rounds, answer, random):
    start = random.randrange(len(GUESSES))
    retold = []
    for number, guess in enumerate(made):
        if guess.word:
            words = GUESSES[start:] + GUESSES[:start]
            word = next((w for w in words if number >= public_rounds or mark(w, answer) == guess.marks), None)
            if word is None:
                return None
            guess = Guess(word=word, marks=mark(word, answer))
        retold.append(guess)
    return tuple(retold)
