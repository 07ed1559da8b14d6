"""Conquest's rules."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import TypeAlias

from games.conquest import world_map
from games.conquest.actions import Action, Attack, EndAttack, Fortify, Occupy, Reinforce
from games.conquest.events import (
    Attacked,
    AttackEnded,
    Captured,
    Dealt,
    Eliminated,
    Event,
    Fortified,
    Grant,
    Occupied,
    RegionBroken,
    RegionTaken,
    Reinforced,
    TurnEnded,
    TurnStarted,
)
from games.conquest.state import ConquestOptions, Elimination, Occupation, Phase, State, Turn
from games.conquest.world_map import AROUND, IDS, INDEX, REGION_OF, held_by
from games.contract import Prompt, Result, RuleError, Step, ranked
from games.dice import Dice
from games.phrases import phrase

TURN_LIMIT = 100
STARTING_ARMIES = 2
ATTACK_DICE, DEFENCE_DICE = 3, 2

ALLOWED: Mapping[Phase, tuple[str, ...]] = {
    "reinforce": ("reinforce",),
    "attack": ("attack", "endAttack", "fortify", "endTurn"),
    "occupy": ("occupy",),
    "fortify": ("fortify", "endTurn"),
}

Outcome: TypeAlias = Step[State, Event]


def most_dice(armies: int) -> int:
    return min(ATTACK_DICE, armies - 1)


def losses(attacker: Sequence[int], defender: Sequence[int]) -> tuple[int, int]:
    """What the attacker and the defender lose, from dice sorted high to low."""
    wins = [ours > theirs for ours, theirs in zip(attacker, defender, strict=False)]
    return wins.count(False), wins.count(True)


def setup(options: ConquestOptions, seats: int, dice: Dice) -> Outcome:
    order = tuple(dice.shuffled(range(seats)))
    deal = dict(zip(dice.shuffled(IDS), cycle(reversed(order))))
    owners = tuple(deal[territory] for territory in IDS)
    turn, started = _open_turn(1, order[0], owners)
    state = State(seq=0, turn_order=order, owners=owners, armies=(STARTING_ARMIES,) * len(IDS), turn=turn)
    grants = tuple(Grant(territory=territory, seat=seat) for territory, seat in deal.items())
    return Step(state, (Dealt(turn_order=order, deal=grants), started))


def prompts(state: State) -> Mapping[int, Prompt]:
    return {state.turn.seat: Prompt(kind=state.turn.phase, clock=f"turn-{state.turn.number}")}


def is_out(state: State, seat: int) -> bool:
    return seat not in state.owners


def time_up_result(state: State) -> Result:
    return _Draft(state).standings("time")


def decided_by(state: State) -> str | None:
    """What put the leader ahead, in a game that a limit has ended."""
    if not state.result or state.result.reason not in ("time", "turnLimit"):
        return None
    first, second = state.result.standings[:2]
    if state.owners.count(first.seat) != state.owners.count(second.seat):
        return "territories"
    return "level" if first.rank == second.rank else "armies"


def apply(state: State, seat: int, action: Action, dice: Dice) -> Outcome:
    phase = state.turn.phase
    if action.type not in ALLOWED[phase]:
        raise RuleError(
            "WRONG_PHASE",
            phrase("In the {phase} phase you can only send {actions}", phase=phase, actions=ALLOWED[phase]),
        )
    draft = _Draft(state)
    match action:
        case Attack():
            draft.attack(_find(action.from_), _find(action.to), action.dice, dice)
        case Reinforce():
            draft.reinforce(_find(action.territory), action.armies)
        case Occupy():
            draft.occupy(action.armies)
        case Fortify():
            draft.fortify(_find(action.from_), _find(action.to), action.armies)
        case EndAttack():
            draft.enter("fortify")
            draft.events.append(AttackEnded(seat=seat))
        case _:
            draft.end_turn()
    return draft.done()


def on_timeout(state: State, seat: int, dice: Dice) -> Outcome:
    draft = _Draft(state)
    if state.turn.pending_occupy:
        draft.occupy(state.turn.pending_occupy.min)
    if state.turn.reinforcements_left:
        weakest = min(world_map.frontier(held_by(state.owners, seat)), key=state.armies.__getitem__)
        draft.reinforce(weakest, state.turn.reinforcements_left)
    draft.end_turn()
    return draft.done()


def _find(territory: str) -> int:
    if territory not in INDEX:
        raise RuleError("UNKNOWN_TERRITORY", phrase("There is no such territory. GET /api/map lists them"))
    return INDEX[territory]


def _check_armies(armies: int, least: int, most: int) -> None:
    if not least <= armies <= most:
        raise RuleError(
            "INVALID_ARMIES",
            phrase("The number of armies must be from {least} to {most}", least=least, most=most),
        )


def _open_turn(number: int, seat: int, owners: Sequence[int]) -> tuple[Turn, TurnStarted]:
    armies = world_map.income(held_by(owners, seat))
    turn = Turn(number=number, seat=seat, phase="reinforce", reinforcements_left=armies)
    return turn, TurnStarted(seat=seat, turn=number, reinforcements=armies)


def _roll(count: int, dice: Dice) -> tuple[int, ...]:
    return tuple(sorted([dice.die() for _ in range(count)], reverse=True))


class _Draft:
    """The next state, while one step is being worked out."""

    def __init__(self, state: State) -> None:
        self.seq, self.order, self.turn = state.seq + 1, state.turn_order, state.turn
        self.seat = state.turn.seat
        self.owners, self.armies = list(state.owners), list(state.armies)
        self.eliminated = state.eliminated
        self.result: Result | None = None
        self.events: list[Event] = []

    def done(self) -> Outcome:
        state = State(
            seq=self.seq,
            turn_order=self.order,
            owners=tuple(self.owners),
            armies=tuple(self.armies),
            turn=self.turn,
            eliminated=self.eliminated,
            result=self.result,
        )
        return Step(state, tuple(self.events))

    def enter(self, phase: Phase, left: int = 0, pending: Occupation | None = None) -> None:
        self.turn = Turn(
            number=self.turn.number,
            seat=self.seat,
            phase=phase,
            reinforcements_left=left,
            pending_occupy=pending,
        )

    def reinforce(self, territory: int, armies: int) -> None:
        self._check_owner(territory)
        _check_armies(armies, 1, self.turn.reinforcements_left)
        self.armies[territory] += armies
        left = self.turn.reinforcements_left - armies
        self.enter("reinforce" if left else "attack", left)
        self.events.append(Reinforced(seat=self.seat, territory=IDS[territory], armies=armies))

    def attack(self, source: int, target: int, count: int, dice: Dice) -> None:
        self._check_owner(source)
        if self.owners[target] == self.seat:
            raise RuleError("NOT_ENEMY", phrase("You cannot attack your own territory"))
        if not AROUND[source] >> target & 1:
            raise RuleError(
                "NOT_ADJACENT", phrase("You can only attack a neighbor of the attacking territory")
            )
        self._check_spare(source)
        most = most_dice(self.armies[source])
        if not 1 <= count <= most:
            raise RuleError("INVALID_DICE", phrase("The number of dice must be from 1 to {most}", most=most))
        ours = _roll(count, dice)
        theirs = _roll(min(DEFENCE_DICE, self.armies[target]), dice)
        lost, slain = losses(ours, theirs)
        self.armies[source] -= lost
        self.armies[target] -= slain
        self.events.append(
            Attacked(
                seat=self.seat,
                defender=self.owners[target],
                from_=IDS[source],
                to=IDS[target],
                attacker_dice=ours,
                defender_dice=theirs,
                attacker_losses=lost,
                defender_losses=slain,
            )
        )
        if not self.armies[target]:
            self._capture(source, target, count)

    def occupy(self, total: int) -> None:
        pending = self.turn.pending_occupy
        assert pending is not None
        _check_armies(total, pending.min, pending.max)
        self._march(INDEX[pending.from_], INDEX[pending.to], total - pending.min)
        self.enter("attack")
        self.events.append(Occupied(seat=self.seat, from_=pending.from_, to=pending.to, armies=total))

    def fortify(self, source: int, target: int, armies: int) -> None:
        self._check_owner(source)
        self._check_owner(target)
        if (
            source == target
            or not world_map.connected_groups(held_by(self.owners, self.seat))[source] >> target & 1
        ):
            raise RuleError("NOT_CONNECTED", phrase("Choose two territories that a chain of your own joins"))
        self._check_spare(source)
        _check_armies(armies, 1, self.armies[source] - 1)
        self._march(source, target, armies)
        self.events.append(Fortified(seat=self.seat, from_=IDS[source], to=IDS[target], armies=armies))
        self.end_turn()

    def end_turn(self) -> None:
        self.events.append(TurnEnded(seat=self.seat))
        if self.turn.number == TURN_LIMIT:
            self.result = self.standings("turnLimit")
            return
        after = self.order.index(self.seat) + 1
        seat = next(seat for seat in self.order[after:] + self.order[:after] if seat in self.owners)
        self.turn, started = _open_turn(self.turn.number + 1, seat, self.owners)
        self.events.append(started)

    def standings(self, reason: str) -> Result:
        fell = {elimination.seat: elimination.seq for elimination in self.eliminated}
        held = [world_map.members(held_by(self.owners, seat)) for seat in range(len(self.order))]
        scores = [
            (len(land), sum(self.armies[territory] for territory in land), fell.get(seat, 0))
            for seat, land in enumerate(held)
        ]
        return ranked(reason, scores)

    def _capture(self, source: int, target: int, count: int) -> None:
        seat, defender, region = self.seat, self.owners[target], REGION_OF[target]
        most = self.armies[source] - 1
        self.owners[target] = seat
        self._march(source, target, count)
        self.events.append(
            Captured(seat=seat, defender=defender, from_=IDS[source], to=IDS[target], armies=count)
        )
        others = {
            self.owners[territory] for territory in world_map.members(region.mask) if territory != target
        }
        if others == {seat}:
            self.events.append(RegionTaken(seat=seat, region=region.id))
        elif others == {defender}:
            self.events.append(RegionBroken(seat=defender, by=seat, region=region.id))
        if defender not in self.owners:
            self.eliminated += (Elimination(seat=defender, by=seat, turn=self.turn.number, seq=self.seq),)
            self.events.append(Eliminated(seat=defender, by=seat))
        if len(self.eliminated) == len(self.order) - 1:
            self.result = self.standings("lastStanding")
        elif most > count:
            self.enter("occupy", pending=Occupation(from_=IDS[source], to=IDS[target], min=count, max=most))

    def _march(self, source: int, target: int, armies: int) -> None:
        self.armies[source] -= armies
        self.armies[target] += armies

    def _check_owner(self, territory: int) -> None:
        if self.owners[territory] != self.seat:
            raise RuleError("NOT_OWNER", phrase("Choose a territory that you hold"))

    def _check_spare(self, territory: int) -> None:
        if self.armies[territory] < 2:
            raise RuleError(
                "INVALID_ARMIES", phrase("That territory needs at least 2 armies: one must stay behind")
            )
