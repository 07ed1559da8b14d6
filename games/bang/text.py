"""The table in words, for an agent or a screen reader."""

from collections.abc import Iterable

from games.bang import abilities
from games.bang.actions import Action, Discard, Heal
from games.bang.card_codes import Card, kind_of
from games.bang.cards import KINDS
from games.bang.characters import CHARACTERS
from games.bang.describing import card_name
from games.bang.roles import MODES, ROLES
from games.bang.state import HIGH_NOON_ROUND, Pending, Player, Role
from games.bang.view import BoardView, VisibleState, moves
from games.board_audience import AGENT, Reader
from games.codec import Codec
from games.phrases import Phrase, phrase, who

_ACTIONS: Codec[Action] = Codec(Action)
_QUESTIONS = {
    "play": phrase("plays cards, or ends the turn"),
    "discard": phrase("must discard down to their hearts"),
    "draw": phrase("chooses where the first card of the draw comes from"),
    "look": phrase("puts one of the top three cards back on the deck, and keeps two"),
    "dynamite": phrase("may heal before the Dynamite check"),
    "upgrade": phrase("picks an upgrade"),
    "shot": phrase("answers a Shot from {source}: {needed} Ricochet(s), or lose a heart"),
    "buckshot": phrase("answers Buckshot from {source}: a Ricochet, or lose a heart"),
    "raid": phrase("answers a Raid from {source}: a Shot, or lose a heart"),
    "duel": phrase("is in a Duel with {source}: a Shot, or lose a heart"),
}


def text(board: BoardView, reader: Reader = AGENT) -> str:
    visible = board.state
    stage = reader.say("{mode} mode. Round {round}.", mode=MODES[visible.mode], round=visible.round)
    top = reader.or_none(_cards([visible.discard_top] if visible.discard_top else [], reader))
    lines = [
        f"{stage} {_noon(visible, reader)}".rstrip(),
        reader.say(
            "Roles at the table: {roles}.", roles=tuple(_role(role, reader) for role in visible.line_up)
        ),
        reader.say(
            "Deck: {deck}. Discards: {discards}. On top: {card}.",
            deck=visible.deck_count,
            discards=visible.discard_count,
            card=top,
        ),
        "",
        reader.say("Seats, in turn order:"),
    ]
    for seat in range(len(visible.players)):
        lines += _seat(board, seat, reader)
    if board.you is not None:
        lines += ["", *_own(visible, board.you, reader)]
    if visible.decision:
        turn = reader.say(
            "Turn of {who}, Shots fired: {shots}. Now {asked} {question}.",
            who=who(visible.turn),
            shots=visible.shots_fired,
            asked=who(visible.decision.seat),
            question=_question(visible.decision),
        )
        lines += ["", turn]
    return "\n".join(lines)


def _cards(cards: Iterable[Card], reader: Reader) -> str:
    return (", " if reader.is_person else " ").join(reader.term(card, card_name(card)) for card in cards)


def _role(role: Role, reader: Reader) -> str:
    return reader.term(role, ROLES[role].name)


def _noon(visible: VisibleState, reader: Reader) -> str:
    if visible.high_noon:
        return reader.say("HIGH NOON: no Shot limit, no Cover, no healing.")
    if visible.mode == "old-classic":
        return ""
    return reader.say("High Noon starts in round {round}.", round=HIGH_NOON_ROUND)


def _question(now: Pending) -> Phrase:
    source = "" if now.source is None else who(now.source)
    return Phrase(text=_QUESTIONS[now.kind].text, args={"source": source, "needed": now.needed})


def _history(player: Player, reader: Reader) -> list[str]:
    tallies = {reader.say("has attacked"): player.attacked, reader.say("has helped"): player.helped}
    deeds = [
        f"{verb} " + ", ".join(f"{reader.seat(seat)} x{count}" for seat, count in enumerate(counts) if count)
        for verb, counts in tallies.items()
        if any(counts)
    ]
    return [f"    {'; '.join(deeds)}"] if deeds else []


def _seat(board: BoardView, seat: int, reader: Reader) -> list[str]:
    visible, player = board.state, board.state.players[seat]
    character = CHARACTERS[player.character]
    role = _role(player.role, reader) if player.role else reader.say("role hidden")
    head = f"{reader.seat_or_you(seat, board.you)} {role}"
    if not player.alive:
        out = reader.say("{character}: ELIMINATED", character=character.name)
        return [f"{head}, {out}", *_history(player, reader)]
    weapon = _cards([player.weapon], reader) if player.weapon else reader.say("revolver")
    facts = [
        reader.say("hearts {hearts}/{most}", hearts=player.hearts, most=player.max_hearts),
        reader.say("hand {count}", count=player.hand_count),
        reader.say("{weapon} (range {range})", weapon=weapon, range=abilities.shot_range(player)),
    ]
    if visible.distances and (far := visible.distances[seat]):
        facts.append(reader.say("distance from you {distance}", distance=far))
    if player.in_play:
        facts.append(reader.say("in play: {cards}", cards=_cards(player.in_play, reader)))
    if player.stars:
        upgrades = " ".join(reader.term(code, abilities.UPGRADES[code].name) for code in player.upgrades)
        facts.append(reader.say("stars {count}", count=player.stars) + (upgrades and f": {upgrades}"))
    ability = f"    {reader.read(character.name)}: {reader.read(character.ability_in(visible.mode))}"
    return [f"{head}, {', '.join(facts)}", ability, *_history(player, reader)]


def _own(visible: VisibleState, you: int, reader: Reader) -> list[str]:
    role = visible.players[you].role
    assert role
    lines = [reader.say("Your role: {role}. Goal: {goal}", role=_role(role, reader), goal=ROLES[role].goal)]
    if role == "marshal" and visible.mode == "double-agent":
        lines.append(reader.say("You were told of two deputies, but one of those two is the double-agent."))
    if role == "loner" and visible.mode == "partners":
        lines.append(reader.say("All loners win together if only loners are left."))
    lines.append(reader.say("Your hand:") if visible.hand else reader.say("Your hand is empty."))
    for name in dict.fromkeys(map(kind_of, visible.hand)):
        kind = KINDS[name]
        rule = kind.old_classic if kind.old_classic and visible.mode == "old-classic" else kind.text
        copies = _cards((card for card in visible.hand if kind_of(card) == name), reader)
        lines.append(f"    {copies} - {reader.read(rule)}")
    return lines


def how_to_act(board: BoardView) -> str:
    """Every move, but only one example each of discarding and healing, which take any cards."""
    lines, shown = ["Send one of these:"], set()
    for move in moves(board):
        line = _ACTIONS.encode(move).decode().replace(',"target":null', "").replace(',"pick":null', "")
        if not isinstance(move, Discard | Heal):
            lines.append(line)
        elif move.type not in shown:
            shown.add(move.type)
            lines.append(f"{line} (or any other {len(move.cards)} of your cards)")
    return "\n".join(lines)
