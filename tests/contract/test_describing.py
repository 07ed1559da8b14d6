"""Every game puts its moves into words and marks them, and a person reads all of it in their language."""

import re
from itertools import pairwise
from random import Random
from xml.etree import ElementTree

import pytest

from games import play
from games.board_audience import AGENT
from games.move_marks import CONTROL
from games.phrases import LANGUAGES, seats_named
from games.selfplay import house_bot, random_player
from tests.contract.playing import played, sample

SVG = "{http://www.w3.org/2000/svg}"


@pytest.fixture(scope="session")
def decisions(game, laws):
    """Views with the action that was played from them: the first, and a spread, of each type of action."""
    by_type = {}
    for variant, chooser in (
        (laws.VARIANTS[0], random_player(game)),
        (laws.VARIANTS[-1], house_bot(game, "low")),
    ):
        turns = played(game, variant, chooser, seed="describing")
        for before, turn in pairwise(turns):
            by_type.setdefault(turn.action.type, []).append((before.step.state, turn))
    chosen = (pair for pairs in by_type.values() for pair in sample(pairs, 5))
    return [(game.view(state, turn.seat), turn.action) for state, turn in chosen]


def english_words(game, text):
    """Word Duel's guesses are English in every language, and are written in capitals."""
    return re.findall("[a-z]{3,}" if game.id == "word-duel" else "[A-Za-z]{3,}", text)


def labels(picture):
    return " ".join(label.text for label in ElementTree.fromstring(picture).iter(f"{SVG}text") if label.text)


def test_different_moves_have_different_words_in_every_language(game, decisions):
    """A player who picks from the list of moves has nothing else to tell them apart by."""
    for view, _ in decisions:
        moves = {game.action_codec.encode(move): move for move in game.moves(view)}.values()
        for reader in (AGENT, *map(game.reader, LANGUAGES)):
            assert len({reader.read(game.describe(view, move)) for move in moves}) == len(moves)


def test_a_replay_which_has_no_legal_moves_gets_the_same_words_and_marks(game, decisions):
    for view, action in decisions:
        replayed = view._replace(legal=None)
        assert game.describe(replayed, action) == game.describe(view, action)
        assert game.marks(replayed, action) == game.marks(view, action)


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
    for index in sample(range(1, len(turns)), 10):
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
