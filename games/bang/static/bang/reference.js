// Written by `python -m games.bang.write_reference`. Edit the Python source instead.

import { t } from "arcade/kit";

/** @type {Record<string, import("./types.js").CardKind>} */
// prettier-ignore
export const CARDS = {
  "shot": {
    "name": t("Shot"),
    "text": t("One player within your range loses a heart unless they dodge. One Shot a turn."),
    "tip": t("The fewer cards they hold, the likelier it lands."),
    "icon": "gunshot",
    "colour": "brown",
    "copies": 25,
  },
  "ricochet": {
    "name": t("Ricochet"),
    "text": t("Answer a Shot or Buckshot with this, and it misses you."),
    "tip": t("It is the last card that you should discard."),
    "icon": "ricochet",
    "colour": "brown",
    "copies": 12,
  },
  "flask": {
    "name": t("Flask"),
    "text": t("Regain a heart. On your last heart it also stops a Shot or Buckshot, if 3 or more are alive."),
    "tip": t("Drink before round 8: at High Noon it is dead weight."),
    "icon": "brandy-bottle",
    "colour": "brown",
    "oldText": t("Regain a heart, or stop a Shot or Buckshot on your last one. Needs 3 or more alive."),
    "copies": 6,
  },
  "snatch": {
    "name": t("Snatch"),
    "text": t("Take a card from a player at distance 1: any that they have in play, or a blind one from hand."),
    "tip": t("Stealing a gun arms you and disarms them in one go."),
    "icon": "snatch",
    "colour": "brown",
    "copies": 4,
  },
  "toss": {
    "name": t("Toss"),
    "text": t("Throw away anyone's card: any in play, even your own, or a blind one from another hand."),
    "tip": t("It can also get a friend out of Jail."),
    "icon": "card-burn",
    "colour": "brown",
    "copies": 4,
  },
  "duel": {
    "name": t("Duel"),
    "text": t("You and any rival discard Shots in turn, the rival first. The first to stop loses a heart."),
    "tip": t("Call the Duel while your Shots are still in your hand."),
    "icon": "crossed-pistols",
    "colour": "brown",
    "copies": 3,
  },
  "raid": {
    "name": t("Raid"),
    "text": t("Everyone else must give up either a Shot or a heart."),
    "tip": t("It drains the table's Shots, so follow it with a Duel."),
    "icon": "cavalry",
    "colour": "brown",
    "copies": 2,
  },
  "wagon": {
    "name": t("Wagon"),
    "text": t("Take the top two cards of the deck."),
    "tip": t("See what it brings before you plan the turn."),
    "icon": "old-wagon",
    "colour": "brown",
    "copies": 2,
  },
  "bazaar": {
    "name": t("Bazaar"),
    "text": t("You draw a card, and then so does everyone else, clockwise."),
    "tip": t("Shoot first, or you may deal your target a Ricochet."),
    "icon": "shop",
    "colour": "brown",
    "copies": 2,
  },
  "saloon": {
    "name": t("Saloon"),
    "text": t("Everyone still in the game regains a heart."),
    "tip": t("Buy the round before you wound anyone, not after."),
    "icon": "saloon-doors",
    "colour": "brown",
    "copies": 1,
  },
  "caravan": {
    "name": t("Caravan"),
    "text": t("Take the top three cards of the deck."),
    "tip": t("Mind your hand limit: what you cannot play, you may have to discard."),
    "icon": "open-treasure-chest",
    "colour": "brown",
    "copies": 1,
  },
  "buckshot": {
    "name": t("Buckshot"),
    "text": t("Everyone else loses a heart unless they dodge. It is not your Shot for the turn."),
    "tip": t("Check your friends' hearts before you pull the trigger."),
    "icon": "shotgun-rounds",
    "colour": "brown",
    "copies": 1,
  },
  "jail": {
    "name": t("Jail"),
    "text": t("Lock up anyone but the Marshal. Unless they turn up a ♥, their next turn is only the draw."),
    "tip": t("It holds about three times in four. Spend it on the fullest hand."),
    "icon": "prisoner",
    "colour": "blue",
    "oldText": t("Lock up anyone but the Marshal. Unless they turn up a ♥, they miss their next turn."),
    "copies": 3,
  },
  "cover": {
    "name": t("Cover"),
    "text": t("A coin flip stops half of the Shots and Buckshot aimed at you, until High Noon."),
    "tip": t("The flip comes first and is free, so your Ricochets last twice as long."),
    "icon": "barrel",
    "colour": "blue",
    "oldText": t("A Shot or Buckshot misses you if the top card of the deck is a ♥."),
    "copies": 2,
  },
  "horse": {
    "name": t("Horse"),
    "text": t("You are 1 seat farther from everyone who aims at you."),
    "tip": t("A plain Revolver cannot touch you, even from the next seat."),
    "icon": "horse-head",
    "colour": "blue",
    "copies": 2,
  },
  "scope": {
    "name": t("Scope"),
    "text": t("Everyone is 1 seat nearer when you aim, down to distance 1."),
    "tip": t("Unlike a gun, it lengthens your Snatch too."),
    "icon": "spyglass",
    "colour": "blue",
    "copies": 1,
  },
  "dynamite": {
    "name": t("Dynamite"),
    "text": t("Its holder turns up a card each turn: 2 to 9 of ♠ costs 3 hearts, and any other passes it on."),
    "tip": t("You make the first check, so light it only if you can survive it."),
    "icon": "dynamite",
    "colour": "blue",
    "copies": 1,
  },
  "volcanic": {
    "name": t("Volcanic"),
    "text": t("Your Shots reach distance 1, and you may fire any number of them."),
    "tip": t("Keep it hidden until you hold enough Shots for a burst."),
    "icon": "luger",
    "colour": "weapon",
    "range": 1,
    "copies": 2,
  },
  "sawed-off": {
    "name": t("Sawed-Off"),
    "text": t("Your Shots reach distance {range}.", {"range": 2}),
    "tip": t("At a table of five, this reaches everyone on foot."),
    "icon": "sawed-off-shotgun",
    "colour": "weapon",
    "range": 2,
    "copies": 3,
  },
  "rifle": {
    "name": t("Rifle"),
    "text": t("Your Shots reach distance {range}.", {"range": 3}),
    "tip": t("It spans a table of seven."),
    "icon": "winchester-rifle",
    "colour": "weapon",
    "range": 3,
    "copies": 1,
  },
  "carbine": {
    "name": t("Carbine"),
    "text": t("Your Shots reach distance {range}.", {"range": 4}),
    "tip": t("It spans even a table of eight."),
    "icon": "lee-enfield",
    "colour": "weapon",
    "range": 4,
    "copies": 1,
  },
  "long-rifle": {
    "name": t("Long Rifle"),
    "text": t("Your Shots reach distance {range}.", {"range": 5}),
    "tip": t("No Horse can outrun it."),
    "icon": "musket",
    "colour": "weapon",
    "range": 5,
    "copies": 1,
  },
};

/** @type {Record<string, import("./types.js").Character>} */
// prettier-ignore
export const CHARACTERS = {
  "stone-leopard": {
    "name": t("Stone Leopard"),
    "text": t("Every hit survived brings a card, or two if it leaves 2 hearts or fewer."),
    "tip": t("At full health a wound is a fair price for two cards."),
    "hearts": 3,
    "oldText": t("Every heart lost brings a card."),
  },
  "red-suit": {
    "name": t("Red Suit"),
    "text": t("Shows the second card of the turn's draw. A red one earns a third."),
    "tip": t("Half the deck is red, so expect an extra card every other turn."),
    "hearts": 4,
  },
  "two-faced": {
    "name": t("Two-Faced"),
    "text": t("Shots count as Ricochets, and Ricochets count as Shots."),
    "tip": t("Nearly half the deck defends you, and few can outlast you in a Duel."),
    "hearts": 4,
  },
  "tollman": {
    "name": t("Tollman"),
    "text": t("Whoever wounds him pays with a random card from their hand."),
    "tip": t("An attacker with no cards left pays nothing, so dodge that one."),
    "hearts": 3,
  },
  "grip": {
    "name": t("Grip"),
    "text": t("The turn's first card may come blind from another player's hand."),
    "tip": t("Rob the player you mean to shoot: you may pull their only Ricochet."),
    "hearts": 4,
  },
  "iron-brow": {
    "name": t("Iron Brow"),
    "text": t("Counts as being behind Cover. A Cover card gives no second flip."),
    "tip": t("Cover stops no Raid or Duel, so keep a Shot for those."),
    "hearts": 4,
  },
  "three-eyes": {
    "name": t("Three Eyes"),
    "text": t("Draws by looking at three cards and returning one to the top of the deck."),
    "tip": t("The card you return may decide your neighbour's Jail or Dynamite check."),
    "hearts": 4,
  },
  "lucky": {
    "name": t("Lucky"),
    "text": t("Makes every check twice and keeps the kinder result."),
    "tip": t("Dynamite almost never goes off on you, so light it gladly."),
    "hearts": 4,
  },
  "pass-shadow": {
    "name": t("Pass Shadow"),
    "text": t("Everyone sees her 2 seats farther away."),
    "tip": t("Toss the long guns, and hardly anyone can reach you."),
    "hearts": 3,
  },
  "vulture-jr": {
    "name": t("Vulture Jr."),
    "text": t("The turn's first card may be the top discard. Each elimination brings two cards."),
    "tip": t("A good card that you can see beats one that you cannot."),
    "hearts": 4,
  },
  "eagle-eye": {
    "name": t("Eagle Eye"),
    "text": t("Sees everyone 1 seat nearer."),
    "tip": t("Your Snatch reaches two seats away as well."),
    "hearts": 4,
  },
  "bonesetter": {
    "name": t("Bonesetter"),
    "text": t("At any decision of his own, may trade two cards for a lost heart."),
    "tip": t("Cards that you would have to discard anyway make free medicine."),
    "hearts": 5,
  },
  "double-barrel": {
    "name": t("Double Barrel"),
    "text": t("At distance 1 it takes two Ricochets to stop his Shot. Cover can be one."),
    "tip": t("A neighbour with a single card can hardly dodge you."),
    "hearts": 4,
  },
  "empty-hands": {
    "name": t("Empty Hands"),
    "text": t("Draws a card the moment that her hand runs out."),
    "tip": t("Spend freely: your last card always brings another."),
    "hearts": 4,
  },
  "scavenger": {
    "name": t("Scavenger"),
    "text": t("Collects every card that an eliminated player leaves behind."),
    "tip": t("Finish someone on your own turn, and you can use the loot at once."),
    "hearts": 4,
  },
  "mad-dog": {
    "name": t("Mad Dog"),
    "text": t("Fires any number of Shots in a turn, and sees everyone 1 seat nearer."),
    "tip": t("A burst at one target runs them out of Ricochets."),
    "hearts": 4,
  },
};

/** @type {Record<string, import("./types.js").Entry>} */
// prettier-ignore
export const ROLES = {
  "marshal": {
    "name": t("Marshal"),
    "text": t("Eliminate every Raider and Loner."),
    "icon": "law-star",
  },
  "deputy": {
    "name": t("Deputy"),
    "text": t("Guard the Marshal and clear out the Raiders and Loners."),
    "icon": "police-badge",
  },
  "raider": {
    "name": t("Raider"),
    "text": t("Eliminate the Marshal."),
    "icon": "bandit",
  },
  "loner": {
    "name": t("Loner"),
    "text": t("Outlive everyone, and leave the Marshal for last."),
    "icon": "wolf-howl",
  },
  "double-agent": {
    "name": t("Double Agent"),
    "text": t("Pass for a Deputy, and help the Raiders to eliminate the Marshal."),
    "icon": "domino-mask",
  },
};

/** @type {Record<string, import("./types.js").Entry>} */
// prettier-ignore
export const UPGRADES = {
  "sharpshooter": {
    "name": t("Sharpshooter"),
    "text": t("Your Shots reach 1 farther."),
    "icon": "bullseye",
  },
  "toughness": {
    "name": t("Toughness"),
    "text": t("Gain a heart now, and raise your maximum by 1."),
    "icon": "heart-plus",
  },
  "instinct": {
    "name": t("Instinct"),
    "text": t("At the start of each turn, look at three cards and keep two."),
    "icon": "third-eye",
  },
};

/** @type {Record<string, import("./types.js").Words>} */
// prettier-ignore
export const CLAIMS = {
  "deputy": t("Deputy"),
  "raider": t("Raider"),
  "loner": t("Loner"),
};

/** @type {Record<string, import("./types.js").Words>} */
// prettier-ignore
export const MODES = {
  "classic": t("Classic"),
  "partners": t("Partners"),
  "double-agent": t("Double Agent"),
  "old-classic": t("Old Classic"),
};

/** @type {Record<string, import("./types.js").Words>} */
// prettier-ignore
export const REFUSALS = {
  "ANSWER_ONLY": t("A Ricochet only answers an attack."),
  "SHOT_LIMIT": t("You have already fired your Shot for this turn."),
  "NO_TARGET": t("Nobody within this card's reach is a valid target."),
  "HIGH_NOON": t("Cover and healing do not work at High Noon."),
  "NOT_HURT": t("There is no lost heart for this card to heal."),
  "TWO_LEFT": t("In Old Classic a Flask does not heal when two players are left."),
  "ALREADY_IN_PLAY": t("You already have that card in play."),
  "NO_CARDS_LEFT": t("There are no cards left to draw."),
};
