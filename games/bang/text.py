"""The table in words, for an agent or a screen reader."""

from gettext import NullTranslations

from games.bang import abilities
from games.bang.actions import Action, Discard, Heal
from games.bang.card_codes import kind_of
from games.bang.cards import KINDS
from games.bang.characters import CHARACTERS
from games.bang.roles import MODES, ROLES
from games.bang.state import HIGH_NOON_ROUND, Pending
from games.bang.view import BoardView, VisibleState, moves
from games.codec import Codec
from games.phrases import Phrase, translate

_ACTIONS: Codec[Action] = Codec(Action)
_QUESTIONS = {
    "play": "plays cards, or ends the turn",
    "discard": "must discard down to their hearts",
    "draw": "chooses where the first card of the draw comes from",
    "look": "puts one of the top three cards back on the deck, and keeps two",
    "dynamite": "may heal before the Dynamite check",
    "upgrade": "picks an upgrade",
    "shot": "answers a Shot from #{source}: {needed} Ricochet(s), or lose a heart",
    "buckshot": "answers Buckshot from #{source}: a Ricochet, or lose a heart",
    "raid": "answers a Raid from #{source}: a Shot, or lose a heart",
    "duel": "is in a Duel with #{source}: a Shot, or lose a heart",
}


def _english(phrase: Phrase) -> str:
    return translate(phrase, NullTranslations())


def text(board: BoardView) -> str:
    visible = board.state
    lines = [
        f"{_english(MODES[visible.mode])} mode. Round {visible.round}. {_noon(visible)}".rstrip(),
        f"Roles at the table: {', '.join(visible.line_up)}.",
        f"Deck: {visible.deck_count}. Discards: {visible.discard_count}. "
        f"On top: {visible.discard_top or 'none'}.",
        "",
        "Seats, in turn order:",
    ]
    for seat in range(len(visible.players)):
        lines += _seat(board, seat)
    if board.you is not None:
        lines += ["", *_own(visible, board.you)]
    if visible.decision:
        lines += [
            "",
            f"Turn of #{visible.turn}, Shots fired: {visible.shots_fired}. Now {_asks(visible.decision)}.",
        ]
    return "\n".join(lines)


def _noon(visible: VisibleState) -> str:
    if visible.high_noon:
        return "HIGH NOON: no Shot limit, no Cover, no healing."
    return "" if visible.mode == "old-classic" else f"High Noon starts in round {HIGH_NOON_ROUND}."


def _asks(now: Pending) -> str:
    return f"#{now.seat} " + _QUESTIONS[now.kind].format(source=now.source, needed=now.needed)


def _tally(verb: str, counts: tuple[int, ...]) -> list[str]:
    deeds = ", ".join(f"#{seat} x{count}" for seat, count in enumerate(counts) if count)
    return [f"{verb} {deeds}"] if deeds else []


def _seat(board: BoardView, seat: int) -> list[str]:
    visible, player = board.state, board.state.players[seat]
    character = CHARACTERS[player.character]
    head = f"#{seat}{' (you)' if seat == board.you else ''} {player.role or 'role hidden'}"
    deeds = "; ".join(_tally("has attacked", player.attacked) + _tally("has helped", player.helped))
    history = [f"    {deeds}"] if deeds else []
    if not player.alive:
        return [f"{head}, {_english(character.name)}: ELIMINATED", *history]
    facts = [
        f"hearts {player.hearts}/{player.max_hearts}",
        f"hand {player.hand_count}",
        f"{player.weapon or 'revolver'} (range {abilities.shot_range(player)})",
    ]
    if visible.distances and (far := visible.distances[seat]):
        facts.append(f"distance from you {far}")
    if player.in_play:
        facts.append(f"in play: {' '.join(player.in_play)}")
    if player.stars:
        facts.append(f"stars {player.stars}: {' '.join(player.upgrades)}".rstrip(": "))
    ability = f"    {_english(character.name)}: {_english(character.ability_in(visible.mode))}"
    return [f"{head}, {', '.join(facts)}", ability, *history]


def _own(visible: VisibleState, you: int) -> list[str]:
    role = visible.players[you].role
    assert role
    lines = [f"Your role: {role}. Goal: {_english(ROLES[role].goal)}"]
    if role == "marshal" and visible.mode == "double-agent":
        lines.append("You were told of two deputies, but one of those two is the double-agent.")
    if role == "loner" and visible.mode == "partners":
        lines.append("All loners win together if only loners are left.")
    lines.append("Your hand:" if visible.hand else "Your hand is empty.")
    for name in dict.fromkeys(map(kind_of, visible.hand)):
        kind = KINDS[name]
        rule = kind.old_classic if kind.old_classic and visible.mode == "old-classic" else kind.text
        lines.append(
            f"    {' '.join(card for card in visible.hand if kind_of(card) == name)} - {_english(rule)}"
        )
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
