from dataclasses import asdict
from random import Random

import pytest

from games.battleship.fleet import BERTHS, CELLS, cell_numbers, fleet_cells
from games.battleship.game import GAME
from tests.games.battleship import laws
from tests.games.battleship.seas import fleet
from tests.games.json_match import JsonMatch

ROWS = "a1> a2> a3> a4> a5>"
COLUMNS = "j1v i1v h1v g1v f1v"


def ships(text):
    return [asdict(ship) for ship in fleet(text)]


def cells(text):
    return [CELLS[number] for number in cell_numbers(fleet_cells(fleet(text)))]


def battle(first=ROWS, second=COLUMNS):
    duel = JsonMatch(GAME, first=0)
    duel.send(0, "place", ships=ships(first))
    duel.send(1, "place", ships=ships(second))
    return duel


def fire(duel, targets):
    """Seat 0's shots. Seat 1 answers each from the bottom of the sea."""
    shots = []
    for cell in targets:
        shots.append(duel.send(0, "fire", cell=cell)[0])
        if not duel.ending:
            duel.send(1, "fire", cell=duel.view(1).legal.cells[-1])
    return shots


def test_the_sea_is_ten_by_ten_with_ships_of_five_four_three_three_and_two():
    seen = JsonMatch(GAME).seen(0)
    assert seen["seas"][0]["grid"] == ["." * 10] * 10
    assert seen["lengths"] == {"carrier": 5, "battleship": 4, "cruiser": 3, "submarine": 3, "destroyer": 2}
    assert [len(berths) for berths in BERTHS.values()] == [120, 140, 160, 160, 180]


def test_letters_are_columns_and_a_ship_runs_right_or_down_from_its_cell():
    assert cells("b7> j1v a1> a3v h10>")[-7:] == ["b7", "c7", "d7", "e7", "f7", "h10", "i10"]


@pytest.mark.parametrize("early", [0, 1])
def test_both_place_at_once_and_the_slower_seats_prompt_stays_the_same(early):
    duel = JsonMatch(GAME, first=1)
    asked = duel.asked
    duel.send(early, "placeRandom")
    assert set(asked) == {0, 1}
    assert duel.asked == {1 - early: asked[1 - early]}
    assert duel.refusal(early, "placeRandom") == "NOT_YOUR_TURN"
    assert duel.send(1 - early, "placeRandom")[-1] == {"type": "battle", "first": 1}
    assert list(duel.asked) == [1]


def test_the_first_shot_falls_to_either_seat_by_default():
    assert {JsonMatch(GAME, seed=seed).state.turn for seed in range(10)} == {0, 1}


def test_ships_may_touch_and_come_in_any_order_and_letter_case():
    duel = JsonMatch(GAME)
    duel.send(
        0, "place", ships=[{k: f" {v.upper()} " for k, v in ship.items()} for ship in ships(ROWS)[::-1]]
    )
    assert duel.seen(0)["seas"][0]["ships"] == ships(ROWS)


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        (ships("g1> a2> a3> a4> a5>"), "OFF_BOARD"),
        (ships("a1> a2> a3> a4> j10v"), "OFF_BOARD"),
        (ships("a1> e1v a3> a4> a5>"), "SHIPS_OVERLAP"),
        (ships("k1> a2> a3> a4> a5>"), "INVALID_CELL"),
        ([], "INVALID_FLEET"),
        (ships(ROWS)[:4], "INVALID_FLEET"),
        (ships(ROWS) + ships(COLUMNS)[4:], "INVALID_FLEET"),
        (ships(ROWS)[:4] + ships(COLUMNS)[:1], "INVALID_FLEET"),
        ([ship | {"direction": "up"} for ship in ships(ROWS)], "INVALID_FLEET"),
    ],
)
def test_an_unlawful_fleet_is_refused(sent, code):
    assert JsonMatch(GAME).refusal(0, "place", ships=sent) == code


def test_nobody_fires_before_placing_or_places_again_afterwards():
    assert JsonMatch(GAME).refusal(0, "fire", cell="a1") == "WRONG_PHASE"
    assert battle().refusal(0, "placeRandom") == "WRONG_PHASE"


def test_each_fires_one_shot_in_turn_even_after_a_hit():
    duel = battle()
    assert duel.refusal(1, "fire", cell="a1") == "NOT_YOUR_TURN"
    assert duel.send(0, "fire", cell=" J1 ") == [{"type": "shot", "seat": 0, "cell": "j1", "result": "hit"}]
    assert list(duel.asked) == [1]


def test_a_ship_is_named_only_when_it_sinks():
    shots = fire(battle(), ["a1", "f1", "f2"])
    assert [shot["result"] for shot in shots] == ["miss", "hit", "sunk"]
    assert [shot.get("ship", "no key") for shot in shots] == ["no key", "no key", "destroyer"]


@pytest.mark.parametrize("cell", ["a1", "j1"])
def test_a_repeated_cell_is_refused_and_no_longer_offered(cell):
    duel = battle()
    fire(duel, [cell])
    assert duel.refusal(0, "fire", cell=cell) == "ALREADY_FIRED"
    assert set(CELLS) - {move.cell for move in GAME.moves(duel.view(0))} == {cell}


@pytest.mark.parametrize("cell", ["", "a0", "a11", "k1", "7b", "а1", "a١"])
def test_a_cell_off_the_sea_or_in_another_script_is_refused(cell):
    assert battle().refusal(0, "fire", cell=cell) == "INVALID_CELL"


def test_sinking_the_last_ship_wins_at_once_and_shows_both_fleets():
    duel = battle()
    fire(duel, cells(COLUMNS))
    assert duel.ending == ("sunk", (0,))
    assert [sea["ships"] for sea in duel.seen(None)["seas"]] == [ships(ROWS), ships(COLUMNS)]
    assert duel.events(1, step=0)[0]["ships"] == ships(ROWS)
    assert duel.earned(0) == {"dead-reckoning", "first-salvo", "not-a-scratch"}
    assert duel.earned(1) == set()


def test_a_timeout_places_a_fleet_and_later_fires_at_an_untried_cell():
    duel = JsonMatch(GAME, first=0)
    for step in range(40):
        duel.time_out(step % 2)
        laws.check(duel.state)
    assert len(duel.view(0).legal.cells) == 100 - 19


def test_a_wreck_is_located_only_as_far_as_the_shots_tell():
    def places(duel):
        return {
            wreck["ship"]: [p["at"] for p in wreck["places"]] for wreck in duel.seen(0)["seas"][1]["sunk"]
        }

    duel = battle(second="a10> a9> a8> c1> a1>")
    fire(duel, ["a1", "c1", "b1"])
    assert places(duel) == {"destroyer": ["a1", "b1"]}
    fire(duel, ["d1", "e1"])
    assert places(duel) == {"destroyer": ["a1"], "submarine": ["c1"]}


@pytest.mark.parametrize("viewer", [0, None])
def test_two_fleets_that_answer_the_same_shots_alike_look_the_same_on_every_path(viewer):
    twins = [battle(second="a10> a9> a8> c1> a1>"), battle(second="j1v i1v a1v f5> b1>")]
    for cell in ["a1", "c1", "e7", "b1"]:
        for duel in twins:
            fire(duel, [cell])
        assert twins[0].everything_shown(viewer) == twins[1].everything_shown(viewer)
    assert twins[0].seen(viewer)["seas"][1]["sunk"]
    assert twins[0].everything_shown(1) != twins[1].everything_shown(1)


def test_a_spectator_sees_neither_fleet():
    assert battle().everything_shown(None) == battle(COLUMNS, ROWS).everything_shown(None)


def test_resigning_works_while_placing_and_shows_what_was_placed():
    duel = JsonMatch(GAME)
    duel.send(0, "place", ships=ships(ROWS))
    duel.send(0, "resign")
    assert duel.ending == ("resign", (1,))
    assert [sea["ships"] for sea in duel.seen(None)["seas"]] == [ships(ROWS), None]


def test_the_text_board_shows_the_rivals_sea_first():
    duel = battle()
    fire(duel, ["f1", "f2", "j1", "a1"])
    lines = GAME.text(duel.view(0)).splitlines()
    assert lines[2:5] == ["Sea of #1 (you fire here):", "   a b c d e f g h i j", " 1 o . . . . * . . . x"]
    assert {"Sunk: destroyer f1-f2", "Hits marked x: j1", " 5 S S . . . . . . . ."} <= set(lines)


def test_a_disguised_fleet_is_still_lawful():
    duel = battle()
    fire(duel, ["f1", "f2", "j1", "a1"])
    for seed in range(20):
        laws.check(laws.disguise(duel.state, None, Random(seed)))
