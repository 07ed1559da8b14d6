"""The 22 kinds of card, and the deck that they make."""

from collections.abc import Callable
from typing import Literal

from games.bang import effects
from games.bang.abilities import RANGES
from games.bang.card_codes import Card, expand_cards
from games.bang.draft import Draft
from games.bang.state import State
from games.codec import frozen_dataclass
from games.phrases import Phrase, phrase


@frozen_dataclass
class Kind:
    name: Phrase
    text: Phrase
    tip: Phrase
    old_classic: Phrase | None = None
    """The text in Old Classic, where it differs."""
    icon: str
    copies: str
    colour: Literal["brown", "blue", "weapon"] = "brown"
    effect: Callable[[Draft, effects.Move], None]
    refusal: Callable[[State, int, Card], str | None] | None = None
    targets: Callable[[State, int], list[int]] | None = None
    picks_a_card: bool = False


def _weapon(kind: str, name: Phrase, icon: str, copies: str, tip: Phrase) -> dict[str, Kind]:
    text = phrase("Your Shots reach distance {range}.", range=RANGES[kind])
    if kind == "volcanic":
        text = phrase("Your Shots reach distance 1, and you may fire any number of them.")
    effect, refusal = effects.arm, effects.duplicate_refusal
    return {
        kind: Kind(
            name=name,
            text=text,
            tip=tip,
            icon=icon,
            copies=copies,
            colour="weapon",
            effect=effect,
            refusal=refusal,
        )
    }


KINDS = {
    "shot": Kind(
        name=phrase("Shot"),
        text=phrase("One player within your range loses a heart unless they dodge. One Shot a turn."),
        tip=phrase("The fewer cards they hold, the likelier it lands."),
        icon="gunshot",
        copies="2s 2-ad 2-9c q-ah",
        effect=effects.shoot,
        refusal=effects.shot_refusal,
        targets=effects.in_range,
    ),
    "ricochet": Kind(
        name=phrase("Ricochet"),
        text=phrase("Answer a Shot or Buckshot with this, and it misses you."),
        tip=phrase("It is the last card that you should discard."),
        icon="ricochet",
        copies="2-8s 10-ac",
        effect=effects.shoot,
        refusal=effects.ricochet_refusal,
    ),
    "flask": Kind(
        name=phrase("Flask"),
        text=phrase(
            "Regain a heart. On your last heart it also stops a Shot or Buckshot, if 3 or more are alive."
        ),
        old_classic=phrase(
            "Regain a heart, or stop a Shot or Buckshot on your last one. Needs 3 or more alive."
        ),
        tip=phrase("Drink before round 8: at High Noon it is dead weight."),
        icon="brandy-bottle",
        copies="6-jh",
        effect=effects.drink,
        refusal=effects.flask_refusal,
    ),
    "snatch": Kind(
        name=phrase("Snatch"),
        text=phrase(
            "Take a card from a player at distance 1: any that they have in play, or a blind one from hand."
        ),
        tip=phrase("Stealing a gun arms you and disarms them in one go."),
        icon="snatch",
        copies="8h jh qh ah",
        effect=effects.snatch,
        targets=effects.neighbours_with_cards,
        picks_a_card=True,
    ),
    "toss": Kind(
        name=phrase("Toss"),
        text=phrase(
            "Throw away anyone's card: any in play, even your own, or a blind one from another hand."
        ),
        tip=phrase("It can also get a friend out of Jail."),
        icon="card-burn",
        copies="kh 9-jd",
        effect=effects.toss,
        targets=effects.anyone_with_cards,
        picks_a_card=True,
    ),
    "duel": Kind(
        name=phrase("Duel"),
        text=phrase(
            "You and any rival discard Shots in turn, the rival first. The first to stop loses a heart."
        ),
        tip=phrase("Call the Duel while your Shots are still in your hand."),
        icon="crossed-pistols",
        copies="qd 3s 8c",
        effect=effects.duel,
        targets=effects.anyone_else,
    ),
    "raid": Kind(
        name=phrase("Raid"),
        text=phrase("Everyone else must give up either a Shot or a heart."),
        tip=phrase("It drains the table's Shots, so follow it with a Duel."),
        icon="cavalry",
        copies="kd ad",
        effect=effects.raid,
    ),
    "wagon": Kind(
        name=phrase("Wagon"),
        text=phrase("Take the top two cards of the deck."),
        tip=phrase("See what it brings before you plan the turn."),
        icon="old-wagon",
        copies="9s 9s",
        effect=effects.draws(2),
        refusal=effects.draw_refusal,
    ),
    "bazaar": Kind(
        name=phrase("Bazaar"),
        text=phrase("You draw a card, and then so does everyone else, clockwise."),
        tip=phrase("Shoot first, or you may deal your target a Ricochet."),
        icon="shop",
        copies="9c qs",
        effect=effects.bazaar,
        refusal=effects.draw_refusal,
    ),
    "saloon": Kind(
        name=phrase("Saloon"),
        text=phrase("Everyone still in the game regains a heart."),
        tip=phrase("Buy the round before you wound anyone, not after."),
        icon="saloon-doors",
        copies="5h",
        effect=effects.saloon,
        refusal=effects.saloon_refusal,
    ),
    "caravan": Kind(
        name=phrase("Caravan"),
        text=phrase("Take the top three cards of the deck."),
        tip=phrase("Mind your hand limit: what you cannot play, you may have to discard."),
        icon="open-treasure-chest",
        copies="3h",
        effect=effects.draws(3),
        refusal=effects.draw_refusal,
    ),
    "buckshot": Kind(
        name=phrase("Buckshot"),
        text=phrase("Everyone else loses a heart unless they dodge. It is not your Shot for the turn."),
        tip=phrase("Check your friends' hearts before you pull the trigger."),
        icon="shotgun-rounds",
        copies="10h",
        effect=effects.buckshot,
    ),
    "jail": Kind(
        name=phrase("Jail"),
        text=phrase(
            "Lock up anyone but the Marshal. Unless they turn up a ♥, their next turn is only the draw."
        ),
        old_classic=phrase(
            "Lock up anyone but the Marshal. Unless they turn up a ♥, they miss their next turn."
        ),
        tip=phrase("It holds about three times in four. Spend it on the fullest hand."),
        icon="prisoner",
        copies="10s js 4h",
        colour="blue",
        effect=effects.lay,
        targets=effects.jailable,
    ),
    "cover": Kind(
        name=phrase("Cover"),
        text=phrase("A coin flip stops half of the Shots and Buckshot aimed at you, until High Noon."),
        old_classic=phrase("A Shot or Buckshot misses you if the top card of the deck is a ♥."),
        tip=phrase("The flip comes first and is free, so your Ricochets last twice as long."),
        icon="barrel",
        copies="qs ks",
        colour="blue",
        effect=effects.lay,
        refusal=effects.cover_refusal,
    ),
    "horse": Kind(
        name=phrase("Horse"),
        text=phrase("You are 1 seat farther from everyone who aims at you."),
        tip=phrase("A plain Revolver cannot touch you, even from the next seat."),
        icon="horse-head",
        copies="8h 9h",
        colour="blue",
        effect=effects.lay,
        refusal=effects.duplicate_refusal,
    ),
    "scope": Kind(
        name=phrase("Scope"),
        text=phrase("Everyone is 1 seat nearer when you aim, down to distance 1."),
        tip=phrase("Unlike a gun, it lengthens your Snatch too."),
        icon="spyglass",
        copies="as",
        colour="blue",
        effect=effects.lay,
        refusal=effects.duplicate_refusal,
    ),
    "dynamite": Kind(
        name=phrase("Dynamite"),
        text=phrase(
            "Its holder turns up a card each turn: 2 to 9 of ♠ costs 3 hearts, and any other passes it on."
        ),
        tip=phrase("You make the first check, so light it only if you can survive it."),
        icon="dynamite",
        copies="2h",
        colour="blue",
        effect=effects.lay,
    ),
    **_weapon(
        "volcanic",
        phrase("Volcanic"),
        "luger",
        "10s 10c",
        phrase("Keep it hidden until you hold enough Shots for a burst."),
    ),
    **_weapon(
        "sawed-off",
        phrase("Sawed-Off"),
        "sawed-off-shotgun",
        "jc qc ks",
        phrase("At a table of five, this reaches everyone on foot."),
    ),
    **_weapon("rifle", phrase("Rifle"), "winchester-rifle", "kc", phrase("It spans a table of seven.")),
    **_weapon("carbine", phrase("Carbine"), "lee-enfield", "ac", phrase("It spans even a table of eight.")),
    **_weapon("long-rifle", phrase("Long Rifle"), "musket", "8s", phrase("No Horse can outrun it.")),
}

DECK = tuple(card for name, kind in KINDS.items() for card in expand_cards(name, kind.copies))
