import re
from random import Random

import pytest

from games.word_duel.game import GAME
from games.word_duel.words import ALLOWED, ANSWERS, GUESSES, Guess, answer_index, mark
from tools import word_lists

SIGNS = {"correct": "G", "present": "Y", "absent": "-"}


@pytest.mark.parametrize(
    ("answer", "guess", "signs"),
    [
        ("those", "geese", "---GG"),
        ("dread", "added", "YY-YG"),
        ("abbey", "babes", "YYGG-"),
        ("abide", "speed", "--Y-Y"),
        ("erase", "speed", "Y-YY-"),
        ("crane", "crane", "GGGGG"),
    ],
)
def test_exact_letters_are_marked_first_then_present_ones_from_the_left(answer, guess, signs):
    assert "".join(SIGNS[given] for given in mark(guess, answer)) == signs


def test_every_answer_is_accepted_as_a_guess():
    assert set(ANSWERS) <= ALLOWED


def test_the_lists_are_the_stated_size_and_hold_only_five_letter_words():
    assert (round(len(ANSWERS), -3), round(len(GUESSES), -2)) == (2000, 6500)
    assert all(re.fullmatch("[a-z]{5}", word) for word in GUESSES)
    assert GAME.resources["games/word-duel/words"]() == sorted(ALLOWED)


@pytest.mark.parametrize("word", ["books", "boxes", "tried", "baked", "women", "wrote", "fibre", "moron"])
def test_plurals_past_tenses_british_spellings_and_insults_can_be_guessed_but_are_never_the_answer(word):
    assert word in ALLOWED
    assert word not in ANSWERS


def test_words_that_only_look_inflected_can_be_the_answer():
    assert {"glass", "focus", "speed", "basis", "chaos"} <= set(ANSWERS)


def test_obscenities_are_in_neither_list():
    assert not {"fucks", "whore", "shits"} & ALLOWED


def test_the_index_finds_exactly_the_words_that_would_give_the_marks():
    random = Random(1)
    repeating = [word for word in GUESSES if len(set(word)) < 4]
    for word in random.sample(repeating, 60) + random.sample(GUESSES, 40):
        marks = mark(word, random.choice([answer for answer in ANSWERS if word[1] in answer]))
        fitting = list(answer_index().fitting([Guess(word=word, marks=marks)]))
        assert fitting == [answer for answer in ANSWERS if mark(word, answer) == marks]


@pytest.mark.skipif(not word_lists.SCOWL.exists(), reason="needs Debian's scowl package")
def test_the_committed_lists_are_the_ones_that_the_tool_builds():
    assert word_lists.build(word_lists.SCOWL) == {"guesses": list(GUESSES), "answers": list(ANSWERS)}
