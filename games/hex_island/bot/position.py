"""The numbers that the bot works with, computed from a view: yields, ports, income and threats."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from games.hex_island.cards import KINDS, NOTHING, RESOURCES, Hand, cards_of_kind, plus
from games.hex_island.geometry import CORNER_HEXES, CORNERS, EDGE_CORNERS, EDGE_NAMED, HEX_NAMES, mask
from games.hex_island.island import ANY, PORTS, pips
from games.hex_island.state import Holdings
from games.hex_island.view import BoardView, Player
from games.options import Level


class Style(NamedTuple):
    shrewd: bool
    """Weighs resources and ports, races for the awards, watches the leader and makes counter-offers."""
    blur: float
    """By how much it may misjudge a corner, in pips."""
    oversight: float
    """How often it fails to notice a trade with the bank, or a card that it could play."""
    patience: float
    """In rolls. The larger it is, the longer it sits on its cards for something better."""
    card_worth: float
    """What it takes a development card to be worth, in points."""


STYLES: dict[Level, Style] = {
    "low": Style(shrewd=False, blur=8, oversight=0.6, patience=6, card_worth=0.55),
    "medium": Style(shrewd=False, blur=2, oversight=0, patience=6, card_worth=0.55),
    "high": Style(shrewd=True, blur=0, oversight=0, patience=2, card_worth=0.8),
}

# What a pip of each resource is worth. The first few pips of a kind count extra: they save 4:1 trades.
_PIP_WORTH = (0.95, 0.95, 0.85, 1.05, 1.05)
_FIRST_PIPS, _VARIETY = 3, 0.7
_OWN_PORT, _ANY_PORT = 0.25, 0.08


@lru_cache(maxsize=256)
def _corner_yields(tiles: tuple[tuple[str, int | None], ...]) -> tuple[Hand, ...]:
    yields = [
        cards_of_kind(RESOURCES.index(terrain), pips(number)) if number else NOTHING
        for terrain, number in tiles
    ]
    return tuple(
        tuple(map(sum, zip(*(yields[hex_] for hex_ in CORNER_HEXES[corner]), strict=True)))
        for corner in CORNERS
    )


@lru_cache(maxsize=1024)
def _holdings(player: Player) -> Holdings:
    roads = mask(EDGE_NAMED[edge] for edge in player.roads)
    return Holdings(roads, mask(player.settlements), mask(player.cities), player.road_length, player.knights)


class Position:
    def __init__(self, board_view: BoardView, style: Style) -> None:
        assert board_view.you is not None
        assert board_view.state.mine is not None
        assert board_view.legal is not None
        self.seat, self.visible, self.mine, self.legal = (
            board_view.you,
            board_view.state,
            board_view.state.mine,
            board_view.legal,
        )
        self.style = style
        self.me = self.visible.players[self.seat]
        self.rivals = [seat for seat in range(len(self.visible.players)) if seat != self.seat]
        self.hand: Hand = tuple(self.mine.hand.values())
        self.rates: Hand = tuple(self.mine.rates.values())
        self.bank: Hand = tuple(self.visible.bank.values())
        self.estates = tuple(map(_holdings, self.visible.players))

    @cached_property
    def yields(self) -> tuple[Hand, ...]:
        """For each corner, its pips of each resource."""
        return _corner_yields(
            tuple([(self.visible.terrain[at], self.visible.numbers.get(at)) for at in HEX_NAMES])
        )

    @cached_property
    def ports(self) -> dict[int, int]:
        ports = self.visible.ports.items()
        return {
            corner: PORTS.index(kind) for edge, kind in ports for corner in EDGE_CORNERS[EDGE_NAMED[edge]]
        }

    @cached_property
    def income(self) -> Hand:
        """Our pips of each resource."""
        income = NOTHING
        for corner in (*self.me.settlements, *self.me.cities, *self.me.cities):
            income = plus(income, self.yields[corner])
        return income

    def gain(self, corner: int) -> float:
        """What one more share of a corner is worth to us, in pips."""
        if not self.style.shrewd:
            return sum(self.yields[corner])
        rates, port = self.rates, self.ports.get(corner)
        if port is not None:
            rates = tuple(2 if kind == port else min(rates[kind], 3 if port == ANY else 4) for kind in KINDS)
        return _worth(plus(self.income, self.yields[corner]), rates) - _worth(self.income, self.rates)

    def threat(self, seat: int) -> float:
        """A rival's points, with a share for the development cards that might be points."""
        player = self.visible.players[seat]
        return player.points + 0.5 * player.development_count


@lru_cache(maxsize=4096)
def _worth(income: Hand, rates: Hand) -> float:
    return sum(
        pips * (worth + (_OWN_PORT if rate == 2 else _ANY_PORT if rate == 3 else 0))
        + _VARIETY * worth * min(pips, _FIRST_PIPS)
        for pips, worth, rate in zip(income, _PIP_WORTH, rates, strict=True)
    )
