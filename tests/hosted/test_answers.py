"""Reading a move from what a model wrote."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.hosted.llm import answers
from games.dice import Dice
from games.registry import GAMES
from tests.hosted.provider import answer

GAME = GAMES["connect-four"]
read = answers.make_reader(GAME, GAME.setup(GAME.types.options(first=0), 2, Dice("00" * 32)).state, 0)


@pytest.mark.parametrize(
    "reply",
    [
        answer("M4"),
        answer(" m4 "),
        f"Here you are:\n```json\n{answer('M4')}\n```",
        f"{answer('M1')} No, wait. {answer('M4')}",
        f'{answer("M4")} which is {{"type":"drop","column":0}}',
        f"<think>{answer('M1')}</think>{answer('M4')}",
        answer("M4", reason=f"They said {answer('M1')}"),
        answer({"type": "drop", "column": 3}),
        answer('{"type": "drop", "column": 3}'),
        '{"move": "M4", "reason": "two\nlines", "say": null}',
    ],
)
def test_the_last_explicit_answer_is_taken(reply):
    assert read(reply).action.column == 3


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        (" \n", "empty"),
        (f"<think>{answer()}</think>", "empty"),
        ("M4", "unparsable"),
        ('M1 {"type":"drop","column":0}\nM2 {"type":"drop","column":1}', "unparsable"),
        (f'{answer("M1")} No: {{"move": "M4",}}', "unparsable"),
        ('{"a":' * 3000, "unparsable"),
        (f"{answer('M1')} No: {answer('M99')}", "illegal"),
        (answer(3), "illegal"),
        (answer("M0"), "illegal"),
        (answer({"type": "resign"}), "illegal"),
        (answer({"type": "timeout"}), "illegal"),
        (answer("\ud800"), "illegal"),
    ],
    ids=range(12),
)
def test_nothing_is_guessed(reply, outcome):
    with pytest.raises(answers.UnusableReply) as raised:
        read(reply)
    assert raised.value.outcome == outcome


THINKING = [
    ("<think>", "</think>"),
    ("<Thinking>", "</Thinking>"),
    ("<thought>", "</thought>"),
    ('<reasoning effort="low">', "</reasoning>"),
    ("<seed:think>", "</seed:think>"),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
    ("<|channel>thought\n", "<channel|>"),
    ("Here is my thought process:", "Here is my response:"),
]


@pytest.mark.parametrize(("opening", "closing"), THINKING)
def test_a_draft_is_never_an_answer(opening, closing):
    draft, final = f"I could play {answer('M1')} but", answer("M4")
    for reply in (opening + draft, opening + draft + closing, f"{draft}{closing} Hmm."):
        with pytest.raises(answers.UnusableReply):
            read(reply)
    for reply in (
        opening + draft + closing + final,
        draft + closing + final,
        final + opening + draft + closing,
        answer("M4", reason=f"I wrote {closing} and {opening}"),
    ):
        assert read(reply).action.column == 3


def test_a_tag_inside_a_draft_does_not_end_it():
    with pytest.raises(answers.UnusableReply):
        read(f"<think><analysis>Hmm.</analysis> Perhaps {answer()}")


JSON = st.recursive(
    st.none() | st.integers() | st.floats() | st.sampled_from(["M1", "drop"]) | st.text(),
    lambda inner: (
        st.lists(inner) | st.dictionaries(st.sampled_from(["move", "say", "type", "column"]), inner)
    ),
    max_leaves=6,
)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.text() | JSON.map(json.dumps), max_size=3).map("".join))
def test_any_reply_is_a_legal_move_or_unusable(reply):
    try:
        found = read(reply)
    except answers.UnusableReply:
        return
    assert found.action.column in range(7)
    assert isinstance(found.say, str)
