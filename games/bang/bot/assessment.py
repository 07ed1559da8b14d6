"""How a bot sees the table: whom it wants hurt, how likely a hit is, and what its cards are worth."""

from collections import Counter
from math import comb
from random import Random

from games.bang import abilities
from games.bang.bot.role_odds import role_odds
from games.bang.card_codes import Card, kind_of
from games.bang.characters import CHARACTERS
from games.bang.roles import ROLES
from games.bang.state import HIGH_NOON_ROUND, Player, Role, others
from games.bang.view import BoardView, VisibleState
from games.codec import frozen_dataclass

# The chance that a card kept in a hand is of this kind. Ricochets are saved up, and Shots are spent.
_RICOCHET_SHARE, _SHOT_SHARE = 0.3, 0.33
_URGENCY = {1: 2.4, 2: 1.5, 3: 1.15}
"""A heart matters more, the fewer its owner has."""
_PATIENCE_ROUNDS = HIGH_NOON_ROUND

_WORTH = {
    "caravan": 1.6,
    "wagon": 1.3,
    "ricochet": 0.9,
    "snatch": 0.8,
    "buckshot": 0.7,
    "raid": 0.7,
    "toss": 0.65,
    "shot": 0.6,
    "duel": 0.6,
    "jail": 0.5,
    "saloon": 0.3,
    "bazaar": 0.3,
    "dynamite": 0.05,
}


@frozen_dataclass
class Skill:
    """How well one level of the bot plays."""

    trust: float
    """How far what a seat has done changes the odds of its role."""
    noise: float
    """The size of the random error in whom it takes for an enemy."""
    overlooks: float
    """The chance of not noticing a card that it could use."""
    counts: bool
    """Whether it weighs the hearts and hands of its targets."""


def _hostility(visible: VisibleState, role: Role, marshal: Player) -> dict[Role, float]:
    """How glad a role is to see each role lose a heart."""
    if ROLES[role].side == "law":
        return {"marshal": -2.5, "deputy": -1.0, "raider": 1.0, "double-agent": 1.0, "loner": 0.7}
    if ROLES[role].side == "raiders":
        return {"marshal": 2.0, "deputy": 0.7, "raider": -0.9, "double-agent": -0.9, "loner": 0.4}
    left = Counter(visible.line_up) - Counter(p.role for p in visible.players if p.role and not p.alive)
    raiders, partners = left["raider"] + left["double-agent"], visible.mode == "partners"
    # The Loner props up whichever side is weaker, and needs the Marshal alive until all the others are out.
    law_leads = raiders <= left["deputy"] and marshal.hearts > 2
    showdown = not raiders and not left["deputy"] and (partners or left["loner"] == 1)
    at_raiders = 0.5 if law_leads else 1.0
    return {
        "marshal": 1.5 if showdown else 0.3 if not raiders and marshal.hearts > 3 else -2.5,
        "deputy": 1.0 if law_leads or not raiders else 0.1,
        "raider": at_raiders,
        "double-agent": at_raiders,
        "loner": -1.0 if partners else 0.3 if raiders else 1.0,
    }


class Assessment:
    """What one seat makes of the position, worked out once for each decision."""

    def __init__(self, board: BoardView, skill: Skill, random: Random) -> None:
        assert board.you is not None
        visible = self.visible = board.state
        self.seat, self.me, self.skill = board.you, visible.players[board.you], skill
        self.rivals = others(visible, self.seat)
        self.odds = role_odds(visible, self.seat, skill.trust)
        self.marshal = next(seat for seat, player in enumerate(visible.players) if player.role == "marshal")
        assert self.me.role
        hostility = _hostility(visible, self.me.role, visible.players[self.marshal])
        # Without growing impatience, two sides that cannot tell friend from foe would wait for ever.
        impatience = 0.06 * max(0, visible.round - _PATIENCE_ROUNDS)
        self.stance = [0.0] * len(visible.players)
        for seat in self.rivals:
            self.stance[seat] = sum([chance * hostility[role] for role, chance in self.odds[seat].items()])
            if len(self.odds[seat]) > 1:
                self.stance[seat] += impatience + skill.noise * random.uniform(-1, 1)
        self.shots = sum(abilities.played_as(self.me, card) == "shot" for card in visible.hand)

    def wound(self, seat: int) -> float:
        """What it is worth that a seat loses a heart."""
        player = self.visible.players[seat]
        if not self.skill.counts:
            return self.stance[seat] * (2 if player.hearts == 1 and self.stance[seat] < 0 else 1)
        profits = CHARACTERS[player.character].on_wound and player.hearts > 1
        return self.stance[seat] * _URGENCY.get(player.hearts, 1.0) * (0.75 if profits else 1.0)

    def holds(self, seat: int, kind: str, count: int = 1) -> float:
        """The chance that a seat has at least so many Shots, or Ricochets."""
        player = self.visible.players[seat]
        cards = player.hand_count if self.skill.counts else 2
        share = _SHOT_SHARE if kind == "shot" else _RICOCHET_SHARE
        if CHARACTERS[player.character].swaps_shot_and_ricochet:
            share = _SHOT_SHARE + _RICOCHET_SHARE
        return sum(comb(cards, n) * share**n * (1 - share) ** (cards - n) for n in range(count, cards + 1))

    def bullet(self, seat: int, needed: int = 1) -> float:
        """What a bullet at a seat is worth. One that is dodged still costs them a card."""
        dodged = self.holds(seat, "ricochet", needed)
        covered = self.skill.counts and abilities.is_covered(self.visible, self.visible.players[seat])
        return self.wound(seat) * (1 - 0.5 * dodged) * (0.55 if covered else 1.0)

    def firepower(self, me: Player) -> float:
        """What the Shots in hand could do if this player were armed like that."""
        reach = abilities.shot_range(me)
        best = max([0.0, *(self.bullet(seat) for seat in abilities.within(self.visible, self.seat, reach))])
        burst = (
            max(0, self.shots + self.visible.shots_fired - 1)
            if abilities.shoots_freely(self.visible, me)
            else 0
        )
        return best * (1 + 0.7 * burst) + 0.03 * reach + 0.01 * bool(me.weapon)

    def gain_from(self, weapon: Card) -> float:
        return self.firepower(self.me.replaced(weapon=weapon)) - self.firepower(self.me)

    def worth(self, card: Card) -> float:
        """What a card is worth in the hand."""
        kind = kind_of(card)
        if kind in ("flask", "saloon", "cover") and self.visible.high_noon:
            return 0.0
        if kind in abilities.RANGES:
            return 0.15 + 0.1 * max(0, abilities.RANGES[kind] - abilities.shot_range(self.me))
        if kind == "flask":
            return 1.1 if abilities.is_hurt(self.me) else 0.75
        if kind in ("cover", "horse", "scope"):
            return 0.15 if abilities.has(self.me, kind) else 0.85
        return _WORTH[kind]

    def least_useful(self, count: int) -> tuple[Card, ...]:
        """The cards that it would miss least. Each further copy of a kind counts for less."""
        held: Counter[str] = Counter()
        worths = []
        for card in self.visible.hand:
            worths.append((self.worth(card) * 0.8 ** held[kind_of(card)], card))
            held[kind_of(card)] += 1
        return tuple(card for _, card in sorted(worths)[:count])
