"""Hex Island as text, and for agents how to act and the fixed geometry."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from games.board_audience import AGENT, Reader
from games.codec import Json
from games.hex_island import display_names
from games.hex_island.cards import COSTS, Cards, counts_by_name
from games.hex_island.geometry import (
    CORNER_HEXES,
    CORNERS,
    EDGE_NAMES,
    HEX_CORNERS,
    HEX_NAMES,
    HEXES,
    LINKS,
    PORT_EDGES,
)
from games.hex_island.view import BoardView, Legal, OwnCards, VisibleState
from games.phrases import phrase, who

_DOING = {
    "setupSettlement": phrase("places a starting settlement"),
    "setupRoad": phrase("places a starting road"),
    "roll": phrase("is to roll"),
    "discard": phrase("waits for discards"),
    "robber": phrase("moves the robber"),
    "main": phrase("may build, trade or end the turn"),
    "freeRoad": phrase("places a free road"),
    "answer": phrase("waits for answers to an offer"),
    "confirm": phrase("confirms a trade or cancels the offer"),
}
_PURCHASES = {
    "road": phrase("Road"),
    "settlement": phrase("Settlement"),
    "city": phrase("City"),
    "development": phrase("Development card"),
}
_REPLIES = {
    "waiting": phrase("thinking…"),
    "accept": phrase("accepts"),
    "decline": phrase("declines"),
    "counter": phrase("counters"),
}
_CARD_NAMES = display_names.RESOURCE_NAMES | display_names.CARD_NAMES
_CORNER_LISTS = tuple(" ".join(map(str, HEX_CORNERS[hex_])) for hex_ in HEXES)
# These forms name no resource, because a model copies an example, whether or not its hand allows it.
_TERMS = ',"give":{"RESOURCE":COUNT},"get":{"RESOURCE":COUNT}'
_FORMS = {
    "playPlenty": (',"cards":{"RESOURCE":COUNT,...}', "any two cards from the bank"),
    "playMonopoly": (',"resource":"ore"', "take every card of one resource from the others"),
    "playKnight": ("", "then move the robber"),
    "playRoadBuilding": ("", "then place two free roads"),
    "bankTrade": (_TERMS, "any resources, at your bank rates"),
    "offerTrade": (_TERMS, "any cards; the others answer, then you confirm one"),
    "counterTrade": (_TERMS, "any cards; give is what you would hand over"),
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


def _cards(cards: Cards, reader: Reader) -> str:
    counted = (
        reader.say("{count} {resource}", count=count, resource=reader.term(code, _CARD_NAMES[code]))
        for code, count in cards.items()
    )
    return reader.or_none(", ".join(counted))


def _joined(items: Iterable[object]) -> str:
    return " ".join(map(str, items)) or "none"


@lru_cache(maxsize=64)
def _words_for_map(reader: Reader, fixed_map: tuple[object, ...]) -> dict[int | str, str]:
    """An empty store for each reader and map, which `_places` fills."""
    return {}


def _places(visible: VisibleState, places: Iterable[int | str], reader: Reader) -> list[str]:
    """Corners (by number) and hexes (by name) in words. A map never changes, so its words are kept."""
    terrain, numbers, ports = visible.terrain, visible.numbers, visible.ports
    fixed_map = (*terrain, *terrain.values(), *numbers, *numbers.values(), *ports, *ports.values())
    known, words = _words_for_map(reader, fixed_map), []
    for at in places:
        if at not in known:
            name = (
                display_names.tile(visible, at) if isinstance(at, str) else display_names.corner(visible, at)
            )
            known[at] = reader.read(name)
        words.append(known[at])
    return words


def _corners(visible: VisibleState, corners: Iterable[int], reader: Reader) -> str:
    return reader.or_none("; ".join(_places(visible, corners, reader)))


@lru_cache(maxsize=16)
def _costs(reader: Reader) -> str:
    costs = (
        f"{reader.term(code, _PURCHASES[code])} = {_cards(counts_by_name(cost), reader)}"
        for code, cost in COSTS.items()
    )
    return reader.say("Costs: {costs}", costs="; ".join(costs))


@lru_cache(maxsize=64)
def _ports(reader: Reader, kinds: tuple[tuple[str, str], ...]) -> str:
    ports = (f"{edge} {reader.read(display_names.port_rate(kind))}" for edge, kind in kinds)
    return reader.say("Ports, by edge: {ports}", ports="; ".join(ports))


def text(board_view: BoardView, reader: Reader = AGENT) -> str:
    visible = board_view.state
    if reader.knows_map:
        return "\n".join(_without_the_map(board_view, reader))
    bank = _cards(visible.bank, reader)
    lines = [
        _heading(visible, reader),
        *_island(visible, visible.robber, reader),
        *_players(visible, reader),
        reader.say("Bank: {cards}; {count} development cards.", cards=bank, count=visible.deck_count),
        _costs(reader),
        *_pending(visible, reader),
        *(_own_cards(visible.mine, reader) if visible.mine else ()),
    ]
    return "\n".join(lines)


def map_text(board_view: BoardView) -> str:
    return "\n".join([*_island(board_view.state, None, AGENT), _costs(AGENT)])


def _without_the_map(board_view: BoardView, reader: Reader) -> Iterator[str]:
    """All that can change, for an agent. What the corners touch, the ports and the costs are left out."""
    visible = board_view.state
    yield _heading(visible, reader)
    yield f"Robber: {visible.robber} ({reader.read(display_names.tile(visible, visible.robber))})"
    for seat, player in enumerate(visible.players):
        facts = {
            "points": player.points,
            "cards": player.hand_count,
            "development cards": player.development_count or "",
            "knights": player.knights or "",
            "settlements": " ".join(map(str, player.settlements)),
            "cities": " ".join(map(str, player.cities)),
            "roads": " ".join(player.roads),
            "road length": player.road_length,
        }
        told = [f"{name} {value}" for name, value in facts.items() if value != ""]
        told += ["LONGEST ROAD"] * (visible.longest_road == seat)
        told += ["LARGEST ARMY"] * (visible.largest_army == seat)
        yield f"{reader.seat(seat)}: {', '.join(told)}"
    yield f"Bank: {_cards(visible.bank, reader)}; {visible.deck_count} development cards."
    yield from _pending(visible, reader)
    if visible.mine:
        yield from _own_cards(visible.mine, reader)


def _heading(visible: VisibleState, reader: Reader) -> str:
    stage = (
        reader.say("Turn {turn}", turn=visible.turn_number) if visible.turn_number else reader.say("Set-up")
    )
    doing = reader.say("the game is over")
    if visible.phase != "over":
        doing = f"{reader.seat(visible.turn)} {reader.read(_DOING[visible.phase])}"
    sentences = [f"{stage}: {doing}."]
    if dice := visible.dice:
        sentences.append(
            reader.say("Dice: {one}+{other}={total}.", one=dice[0], other=dice[1], total=sum(dice))
        )
    return " ".join([*sentences, reader.say("10 points win.")])


def _island(visible: VisibleState, robbed: str | None, reader: Reader) -> Iterator[str]:
    yield reader.say(
        "Hexes, in rows of 3, 4, 5, 4 and 3, with their corners clockwise from the top. Corners that follow\n"
        "each other in a list (or are its last and first) are joined by an edge, named like 0-3."
    )
    tiles = _places(visible, HEX_NAMES, reader)
    for name, tile, corners in zip(HEX_NAMES, tiles, _CORNER_LISTS, strict=True):
        robber = " " + reader.say("ROBBER") if name == robbed else ""
        yield f"  {name} {tile}: {corners}{robber}"
    yield _ports(reader, tuple(visible.ports.items()))


def _players(visible: VisibleState, reader: Reader) -> Iterator[str]:
    for seat, player in enumerate(visible.players):
        facts = [
            reader.say(
                "{who}: points {points}, resource cards {hand}, development cards {development}, "
                "knights played {knights}, road length {length}",
                who=who(seat),
                points=player.points,
                hand=player.hand_count,
                development=player.development_count,
                knights=player.knights,
                length=player.road_length,
            )
        ]
        facts += [reader.say("Longest road").upper()] * (visible.longest_road == seat)
        facts += [reader.say("Largest army").upper()] * (visible.largest_army == seat)
        yield ", ".join(facts)
        pieces = {
            reader.say("settlements"): _corners(visible, player.settlements, reader),
            reader.say("cities"): _corners(visible, player.cities, reader),
            reader.say("roads"): reader.or_none(" ".join(player.roads)),
        }
        yield from (f"  {kind}: {places}" for kind, places in pieces.items())


def _pending(visible: VisibleState, reader: Reader) -> Iterator[str]:
    for seat, due in enumerate(visible.discards):
        if due:
            yield reader.say("{who} must discard {count} cards.", who=who(seat), count=due)
    if offer := visible.offer:
        yield reader.say(
            "Offer: {who} {terms}.", who=who(visible.turn), terms=_terms(offer.give, offer.get, reader)
        )
        for reply in offer.answers:
            terms = f" ({_terms(reply.give, reply.get, reader)})" if reply.give else ""
            yield f"  {reader.seat(reply.seat)}: {reader.term(reply.answer, _REPLIES[reply.answer])}{terms}"


def _terms(give: Cards, get: Cards, reader: Reader) -> str:
    return reader.say("gives {give} and gets {get}", give=_cards(give, reader), get=_cards(get, reader))


def _own_cards(mine: OwnCards, reader: Reader) -> Iterator[str]:
    hand, held = _cards(mine.hand, reader), _cards(mine.development, reader)
    yield reader.say(
        "Your hand: {cards}. Your points, with point cards: {points}.", cards=hand, points=mine.points
    )
    if mine.bought_this_turn:
        held = reader.say(
            "{cards} (bought this turn: {new})", cards=held, new=_cards(mine.bought_this_turn, reader)
        )
    yield reader.say("Your development cards: {cards}.", cards=held)
    rates = (f"{reader.read(_CARD_NAMES[resource])} {rate}:1" for resource, rate in mine.rates.items())
    yield reader.say("Your bank rates: {rates}.", rates=", ".join(rates))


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
            return f',"corner":{corners[0]}', f"corners: {_corners(visible, corners, AGENT)}"
        case "buildRoad":
            return f',"edge":"{legal.roads[0]}"', f"edges: {_joined(legal.roads)}"
        case "moveRobber":
            choices = (
                f"{at} ({AGENT.read(display_names.tile(visible, at))}): {_joined(seats)}"
                for at, seats in legal.robber.items()
            )
            return ',"hex":"LETTER","victim":SEAT', "leave out victim where it is none; " + "; ".join(choices)
        case "discard":
            return ',"cards":{"RESOURCE":COUNT,...}', f"exactly {legal.discard} cards from your hand"
        case "confirmTrade":
            return f',"partner":{legal.partners[0]}', f"partners: {_joined(legal.partners)}"
        case _:
            return _FORMS.get(kind, ("", ""))
