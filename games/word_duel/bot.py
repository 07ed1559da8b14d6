"""Word Duel's house bot. All that it knows of the answer is its own marks."""

from collections.abc import Sequence
from importlib import import_module
from random import Random

from games.options import Level
from games.phrases import Phrase, phrase, plural_phrase
from games.word_duel.rules import ROUNDS, BoardView, MakeGuess, own_guesses
from games.word_duel.words import ANSWERS, GUESSES, Guess, answer_index, mark, read_list

_CARELESSNESS = 0.75


def choose(board: BoardView, level: Level, random: Random) -> MakeGuess:
    made = own_guesses(board)
    left = tuple(answer_index().fitting(made))
    if level == "low":
        return MakeGuess(word=_careless(made, left, random))
    return MakeGuess(word=random.choice(left if level == "medium" else best_candidates(left, len(made))))


def any_word(board: BoardView, random: Random) -> MakeGuess:
    """A guess that ignores the marks. The listed moves all fit them, so a random one plays as Medium does."""
    return MakeGuess(word=random.choice(GUESSES))


def best_candidates(left: tuple[str, ...], guesses_made: int) -> tuple[str, ...]:
    """The words that Hard chooses among."""
    if len(left) <= 2 or guesses_made == ROUNDS - 1:
        return left
    if len(left) == len(ANSWERS):
        return read_list("openers")
    from games.word_duel.guess_costs import best_guesses

    return best_guesses(left)


def _careless(made: Sequence[Guess], left: Sequence[str], random: Random) -> str:
    """Like a beginner, it keeps the letters that it has found, but often tries ruled-out ones again."""
    if random.random() > _CARELESSNESS - 0.08 * len(made):
        return random.choice(left)
    marked = [
        (place, letter, mark)
        for guess in made
        for place, (letter, mark) in enumerate(zip(guess.word or "", guess.marks, strict=True))
        if mark != "absent"
    ]
    tried = {guess.word for guess in made}
    plausible = [
        word
        for word in ANSWERS
        if all(
            word[place] == letter if mark == "correct" else letter in word for place, letter, mark in marked
        )
        and word not in tried
    ]
    return random.choice(plausible)


def explain(board: BoardView, guess: MakeGuess) -> Phrase:
    left = tuple(answer_index().fitting(own_guesses(board)))
    word = guess.word.upper()
    if len(left) == len(ANSWERS):
        return phrase("{word} tries five common letters, so any marks will rule out most words.", word=word)
    if left == (guess.word,):
        return phrase("{word} is the only common word that fits your marks.", word=word)
    if guess.word in left and (len(left) == 2 or board.state.round == ROUNDS):
        return plural_phrase(
            "{count} common word fits your marks, and {word} is as likely as any.",
            "{count} common words fit your marks, and {word} is as likely as any.",
            len(left),
            word=word,
        )
    marks = [mark(guess.word, answer) for answer in left]
    most = max(map(marks.count, set(marks)))
    if guess.word in left:
        return plural_phrase(
            "{count} common word fits. {word} may be it, and if not it leaves at most {most}.",
            "{count} common words fit. {word} may be it, and if not it leaves at most {most}.",
            len(left),
            word=word,
            most=most,
        )
    return plural_phrase(
        "{count} common word fits. {word} is not one of them, but its marks will leave at most {most}.",
        "{count} common words fit. {word} is not one of them, but its marks will leave at most {most}.",
        len(left),
        word=word,
        most=most,
    )


def warm_up() -> None:
    import_module("games.word_duel.guess_costs")
    answer_index()
