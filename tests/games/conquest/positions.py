from dataclasses import replace

from games import play
from games.conquest.game import GAME
from games.conquest.state import ConquestOptions, State, Turn
from games.conquest.world_map import IDS
from games.dice import Dice
from games.selfplay import seed_from


class Loaded:
    """Dice that show the given faces, in order."""

    def __init__(self, faces):
        self.faces = list(faces)

    def die(self):
        return self.faces.pop(0)


def opening(seats=3, seed=0):
    return GAME.setup(ConquestOptions(), seats, Dice(seed_from(seed))).state


def position(phase="attack", left=0, number=1, order=(0, 1), rest=(1, 1), **land):
    """Seat 0 is on turn. `wolfden=5` is its territory with five armies, and `wolfden=(2, 5)` is seat 2's."""
    assert set(land) <= set(IDS)
    holdings = [land.get(territory, rest) for territory in IDS]
    owners, armies = zip(*[(0, one) if isinstance(one, int) else one for one in holdings], strict=True)
    turn = Turn(number=number, seat=0, phase=phase, reinforcements_left=left)
    return State(seq=0, turn_order=order, owners=owners, armies=armies, turn=turn)


def on_turn(state, seat):
    return replace(state, turn=replace(state.turn, seat=seat))


def send(state, action, faces=(), seat=None):
    """One action as JSON. Every one of the faces must be rolled."""
    dice = Loaded(faces)
    seat = state.turn.seat if seat is None else seat
    step = play.step(GAME, state, seat, play.load_action(GAME, action), dice)
    assert not dice.faces
    return step


def seen(state):
    return GAME.visible_state_codec.dump(play.view(GAME, state, None).state)


def legal(state, seat=0):
    return GAME.legal_codec.dump(play.view(GAME, state, seat).legal)


def held(state, *territories):
    """The owner and the armies of each territory."""
    return [tuple(seen(state)["territories"][territory].values()) for territory in territories]


def events(step):
    return GAME.events_codec.dump(list(step.events))


def reinforce(territory, armies):
    return {"type": "reinforce", "territory": territory, "armies": armies}


def attack(source, to, dice):
    return {"type": "attack", "from": source, "to": to, "dice": dice}


def occupy(armies):
    return {"type": "occupy", "armies": armies}


def fortify(source, to, armies):
    return {"type": "fortify", "from": source, "to": to, "armies": armies}


END_ATTACK, END_TURN, TIMEOUT = {"type": "endAttack"}, {"type": "endTurn"}, {"type": "timeout"}
