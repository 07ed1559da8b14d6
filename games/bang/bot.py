"""BangArena's house bot. It reads the table the same way whatever it holds, so its pace shows nothing."""

from random import Random
from typing import cast

from games.bang import tactics, traits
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
from games.bang.faces import kind_of
from games.bang.mind import Mind, Skill
from games.bang.stages import DYNAMITE_DAMAGE
from games.bang.state import ATTACKS, Pending
from games.bang.view import Board, Legal, ways_to_play
from games.options import Level
from games.phrases import Phrase, phrase

SKILLS: dict[Level, Skill] = {
    "low": Skill(trust=0.2, whim=0.9, overlooks=0.35, counts=False),
    "medium": Skill(trust=0.5, whim=0.5, overlooks=0.12, counts=False),
    "high": Skill(trust=1.0, whim=0.0, overlooks=0.0, counts=True),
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


def choose(board: Board, level: Level, random: Random) -> Action:
    legal, now = board.legal, board.state.decision
    assert legal
    assert now
    mind = Mind(board, SKILLS[level], random)
    action = _decide(mind, legal, now, random)
    if "heal" in legal.actions and _should_heal(mind, action):
        return Heal(cards=mind.cheapest(2))
    return action


def _decide(mind: Mind, legal: Legal, now: Pending, random: Random) -> Action:
    if now.kind in ATTACKS:
        return _defend(mind, legal, now, random)
    match now.kind:
        case "play":
            return _play(mind, legal, random)
        case "discard":
            careless = random.random() < mind.skill.overlooks
            return Discard(
                cards=mind.seen.hand[: legal.discard] if careless else mind.cheapest(legal.discard)
            )
        case "draw":
            return max(legal.draws, key=lambda draw: _draw_gain(mind, draw))
        case "look":
            return PutBack(card=min(legal.look, key=mind.worth))
        case "upgrade":
            return PickUpgrade(upgrade=_upgrade(mind) if mind.skill.counts else random.choice(legal.upgrades))
    return CheckDynamite()


def _play(mind: Mind, legal: Legal, random: Random) -> Action:
    kinds = {kind_of(playable.card): playable for playable in legal.plays}
    noticed = [playable for playable in kinds.values() if random.random() >= mind.skill.overlooks]
    valued = [(tactics.appraise(mind, play), play) for playable in noticed for play in ways_to_play(playable)]
    best = max([0.0, *(value for value, _ in valued)])
    return random.choice([play for value, play in valued if value == best]) if best else EndTurn()


def _would_yield(mind: Mind, attack: Pending) -> bool:
    """A Duel with a friend is better lost by whoever can spare the heart."""
    if attack.kind != "duel" or attack.source is None or not mind.skill.counts:
        return False
    return mind.me.hearts > 1 and mind.wound(attack.source) < -1.5


def _defend(mind: Mind, legal: Legal, attack: Pending, random: Random) -> Action:
    forgets = random.random() < mind.skill.overlooks / 3 and mind.me.hearts > 1
    answers = sorted(legal.answers, key=mind.worth)
    if attack.needed > sum(kind_of(card) != "flask" for card in answers):
        answers = [card for card in answers if kind_of(card) == "flask"]
    return (
        Answer(card=answers[0]) if answers and not forgets and not _would_yield(mind, attack) else TakeHit()
    )


def _should_heal(mind: Mind, instead: Action) -> bool:
    hearts = mind.me.hearts
    match instead:
        case Discard():
            return True
        case TakeHit():
            return hearts <= 2
        case CheckDynamite():
            return hearts == DYNAMITE_DAMAGE
        case EndTurn():
            return sum(map(mind.worth, mind.cheapest(2))) < (1.6 if hearts <= 2 else 1.0)
    return False


def _draw_gain(mind: Mind, draw: Draw) -> float:
    if draw.target is not None:
        return _AVERAGE_CARD + mind.stance[draw.target] - 0.1
    if draw.from_ == "discard" and mind.seen.discard_top:
        return mind.worth(mind.seen.discard_top)
    return _AVERAGE_CARD + 0.2 * traits.looks_at_three(mind.me)


def _upgrade(mind: Mind) -> str:
    enemy, seen = max(mind.rivals, key=mind.wound), mind.seen
    just_out_of_reach = seen.distances and seen.range and seen.distances[enemy] == seen.range + 1
    return "sharpshooter" if just_out_of_reach and mind.me.hearts > 2 else "toughness"


def explain(board: Board, action: Action) -> Phrase:
    mind = Mind(board, SKILLS["high"], Random(0))
    match action:
        case Play():
            return tactics.justify(mind, action)
        case Draw():
            return _REASONS["pile" if action.from_ == "discard" else action.from_]
        case PickUpgrade():
            return _REASONS[_upgrade(mind)]
        case TakeHit() if _would_yield(mind, cast(Pending, board.state.decision)):
            return _REASONS["yield"]
    return _REASONS[action.type]
