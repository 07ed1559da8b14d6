"""Chooses the bot's action. It does the same work whatever it holds, so its speed gives away no cards."""

from random import Random
from typing import cast

from games.bang import abilities
from games.bang.actions import (
    Action,
    Answer,
    CheckDynamite,
    Discard,
    Draw,
    EndTurn,
    Heal,
    PickUpgrade,
    Play,
    PutBack,
    TakeHit,
)
from games.bang.bot import tactics
from games.bang.bot.assessment import Assessment, Skill
from games.bang.card_codes import kind_of
from games.bang.effect_stack import DYNAMITE_DAMAGE
from games.bang.state import ATTACKS, Pending
from games.bang.view import BoardView, Legal, ways_to_play
from games.options import Level
from games.phrases import Phrase, phrase

SKILLS: dict[Level, Skill] = {
    "low": Skill(trust=0.2, noise=0.9, overlooks=0.35, counts=False),
    "medium": Skill(trust=0.5, noise=0.5, overlooks=0.12, counts=False),
    "high": Skill(trust=1.0, noise=0.0, overlooks=0.0, counts=True),
}
_AVERAGE_CARD = 0.62

_REASONS: dict[str, Phrase] = {
    "endTurn": phrase("Nothing left in your hand would help your side now, so keep it for later."),
    "discard": phrase("These are the cards that you will miss least."),
    "answer": phrase("A card is cheaper than a heart."),
    "takeHit": phrase("Nothing that you hold can stop this hit."),
    "putBack": phrase("This is the least useful of the three."),
    "heal": phrase("A heart is worth more than your two weakest cards."),
    "checkDynamite": phrase("Keep your cards: the Dynamite probably will not go off."),
    "yield": phrase("Stop here: winning this Duel would only hurt your own side."),
    "deck": phrase("An unknown card from the deck is the better bet here."),
    "hand": phrase("Drawing from an enemy's hand gives you a card and costs them one."),
    "pile": phrase("The top discard is better than an average card from the deck."),
    "toughness": phrase("An extra heart keeps you alive, and lets you hold another card."),
    "sharpshooter": phrase("One more step of range brings your main enemy within reach."),
}


def choose(board: BoardView, level: Level, random: Random) -> Action:
    legal, now = board.legal, board.state.decision
    assert legal
    assert now
    assessment = Assessment(board, SKILLS[level], random)
    action = _decide(assessment, legal, now, random)
    if "heal" in legal.actions and _should_heal(assessment, action):
        return Heal(cards=assessment.least_useful(2))
    return action


def _decide(assessment: Assessment, legal: Legal, now: Pending, random: Random) -> Action:
    if now.kind in ATTACKS:
        return _defend(assessment, legal, now, random)
    match now.kind:
        case "play":
            return _play(assessment, legal, random)
        case "discard":
            careless = random.random() < assessment.skill.overlooks
            return Discard(
                cards=assessment.visible.hand[: legal.discard]
                if careless
                else assessment.least_useful(legal.discard)
            )
        case "draw":
            return max(legal.draws, key=lambda draw: _draw_gain(assessment, draw))
        case "look":
            return PutBack(card=min(legal.look, key=assessment.worth))
        case "upgrade":
            return PickUpgrade(
                upgrade=_upgrade(assessment) if assessment.skill.counts else random.choice(legal.upgrades)
            )
    return CheckDynamite()


def _play(assessment: Assessment, legal: Legal, random: Random) -> Action:
    kinds = {kind_of(playable.card): playable for playable in legal.plays}
    noticed = [playable for playable in kinds.values() if random.random() >= assessment.skill.overlooks]
    valued = [
        (tactics.score_play(assessment, play), play)
        for playable in noticed
        for play in ways_to_play(playable)
    ]
    best = max([0.0, *(value for value, _ in valued)])
    return random.choice([play for value, play in valued if value == best]) if best else EndTurn()


def _would_yield(assessment: Assessment, attack: Pending) -> bool:
    """A Duel with a friend is better lost by whoever can spare the heart."""
    if attack.kind != "duel" or attack.source is None or not assessment.skill.counts:
        return False
    return assessment.me.hearts > 1 and assessment.wound(attack.source) < -1.5


def _defend(assessment: Assessment, legal: Legal, attack: Pending, random: Random) -> Action:
    forgets = random.random() < assessment.skill.overlooks / 3 and assessment.me.hearts > 1
    answers = sorted(legal.answers, key=assessment.worth)
    if attack.needed > sum(kind_of(card) != "flask" for card in answers):
        answers = [card for card in answers if kind_of(card) == "flask"]
    return (
        Answer(card=answers[0])
        if answers and not forgets and not _would_yield(assessment, attack)
        else TakeHit()
    )


def _should_heal(assessment: Assessment, instead: Action) -> bool:
    hearts = assessment.me.hearts
    match instead:
        case Discard():
            return True
        case TakeHit():
            return hearts <= 2
        case CheckDynamite():
            return hearts == DYNAMITE_DAMAGE
        case EndTurn():
            return sum(map(assessment.worth, assessment.least_useful(2))) < (1.6 if hearts <= 2 else 1.0)
    return False


def _draw_gain(assessment: Assessment, draw: Draw) -> float:
    if draw.target is not None:
        return _AVERAGE_CARD + assessment.stance[draw.target] - 0.1
    if draw.from_ == "discard" and assessment.visible.discard_top:
        return assessment.worth(assessment.visible.discard_top)
    return _AVERAGE_CARD + 0.2 * abilities.looks_at_three(assessment.me)


def _upgrade(assessment: Assessment) -> str:
    enemy, visible = max(assessment.rivals, key=assessment.wound), assessment.visible
    just_out_of_reach = visible.distances and visible.range and visible.distances[enemy] == visible.range + 1
    return "sharpshooter" if just_out_of_reach and assessment.me.hearts > 2 else "toughness"


def explain(board: BoardView, action: Action) -> Phrase:
    assessment = Assessment(board, SKILLS["high"], Random(0))
    match action:
        case Play():
            return tactics.explain_play(assessment, action)
        case Draw():
            return _REASONS["pile" if action.from_ == "discard" else action.from_]
        case PickUpgrade():
            return _REASONS[_upgrade(assessment)]
        case TakeHit() if _would_yield(assessment, cast(Pending, board.state.decision)):
            return _REASONS["yield"]
    return _REASONS[action.type]
