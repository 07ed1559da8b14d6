"""The Sundered Isles: regions, territories and what borders what.

A territory is its index in map order, and a set of territories is a bit mask.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from games.codec import Json
from games.phrases import Phrase, phrase

MAP_ID = "sundered-isles@1"

_ISLES = (
    (
        phrase("Northreach"),
        3,
        (phrase("Frostgate"), phrase("Wolfden"), phrase("Ironpine"), phrase("Cairnmoor"), phrase("Rimefell")),
    ),
    (
        phrase("Highspire"),
        4,
        (phrase("Eaglecrag"), phrase("Stormtor"), phrase("Skyhold"), phrase("Greypass"), phrase("Stonefall")),
    ),
    (
        phrase("Emberwild"),
        2,
        (phrase("Ashwood"), phrase("Cinderfen"), phrase("Flintrock"), phrase("Pyrehill"), phrase("Smokebay")),
    ),
    (
        phrase("Saltmarsh"),
        3,
        (
            phrase("Reedwick"),
            phrase("Gullhaven"),
            phrase("Brinepool"),
            phrase("Eelwater"),
            phrase("Coralcove"),
        ),
    ),
    (
        phrase("Duskvale"),
        4,
        (phrase("Ravenhill"), phrase("Mistwood"), phrase("Nightfen"), phrase("Owlglen"), phrase("Moonwell")),
    ),
    (
        phrase("Sunfold"),
        2,
        (
            phrase("Goldsand"),
            phrase("Amberbay"),
            phrase("Palmshade"),
            phrase("Dawncliff"),
            phrase("Honeydale"),
        ),
    ),
)

_LAND_BORDERS = """
    frostgate-wolfden frostgate-ironpine frostgate-cairnmoor wolfden-ironpine wolfden-rimefell
    ironpine-cairnmoor ironpine-rimefell
    eaglecrag-stormtor eaglecrag-skyhold eaglecrag-greypass stormtor-skyhold skyhold-greypass
    skyhold-stonefall greypass-stonefall
    ashwood-cinderfen ashwood-pyrehill cinderfen-flintrock cinderfen-pyrehill flintrock-pyrehill
    flintrock-smokebay pyrehill-smokebay
    reedwick-gullhaven reedwick-brinepool gullhaven-brinepool gullhaven-eelwater brinepool-eelwater
    brinepool-coralcove eelwater-coralcove
    ravenhill-mistwood ravenhill-nightfen mistwood-nightfen mistwood-owlglen nightfen-owlglen
    owlglen-moonwell
    goldsand-amberbay goldsand-palmshade goldsand-dawncliff palmshade-dawncliff palmshade-honeydale
    dawncliff-honeydale
"""
_SEA_LANES = """
    wolfden-reedwick frostgate-eaglecrag cairnmoor-ashwood brinepool-greypass skyhold-smokebay
    smokebay-ravenhill skyhold-mistwood stonefall-owlglen stonefall-dawncliff coralcove-goldsand
    dawncliff-moonwell
"""


class Region(NamedTuple):
    id: str
    name: Phrase
    bonus: int
    mask: int


def mask_of(territories: Iterable[int]) -> int:
    return sum(1 << territory for territory in territories)


@lru_cache(maxsize=4096)
def members(mask: int) -> tuple[int, ...]:
    return tuple([territory for territory in EVERY if mask >> territory & 1])


@lru_cache(maxsize=4096)
def ids(mask: int) -> tuple[str, ...]:
    return tuple([IDS[territory] for territory in members(mask)])


def _pairs(links: str) -> tuple[tuple[int, int], ...]:
    return tuple((INDEX[one], INDEX[other]) for one, other in (link.split("-") for link in links.split()))


NAMES = tuple(name for _, _, names in _ISLES for name in names)
IDS = tuple(name.text.lower() for name in NAMES)
INDEX = {territory: index for index, territory in enumerate(IDS)}
EVERY = range(len(IDS))
WORLD = mask_of(EVERY)
REGIONS = tuple(
    Region(name.text.lower(), name, bonus, mask_of(map(NAMES.index, names))) for name, bonus, names in _ISLES
)
_BONUSES = tuple((region.mask, region.bonus) for region in REGIONS)
REGION_OF = tuple(next(region for region in REGIONS if region.mask >> one & 1) for one in EVERY)
LAND_BORDERS, SEA_LANES = _pairs(_LAND_BORDERS), _pairs(_SEA_LANES)
AROUND = tuple(
    mask_of(a if b == one else b for a, b in LAND_BORDERS + SEA_LANES if one in (a, b)) for one in EVERY
)
NEIGHBOURS = tuple(map(members, AROUND))


def name_of(territory: str) -> Phrase:
    return NAMES[INDEX[territory]]


def held_by(owners: Sequence[int], seat: int) -> int:
    return sum([1 << territory for territory, owner in enumerate(owners) if owner == seat])


def whole_regions(held: int) -> list[Region]:
    return [region for region in REGIONS if held & region.mask == region.mask]


def income(held: int) -> int:
    """The reinforcements for holding those territories. The hard bot compiles this with numba."""
    armies = max(3, held.bit_count() // 3)
    for mask, bonus in _BONUSES:
        armies += bonus * (held & mask == mask)
    return armies


def frontier(held: int) -> list[int]:
    return [territory for territory in members(held) if AROUND[territory] & ~held]


@lru_cache(maxsize=4096)
def connected_groups(held: int) -> dict[int, int]:
    """For each held territory, all that a chain of held territories joins it to, itself included."""
    found: dict[int, int] = {}
    for start in members(held):
        if start not in found:
            realm, queue = 1 << start, [start]
            for territory in queue:
                fresh = AROUND[territory] & held & ~realm
                realm |= fresh
                queue += members(fresh)
            found.update(dict.fromkeys(queue, realm))
    return found


def describe() -> Json:
    return {
        "id": MAP_ID,
        "regions": [
            {"id": one.id, "name": one.name.text, "bonus": one.bonus, "territories": list(ids(one.mask))}
            for one in REGIONS
        ],
        "territories": [
            {
                "id": IDS[one],
                "name": NAMES[one].text,
                "region": REGION_OF[one].id,
                "neighbors": list(ids(AROUND[one])),
            }
            for one in EVERY
        ],
    }
