"""Battleship as text, for an agent or a screen reader."""

from games.battleship.describing import SHIP_NAMES, span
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
)
from games.battleship.odds import afloat
from games.battleship.rules import EXAMPLE, BoardView, Sea
from games.board_audience import AGENT, Reader
from games.codec import Codec

_EXAMPLE: Codec[object] = Codec(type(EXAMPLE))


def located_wrecks(sea: Sea) -> Fleet:
    return tuple(wreck.places[0] for wreck in sea.sunk if len(wreck.places) == 1)


def text(board: BoardView, reader: Reader = AGENT) -> str:
    state = board.state
    lines = [
        reader.say(
            "Letters are columns and numbers are rows. . untried, o miss, x hit, * sunk, S ship not yet hit."
        ),
    ]
    for seat in (0, 1) if board.you is None else (1 - board.you, board.you):
        sea, title = state.seas[seat], _title(seat, board.you, reader)
        if state.phase == "placing" and not sea.ships:
            progress = reader.say("fleet placed") if sea.placed else reader.say("placing the fleet")
            lines += ["", f"{title}: {progress}."]
        else:
            lines += ["", f"{title}:", *_sea(sea, reader)]
    return "\n".join(lines)


def _title(seat: int, you: int | None, reader: Reader) -> str:
    if you is None:
        return reader.say("Sea of {who}", who=reader.seat(seat))
    if seat == you:
        return reader.say("Sea of {who} (yours)", who=reader.seat(seat))
    return reader.say("Sea of {who} (you fire here)", who=reader.seat(seat))


def _sea(sea: Sea, reader: Reader) -> list[str]:
    signs = list("".join(sea.grid))
    for number in cell_numbers(fleet_cells(sea.ships or ())):
        signs[number] = "S" if signs[number] == UNTRIED else HIT
    for number in cell_numbers(fleet_cells(located_wrecks(sea))):
        signs[number] = "*"
    names = {ship: reader.read(name) for ship, name in SHIP_NAMES.items()}
    either = " {} ".format(reader.say("or"))
    facts = {
        reader.say("Afloat"): [f"{names[ship]} ({SHIPS[ship]})" for ship in afloat(sea)],
        reader.say("Sunk"): [
            f"{names[wreck.ship]} {either.join(map(span, wreck.places))}" for wreck in sea.sunk
        ],
        reader.say("Hits marked x"): [cell for cell, sign in zip(CELLS, signs, strict=True) if sign == HIT],
        reader.say("Last shot"): [sea.last_shot] if sea.last_shot else [],
    }
    return [
        f"   {' '.join(COLUMNS)}",
        *(f"{row + 1:2} {' '.join(signs[row * SIZE : (row + 1) * SIZE])}" for row in range(SIZE)),
        *(f"{title}: {', '.join(items)}" for title, items in facts.items() if items),
    ]


def how_to_act(board: BoardView) -> str:
    if board.state.phase == "firing":
        return 'Send {"type":"fire","cell":"CELL"} with an untried cell of the other sea, from a1 to j10.'
    lengths = ", ".join(f"{ship} {length}" for ship, length in SHIPS.items())
    return (
        f'Send {{"type":"placeRandom"}}, or place all five ships ({lengths}) from their top or left ends, '
        f"in this form: {_EXAMPLE.encode(EXAMPLE).decode()}"
    )
