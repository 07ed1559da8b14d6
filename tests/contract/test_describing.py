"""Every built-in game puts its moves into words and marks them, in each reader's language."""

import re
from random import Random
from xml.etree import ElementTree

import pytest

from games import play
from games.board_audience import AGENT
from games.checks import showing
from games.checks.playing import played, spread
from games.move_marks import CONTROL
from games.phrases import seats_named
from games.selfplay import random_player

SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture(scope="session")
def decisions(sample):
    return showing.decisions(sample)


def english_words(game, text):
    """Word Duel's guesses are English in every language, and are written in capitals."""
    return re.findall("[a-z]{3,}" if game.id == "word-duel" else "[A-Za-z]{3,}", text)


def labels(picture):
    return " ".join(label.text for label in ElementTree.fromstring(picture).iter(f"{SVG}text") if label.text)


def test_the_words_name_the_seat_that_an_action_is_aimed_at(game, decisions):
    for view, _ in decisions:
        for move in game.moves(view):
            sent = play.dump_action(game, move)
            aimed_at = [
                sent[field] for field in ("target", "victim", "partner") if sent.get(field) is not None
            ]
            named = list(seats_named(game.describe(view, move)))
            assert view.you not in named
            if aimed_at:
                assert named == aimed_at
                assert f"seat:{aimed_at[0]}" in [mark.place for mark in game.marks(view, move)]


def test_every_move_is_marked_and_the_picture_draws_each_mark_that_is_not_on_a_control(game, decisions):
    for view, action in decisions:
        marks = game.marks(view, action)
        assert marks
        picture = ElementTree.fromstring(game.picture(view, AGENT, marks))
        drawn = picture.findall(f".//{SVG}g[@class='mark']")
        assert len(drawn) == sum(not mark.place.startswith(CONTROL) for mark in marks)


def test_marks_on_a_spectators_picture_leave_out_the_cards_of_a_hidden_hand(game, laws):
    turns = played(game, laws.VARIANTS[0], random_player(game), seed="describing")
    for index in spread(range(1, len(turns)), 10):
        state, (seat, action, _) = turns[index - 1].step.state, turns[index]
        marks, watched = game.marks(game.view(state, seat), action), game.view(state, None)
        public = [mark for mark in marks if not mark.place.startswith("card:")]
        assert game.picture(watched, AGENT, marks) == game.picture(watched, AGENT, public)


def test_a_russian_reads_no_english_and_no_seat_number_from_0(game, decisions):
    reader = game.reader("ru")
    for view, action in decisions:
        moves = [action, *Random(1).choices(game.moves(view), k=5)]
        sentences = [game.explain(view, action), *(game.describe(view, move) for move in moves)]
        for text in (
            *map(reader.read, sentences),
            game.text(view, reader),
            labels(game.picture(view, reader)),
        ):
            assert not english_words(game, text), text
            assert "#" not in text


def test_a_persons_text_board_has_the_tables_names(game, laws, decisions):
    view, _ = decisions[0]
    text = game.text(view, game.reader("en", lambda seat: f"<{{{seat}}}[0]>"))
    assert set(re.findall(r"<\{(\d)\}\[0\]>", text)) == set(map(str, range(laws.VARIANTS[0][0])))
