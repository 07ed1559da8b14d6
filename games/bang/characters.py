"""The characters. Each is a set of traits that the rules look up, and hooks that they call."""

from collections.abc import Callable
from typing import Literal

from games.bang.card_codes import Card, is_red
from games.bang.draft import Draft
from games.bang.events import Hit, Showed
from games.bang.state import Mode
from games.codec import frozen_dataclass
from games.phrases import Phrase, phrase


@frozen_dataclass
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

    on_wound: Callable[[Draft, Hit], None] | None = None
    """After a hit that the character survives."""
    on_draw: Callable[[Draft, int, tuple[Card, ...]], None] | None = None
    """After the start-of-turn draw from the deck."""
    on_elimination: Callable[[Draft, int], None] | None = None
    """After someone else is eliminated."""
    on_empty_hand: Callable[[Draft, int], None] | None = None

    def hearts_in(self, mode: Mode) -> int:
        return self.old_classic[0] if self.old_classic and mode == "old-classic" else self.hearts

    def ability_in(self, mode: Mode) -> Phrase:
        return self.old_classic[1] if self.old_classic and mode == "old-classic" else self.ability


def _draws(count: int) -> Callable[[Draft, int], None]:
    def draw(draft: Draft, seat: int) -> None:
        draft.draw(seat, count, "ability")

    return draw


def _draw_for_wound(draft: Draft, hit: Hit) -> None:
    count = hit.damage if draft.mode == "old-classic" else 2 if hit.hearts <= 2 else 1
    draft.draw(hit.seat, count, "ability")


def _take_toll(draft: Draft, hit: Hit) -> None:
    if hit.source is not None and draft.hands[hit.source]:
        draft.steal(hit.seat, hit.source)


def _show_second_card(draft: Draft, seat: int, drawn: tuple[Card, ...]) -> None:
    if len(drawn) == 2:
        draft.emit(Showed(seat=seat, card=drawn[1]))
        if is_red(drawn[1]):
            draft.draw(seat, 1, "ability")


CHARACTERS = {
    "stone-leopard": Character(
        name=phrase("Stone Leopard"),
        ability=phrase("Every hit survived brings a card, or two if it leaves 2 hearts or fewer."),
        tip=phrase("At full health a wound is a fair price for two cards."),
        hearts=3,
        old_classic=(4, phrase("Every heart lost brings a card.")),
        on_wound=_draw_for_wound,
    ),
    "red-suit": Character(
        name=phrase("Red Suit"),
        ability=phrase("Shows the second card of the turn's draw. A red one earns a third."),
        tip=phrase("Half the deck is red, so expect an extra card every other turn."),
        on_draw=_show_second_card,
    ),
    "two-faced": Character(
        name=phrase("Two-Faced"),
        ability=phrase("Shots count as Ricochets, and Ricochets count as Shots."),
        tip=phrase("Nearly half the deck defends you, and few can outlast you in a Duel."),
        swaps_shot_and_ricochet=True,
    ),
    "tollman": Character(
        name=phrase("Tollman"),
        ability=phrase("Whoever wounds him pays with a random card from their hand."),
        tip=phrase("An attacker with no cards left pays nothing, so dodge that one."),
        hearts=3,
        on_wound=_take_toll,
    ),
    "grip": Character(
        name=phrase("Grip"),
        ability=phrase("The turn's first card may come blind from another player's hand."),
        tip=phrase("Rob the player you mean to shoot: you may pull their only Ricochet."),
        first_card_from="hand",
    ),
    "iron-brow": Character(
        name=phrase("Iron Brow"),
        ability=phrase("Counts as being behind Cover. A Cover card gives no second flip."),
        tip=phrase("Cover stops no Raid or Duel, so keep a Shot for those."),
        has_cover=True,
    ),
    "three-eyes": Character(
        name=phrase("Three Eyes"),
        ability=phrase("Draws by looking at three cards and returning one to the top of the deck."),
        tip=phrase("The card you return may decide your neighbour's Jail or Dynamite check."),
        looks_at_three=True,
    ),
    "lucky": Character(
        name=phrase("Lucky"),
        ability=phrase("Makes every check twice and keeps the kinder result."),
        tip=phrase("Dynamite almost never goes off on you, so light it gladly."),
        check_tries=2,
    ),
    "pass-shadow": Character(
        name=phrase("Pass Shadow"),
        ability=phrase("Everyone sees her 2 seats farther away."),
        tip=phrase("Toss the long guns, and hardly anyone can reach you."),
        hearts=3,
        seems_farther=2,
    ),
    "vulture-jr": Character(
        name=phrase("Vulture Jr."),
        ability=phrase("The turn's first card may be the top discard. Each elimination brings two cards."),
        tip=phrase("A good card that you can see beats one that you cannot."),
        first_card_from="discard",
        on_elimination=_draws(2),
    ),
    "eagle-eye": Character(
        name=phrase("Eagle Eye"),
        ability=phrase("Sees everyone 1 seat nearer."),
        tip=phrase("Your Snatch reaches two seats away as well."),
        sees_nearer=1,
    ),
    "bonesetter": Character(
        name=phrase("Bonesetter"),
        ability=phrase("At any decision of his own, may trade two cards for a lost heart."),
        tip=phrase("Cards that you would have to discard anyway make free medicine."),
        hearts=5,
        heals_with_cards=True,
    ),
    "double-barrel": Character(
        name=phrase("Double Barrel"),
        ability=phrase("At distance 1 it takes two Ricochets to stop his Shot. Cover can be one."),
        tip=phrase("A neighbour with a single card can hardly dodge you."),
        point_blank_ricochets=2,
    ),
    "empty-hands": Character(
        name=phrase("Empty Hands"),
        ability=phrase("Draws a card the moment that her hand runs out."),
        tip=phrase("Spend freely: your last card always brings another."),
        on_empty_hand=_draws(1),
    ),
    "scavenger": Character(
        name=phrase("Scavenger"),
        ability=phrase("Collects every card that an eliminated player leaves behind."),
        tip=phrase("Finish someone on your own turn, and you can use the loot at once."),
        inherits=True,
    ),
    "mad-dog": Character(
        name=phrase("Mad Dog"),
        ability=phrase("Fires any number of Shots in a turn, and sees everyone 1 seat nearer."),
        tip=phrase("A burst at one target runs them out of Ricochets."),
        no_shot_limit=True,
        sees_nearer=1,
    ),
}
