"""What holds for every game's observation array and action numbers."""

from dataclasses import replace
from functools import cache
from importlib import import_module
from random import Random
from typing import Any, NamedTuple, get_args

import numpy as np
import pytest

from games import play
from games.bang.state import Pending
from games.checkers.rules import squares_of
from games.default_encoding import MOVES, encoding_of
from games.dice import Dice
from games.registry import GAMES
from games.selfplay import playout, seed_from
from games.word_duel.words import ALLOWED

POSITIONS_OF_A_KIND = 4


class Position(NamedTuple):
    encoding: Any
    state: Any
    seat: int


def laws_of(game):
    return import_module(f"tests.games.{game.folder.name}.laws")


@cache
def positions(game):
    """From a seeded game for each number of seats and each variant: some positions of each kind.

    A position's kind is the kinds of move that it allows, so that the rare ones are all among them.
    """
    variants = laws_of(game).VARIANTS
    variants = [*variants, *((seats, {}) for seats in game.seats if seats not in dict(variants))]

    def player(view, random):
        return game.bot(view, "low", random) if random.random() < 0.7 else random.choice(game.moves(view))

    found = []
    for seed, (seats, config) in enumerate(variants * 2):
        options, by_kind = game.options_codec.load(config), {}
        encoding = encoding_of(game, options, seats)
        for turn in playout(game, [player] * seats, seed, options):
            state = turn.step.state
            for seat in play.prompts(game, state):
                kind = frozenset(move.type for move in game.moves(game.view(state, seat)))
                by_kind.setdefault(kind, []).append(Position(encoding, state, seat))
        enough = max(POSITIONS_OF_A_KIND, 40 // len(by_kind))
        for alike in by_kind.values():
            found += Random(seed).sample(alike, min(len(alike), enough))
        found += [Position(encoding, state, seat) for seat in range(seats)]
    if game.id == "bang":
        found.append(bonesetter_with_dynamite(found[0]))
    return found


def bonesetter_with_dynamite(position):
    """Only a wounded Bonesetter is asked before the check, which few games show."""
    state, seat = position.state, position.seat
    players, hands = list(state.players), list(state.hands)
    players[seat] = players[seat].replaced(
        character="bonesetter", hearts=1, hand_count=2, in_play=("dynamite:2h",)
    )
    hands[seat] = ("wagon:9s", "wagon:9s")
    pending = (*state.pending, Pending(kind="dynamite", seat=seat))
    staged = replace(state, players=tuple(players), hands=tuple(hands), pending=pending, high_noon=False)
    return position._replace(state=staged)


def asked(game):
    return [
        (position, game.view(position.state, position.seat))
        for position in positions(game)
        if not position.state.result
    ]


def walk(encoding, view, chosen, random):
    """Go on at random from those numbers. Yields each longer run of numbers with its move, if it has one."""
    move = encoding.choices(view, chosen[:-1])[chosen[-1]]
    yield chosen, move
    if move is None:
        yield from walk(
            encoding, view, (*chosen, random.choice(list(encoding.choices(view, chosen)))), random
        )


def every_move(encoding, view, chosen=()):
    for number, move in encoding.choices(view, chosen).items():
        yield from [move] if move else every_move(encoding, view, (*chosen, number))


def check_array(encoding, array):
    assert (array.shape, array.dtype) == (encoding.shape, np.float32)
    assert 0 <= array.min() <= array.max() <= 1
    assert array.flags.writeable


def test_every_offered_number_leads_to_a_legal_move_and_every_kind_of_move_is_reached(game):
    random, reached = Random(1), set()
    for (encoding, state, seat), view in asked(game):
        first_choices = encoding.choices(view, ())
        assert first_choices
        for first in first_choices:
            *_, (chosen, move) = walk(encoding, view, (first,), random)
            assert set(chosen) <= set(range(encoding.actions.size))
            play.step(game, state, seat, move, Dice(seed_from(0)))
            reached.add(type(move))
    assert reached == set(get_args(game.types.action) or [game.types.action])


def test_an_array_keeps_its_shape_and_range_and_shows_each_step_of_a_half_made_move(game):
    random = Random(2)
    for encoding, state, seat in positions(game):
        view = play.view(game, state, seat)
        arrays = {(): encoding.observe(view, ())}
        if view.legal:
            unfinished = [number for number, move in encoding.choices(view, ()).items() if move is None]
            for first in random.sample(unfinished, min(2, len(unfinished))):
                for chosen, _ in list(walk(encoding, view, (first,), random))[:-1]:
                    # The order in which cards are named makes no difference.
                    arrays[tuple(sorted(chosen))] = encoding.observe(view, chosen)
        for array in arrays.values():
            check_array(encoding, array)
        assert len({array.tobytes() for array in arrays.values()}) == len(arrays)


def test_positions_with_different_choices_have_different_arrays(game):
    numbers_by_array = {}
    for (encoding, _, _), view in asked(game):
        numbers = set(encoding.choices(view, ()))
        assert numbers_by_array.setdefault(encoding.observe(view, ()).tobytes(), numbers) == numbers


def test_writing_to_an_array_changes_no_later_one(game):
    (encoding, _, _), view = asked(game)[0]
    array = encoding.observe(view, ())
    before = array.copy()
    array[:] = 7
    assert np.array_equal(encoding.observe(view, ()), before)


def test_a_view_that_came_as_json_gives_the_same_array_and_moves(game):
    for (encoding, _, _), view in asked(game)[::4]:
        state, legal = game.visible_state_codec, game.legal_codec
        sent = view._replace(
            state=state.load(state.dump(view.state)), legal=legal.load(legal.dump(view.legal))
        )
        assert np.array_equal(encoding.observe(sent, ()), encoding.observe(view, ()))
        assert encoding.choices(sent, ()) == encoding.choices(view, ())


@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if game.table_rules.secrets])
def test_other_seats_secrets_change_nothing(name):
    game, random = GAMES[name], Random(3)
    for (encoding, state, seat), view in asked(game)[::8]:
        disguised = game.view(laws_of(game).disguise(state, seat, random), seat)
        assert np.array_equal(encoding.observe(disguised, ()), encoding.observe(view, ()))
        assert encoding.choices(disguised, ()) == encoding.choices(view, ())


@pytest.mark.parametrize("name", ["connect-four", "reversi", "checkers"])
def test_a_board_game_numbers_exactly_its_legal_moves(name):
    game = GAMES[name]
    for (encoding, _, _), view in asked(game):
        assert sorted(map(repr, every_move(encoding, view))) == sorted(map(repr, game.moves(view)))


@pytest.mark.parametrize("name", ["connect-four", "reversi", "checkers"])
def test_a_game_looks_the_same_from_either_seat(name):
    game, seen = GAMES[name], []
    for first in (0, 1):
        options = game.types.options(first=first)
        encoding = encoding_of(game, options, 2)
        turns = playout(game, [lambda view, random: game.moves(view)[0]] * 2, 0, options)
        views = [game.view(turn.step.state, first) for turn in turns]
        seen.append([encoding.observe(view, ()).tobytes() for view in views])
    assert seen[0] == seen[1]


def test_both_sides_of_checkers_open_with_the_same_array_and_numbers():
    game = GAMES["checkers"]
    encoding = encoding_of(game, game.types.options(), 2)
    state = game.setup(game.types.options(first=0), 2, Dice(seed_from(0))).state
    views = game.view(state, 0), game.view(replace(state, turn=1), 1)
    assert np.array_equal(*(encoding.observe(view, ()) for view in views))
    assert [sorted(encoding.choices(view, ())) for view in views] == [[33, 36, 37, 40, 41, 44, 45]] * 2


def test_a_half_made_chain_of_jumps_shows_the_piece_where_it_has_landed():
    game = GAMES["checkers"]
    encoding = encoding_of(game, game.types.options(), 2)
    pieces = squares_of(["a1"]), squares_of(["b2", "d4", "b4"])
    view = game.view(game.types.state(pieces=pieces, first=0, turn=0), 0)
    assert encoding.choices(view, ()) == {1: None}
    array = encoding.observe(view, (1,))
    cells = {
        name: np.argwhere(array[:, :, planes.start]).tolist()
        for name, planes in encoding.features.ranges.items()
    }
    assert (cells["my_men"], cells["jumping"], cells["their_men"]) == ([[2, 2]], [[2, 2]], [[3, 1], [3, 3]])
    paths = {number: move.path for number, move in encoding.choices(view, (1,)).items()}
    assert paths == {36: ("a1", "c3", "a5"), 37: ("a1", "c3", "e5")}


def test_word_duel_can_spell_every_listed_word_and_no_other():
    (encoding, _, _), view = asked(GAMES["word-duel"])[0]
    assert {move.word for move in every_move(encoding, view)} == ALLOWED


def test_a_game_without_an_encoding_numbers_its_listed_moves_and_tells_positions_apart():
    game = GAMES["reversi"]
    encoding = encoding_of(replace(game, encoding=None), game.types.options(), 2)
    views, numbers_of = [view for _, view in asked(game)], {}
    for view in views:
        check_array(encoding, encoding.observe(view, ()))
        assert list(encoding.choices(view, ()).values()) == game.moves(view)
        for number, move in encoding.choices(view, ()).items():
            numbers_of.setdefault(move, set()).add(number)
    assert len({encoding.observe(view, ()).tobytes() for view in views}) == len(set(views))
    assert sum(len(numbers) == 1 for numbers in numbers_of.values()) > 0.9 * len(numbers_of)


def test_the_default_encoding_numbers_moves_up_to_its_limit_and_then_refuses():
    game = GAMES["connect-four"]
    _, view = asked(game)[0]

    def choices_among(count):
        moves = [game.types.action(column=column) for column in range(count)]
        plain = replace(game, encoding=None, moves=lambda view: moves)
        return encoding_of(plain, game.types.options(), 2).choices(view, ())

    assert sorted(choices_among(MOVES)) == list(range(MOVES))
    with pytest.raises(ValueError, match="lists 1025 moves"):
        choices_among(MOVES + 1)
