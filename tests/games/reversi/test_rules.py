import pytest

from games import narration, play
from games.bitboards import single_bits
from games.reversi.bitboard import flips, placements
from games.reversi.game import GAME
from games.reversi.rules import Place, names
from tests.games import board_games
from tests.games.open_spiel import compare_random_games
from tests.games.reversi.positions import BLACK_PASSES, WIPEOUT, after, played, position


def flipped(black, white, cell):
    return set(board_games.move(GAME, position(black, white), Place(cell=cell)).events[0].flipped)


@pytest.mark.parametrize("first", [0, 1])
def test_white_starts_on_d4_and_e5_and_black_moves_first(first):
    state = board_games.opening(GAME, first)
    assert (names(state.discs[first]), names(state.discs[1 - first])) == (("e4", "d5"), ("d4", "e5"))
    assert state.black == state.turn == first
    assert board_games.turn_view(GAME, state).legal.cells == ("d3", "c4", "f5", "e6")


def test_a_move_flips_what_it_traps_and_its_event_repeats_the_cell():
    step = played("d3")[-1]
    assert GAME.events_codec.dump(list(step.events)) == [
        {"type": "placed", "seat": 0, "cell": "d3", "flipped": ["d4"]}
    ]
    seen = GAME.view(step.state, None).state
    assert (seen.board[2][3], seen.board[3][3], seen.counts, seen.turn) == (0, 0, (4, 1), 1)


def test_discs_flip_in_all_eight_directions_at_once():
    ring = "c3 d3 e3 c4 e4 c5 d5 e5"
    assert flipped("b2 d2 f2 b4 f4 b6 d6 f6", ring, "d4") == set(ring.split())


@pytest.mark.parametrize(
    ("end", "run", "cell"),
    [("a1", "b2 c3 d4 e5 f6 g7", "h8"), ("h8", "b8 c8 d8 e8 f8 g8", "a8"), ("h8", "h2 h3 h4 h5 h6 h7", "h1")],
)
def test_a_run_of_six_flips_whole(end, run, cell):
    assert flipped(end, run, cell) == set(run.split())


def test_a_run_stops_at_a_gap_or_at_your_own_disc():
    assert flipped("c1 e1 a4", "b1 d1 a2", "a1") == {"b1"}


def test_flipped_discs_flip_nothing_themselves():
    assert flipped("c1 b3", "b1 b2", "a1") == {"b1"}


def test_a_run_does_not_wrap_round_the_edge():
    assert board_games.refusal(GAME, position("g1", "h1"), Place(cell="a2")) == "NO_FLIP"


@pytest.mark.parametrize(
    ("cell", "code"),
    [
        ("a1", "NO_FLIP"),
        ("c3", "NO_FLIP"),
        ("d4", "CELL_TAKEN"),
        ("i1", "INVALID_CELL"),
        ("", "INVALID_CELL"),
    ],
)
def test_a_bad_cell_is_refused_with_its_cause(cell, code):
    assert board_games.refusal(GAME, after(""), Place(cell=cell)) == code


def test_a_cell_may_be_typed_in_capitals_with_spaces_around_it():
    assert GAME.action_codec.parse('{"type": "place", "cell": " D3 "}') == Place(cell="d3")


def test_a_player_with_no_move_passes_within_the_same_step():
    step = played(BLACK_PASSES)[-1]
    view = board_games.turn_view(GAME, step.state)
    assert [(event.type, event.seat) for event in step.events] == [("placed", 1), ("passed", 0)]
    assert (step.state.result, view.you, view.state.passed) == (None, 1, 0)
    assert sorted(view.legal.cells) == ["b4", "c3", "g3"]


def test_a_pass_is_announced_as_a_key_event_and_on_the_text_board():
    step = played(BLACK_PASSES)[-1]
    told = narration.narrate_step(GAME, step.events)[-1]
    assert (told.tier, board_games.english(GAME, told.phrase)) == (1, "{0} has no move and passes.")
    assert GAME.text(GAME.view(step.state, 0)).endswith("B had no move and passed.")
    assert GAME.view(after(f"{BLACK_PASSES} b4"), 0).state.passed is None


def test_the_game_ends_when_neither_can_move_even_with_empty_squares():
    step = played(WIPEOUT)[-1]
    assert [event.type for event in step.events] == ["placed", "gameOver"]
    assert (step.state.result.reason, step.state.result.winners) == ("discs", (0,))


@pytest.mark.parametrize(
    ("white", "ranks"), [("a8 b8", {0: 1, 1: 2}), ("a8 b8 c8", {0: 1, 1: 1}), ("a8 b8 c8 d8", {0: 2, 1: 1})]
)
def test_most_discs_win_and_equal_counts_draw(white, ranks):
    result = board_games.move(GAME, position("a1", f"b1 {white}"), Place(cell="c1")).state.result
    assert {standing.seat: standing.rank for standing in result.standings} == ranks


def test_a_timeout_plays_the_first_legal_cell_in_reading_order():
    assert board_games.move(GAME, after(""), play.Timeout()).events[0].cell == "d3"


def test_the_games_of_each_length_match_oeis_a124004():
    positions, counts = [after("").discs], []
    for _ in range(7):
        moves = (
            (mine, theirs, square)
            for mine, theirs in positions
            for square in single_bits(placements(mine, theirs))
        )
        flipping = ((mine | square, theirs, flips(mine, theirs, square)) for mine, theirs, square in moves)
        positions = [(theirs ^ discs, mine | discs) for mine, theirs, discs in flipping]
        counts.append(len(positions))
    counts.append(sum(placements(*sides).bit_count() for sides in positions))
    assert counts == [4, 12, 56, 244, 1396, 8200, 55092, 390216]


def test_random_games_agree_with_open_spiel():
    assert compare_random_games(GAME, range(1000)) > 59_000
