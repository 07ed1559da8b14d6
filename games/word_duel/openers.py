"""Choose the hard bot's first words: `python -m games.word_duel.openers`.

It has several, because a rival who knew its word could read its marks as a free guess.
"""

from games.word_duel.guess_costs import costs
from games.word_duel.words import ANSWERS, LISTS

COUNT = 16


def best_openers() -> list[str]:
    return [word for _, word in sorted(zip(costs(ANSWERS, ANSWERS), ANSWERS, strict=True))[:COUNT]]


if __name__ == "__main__":
    (LISTS / "openers.txt").write_text("\n".join(best_openers()) + "\n", "utf-8")
