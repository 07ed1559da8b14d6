"""What a player can do, from public facts: their character, cards in play and upgrades together."""

from functools import lru_cache

from games.bang.card_codes import Card, find, kind_of
from games.bang.characters import CHARACTERS
from games.bang.state import Pending, Player, PublicFacts, Upgrade, living
from games.codec import frozen_dataclass
from games.phrases import Phrase, phrase

RANGES = {"volcanic": 1, "sawed-off": 2, "rifle": 3, "carbine": 4, "long-rifle": 5}


@frozen_dataclass
class Perk:
    name: Phrase
    text: Phrase
    icon: str


UPGRADES: dict[Upgrade, Perk] = {
    "sharpshooter": Perk(
        name=phrase("Sharpshooter"), text=phrase("Your Shots reach 1 farther."), icon="bullseye"
    ),
    "toughness": Perk(
        name=phrase("Toughness"),
        text=phrase("Gain a heart now, and raise your maximum by 1."),
        icon="heart-plus",
    ),
    "instinct": Perk(
        name=phrase("Instinct"),
        text=phrase("At the start of each turn, look at three cards and keep two."),
        icon="third-eye",
    ),
}


def has(player: Player, kind: str) -> bool:
    return bool(player.in_play) and find(player.in_play, kind) is not None


def distances(facts: PublicFacts, seat: int) -> tuple[int | None, ...]:
    """How far a living seat sees each other living seat."""
    return _distances(tuple([(p.character, p.in_play) if p.alive else None for p in facts.players]), seat)


@lru_cache(maxsize=4096)
def _distances(seats: tuple[tuple[str, tuple[Card, ...]] | None, ...], seat: int) -> tuple[int | None, ...]:
    ring = {other: sitter for other, sitter in enumerate(seats) if sitter}
    here = list(ring).index(seat)
    nearer = CHARACTERS[ring[seat][0]].sees_nearer + bool(find(ring[seat][1], "scope"))
    found: list[int | None] = [None] * len(seats)
    for there, (other, (character, in_play)) in enumerate(ring.items()):
        if other != seat:
            steps = abs(here - there)
            farther = CHARACTERS[character].seems_farther + bool(find(in_play, "horse"))
            found[other] = max(1, min(steps, len(ring) - steps) + farther - nearer)
    return tuple(found)


def within(facts: PublicFacts, seat: int, reach: int) -> list[int]:
    return [other for other, far in enumerate(distances(facts, seat)) if far is not None and far <= reach]


def shot_range(player: Player) -> int:
    return (RANGES[kind_of(player.weapon)] if player.weapon else 1) + player.upgrades.count("sharpshooter")


def shoots_freely(facts: PublicFacts, player: Player) -> bool:
    volcanic = player.weapon is not None and kind_of(player.weapon) == "volcanic"
    return facts.high_noon or volcanic or CHARACTERS[player.character].no_shot_limit


def is_covered(facts: PublicFacts, player: Player) -> bool:
    return not facts.high_noon and (CHARACTERS[player.character].has_cover or has(player, "cover"))


def ricochets_needed(facts: PublicFacts, seat: int, target: int) -> int:
    needed = CHARACTERS[facts.players[seat].character].point_blank_ricochets
    return needed if needed > 1 and distances(facts, seat)[target] == 1 else 1


def is_hurt(player: Player) -> bool:
    return 0 < player.hearts < player.max_hearts


def can_heal_with_cards(facts: PublicFacts, player: Player) -> bool:
    able = CHARACTERS[player.character].heals_with_cards
    return able and not facts.high_noon and is_hurt(player) and player.hand_count >= 2


def looks_at_three(player: Player) -> bool:
    return CHARACTERS[player.character].looks_at_three or "instinct" in player.upgrades


def upgrades_for(player: Player) -> tuple[Upgrade, ...]:
    return tuple(upgrade for upgrade in UPGRADES if upgrade != "instinct" or not looks_at_three(player))


def played_as(player: Player, card: Card) -> str:
    """What a card is when its holder plays it on their own turn."""
    kind = kind_of(card)
    return "shot" if kind == "ricochet" and CHARACTERS[player.character].swaps_shot_and_ricochet else kind


def answering_kinds(facts: PublicFacts, attack: Pending) -> tuple[str, ...]:
    player = facts.players[attack.seat]
    bullet = attack.kind in ("shot", "buckshot")
    kinds: tuple[str, ...] = ("ricochet",) if bullet else ("shot",)
    if CHARACTERS[player.character].swaps_shot_and_ricochet:
        kinds = ("ricochet", "shot")
    if bullet and player.hearts == 1 and not facts.high_noon and len(living(facts)) > 2:
        kinds += ("flask",)
    return kinds
