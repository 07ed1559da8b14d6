"""The characters. Each is a set of traits that the rules look up, and hooks that they call."""

from collections.abc import Callable
from typing import Literal

from games.bang.events import Hit, Showed
from games.bang.faces import Card, is_red
from games.bang.state import Mode
from games.bang.table import Table
from games.data import data
from games.phrases import Phrase, say


@data
class Character:
    name: Phrase
    ability: Phrase
    tip: Phrase
    hearts: int = 4
    old_classic: tuple[int, Phrase] | None = None
    """Hearts and ability in Old Classic, where they differ."""

    sees_nearer: int = 0
    seems_farther: int = 0
    point_blank_ricochets: int = 1
    check_tries: int = 1
    has_cover: bool = False
    no_shot_limit: bool = False
    swaps_shot_and_ricochet: bool = False
    heals_with_cards: bool = False
    inherits: bool = False
    looks_at_three: bool = False
    first_card_from: Literal["hand", "discard"] | None = None

    on_wound: Callable[[Table, Hit], None] | None = None
    """After a hit that the character survives."""
    on_draw: Callable[[Table, int, tuple[Card, ...]], None] | None = None
    """After the start-of-turn draw from the deck."""
    on_elimination: Callable[[Table, int], None] | None = None
    """After someone else is eliminated."""
    on_empty_hand: Callable[[Table, int], None] | None = None

    def hearts_in(self, mode: Mode) -> int:
        return self.old_classic[0] if self.old_classic and mode == "old-classic" else self.hearts

    def ability_in(self, mode: Mode) -> Phrase:
        return self.old_classic[1] if self.old_classic and mode == "old-classic" else self.ability


def _draws(count: int) -> Callable[[Table, int], None]:
    def draw(table: Table, seat: int) -> None:
        table.draw(seat, count, "ability")

    return draw


def _draw_for_wound(table: Table, hit: Hit) -> None:
    count = hit.damage if table.mode == "old-classic" else 2 if hit.hearts <= 2 else 1
    table.draw(hit.seat, count, "ability")


def _take_toll(table: Table, hit: Hit) -> None:
    if hit.source is not None and table.hands[hit.source]:
        table.steal(hit.seat, hit.source)


def _show_second_card(table: Table, seat: int, drawn: tuple[Card, ...]) -> None:
    if len(drawn) == 2:
        table.tell(Showed(seat=seat, card=drawn[1]))
        if is_red(drawn[1]):
            table.draw(seat, 1, "ability")


CHARACTERS = {
    "stone-leopard": Character(
        name=say("Stone Leopard"),
        ability=say("Every hit survived brings a card, or two if it leaves 2 hearts or fewer."),
        tip=say("At full health a wound is a fair price for two cards."),
        hearts=3,
        old_classic=(4, say("Every heart lost brings a card.")),
        on_wound=_draw_for_wound,
    ),
    "red-suit": Character(
        name=say("Red Suit"),
        ability=say("Shows the second card of the turn's draw. A red one earns a third."),
        tip=say("Half the deck is red, so expect an extra card every other turn."),
        on_draw=_show_second_card,
    ),
    "two-faced": Character(
        name=say("Two-Faced"),
        ability=say("Shots count as Ricochets, and Ricochets count as Shots."),
        tip=say("Nearly half the deck defends you, and few can outlast you in a Duel."),
        swaps_shot_and_ricochet=True,
    ),
    "tollman": Character(
        name=say("Tollman"),
        ability=say("Whoever wounds him pays with a random card from their hand."),
        tip=say("An attacker with no cards left pays nothing, so dodge that one."),
        hearts=3,
        on_wound=_take_toll,
    ),
    "grip": Character(
        name=say("Grip"),
        ability=say("The turn's first card may come blind from another player's hand."),
        tip=say("Rob the player you mean to shoot: you may pull their only Ricochet."),
        first_card_from="hand",
    ),
    "iron-brow": Character(
        name=say("Iron Brow"),
        ability=say("Counts as being behind Cover. A Cover card gives no second flip."),
        tip=say("Pick your fights early, because High Noon takes your Cover away."),
        has_cover=True,
    ),
    "three-eyes": Character(
        name=say("Three Eyes"),
        ability=say("Draws by looking at three cards and returning one to the top of the deck."),
        tip=say("The card you return may decide your neighbour's Jail or Dynamite check."),
        looks_at_three=True,
    ),
    "lucky": Character(
        name=say("Lucky"),
        ability=say("Makes every check twice and keeps the kinder result."),
        tip=say("Dynamite almost never goes off on you, so light it gladly."),
        check_tries=2,
    ),
    "pass-shadow": Character(
        name=say("Pass Shadow"),
        ability=say("Everyone sees her 2 seats farther away."),
        tip=say("Toss the long guns, and hardly anyone can reach you."),
        hearts=3,
        seems_farther=2,
    ),
    "vulture-jr": Character(
        name=say("Vulture Jr."),
        ability=say("The turn's first card may be the top discard. Each elimination brings two cards."),
        tip=say("A good card that you can see beats one that you cannot."),
        first_card_from="discard",
        on_elimination=_draws(2),
    ),
    "eagle-eye": Character(
        name=say("Eagle Eye"),
        ability=say("Sees everyone 1 seat nearer."),
        tip=say("Your Snatch reaches two seats away as well."),
        sees_nearer=1,
    ),
    "bonesetter": Character(
        name=say("Bonesetter"),
        ability=say("At any decision of his own, may trade two cards for a lost heart."),
        tip=say("Cards that you would have to discard anyway make free medicine."),
        hearts=5,
        heals_with_cards=True,
    ),
    "double-barrel": Character(
        name=say("Double Barrel"),
        ability=say("At distance 1 it takes two Ricochets to stop his Shot. Cover can be one."),
        tip=say("A neighbour with a single card can hardly dodge you."),
        point_blank_ricochets=2,
    ),
    "empty-hands": Character(
        name=say("Empty Hands"),
        ability=say("Draws a card the moment that her hand runs out."),
        tip=say("Spend freely: your last card always brings another."),
        on_empty_hand=_draws(1),
    ),
    "scavenger": Character(
        name=say("Scavenger"),
        ability=say("Collects every card that an eliminated player leaves behind."),
        tip=say("Finish someone on your own turn, and you can use the loot at once."),
        inherits=True,
    ),
    "mad-dog": Character(
        name=say("Mad Dog"),
        ability=say("Fires any number of Shots in a turn, and sees everyone 1 seat nearer."),
        tip=say("A burst at one target runs them out of Ricochets."),
        no_shot_limit=True,
        sees_nearer=1,
    ),
}
