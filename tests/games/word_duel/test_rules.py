import pytest

from games.word_duel.game import GAME
from games.word_duel.rules import State
from games.word_duel.words import ANSWERS, mark
from tests.games.json_match import JsonMatch


def played(*rounds, answer="those"):
    """Each round is seat 0's word and then seat 1's, or seat 0's alone."""
    duel = JsonMatch(GAME, State(answer=answer))
    for words in rounds:
        for seat, word in enumerate(words.split()):
            duel.send(seat, "guess", word=word)
    return duel


def test_the_answer_is_the_first_draw_whoever_is_named_first():
    duel = JsonMatch(GAME, first=1)
    assert duel.state.answer in ANSWERS
    assert duel.dice.cursor == 1
    assert set(duel.asked) == {0, 1}


@pytest.mark.parametrize("early", [0, 1])
def test_both_guess_at_once_and_the_slower_seats_prompt_stays_the_same(early):
    duel = played()
    asked = duel.asked
    duel.send(early, "guess", word="crane")
    assert duel.asked == {1 - early: asked[1 - early]}
    assert duel.refusal(early, "guess", word="slate") == "NOT_YOUR_TURN"
    duel.send(1 - early, "guess", word="slate")
    assert (set(duel.asked), duel.seen(0)["round"]) == ({0, 1}, 2)


def test_a_guess_may_have_capitals_and_spaces_around_it():
    duel = played()
    duel.send(0, "guess", word=" GeEsE\n")
    assert duel.seen(0)["guesses"][0] == [{"word": "geese", "marks": ["absent"] * 3 + ["correct"] * 2}]


@pytest.mark.parametrize(
    ("word", "code"),
    [("zzzzz", "UNKNOWN_WORD")]
    + [(word, "INVALID_WORD") for word in ("", "four", "sixths", "слово", "cr4ne", "éclat")],
)
def test_an_unknown_word_is_refused_and_costs_nothing(word, code):
    duel = played()
    assert duel.refusal(0, "guess", word=word) == code
    assert (0 in duel.asked, duel.seen(0)["guesses"]) == (True, [[], []])


@pytest.mark.parametrize("viewer", [1, None])
def test_others_see_marks_but_not_letters(viewer):
    seen = played("geese crane").seen(viewer)
    assert seen["guesses"][0] == [{"word": None, "marks": list(mark("geese", "those"))}]
    assert seen["answer"] is None


@pytest.mark.parametrize("viewer", [1, None])
def test_speed_gives_no_edge_because_even_a_solve_shows_only_when_the_round_ends(viewer):
    assert played("those").everything_shown(viewer) == played("jumpy").everything_shown(viewer)


@pytest.mark.parametrize("viewer", [0, None])
def test_two_answers_that_give_the_same_marks_look_the_same_on_every_path(viewer):
    one = played("jumpy light", "crane sight", answer="fight")
    other = played("jumpy fight", "crane wight", answer="sight")
    assert one.everything_shown(viewer) == other.everything_shown(viewer)
    assert one.everything_shown(1) != other.everything_shown(1)


def test_the_earlier_solve_wins_once_the_rival_has_had_the_same_round():
    duel = played("crane crane", "those")
    assert duel.ending is None
    duel.send(1, "guess", word="whose")
    assert duel.ending == ("solved", (0,))
    assert played("crane those").ending == ("solved", (1,))


def test_solving_in_the_same_round_draws():
    assert played("crane slate", "those those").ending == ("bothSolved", ())


def test_six_rounds_without_a_solve_draw():
    assert played(*["crane slate"] * 5).ending is None
    assert played(*["crane slate"] * 6).ending == ("unsolved", ())


def test_a_timeout_burns_the_guess():
    duel = played("crane")
    assert duel.time_out(1)[0] == {"type": "burned", "seat": 1, "round": 1}
    assert duel.seen(0)["guesses"][1] == [{"word": None, "marks": []}]
    assert duel.seen(0)["round"] == 2


@pytest.mark.parametrize("finish", [("guess", {"word": "those"}), ("resign", {})])
def test_the_end_shows_the_answer_and_every_word(finish):
    duel = played("crane slate", "geese")
    duel.send(1, finish[0], **finish[1])
    seen = duel.seen(None)
    assert (seen["answer"], seen["round"]) == ("those", 2)
    assert [guess["word"] for guess in seen["guesses"][0]] == ["crane", "geese"]
    assert duel.events(None, step=0)[0]["word"] == "crane"


def test_the_opening_moves_are_the_same_whatever_the_answer():
    assert len({tuple(GAME.moves(JsonMatch(GAME, seed=seed).view(0))) for seed in range(5)}) == 1


def test_the_moves_fit_the_seats_own_marks_and_are_never_a_lone_word():
    moves = GAME.moves(played("crane slate").view(0))
    assert len(moves) == 12
    assert {mark("crane", move.word) for move in moves} == {mark("crane", "those")}
    narrowed = GAME.moves(played("whose slate", "chose slate").view(0))
    assert (narrowed[0].word, len(narrowed)) == ("those", 2)


def test_the_text_board_sums_up_the_clues():
    lines = GAME.text(played("ethos crane").view(0)).splitlines()
    assert {"  1. E T H O S   Y Y Y Y Y", "  1. ? ? ? ? ?   - - - - G", "In the word: E H O S T"} <= set(
        lines
    )


def test_achievements_follow_the_guesses():
    assert played("jumpy crane", "those crane").earned(0) == {"mind-reader", "from-nothing"}
    assert played(*["ethos crane"] * 5, "those crane").earned(0) == {"anagram", "last-word"}
    assert played("those crane").earned(1) == set()
