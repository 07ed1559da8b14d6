"""Hex Island for agents: the text board, how to act, and the fixed geometry."""

from collections.abc import Iterable, Iterator

from games.codec import Json
from games.hex_island.cards import COSTS, Cards, counts_by_name
from games.hex_island.geometry import (
    CORNER_HEXES,
    CORNERS,
    EDGE_CORNERS,
    EDGE_NAMED,
    EDGE_NAMES,
    HEX_CORNERS,
    HEX_NAMES,
    HEXES,
    LINKS,
    PORT_EDGES,
)
from games.hex_island.view import BoardView, Legal, VisibleState

_DOING = {
    "setupSettlement": "places a starting settlement",
    "setupRoad": "places a starting road",
    "roll": "is to roll",
    "discard": "waits for discards",
    "robber": "moves the robber",
    "main": "may build, trade or end the turn",
    "freeRoad": "places a free road",
    "answer": "waits for answers to an offer",
    "confirm": "confirms a trade or cancels the offer",
}
_TERMS = '"give":{"wood":1},"get":{"ore":1}'
_FORMS = {
    "playPlenty": (',"cards":{"wheat":1,"ore":1}', "any two cards from the bank"),
    "playMonopoly": (',"resource":"ore"', "take every card of one resource from the others"),
    "playKnight": ("", "then move the robber"),
    "playRoadBuilding": ("", "then place two free roads"),
    "bankTrade": (',"give":{"wood":4},"get":{"ore":1}', "any resources, at your bank rates"),
    "offerTrade": (f",{_TERMS}", "any cards; the others answer, then you confirm one"),
    "counterTrade": (f",{_TERMS}", "any cards; give is what you would hand over"),
}


def geometry() -> Json:
    return {
        "hexes": [{"id": HEX_NAMES[hex_], "corners": list(HEX_CORNERS[hex_])} for hex_ in HEXES],
        "corners": [
            {
                "id": corner,
                "hexes": [HEX_NAMES[hex_] for hex_ in CORNER_HEXES[corner]],
                "neighbors": [far for _, far in LINKS[corner]],
            }
            for corner in CORNERS
        ],
        "edges": list(EDGE_NAMES),
        "portEdges": [EDGE_NAMES[edge] for edge in PORT_EDGES],
        "costs": {name: counts_by_name(cost) for name, cost in COSTS.items()},
    }


def _cards(cards: Cards) -> str:
    return ", ".join(f"{count} {name}" for name, count in cards.items()) or "none"


def _joined(items: Iterable[object], between: str = " ") -> str:
    return between.join(map(str, items)) or "none"


def _tile(visible: VisibleState, name: str) -> str:
    return f"{visible.terrain[name]} {visible.numbers.get(name, '')}".strip()


def _port(kind: str) -> str:
    return "3:1 any" if kind == "any" else f"2:1 {kind}"


def _corner(visible: VisibleState, corner: int) -> str:
    tiles = [_tile(visible, HEX_NAMES[hex_]) for hex_ in CORNER_HEXES[corner]]
    ports = [
        f"port {_port(kind)}"
        for edge, kind in visible.ports.items()
        if corner in EDGE_CORNERS[EDGE_NAMED[edge]]
    ]
    return f"{corner} ({', '.join(tiles + ports)})"


def text(board_view: BoardView) -> str:
    visible = board_view.state
    stage = f"Turn {visible.turn_number}" if visible.turn_number else "Set-up"
    doing = "the game is over" if visible.phase == "over" else f"#{visible.turn} {_DOING[visible.phase]}"
    rolled = f" Dice: {visible.dice[0]}+{visible.dice[1]}={sum(visible.dice)}." if visible.dice else ""
    lines = [
        f"{stage}: {doing}.{rolled} 10 points win.",
        "Hexes, in rows of 3, 4, 5, 4 and 3, with their corners clockwise from the top. Corners that follow",
        "each other in a list (or are its last and first) are joined by an edge, named like 0-3.",
        *(
            f"  {name} {_tile(visible, name)}: {_joined(HEX_CORNERS[hex_])}"
            f"{' ROBBER' * (name == visible.robber)}"
            for hex_, name in enumerate(HEX_NAMES)
        ),
        "Ports, by edge: " + "; ".join(f"{edge} {_port(kind)}" for edge, kind in visible.ports.items()),
        *_players(visible),
        f"Bank: {_cards(visible.bank)}; {visible.deck_count} development cards.",
        "Costs: " + "; ".join(f"{name} = {_cards(counts_by_name(cost))}" for name, cost in COSTS.items()),
        *_pending(visible),
    ]
    if mine := visible.mine:
        lines += [
            f"Your hand: {_cards(mine.hand)}. Your points, with point cards: {mine.points}.",
            f"Your development cards: {_cards(mine.development)}"
            + (f" (bought this turn: {_cards(mine.bought_this_turn)})." if mine.bought_this_turn else "."),
            "Your bank rates: " + ", ".join(f"{name} {rate}:1" for name, rate in mine.rates.items()) + ".",
        ]
    return "\n".join(lines)


def _players(visible: VisibleState) -> Iterator[str]:
    for seat, player in enumerate(visible.players):
        awards = ", LONGEST ROAD" * (visible.longest_road == seat) + ", LARGEST ARMY" * (
            visible.largest_army == seat
        )
        yield (
            f"#{seat}: points {player.points}, resource cards {player.hand_count}, development cards "
            f"{player.development_count}, knights played {player.knights}, "
            f"road length {player.road_length}{awards}"
        )
        yield f"  settlements: {_joined((_corner(visible, corner) for corner in player.settlements), '; ')}"
        yield f"  cities: {_joined((_corner(visible, corner) for corner in player.cities), '; ')}"
        yield f"  roads: {_joined(player.roads)}"


def _pending(visible: VisibleState) -> Iterator[str]:
    yield from (f"#{seat} must discard {due} cards." for seat, due in enumerate(visible.discards) if due)
    if visible.offer:
        give, get = _cards(visible.offer.give), _cards(visible.offer.get)
        yield f"Offer: #{visible.turn} gives {give} and gets {get}."
        for reply in visible.offer.answers:
            terms = f" (gives {_cards(reply.give)} and gets {_cards(reply.get)})" if reply.give else ""
            yield f"  #{reply.seat}: {reply.answer}{terms}"


def how_to_act(board_view: BoardView) -> str:
    if board_view.legal is None:
        return ""
    forms = ((kind, *_form(kind, board_view.state, board_view.legal)) for kind in board_view.legal.actions)
    return "\n".join(f'{{"type":"{kind}"{fields}}} {note}'.strip() for kind, fields, note in forms)


def _form(kind: str, visible: VisibleState, legal: Legal) -> tuple[str, str]:
    """The rest of an action's fields, and what may go in them."""
    match kind:
        case "buildSettlement" | "buildCity":
            corners = legal.settlements if kind == "buildSettlement" else legal.cities
            return f',"corner":{corners[0]}', "corners: " + "; ".join(_corner(visible, at) for at in corners)
        case "buildRoad":
            return f',"edge":"{legal.roads[0]}"', f"edges: {_joined(legal.roads)}"
        case "moveRobber":
            choices = (f"{at} ({_tile(visible, at)}): {_joined(seats)}" for at, seats in legal.robber.items())
            return ',"hex":"LETTER","victim":SEAT', "leave out victim where it is none; " + "; ".join(choices)
        case "discard":
            return ',"cards":{"RESOURCE":COUNT,...}', f"exactly {legal.discard} cards from your hand"
        case "confirmTrade":
            return f',"partner":{legal.partners[0]}', f"partners: {_joined(legal.partners)}"
        case _:
            return _FORMS.get(kind, ("", ""))
