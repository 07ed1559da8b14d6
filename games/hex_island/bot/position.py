"""The numbers that the bot works with, computed from a view: yields, ports, income and threats."""

from functools import cached_property, lru_cache

from games.hex_island.bot.style import Style
from games.hex_island.cards import KINDS, NOTHING, RESOURCES, Hand, cards_of_kind, plus
from games.hex_island.geometry import CORNER_HEXES, CORNERS, EDGE_CORNERS, EDGE_NAMED, HEX_NAMES, mask
from games.hex_island.island import ANY, PORTS, pips
from games.hex_island.state import Holdings
from games.hex_island.view import BoardView, Player

_FIRST_PIPS = 3
_SHEEP_WORTH = 0.9
_PORT_SHARE = {2: 1.0, 3: 1 / 3, 4: 0.0}
"""How much of `Style.port_worth` each rate of the bank earns."""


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
    def richest_first(self) -> list[int]:
        """All corners, by their pips."""
        return sorted(CORNERS, key=lambda corner: -sum(self.yields[corner]))

    @cached_property
    def incomes(self) -> list[Hand]:
        """Each seat's pips of each resource."""
        return [self._income_of(player) for player in self.visible.players]

    @cached_property
    def income(self) -> Hand:
        """Our pips of each resource."""
        return self._income_of(self.me)

    def _income_of(self, player: Player) -> Hand:
        income = NOTHING
        for corner in (*player.settlements, *player.cities, *player.cities):
            income = plus(income, self.yields[corner])
        return income

    def gain(self, corner: int) -> float:
        """What one more share of a corner is worth to us, in pips."""
        if not self.style.shrewd:
            return sum(self.yields[corner])
        rates, port = self.rates, self.ports.get(corner)
        if port is not None:
            rates = tuple(2 if kind == port else min(rates[kind], 3 if port == ANY else 4) for kind in KINDS)
        weights = self.style.city_resource_factor, self.style.variety, self.style.port_worth
        after = _worth(plus(self.income, self.yields[corner]), rates, *weights)
        return after - _worth(self.income, self.rates, *weights)

    def threat(self, seat: int) -> float:
        """A rival's points, with a share for the development cards that might be points."""
        player = self.visible.players[seat]
        return player.points + 0.5 * player.development_count


@lru_cache(maxsize=4096)
def _worth(income: Hand, rates: Hand, for_cities: float, variety: float, port_worth: float) -> float:
    worths = (1, 1, _SHEEP_WORTH, for_cities, for_cities)
    return sum(
        pips * (worth + port_worth * _PORT_SHARE[rate]) + variety * worth * min(pips, _FIRST_PIPS)
        for pips, worth, rate in zip(income, worths, rates, strict=True)
    )
