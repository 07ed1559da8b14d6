"""A move of Conquest in words, and as marks on the map."""

from games.conquest.actions import Action, Attack, EndAttack, Fortify, Occupy, Reinforce
from games.conquest.narration import armies
from games.conquest.state import Occupation
from games.conquest.view import BoardView
from games.conquest.world_map import name_of
from games.move_marks import Mark, control
from games.phrases import Phrase, phrase, plural_phrase, who


def _occupation(board: BoardView) -> Occupation:
    taken = board.state.turn.pending_occupy
    assert taken
    return taken


def describe(board: BoardView, action: Action) -> Phrase:
    match action:
        case Reinforce():
            return phrase(
                "Reinforce {to} with {armies}", to=name_of(action.territory), armies=armies(action.armies)
            )
        case Attack():
            return plural_phrase(
                "Attack {to} ({who}) from {source} with {count} die",
                "Attack {to} ({who}) from {source} with {count} dice",
                action.dice,
                to=name_of(action.to),
                who=who(board.state.territories[action.to].owner),
                source=name_of(action.from_),
            )
        case Occupy():
            to = name_of(_occupation(board).to)
            return phrase("Move {armies} into {to}", to=to, armies=armies(action.armies))
        case Fortify():
            return phrase(
                "Move {armies} from {source} to {to}, and end the turn",
                armies=armies(action.armies),
                source=name_of(action.from_),
                to=name_of(action.to),
            )
        case EndAttack():
            return phrase("Stop attacking")
    return phrase("End the turn")


def marks(board: BoardView, action: Action) -> list[Mark]:
    match action:
        case Reinforce():
            return [Mark(place=f"territory:{action.territory}", label=f"+{action.armies}")]
        case Attack():
            return _march(action.from_, action.to, "")
        case Occupy():
            return _march(_occupation(board).from_, _occupation(board).to, str(action.armies))
        case Fortify():
            return _march(action.from_, action.to, f"+{action.armies}")
    return [control(action.type)]


def _march(source: str, target: str, label: str) -> list[Mark]:
    start = f"territory:{source}"
    return [Mark(place=start), Mark(place=f"territory:{target}", source=start, label=label)]
