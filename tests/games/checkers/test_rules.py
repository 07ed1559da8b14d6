from collections import Counter
from dataclasses import replace

import pytest

from games import play
from games.checkers.game import GAME
from games.checkers.rules import position_from_state
from tests.games import board_games
from tests.games.checkers.positions import path, position
from tests.games.open_spiel import compare_random_games

SHUFFLE = ["a1 b2", "h8 g7", "b2 a1", "g7 h8"]


def routes(state):
    return {" ".join(route.path) for route in board_games.turn_view(GAME, state).legal.routes}


def after(state, *paths):
    return board_games.steps(GAME, state, map(path, paths))[-1].state


def seen(state):
    return GAME.view(state, None).state


@pytest.mark.parametrize("first", [0, 1])
def test_the_first_player_starts_on_ranks_one_to_three_and_a1_is_dark(first):
    board = seen(board_games.opening(GAME, first))
    assert " ".join(board.men[first]) == "a1 c1 e1 g1 b2 d2 f2 h2 a3 c3 e3 g3"
    assert " ".join(board.men[1 - first]) == "b6 d6 f6 h6 a7 c7 e7 g7 b8 d8 f8 h8"
    assert (board.turn, board.kings) == (first, ((), ()))


def test_a_man_steps_diagonally_forwards_only():
    assert routes(position("d4", "e7")) == {"d4 c5", "d4 e5"}
    assert routes(position("d4", "e7", turn=1)) == {"e7 d6", "e7 f6"}


def test_a_king_steps_one_square_either_way():
    assert routes(position("D4", "h8")) == {"d4 c5", "d4 e5", "d4 c3", "d4 e3"}


def test_no_move_wraps_round_an_edge():
    assert routes(position("H4 A5", "a3 h6")) == {"h4 g5", "h4 g3", "a5 b6", "a5 b4"}


def test_a_man_captures_forwards_only_and_a_king_backwards_too():
    assert routes(position("d4", "c3 e5")) == {"d4 f6"}
    assert routes(position("D4", "c3 e5")) == {"d4 f6", "d4 b2"}


def test_a_man_may_capture_a_king():
    board = seen(after(position("d4", "E5 b8"), "d4 f6"))
    assert (board.men, board.kings) == ((("f6",), ("b8",)), ((), ()))


def test_a_jump_needs_a_rival_to_leap_and_an_empty_square_behind():
    assert routes(position("c3 b4", "d4 e5")) == {"b4 a5", "b4 c5"}


def test_capturing_is_compulsory():
    state = position("a1 d4", "e5")
    assert board_games.turn_view(GAME, state).legal.must_capture
    assert board_games.refusal(GAME, state, path("a1 b2")) == "MUST_CAPTURE"


def test_any_capture_may_be_chosen_not_only_the_longest():
    assert routes(position("c3", "b4 d4 f6")) == {"c3 a5", "c3 e5 g7"}


def test_a_chain_that_forks_offers_each_branch():
    assert routes(position("c1", "d2 d4 f4 d6")) == {"c1 e3 g5", "c1 e3 c5 e7"}


def test_half_a_chain_is_refused_and_so_are_its_ends_alone():
    state = position("c3", "d4 f6")
    assert board_games.refusal(GAME, state, path("c3 e5")) == "CHAIN_UNFINISHED"
    assert board_games.refusal(GAME, state, path("c3 g7")) == "CHAIN_UNFINISHED"


def test_a_moves_event_repeats_its_path_and_lists_what_it_took():
    events = board_games.move(GAME, position("c3", "d4 f6 b8"), path("c3 e5 g7")).events
    assert GAME.events_codec.dump(list(events)) == [
        {"type": "moved", "seat": 0, "path": ["c3", "e5", "g7"], "captured": ["d4", "f6"], "crowned": False}
    ]


def test_a_man_on_the_far_rank_is_crowned():
    assert seen(after(position("c7", "b2"), "c7 d8", "b2 a1")).kings == (("d8",), ("a1",))


def test_crowning_ends_the_move():
    state = position("b6", "c7 e7")
    assert routes(state) == {"b6 d8"}
    assert board_games.refusal(GAME, state, path("b6 d8 f6")) == "ILLEGAL_MOVE"
    assert board_games.move(GAME, state, path("b6 d8")).events[0].crowned


def test_a_king_jumps_on_through_the_far_rank_and_is_not_crowned_again():
    assert routes(position("B6", "c7 e7")) == {"b6 d8 f6"}
    assert not board_games.move(GAME, position("C7", "h6"), path("c7 d8")).events[0].crowned


def test_a_king_may_capture_in_a_circle_and_land_where_it_began():
    state = position("E1", "d2 f2 d4 f4 b8")
    assert routes(state) == {"e1 c3 e5 g3 e1", "e1 g3 e5 c3 e1"}
    board = seen(after(state, "e1 c3 e5 g3 e1"))
    assert (board.men, board.kings) == (((), ("b8",)), (("e1",), ()))


def test_no_piece_is_jumped_twice():
    assert routes(position("C3", "d4")) == {"c3 e5"}


@pytest.mark.parametrize(
    ("cells", "code"),
    [
        ("c3 c4", "INVALID_CELL"),
        ("c3 z9", "INVALID_CELL"),
        ("b6 a5", "NOT_YOUR_PIECE"),
        ("d4 e5", "NOT_YOUR_PIECE"),
        ("c3 e5", "ILLEGAL_MOVE"),
        ("c3 c3", "ILLEGAL_MOVE"),
        ("b2 c3", "ILLEGAL_MOVE"),
        ("c3 d4 e5", "ILLEGAL_MOVE"),
    ],
)
def test_a_bad_path_is_refused_with_its_cause(cells, code):
    assert board_games.refusal(GAME, board_games.opening(GAME), path(cells)) == code


def test_a_path_may_be_typed_in_capitals_but_must_have_a_possible_length():
    assert GAME.action_codec.parse('{"type": "move", "path": ["C3", " d4"]}') == path("c3 d4")
    for length in (0, 1, 14):
        with pytest.raises(ValueError, match="path"):
            GAME.action_codec.load({"type": "move", "path": ["c3"] * length})


def test_losing_the_last_piece_loses():
    result = after(position("c3", "d4"), "c3 e5").result
    assert (result.reason, result.winners) == ("captured", (0,))


def test_having_no_move_loses():
    result = after(position("g1 c3", "h2"), "c3 d4").result
    assert (result.reason, result.winners) == ("blocked", (0,))


def test_the_third_repetition_draws():
    state = after(position("A1", "H8"), *SHUFFLE, *SHUFFLE[:3])
    assert state.result is None
    result = after(state, SHUFFLE[3]).result
    assert (result.reason, result.winners, len(result.standings)) == ("repetition", (), 2)


def test_the_mover_is_told_which_move_would_repeat():
    view = board_games.turn_view(GAME, after(position("A1", "H8"), *SHUFFLE, *SHUFFLE[:3]))
    assert {route.path[1]: route.repeats for route in view.legal.routes} == {
        "h8": 2,
        "f8": 0,
        "f6": 0,
        "h6": 0,
    }
    assert "g7-h8 would draw by repetition." in GAME.text(view)


def test_a_position_that_arose_from_a_mans_move_counts_as_its_first_time():
    state = after(position("A1", "H8 b8", turn=1), "b8 a7", *SHUFFLE, *SHUFFLE)
    assert state.result.reason == "repetition"


def quiet_for(moves, state):
    return replace(state, earlier=tuple((number, 0) for number in range(moves)))


def test_forty_moves_each_with_no_capture_and_no_man_moved_draw():
    state = after(quiet_for(78, position("A1", "H8")), "a1 b2")
    assert (state.result, seen(state).quiet_moves) == (None, 79)
    assert after(state, "h8 g7").result.reason == "quiet"


@pytest.mark.parametrize(("rising", "falling", "move"), [("A1 c3", "H8", "c3 d4"), ("A1", "b2 H8", "a1 c3")])
def test_a_mans_move_or_a_capture_restarts_that_count(rising, falling, move):
    state = after(quiet_for(79, position(rising, falling)), move)
    assert (state.result, seen(state).quiet_moves) == (None, 0)


def test_a_win_on_the_last_quiet_move_stands():
    assert after(quiet_for(79, position("F2", "h2")), "f2 g1").result.reason == "blocked"


def test_a_timeout_plays_the_first_legal_route_in_full():
    assert board_games.move(GAME, board_games.opening(GAME), play.Timeout()).events[0].path == ("a3", "b4")
    assert board_games.move(GAME, position("c3", "d4 f6"), play.Timeout()).events[0].path == (
        "c3",
        "e5",
        "g7",
    )


def test_the_games_of_each_length_match_oeis_a133046():
    ways, counts = Counter([position_from_state(board_games.opening(GAME))]), []
    for _ in range(8):
        reached = Counter()
        for board, count in ways.items():
            for route in board.routes():
                reached[board.after(route)] += count
        ways = reached
        counts.append(ways.total())
    assert counts == [7, 49, 302, 1469, 7361, 36768, 179740, 845931]


def test_random_games_agree_with_open_spiel():
    assert compare_random_games(GAME, range(500)) > 30_000
