"""Play-by-play, from an event as its reader saw it."""

from collections.abc import Sequence

from games.bang import events
from games.bang.abilities import UPGRADES
from games.bang.card_codes import Card, corner, is_red, kind_of
from games.bang.cards import KINDS
from games.bang.characters import CHARACTERS
from games.bang.roles import ROLES
from games.contract import NarrationLine
from games.phrases import Phrase, phrase, plural_phrase, who


def _name(card: Card) -> Phrase:
    return KINDS[kind_of(card)].name


def _names(cards: Sequence[Card]) -> tuple[Phrase, ...]:
    return tuple(map(_name, cards))


def narrate(event: events.Event) -> list[NarrationLine]:
    match event:
        case events.HighNoon():
            return [NarrationLine(1, phrase("High Noon! No more Shot limit, Cover or healing."))]
        case events.Reshuffled():
            return [NarrationLine(3, phrase("The discards are shuffled into a new deck."))]
    me = who(event.seat)
    match event:
        case events.Seated(role=None):
            told = NarrationLine(
                3, phrase("{who} plays as {character}.", who=me, character=CHARACTERS[event.character].name)
            )
        case events.Seated(role=role) if role:
            name = CHARACTERS[event.character].name
            told = NarrationLine(
                1,
                phrase(
                    "{who} plays as {character}. Role: {role}.", who=me, character=name, role=ROLES[role].name
                ),
            )
        case events.TurnBegan():
            told = NarrationLine(2, phrase("Round {round}: {who} starts a turn.", who=me, round=event.round))
        case events.TurnEnded():
            told = NarrationLine(3, phrase("{who} ends the turn.", who=me))
        case events.Drew():
            told = NarrationLine(2 if event.reason in ("ability", "bounty") else 3, _drew(event))
        case events.Looked():
            told = NarrationLine(3, phrase("{who} looks at the top three cards.", who=me))
        case events.Showed() if is_red(event.card):
            told = NarrationLine(
                2,
                phrase(
                    "{who} shows {card} {face}, a red card.",
                    who=me,
                    card=_name(event.card),
                    face=corner(event.card),
                ),
            )
        case events.Showed():
            told = NarrationLine(
                3,
                phrase(
                    "{who} shows {card} {face}, a black card.",
                    who=me,
                    card=_name(event.card),
                    face=corner(event.card),
                ),
            )
        case events.Played():
            told = NarrationLine(2, _played(event))
        case events.Answered():
            told = NarrationLine(2, _answered(event))
        case events.Took():
            told = NarrationLine(2, _took(event))
        case events.Inherited():
            one = plural_phrase(
                "{who} collects {count} card from {owner}.",
                "{who} collects {count} cards from {owner}.",
                event.count,
                who=me,
                owner=who(event.owner),
            )
            told = NarrationLine(2, one)
        case events.Discarded():
            told = _discarded(event)
        case events.Checked():
            told = NarrationLine(2, _checked(event))
        case events.DynamitePassed():
            told = NarrationLine(2, phrase("The Dynamite passes to {who}.", who=who(event.to)))
        case events.Hit():
            loss = plural_phrase(
                "{who} loses {count} heart, and has {left} left.",
                "{who} loses {count} hearts, and has {left} left.",
                event.damage,
                who=me,
                left=event.hearts,
            )
            told = NarrationLine(1 if event.cause == "dynamite" else 2, loss)
        case events.Healed():
            told = NarrationLine(
                2, phrase("{who} regains a heart, and has {hearts}.", who=me, hearts=event.hearts)
            )
        case events.Eliminated(by=None):
            told = NarrationLine(
                1, phrase("{who} is blown up. Role: {role}.", who=me, role=ROLES[event.role].name)
            )
        case events.Eliminated(by=int(by)):
            told = NarrationLine(
                1,
                phrase(
                    "{by} eliminates {who}. Role: {role}.", who=me, by=who(by), role=ROLES[event.role].name
                ),
            )
        case events.Starred():
            told = NarrationLine(2, _starred(event))
        case events.Upgraded():
            told = NarrationLine(
                1, phrase("{who} picks {upgrade}.", who=me, upgrade=UPGRADES[event.upgrade].name)
            )
    return [told]


def _drew(event: events.Drew) -> Phrase:
    me = who(event.seat)
    if event.cards:
        return phrase("{who} draws {cards}.", who=me, cards=_names(event.cards))
    return plural_phrase("{who} draws {count} card.", "{who} draws {count} cards.", event.count, who=me)


def _played(event: events.Played) -> Phrase:
    me, card = who(event.seat), KINDS[event.as_].name
    if event.target is None:
        if KINDS[event.as_].colour == "brown":
            return phrase("{who} plays {card}.", who=me, card=card)
        return phrase("{who} puts {card} into play.", who=me, card=card)
    target = who(event.target)
    if event.as_ == "shot":
        if kind_of(event.card) != "shot":
            return phrase("{who} shoots at {target} with a Ricochet.", who=me, target=target)
        return phrase("{who} shoots at {target}.", who=me, target=target)
    if event.as_ == "duel":
        return phrase("{who} challenges {target} to a Duel.", who=me, target=target)
    if event.as_ == "jail":
        return phrase("{who} puts {target} in Jail.", who=me, target=target)
    return phrase("{who} plays {card} on {target}.", who=me, card=card, target=target)


def _answered(event: events.Answered) -> Phrase:
    me, card = who(event.seat), _name(event.card)
    if event.attack in ("duel", "raid"):
        return phrase("{who} fires back with a {card}.", who=me, card=card)
    if event.stopped:
        return phrase("{who} stops the hit with a {card}.", who=me, card=card)
    return phrase("{who} plays a {card}, but needs one more.", who=me, card=card)


def _took(event: events.Took) -> Phrase:
    me, card = who(event.seat), _name(event.card) if event.card else phrase("a card")
    if event.owner is None:
        return phrase("{who} takes {card} from the discards.", who=me, card=card)
    if event.from_ == "hand":
        return phrase(
            "{who} takes {card} from the hand of {owner}.", who=me, card=card, owner=who(event.owner)
        )
    return phrase("{who} takes {card} from {owner}.", who=me, card=card, owner=who(event.owner))


def _discarded(event: events.Discarded) -> NarrationLine:
    me, cards = who(event.seat), _names(event.cards)
    if event.reason == "penalty":
        return NarrationLine(
            1, phrase("For eliminating a Deputy, {who} loses every card: {cards}.", who=me, cards=cards)
        )
    if event.reason == "toss":
        return NarrationLine(2, phrase("{who} loses {cards}.", who=me, cards=cards))
    return NarrationLine(3, phrase("{who} discards {cards}.", who=me, cards=cards))


def _checked(event: events.Checked) -> Phrase:
    me = who(event.seat)
    good, bad = {
        "cover": (phrase("{who} ducks behind Cover.", who=me), phrase("Cover does not save {who}.", who=me)),
        "jail": (
            phrase("{who} breaks out of Jail.", who=me),
            phrase("{who} sits this turn out in Jail.", who=me),
        ),
        "dynamite": (
            phrase("The Dynamite spares {who}.", who=me),
            phrase("The Dynamite explodes on {who}!", who=me),
        ),
    }[event.check]
    outcome = good if event.lucky else bad
    faces = tuple(map(corner, event.cards))
    return phrase("Check: {faces}. {outcome}", faces=faces, outcome=outcome) if faces else outcome


def _starred(event: events.Starred) -> Phrase:
    me = who(event.seat)
    return {
        "glory": phrase("{who} earns a star of glory.", who=me),
        "bounty": phrase("{who} claims a star as bounty.", who=me),
        "last-bullet": phrase("Last bullet: with no Deputy left, {who} earns a star.", who=me),
    }[event.reason]
