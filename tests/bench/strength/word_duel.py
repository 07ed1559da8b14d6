"""Word Duel: Hard over every answer and every choice that it can make, and the levels against each other."""

from collections import defaultdict
from functools import cache
from statistics import fmean

from games.selfplay import house_bot
from games.word_duel.bot import best_candidates
from games.word_duel.game import GAME
from games.word_duel.words import ANSWERS, mark
from tests.bench.strength.series import random_play, series


@cache
def still_needed(left, made):
    """The mean and the largest number of further guesses, over these answers and all of Hard's choices."""
    outcomes = [after(word, left, made) for word in best_candidates(left, made)]
    return fmean(mean for mean, _ in outcomes), max(most for _, most in outcomes)


def after(word, left, made):
    groups = defaultdict(list)
    for answer in left:
        if answer != word:
            groups[mark(word, answer)].append(answer)
    further = [(len(group), *still_needed(tuple(group), made + 1)) for group in groups.values()]
    mean = sum(size * mean for size, mean, _ in further) / len(left)
    return 1 + mean, 1 + max((most for _, _, most in further), default=0)


if __name__ == "__main__":
    easy, medium, hard = (house_bot(GAME, level) for level in ("low", "medium", "high"))
    series("Hard against Medium", GAME, hard, medium, 1000)
    series("Medium against Easy", GAME, medium, easy, 1000)
    mean, most = still_needed(ANSWERS, 0)
    print(f"word-duel: Hard needs {mean:.3f} guesses over all {len(ANSWERS):,} answers, and at most {most}")
    random_play(GAME)
