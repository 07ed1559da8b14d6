from collections import defaultdict
from random import Random
from statistics import fmean

import pytest

from games.options import LEVELS
from games.phrases import translate
from games.selfplay import house_bot
from games.word_duel import bot, guess_costs, openers
from games.word_duel.game import GAME
from games.word_duel.rules import ROUNDS, MakeGuess, State
from games.word_duel.words import ANSWERS, GUESSES, SOLVED, mark, read_list
from tests.games.json_match import JsonMatch


def guesses_needed(player, answer, random):
    """Seven for a failure."""
    duel = JsonMatch(GAME, State(answer=answer))
    while not duel.ending:
        duel.step(0, player(duel.view(0), random))
        duel.time_out(1)
    return len(duel.state.guesses[0]) + (duel.state.guesses[0][-1].marks != SOLVED)


def mean_guesses(player):
    random = Random(1)
    return fmean(guesses_needed(player, answer, random) for answer in ANSWERS[::16])


def test_the_searchs_marks_are_the_rules_marks():
    words = Random(1).sample([word for word in GUESSES if len(set(word)) < 5], 120)
    digits = {"absent": "0", "present": "1", "correct": "2"}
    expected = [
        [int("".join(digits[m] for m in mark(guess, answer)), 3) for answer in words] for guess in words
    ]
    assert guess_costs.patterns(words, words).tolist() == expected


def test_the_committed_openers_are_the_ones_that_the_command_finds():
    assert list(read_list("openers")) == openers.best_openers()


def test_hard_finds_every_answer_in_time_and_averages_under_3_55():
    def rounds(left, made):
        word, groups = bot.best_candidates(left, made)[0], defaultdict(list)
        for answer in left:
            groups[mark(word, answer)].append(answer)
        for marks, group in groups.items():
            yield from [made + 1] if marks == SOLVED else rounds(tuple(group), made + 1)

    needed = list(rounds(ANSWERS, 0))
    assert len(needed) == len(ANSWERS)
    assert max(needed) <= ROUNDS
    assert fmean(needed) <= 3.55


def test_hard_does_not_gamble_on_three_words_with_two_guesses_left():
    left = ("boxer", "foyer", "mower")
    for word in bot.best_candidates(left, ROUNDS - 2):
        assert len({mark(word, answer) for answer in left}) == 3


def test_each_level_needs_fewer_guesses_than_the_one_below():
    easy, medium, hard = (mean_guesses(house_bot(GAME, level)) for level in LEVELS)
    assert hard + 0.2 < medium < easy - 0.2


def test_an_agent_that_takes_the_first_listed_move_plays_sensibly():
    assert mean_guesses(lambda view, random: GAME.moves(view)[0]) < 4


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_plays_the_same_word_whichever_answer_gave_its_marks(level):
    words = set()
    for answer in ("fight", "light", "sight"):
        duel = JsonMatch(GAME, State(answer=answer))
        duel.send(0, "guess", word="jumpy")
        duel.send(1, "guess", word="crane")
        duel.send(1, "guess", word=answer)
        words.add(GAME.bot(duel.view(0), level, Random(5)))
    assert len(words) == 1


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_can_take_over_after_burned_guesses(level):
    duel = JsonMatch(GAME)
    for turn in range(2 * (ROUNDS - 1)):
        duel.time_out(turn % 2)
    assert GAME.bot(duel.view(0), level, Random(1)).word in ANSWERS


def test_the_coach_says_why_a_word_that_cannot_be_right_is_worth_guessing():
    duel = JsonMatch(GAME, State(answer="fight"))
    duel.send(0, "guess", word="wight")
    duel.time_out(1)
    advice = translate(GAME.explain(duel.view(0), MakeGuess(word="flame")), GAME.translations("en"))
    assert advice == "8 common words fit. FLAME is not one of them, but its marks will leave at most 4."
