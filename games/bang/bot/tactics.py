"""What a bot thinks that each card would gain if it were played now, and why."""

from collections.abc import Callable
from typing import NamedTuple

from games.bang import abilities
from games.bang.actions import Play
from games.bang.bot.assessment import Assessment
from games.bang.card_codes import kind_of
from games.bang.characters import CHARACTERS
from games.bang.effects import HAND
from games.bang.roles import ROLES
from games.phrases import Phrase, phrase, who

_WORTH_A_CARD = 0.1
_LOSS_OF = {"cover": 1.1, "horse": 0.8, "scope": 0.7, "volcanic": 1.0, "jail": -1.2, "dynamite": -0.4}


class Tactic(NamedTuple):
    order: int
    """Higher goes first: draw, arm, strip the target's defences, and only then fire."""
    gain: Callable[[Assessment, Play, int], float]
    """Given the target, or the bot's own seat. Zero or less means that the card is better kept."""
    why: Phrase


def _always(assessment: Assessment, play: Play, target: int) -> float:
    return 1.0


def _shot(assessment: Assessment, play: Play, target: int) -> float:
    gain = assessment.bullet(target, abilities.ricochets_needed(assessment.visible, assessment.seat, target))
    last_defence = CHARACTERS[assessment.me.character].swaps_shot_and_ricochet and assessment.shots == 1
    if last_defence and assessment.skill.counts and assessment.visible.players[target].hearts > 1:
        gain -= 0.9
    return gain - (0.01 if kind_of(play.card) == "ricochet" else 0)


def _duel(assessment: Assessment, play: Play, target: int) -> float:
    outdrawn = assessment.holds(target, "shot", assessment.shots + 1)
    own_heart = {1: 8.0, 2: 2.0}.get(assessment.me.hearts, 1.2) * (
        1.5 if assessment.seat == assessment.marshal else 1.0
    )
    return assessment.wound(target) * (1 - outdrawn) - own_heart * outdrawn


def _buckshot(assessment: Assessment, play: Play, target: int) -> float:
    return sum(assessment.bullet(seat) for seat in assessment.rivals)


def _raid(assessment: Assessment, play: Play, target: int) -> float:
    return sum(
        assessment.wound(seat) * (1 - 0.6 * assessment.holds(seat, "shot")) for seat in assessment.rivals
    )


def _saloon(assessment: Assessment, play: Play, target: int) -> float:
    healed = (seat for seat in assessment.rivals if abilities.is_hurt(assessment.visible.players[seat]))
    own = (3.0 if assessment.me.hearts == 1 else 1.5) if abilities.is_hurt(assessment.me) else 0.0
    return own - sum(assessment.wound(seat) for seat in healed)


def _bazaar(assessment: Assessment, play: Play, target: int) -> float:
    return 0.3 - 0.4 * sum(assessment.stance)


def _jail(assessment: Assessment, play: Play, target: int) -> float:
    return assessment.stance[target] * (1 + 0.1 * assessment.visible.players[target].hand_count)


def _dynamite(assessment: Assessment, play: Play, target: int) -> float:
    """Dynamite hurts a random player, which suits the side that needs to kill only one."""
    assert assessment.me.role
    safe = assessment.me.hearts > 3 or CHARACTERS[assessment.me.character].check_tries > 1
    return float(safe and (ROLES[assessment.me.role].side == "raiders" or not assessment.skill.counts))


def _weapon(assessment: Assessment, play: Play, target: int) -> float:
    return _WORTH_A_CARD + assessment.gain_from(play.card)


def _toss(assessment: Assessment, play: Play, target: int) -> float:
    assert play.pick
    player, kind = assessment.visible.players[target], kind_of(play.pick)
    if kind == HAND:
        refills = player.hand_count == 1 and CHARACTERS[player.character].on_empty_hand
        loss = 0.0 if refills else 0.55 + 0.4 / player.hand_count
    elif kind == "cover" and assessment.visible.high_noon:
        loss = 0.0
    elif kind == "horse" and assessment.visible.distances and assessment.visible.range:
        loss = 1.5 if assessment.visible.distances[target] == assessment.visible.range + 1 else _LOSS_OF[kind]
    else:
        loss = _LOSS_OF.get(kind, 0.75)
    return assessment.stance[target] * loss


def _snatch(assessment: Assessment, play: Play, target: int) -> float:
    assert play.pick
    loot = 0.55 if play.pick == HAND else assessment.worth(play.pick)
    if kind_of(play.pick) in abilities.RANGES:
        loot += max(0.0, assessment.gain_from(play.pick))
    return _toss(assessment, play, target) + 0.6 * loot


_DRAW = Tactic(9, _always, phrase("Draw first: the new cards may change your plan for the turn."))
_WEAPON = Tactic(7, _weapon, phrase("This gun serves you better against your enemies than the one you have."))

TACTICS = {
    "wagon": _DRAW,
    "caravan": _DRAW,
    "scope": Tactic(9, _always, phrase("A Scope brings more targets within reach, at no cost.")),
    "saloon": Tactic(9, _saloon, phrase("The Saloon heals your side more than your enemies right now.")),
    "snatch": Tactic(8, _snatch, phrase("You gain a card, and it is the best one within your reach.")),
    "flask": Tactic(8, _always, phrase("Hearts keep you alive, and let you hold more cards.")),
    **dict.fromkeys(abilities.RANGES, _WEAPON),
    "toss": Tactic(
        6, _toss, phrase("Of all the cards that you could throw away, this helps your side most.")
    ),
    "raid": Tactic(5, _raid, phrase("A Raid costs your enemies more than your friends right now.")),
    "buckshot": Tactic(5, _buckshot, phrase("Buckshot costs your enemies more than your friends right now.")),
    "duel": Tactic(4, _duel, phrase("You probably hold enough Shots to win this Duel.")),
    "shot": Tactic(3, _shot, phrase("Of the players in your range, a hit here helps your side most.")),
    "jail": Tactic(2, _jail, phrase("Jail will probably cost an enemy their next turn.")),
    "cover": Tactic(2, _always, phrase("Cover stops some of the Shots at you without using a card.")),
    "horse": Tactic(2, _always, phrase("A Horse puts you beyond the reach of short guns.")),
    "dynamite": Tactic(1, _dynamite, phrase("You can survive the blast, and the Marshal may not.")),
    "bazaar": Tactic(
        1, _bazaar, phrase("The Bazaar gives your side at least as much as it gives your enemies.")
    ),
}


def score_play(assessment: Assessment, play: Play) -> float:
    """Above zero for a card that is worth playing. The best move has the highest value."""
    tactic = TACTICS[abilities.played_as(assessment.me, play.card)]
    gain = tactic.gain(assessment, play, assessment.seat if play.target is None else play.target)
    spare = assessment.me.hand_count > assessment.me.hearts and kind_of(play.card) not in abilities.RANGES
    return 100 * tactic.order + gain if gain > (0 if spare else _WORTH_A_CARD) else -1.0


def explain_play(assessment: Assessment, play: Play) -> Phrase:
    why = TACTICS[abilities.played_as(assessment.me, play.card)].why
    if play.target is None:
        return why
    role, chance = max(assessment.odds[play.target].items(), key=lambda odds: odds[1])
    return phrase(
        "{why} Likeliest role of {who}: {role} ({percent}%).",
        why=why,
        who=who(play.target),
        role=ROLES[role].name,
        percent=round(100 * chance),
    )
