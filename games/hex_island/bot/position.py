"""The numbers that the bot works with, computed from a view: yields, ports, income and threats."""

from functools import cached_property, lru_cache

from games.hex_island.cards import NOTHING, RESOURCES, Hand, cards_of_kind, plus
from games.hex_island.geometry import CORNER_HEXES, CORNERS, EDGE_CORNERS, EDGE_NAMED, HEX_NAMES, mask
from games.hex_island.island import PORTS, pips
from games.hex_island.state import Holdings
from games.hex_island.view import BoardView, Player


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
    def __init__(self, board_view: BoardView) -> None:
        assert board_view.you is not None
        assert board_view.state.mine is not None
        assert board_view.legal is not None
        self.seat, self.visible, self.mine, self.legal = (
            board_view.you,
            board_view.state,
            board_view.state.mine,
            board_view.legal,
        )
        self.is_opening = self.visible.phase in ("setupSettlement", "setupRoad")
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
        return sum(self.yields[corner])

    def threat(self, seat: int) -> float:
        """A rival's points, with a share for the development cards that might be points."""
        player = self.visible.players[seat]
        return player.points + 0.5 * player.development_count
