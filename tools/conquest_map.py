"""Draw Conquest's map: `python -m tools.conquest_map [--seed N]`.

The plan below says roughly where each territory lies, and seeded noise makes coasts and borders of it.
Not every seed keeps the borders that the rules have: `pytest tests/games/conquest/test_map.py` tells.
"""

import argparse
import json

import numpy as np

from games.codec import Json
from games.conquest.picture import CHART_FILE
from games.conquest.world_map import IDS, LAND_BORDERS, REGION_OF, REGIONS, SEA_LANES, members
from tools import conquest_decorations
from tools.conquest_outlines import (
    CELL,
    PLANE,
    SEA,
    SIZE,
    Grid,
    OutlineTracer,
    Point,
    area,
    flood,
    noise,
    pair,
    path,
    rings,
)

SEED = 1
RADIUS, CAPE_RADIUS, NECK_RADIUS, STRAIT, MARGIN = 72, 32, 54, 50, 14

# The heart of each territory as x + yj, then its capes.
PLAN: dict[str, tuple[Point, ...]] = {
    "frostgate": (395 + 215j,),
    "wolfden": (245 + 205j,),
    "ironpine": (335 + 95j, 265 + 70j),
    "cairnmoor": (505 + 110j, 575 + 90j),
    "rimefell": (125 + 130j, 60 + 190j),
    "eaglecrag": (450 + 390j,),
    "stormtor": (590 + 315j, 620 + 250j),
    "skyhold": (580 + 465j, 655 + 450j),
    "greypass": (425 + 520j,),
    "stonefall": (550 + 610j,),
    "ashwood": (718 + 130j,),
    "cinderfen": (858 + 122j, 935 + 70j),
    "flintrock": (910 + 260j,),
    "pyrehill": (780 + 252j,),
    "smokebay": (835 + 390j, 915 + 410j),
    "reedwick": (235 + 370j, 295 + 350j),
    "gullhaven": (100 + 415j, 60 + 335j),
    "brinepool": (215 + 505j,),
    "eelwater": (80 + 565j,),
    "coralcove": (175 + 660j, 130 + 720j),
    "ravenhill": (890 + 555j,),
    "mistwood": (750 + 590j,),
    "nightfen": (875 + 695j, 950 + 720j),
    "owlglen": (720 + 735j,),
    "moonwell": (690 + 880j, 755 + 935j),
    "goldsand": (250 + 835j,),
    "amberbay": (100 + 865j, 50 + 810j),
    "palmshade": (365 + 912j,),
    "dawncliff": (415 + 778j, 500 + 770j, 550 + 785j),
    "honeydale": (505 + 912j,),
}
TITLES = {
    "northreach": 140 + 28j,
    "highspire": 368 + 630j,
    "emberwild": 745 + 28j,
    "saltmarsh": 120 + 288j,
    "duskvale": 885 + 808j,
    "sunfold": 130 + 972j,
}
ISLETS = (605 + 965j, 40 + 720j, 620 + 45j, 30 + 75j, 975 + 160j)


def assign_cells(random: np.random.RandomState) -> Grid:
    """A territory, or the sea, for each cell."""
    warped = PLANE + 7 * (noise(random, 170, 14, 1.8) + 1j * noise(random, 170, 14, 1.8))

    def hill(top: Point, radius: int) -> Grid:
        height: Grid = np.exp((radius - abs(warped - top)) / 14)
        return height

    hearts = [PLAN[territory][0] for territory in IDS]
    claims = np.array([hill(heart, RADIUS) for heart in hearts])
    for territory, name in enumerate(IDS):
        claims[territory] += sum(hill(cape, CAPE_RADIUS) for cape in PLAN[name][1:])
    heights = claims.copy()
    for one, other in LAND_BORDERS:
        heights[one] += hill((hearts[one] + hearts[other]) / 2, NECK_RADIUS)
    isles = np.array([14 * np.log(heights[list(members(region.mask))].sum(0)) for region in REGIONS])
    second, highest = np.sort(isles, axis=0)[-2:]
    to_edge = SIZE / 2 - np.maximum(abs(PLANE.real - SIZE / 2), abs(PLANE.imag - SIZE / 2))
    limits = [highest, (highest - second - STRAIT) / 2, to_edge - MARGIN]
    for title in TITLES.values():
        limits.append(np.hypot((abs(PLANE.real - title.real) - 98).clip(0), PLANE.imag - title.imag) - 20)
    inland = -6 * np.log(np.exp(-np.array(limits) / 6).sum(0))
    dry = inland + 6 * noise(random, 110, 10, 1.55) > 0
    ocean = flood(~dry, to_edge < CELL)
    mainland = flood(~ocean, claims.max(0) > 20)
    return np.where(mainland, claims.argmax(0), SEA)


def clearance(points: Grid, shore: list[Point], squash: float = 1) -> Grid:
    """How far each point is from the shore. `squash` below 1 favours room to the left and right."""
    apart = points[:, None] - np.array(shore)
    distances: Grid = np.hypot(apart.real * squash, apart.imag).min(1)
    return distances


def scattered(points: Grid, spacing: float, random: np.random.RandomState) -> list[Point]:
    chosen: list[Point] = []
    for point in random.permutation(points).tolist():
        if all(abs(point - other) > spacing for other in chosen):
            chosen.append(point)
    return chosen


def crossing(quays: list[Grid], hearts: list[Point], one: int, other: int) -> tuple[Point, Point]:
    """The two ports of a sea lane: a short passage that is not far out of the way."""
    here, there = quays[one][:, None], quays[other][None, :]
    cost = abs(here - there) + 0.6 * (abs(here - hearts[one]) + abs(there - hearts[other]))
    start, end = np.unravel_index(cost.argmin(), cost.shape)
    return complex(here[start, 0]), complex(there[0, end])


def islets(random: np.random.RandomState) -> list[list[Point]]:
    nearest = np.min([abs(PLANE - islet) for islet in ISLETS], axis=0)
    rocks = (nearest < 20) & (7 - 0.8 * nearest + 2.5 * noise(random, 30, 9, 1.2) > 0)
    return [[CELL * corner for corner in ring[::4]] for ring in rings(rocks) if area(ring) > 14]


def draw(seed: int) -> Json:
    random = np.random.RandomState(seed)
    labels = assign_cells(random)
    tracer = OutlineTracer(labels)
    shores = [tracer.outline(labels == territory) for territory in range(len(IDS))]
    coasts = [tracer.outline(np.isin(labels, members(region.mask))) for region in REGIONS]
    points, owners = PLANE[::2, ::2].ravel(), labels[::2, ::2].ravel()

    hearts, quays, terrain = [], [], ""
    for territory, shore in enumerate(shores):
        inside = points[owners == territory]
        heart = complex(inside[clearance(inside, shore, squash=0.75).argmax()])
        off = inside - heart
        free = (abs(off + 9j) > 40) & ((abs(off.real) > 64) | (abs(off.imag - 30) > 25))
        places = scattered(inside[free & (clearance(inside, shore) > 15)], 31, random)
        terrain += conquest_decorations.stamped(conquest_decorations.TERRAIN[REGION_OF[territory].id], places)
        hearts.append(heart)
        inland = clearance(inside, [point for border in tracer.inland for point in border])
        quays.append(inside[free & (abs(clearance(inside, shore) - 11) < 2) & (inland > 30)])

    ports = [crossing(quays, hearts, *lane) for lane in SEA_LANES]
    lanes = "".join(f"M{pair(a)}Q{pair((a + b) / 2 + (b - a) * 0.16j)} {pair(b)}" for a, b in ports)
    open_sea = random.uniform(-420, 1420, 500) + 1j * random.uniform(-100, 1100, 500)
    busy = [*(point for coast in coasts for point in coast), *conquest_decorations.SIGHTS, *TITLES.values()]
    waves = scattered(open_sea[clearance(open_sea, busy, squash=0.7) > 90], 95, random)
    return {
        "frame": conquest_decorations.FRAME,
        "territories": {
            IDS[index]: {"at": [heart.real, heart.imag], "d": path([shores[index]])}
            for index, heart in enumerate(hearts)
        },
        "regions": {
            region.id: {
                "at": [TITLES[region.id].real, TITLES[region.id].imag],
                "bonus": region.bonus,
                "territories": [IDS[territory] for territory in members(region.mask)],
            }
            for region in REGIONS
        },
        "tokens": conquest_decorations.TOKENS,
        "coast": path(coasts + islets(random)),
        "under": conquest_decorations.under(waves),
        "over": conquest_decorations.over(
            terrain, path(tracer.inland, closed=False), lanes, (port for two in ports for port in two)
        ),
        "neatline": conquest_decorations.border_frame(),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=SEED)
    CHART_FILE.write_text(json.dumps(draw(parser.parse_args().seed), separators=(",", ":")) + "\n", "utf-8")
