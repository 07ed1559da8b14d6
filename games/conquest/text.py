"""Conquest as text, for an agent or a screen reader."""

from collections import Counter

from games.conquest import world_map
from games.conquest.rules import TURN_LIMIT
from games.conquest.view import BoardView, VisibleState, holdings
from games.conquest.world_map import IDS, NEIGHBOURS, REGIONS, members


def summary(visible: VisibleState) -> list[str]:
    """The turn, and a line for each seat."""
    turn, held = visible.turn, holdings(visible)
    fallen = {one.seat: one for one in visible.eliminated}
    lines = [f"Turn {turn.number} of {TURN_LIMIT}: #{turn.seat}, {turn.phase} phase.", "Seats in turn order:"]
    for seat in visible.turn_order:
        if seat in fallen:
            lines.append(f"  #{seat}: eliminated by #{fallen[seat].by} on turn {fallen[seat].turn}")
        else:
            armies = sum(one.armies for one in visible.territories.values() if one.owner == seat)
            lines.append(
                f"  #{seat}: territories {held[seat].bit_count()}, armies {armies}, "
                f"income {world_map.income(held[seat])}"
            )
    return lines


def text(board: BoardView) -> str:
    land = [board.state.territories[territory] for territory in IDS]
    lines = [*summary(board.state), "", "Each line: territory, owner, armies -> neighbors (* is its enemy)."]
    for region in REGIONS:
        owners = Counter(land[territory].owner for territory in members(region.mask))
        shares = ", ".join(f"#{seat} holds {count}" for seat, count in owners.most_common())
        lines.append(f"{region.name.text} (bonus {region.bonus} for all 5): {shares}")
        for territory in members(region.mask):
            here = land[territory]
            around = (IDS[other] + "*" * (land[other].owner != here.owner) for other in NEIGHBOURS[territory])
            lines.append(f"  {IDS[territory]:<9} #{here.owner} {here.armies:>3} -> {', '.join(around)}")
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
