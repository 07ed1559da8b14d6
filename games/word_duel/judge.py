"""Word Duel's judge. A guess is worth what it does to the number of guesses that are still needed."""

from collections.abc import Sequence
from math import log2

from games.review.chance_model import ChanceModel, Features, Side, two_sides
from games.review.judge import Assessment, Decision, Judge, compare_values
from games.word_duel import bot
from games.word_duel.rules import ROUNDS, BoardView, MakeGuess, State, moves, own_guesses
from games.word_duel.words import ANSWERS, Guess, answer_index

_DOUBT = 0.08
"""The judge does not weigh a gamble against a rival who is close, and takes the common words as known."""
_LASTING_SHARE = 0.75
"""Games that are played to their end show this share of the gap between two guesses that the model does."""


def _guesses_needed(words_left: float) -> float:
    return 2 - 1 / words_left + 0.16 * max(0, log2(words_left / 3))


def _features(needed: float, rival_needed: float) -> Features:
    return {"guesses_ahead": rival_needed - needed}


def sides(state: State) -> list[Side]:
    finished = (made[: state.rounds_played] for made in state.guesses)
    first, second = (_guesses_needed(len(list(answer_index().fitting(made)))) for made in finished)
    return two_sides(0, _features(first, second))


def _words_left_by_marks(made: Sequence[Guess]) -> float:
    """A rough count of a rival's remaining words, from their marks alone."""
    shares = (0.3 ** guess.marks.count("correct") * 0.5 ** guess.marks.count("present") for guess in made)
    return max(1, len(ANSWERS) * 0.2 ** len(made) * min(shares, default=1))


def assess(decision: Decision[State, BoardView, MakeGuess]) -> Assessment:
    from games.word_duel.guess_costs import costs

    board, made = decision.view, own_guesses(decision.view)
    left = tuple(answer_index().fitting(made))
    guesses = [decision.played, bot.choose(board, "high", decision.random), *moves(board)]
    if len(made) == ROUNDS - 1:
        # Finding the word in the last round turns a draw into a win, or a loss into a draw.
        values = {guess: (guess.word in left) / len(left) / 2 for guess in guesses}
        return compare_values(values, decision.played, _DOUBT)
    rival_needed = _guesses_needed(_words_left_by_marks(board.state.guesses[1 - decision.seat]))

    def worth(needed_afterwards: float) -> float:
        return _LASTING_SHARE * MODEL.chance_of_lead(_features(1 + needed_afterwards, rival_needed))

    values = dict(zip(guesses, map(worth, costs([one.word for one in guesses], left).tolist()), strict=True))
    assessment = compare_values(values, decision.played, _DOUBT)
    # The worst guess is one that tells nothing, such as a word that was tried before.
    stake = values[assessment.best] - worth(_guesses_needed(len(left)))
    return assessment._replace(stake=max(stake, assessment.stake))


MODEL = ChanceModel(__file__, sides)
JUDGE = Judge(chances=MODEL.chances, assess=assess)
