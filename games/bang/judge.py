"""BangArena's judge. Hard bots play on for a while after a move, and a fitted model rates the position."""

from collections import defaultdict
from dataclasses import replace
from math import log

from games.bang.actions import Action
from games.bang.bot.role_odds import role_odds
from games.bang.roles import ROLES, team_of
from games.bang.state import Player, State
from games.bang.view import BoardView
from games.review.chance_model import ChanceModel, Features, Side
from games.review.judge import Assessment, Decision, Judge
from games.review.rollouts import Horizon, compare_with_hard_bot, with_final_chances

_LASTING_SHARE = 0.5
"""Games that are played to their end show about half of the gap between two moves that the model does."""
_SUSPECT_LOSS = 0.035
"""This is less than an inaccuracy, so no move is accused on the rough trials alone."""
_ROUGH_TRIALS, _FINAL_TRIALS = 8, 20
_ROUNDS_AHEAD = 2
_HEARTS_A_CARD = 0.3


def _strength(player: Player) -> float:
    """Hearts, and a part of one for each card that is of use."""
    harmful = sum(card.startswith(("jail", "dynamite")) for card in player.in_play)
    return player.hearts + _HEARTS_A_CARD * (player.hand_count + 1.5 * len(player.laid_out) - 3 * harmful)


def _features(state: State, seats: list[int]) -> Features | None:
    side = ROLES[state.roles[seats[0]]].side
    living = [state.players[seat] for seat in seats if state.players[seat].alive]
    if side == "loners" and not living:
        return None
    marshal = state.players[state.roles.index("marshal")]
    features = {"strength": log(1 + sum(map(_strength, living))), "living": log(1 + len(living))}
    if side == "law":
        return features
    # Raiders can win with none of them alive, if the Marshal falls to someone else.
    return features | {
        side: 1,
        f"{side}_against_marshal": log(1 + _strength(marshal)),
        f"{side}_in_a_crowd": log(sum(player.alive for player in state.players)),
    }


def sides(state: State) -> list[Side]:
    teams = defaultdict(list)
    for seat in range(len(state.players)):
        teams[team_of(state.mode, state.roles, seat)].append(seat)
    return [Side(seats, _features(state, seats)) for seats in teams.values()]


def _with_likely_roles(decision: Decision[State, BoardView, Action]) -> State:
    """A state in which the hidden roles fit what the player has seen each seat do."""
    state, odds = decision.imagine(), role_odds(decision.view.state, decision.seat, trust=1.0)
    hidden = [seat for seat, chances in enumerate(odds) if len(chances) > 1]
    roles, left = list(state.roles), sorted(state.roles[seat] for seat in hidden)
    for seat in sorted(hidden, key=lambda seat: -max(odds[seat].values())):
        weights = [odds[seat].get(role, 1e-9) / left.count(role) for role in left]
        (roles[seat],) = decision.random.choices(left, weights)
        left.remove(roles[seat])
    return replace(state, roles=tuple(roles))


def assess(decision: Decision[State, BoardView, Action]) -> Assessment:
    visible = decision.view.state

    def is_turn_over(state: State) -> bool:
        """The mover's turn is over, or the attack that they answered is."""
        is_answered = decision.seat != visible.turn and state.pending[-1].kind == "play"
        return is_answered or (state.turn, state.round) != (visible.turn, visible.round)

    chances = with_final_chances(MODEL.chances, len(visible.players))
    informed = replace(decision, imagine=lambda: _with_likely_roles(decision))
    near = Horizon("high", is_turn_over, chances, _LASTING_SHARE)
    rough = compare_with_hard_bot(informed, near, _ROUGH_TRIALS, doubt=0)
    if rough.loss < _SUSPECT_LOSS:
        return rough
    # A card that was kept can still be played next turn, so a suspect move is judged again from further on.
    far = near._replace(is_reached=lambda state: state.round >= visible.round + _ROUNDS_AHEAD)
    final = compare_with_hard_bot(informed, far, _FINAL_TRIALS, doubt=0)
    return final._replace(stake=max(rough.stake, final.loss))


MODEL = ChanceModel(__file__, sides)
JUDGE = Judge(chances=MODEL.chances, assess=assess)
