"""Conquest as text, for an agent or a screen reader."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from games.board_audience import AGENT, Reader
from games.conquest import world_map
from games.conquest.rules import TURN_LIMIT
from games.conquest.view import BoardView, VisibleState, holdings
from games.conquest.world_map import IDS, NAMES, NEIGHBOURS, REGIONS, members
from games.phrases import phrase, who

_PHASES = {
    "reinforce": phrase("reinforce phase"),
    "attack": phrase("attack phase"),
    "occupy": phrase("occupy phase"),
    "fortify": phrase("fortify phase"),
}


def summary(visible: VisibleState, reader: Reader) -> list[str]:
    """The turn, and a line for each seat."""
    turn, held = visible.turn, holdings(visible)
    armies = [0] * len(held)
    for territory in visible.territories.values():
        armies[territory.owner] += territory.armies
    return [
        reader.say(
            "Turn {turn} of {limit}: {who}, {phase}.",
            turn=turn.number,
            limit=TURN_LIMIT,
            who=who(turn.seat),
            phase=_PHASES[turn.phase],
        ),
        reader.say("Seats in turn order:"),
        *(
            f"  {reader.seat(seat)}: {_strength(visible, seat, held[seat], armies[seat], reader)}"
            for seat in visible.turn_order
        ),
    ]


def _strength(visible: VisibleState, seat: int, held: int, armies: int, reader: Reader) -> str:
    if fall := next((one for one in visible.eliminated if one.seat == seat), None):
        return reader.say("eliminated by {who} on turn {turn}", who=who(fall.by), turn=fall.turn)
    return reader.say(
        "territories {territories}, armies {armies}, income {income}",
        territories=held.bit_count(),
        armies=armies,
        income=world_map.income(held),
    )


def map_text(board: BoardView) -> str:
    lines = ["Each line: territory -> neighbors."]
    for region in REGIONS:
        lines.append(f"{AGENT.read(region.name)} (bonus {region.bonus} for all 5):")
        for territory in members(region.mask):
            lines.append(f"  {IDS[territory]} -> {', '.join(IDS[other] for other in NEIGHBOURS[territory])}")
    return "\n".join(lines)


def _holdings_by_region(visible: VisibleState, reader: Reader) -> Iterator[str]:
    """Every territory's owner and armies, for an agent that knows the neighbors and the bonuses."""
    yield "Armies by region and owner:"
    for region in REGIONS:
        armies: dict[int, list[str]] = {}
        for territory in world_map.ids(region.mask):
            holding = visible.territories[territory]
            armies.setdefault(holding.owner, []).append(f"{territory} {holding.armies}")
        shares = (f"{reader.seat(seat)} {' '.join(armies[seat])}" for seat in sorted(armies))
        yield f"{reader.read(region.name)}: {'; '.join(shares)}"


# Territories seldom change hands from one board to the next, so the words that follow from owners are kept.
@lru_cache(maxsize=1024)
def _region_line(reader: Reader, index: int, owners: tuple[int, ...]) -> str:
    region, counts = REGIONS[index], Counter(owners).most_common()
    shares = tuple(phrase("{who} holds {count}", who=who(seat), count=count) for seat, count in counts)
    return reader.say(
        "{region} (bonus {bonus} for all 5): {shares}", region=region.name, bonus=region.bonus, shares=shares
    )


@lru_cache(maxsize=16)
def _names(reader: Reader) -> tuple[str, ...]:
    return tuple(map(reader.term, IDS, NAMES))


@lru_cache(maxsize=2048)
def _name_and_neighbours(reader: Reader, territory: int, enemies: tuple[bool, ...]) -> tuple[str, str]:
    """The territory's name, padded to the longest, and its neighbours with a star on each enemy."""
    names = _names(reader)
    around = (names[other] + "*" * enemy for other, enemy in zip(NEIGHBOURS[territory], enemies, strict=True))
    return names[territory].ljust(max(map(len, names))), ", ".join(around)


def text(board: BoardView, reader: Reader = AGENT) -> str:
    if reader.knows_map:
        return "\n".join([*summary(board.state, reader), *_holdings_by_region(board.state, reader)])
    land = [board.state.territories[territory] for territory in IDS]
    owners = [territory.owner for territory in land]
    key = reader.say("Each line: territory, owner, armies -> neighbors (* is its enemy).")
    lines = [*summary(board.state, reader), "", key]
    for index, region in enumerate(REGIONS):
        territories = members(region.mask)
        lines.append(_region_line(reader, index, tuple([owners[territory] for territory in territories])))
        for territory in territories:
            owner = owners[territory]
            enemies = tuple([owners[other] != owner for other in NEIGHBOURS[territory]])
            name, neighbours = _name_and_neighbours(reader, territory, enemies)
            lines.append(f"  {name} {reader.seat(owner)} {land[territory].armies:>3} -> {neighbours}")
    return "\n".join(lines)


def how_to_act(board: BoardView) -> str:
    legal, land = board.legal, board.state.territories
    lines: list[str] = []
    if legal is None:
        return ""
    if legal.reinforce:
        lines += [
            f'{{"type":"reinforce","territory":T,"armies":1..{legal.reinforce.armies_left}}} '
            "until all are placed. T is one of:",
            f"  {', '.join(legal.reinforce.territories)}",
        ]
    if taken := legal.occupy:
        lines.append(
            f'{{"type":"occupy","armies":{taken.min}..{taken.max}}} is the total to move from {taken.from_} '
            f"into {taken.to}, counting the {taken.min} already there."
        )
    if legal.attacks:
        lines.append('{"type":"attack","from":A,"to":B,"dice":N} rolls once. A -> B, with their armies:')
        lines += [
            f"  {one.from_} ({land[one.from_].armies}) -> {one.to} ({land[one.to].armies}, "
            f"#{land[one.to].owner}), dice 1..{one.max_dice}"
            for one in legal.attacks
        ]
    if "endAttack" in legal.actions:
        lines.append('{"type":"endAttack"} moves on to fortify.')
    if legal.fortify:
        lines.append('{"type":"fortify","from":A,"to":B,"armies":N} ends your turn. A -> each possible B:')
        lines += [
            f"  {one.from_} (armies 1..{one.max_armies}) -> {', '.join(one.to)}" for one in legal.fortify
        ]
    if "endTurn" in legal.actions:
        lines.append('{"type":"endTurn"}')
    return "\n".join(lines)


def how_to_act_briefly(board: BoardView) -> str:
    """The same choices, with attacks grouped by their source, and fortifying by connected territories."""
    legal = board.legal
    if legal is None or legal.reinforce or legal.occupy:
        return how_to_act(board)
    lines: list[str] = []
    if legal.attacks:
        lines.append('{"type":"attack","from":A,"to":B,"dice":N} A (most dice) -> each B:')
        for (source, dice), attacks in groupby(legal.attacks, lambda one: (one.from_, one.max_dice)):
            lines.append(f"{source} ({dice}) -> {' '.join(one.to for one in attacks)}")
    if legal.fortify:
        lines.append(
            '{"type":"fortify","from":A,"to":B,"armies":N} ends your turn. Keep 1 in A. A and B share a line:'
        )
        lines += dict.fromkeys(" ".join(sorted((one.from_, *one.to), key=IDS.index)) for one in legal.fortify)
    lines += [f'{{"type":"{kind}"}}' for kind in ("endAttack", "endTurn") if kind in legal.actions]
    return "\n".join(lines)
