"""Battleship as text, for an agent or a screen reader."""

from games.battleship.fleet import (
    CELLS,
    COLUMNS,
    HIT,
    SHIPS,
    SIZE,
    UNTRIED,
    Fleet,
    cell_numbers,
    fleet_cells,
    ship_cells,
)
from games.battleship.odds import afloat
from games.battleship.rules import EXAMPLE, BoardView, Sea
from games.codec import Codec

_EXAMPLE: Codec[object] = Codec(type(EXAMPLE))


def located_wrecks(sea: Sea) -> Fleet:
    return tuple(wreck.places[0] for wreck in sea.sunk if len(wreck.places) == 1)


def text(board: BoardView) -> str:
    state = board.state
    lines = [
        "Letters are columns and numbers are rows. . untried, o miss, x hit, * sunk, S ship not yet hit.",
    ]
    for seat in (0, 1) if board.you is None else (1 - board.you, board.you):
        role = "" if board.you is None else " (yours)" if seat == board.you else " (you fire here)"
        sea = state.seas[seat]
        if state.phase == "placing" and not sea.ships:
            lines += ["", f"Sea of #{seat}{role}: {'fleet placed' if sea.placed else 'placing the fleet'}."]
        else:
            lines += ["", f"Sea of #{seat}{role}:", *_sea(sea)]
    return "\n".join(lines)


def _sea(sea: Sea) -> list[str]:
    signs = list("".join(sea.grid))
    for number in cell_numbers(fleet_cells(sea.ships or ())):
        signs[number] = "S" if signs[number] == UNTRIED else HIT
    for number in cell_numbers(fleet_cells(located_wrecks(sea))):
        signs[number] = "*"
    facts = {
        "Afloat": [f"{ship} ({SHIPS[ship]})" for ship in afloat(sea)],
        "Sunk": [
            f"{wreck.ship} {' or '.join(_span(ship_cells(p)) for p in wreck.places)}" for wreck in sea.sunk
        ],
        "Hits marked x": [cell for cell, sign in zip(CELLS, signs, strict=True) if sign == HIT],
        "Last shot": [sea.last_shot] if sea.last_shot else [],
    }
    return [
        f"   {' '.join(COLUMNS)}",
        *(f"{row + 1:2} {' '.join(signs[row * SIZE : (row + 1) * SIZE])}" for row in range(SIZE)),
        *(f"{title}: {', '.join(items)}" for title, items in facts.items() if items),
    ]


def _span(cells: int) -> str:
    first, *_, last = cell_numbers(cells)
    return f"{CELLS[first]}-{CELLS[last]}"


def how_to_act(board: BoardView) -> str:
    if board.state.phase == "firing":
        return 'Send {"type":"fire","cell":"CELL"} with an untried cell of the other sea, from a1 to j10.'
    lengths = ", ".join(f"{ship} {length}" for ship, length in SHIPS.items())
    return (
        f'Send {{"type":"placeRandom"}}, or place all five ships ({lengths}) from their top or left ends, '
        f"in this form: {_EXAMPLE.encode(EXAMPLE).decode()}"
    )
