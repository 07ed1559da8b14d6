"""All that an agent reads numbers seats, columns and the like as its actions do."""

import re
from random import Random
from xml.etree import ElementTree

import pytest

from games import narration, play
from games.checks.playing import played, spread
from games.contract import RuleError
from games.dice import Dice
from games.phrases import LANGUAGES, in_english, translate, with_names
from games.selfplay import random_player, seed_from


@pytest.fixture(scope="session")
def turns(game, laws):
    return played(game, laws.VARIANTS[0], random_player(game), seed="numbering")


def numbers_in(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def test_a_sentence_that_names_a_field_of_the_action_gives_the_actions_number(game, turns):
    """After `{"column": 3}`, "column" is followed by 3 in the play-by-play and in the coach's words."""
    for index in spread(range(1, len(turns)), 150):
        seat, action, step = turns[index]
        sent = play.dump_action(game, action)
        lines = narration.narrate_step(game, play.visible_events(game, step.events, seat, False))
        view = game.view(turns[index - 1].step.state, seat)
        advice = game.describe(view, action), game.explain(view, action)
        for sentence in map(in_english, [*advice, *(line.phrase for line in lines)]):
            for word, number in re.findall(r"(\w+) (\d+)\b", sentence):
                if type(sent.get(word)) is int:
                    assert sent[word] == int(number), sentence


def test_every_language_gives_an_agent_the_same_numbers(game, turns):
    for turn in spread(turns[1:], 150):
        for line in narration.narrate_step(game, play.visible_events(game, turn.step.events, None, False)):
            for language in LANGUAGES:
                text = with_names(translate(line.phrase, game.translations(language)), "#{}".format)
                assert sorted(numbers_in(text)) == sorted(numbers_in(in_english(line.phrase)))
                assert "[" not in text


def test_text_boards_and_pictures_call_seats_by_their_numbers_from_0(game, laws, turns):
    seats = set(range(laws.VARIANTS[0][0]))
    view = play.view(game, turns[len(turns) // 2].step.state, 0)
    picture = ElementTree.fromstring(game.picture(view))
    labels = " ".join(label.text for label in picture.iter("{http://www.w3.org/2000/svg}text") if label.text)
    assert set(map(int, re.findall(r"#(\d+)", game.text(view)))) == seats
    assert set(map(int, re.findall(r"#(\d+)", labels))) in (set(), seats)


def test_a_refusal_that_gives_a_fields_range_gives_the_range_of_the_legal_moves(game, turns):
    """After `{"column": 99}`, "a column from 0 to 6" must hold every column that can be sent."""
    for turn in spread(turns[:-1], 30):
        state = turn.step.state
        for seat in play.prompts(game, state):
            move = game.action_codec.dump(Random(1).choice(game.moves(game.view(state, seat))))
            for field in (field for field, value in move.items() if type(value) is int):
                with pytest.raises(RuleError) as refused:
                    play.step(
                        game, state, seat, game.action_codec.load(move | {field: 9999}), Dice(seed_from(1))
                    )
                if span := re.search(rf"{field}\b.* from (\d+) to (\d+)", refused.value.message):
                    assert int(span[1]) <= move[field] <= int(span[2])
