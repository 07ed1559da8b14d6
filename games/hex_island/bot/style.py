"""The numbers that set the three levels apart. `tools/fit_hex_island.py` fits Hard's by self-play."""

import json
from pathlib import Path
from typing import NamedTuple

from games.options import Level

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


class Style(NamedTuple):
    """The defaults are Medium's, or have no effect. Some fields are read only by a shrewd bot."""

    shrewd: bool = False
    """Weighs resources and ports, races for the awards, watches the leader and bargains."""
    blur: float = 2
    """By how much it may misjudge a corner, in pips."""
    oversight: float = 0
    """How often it fails to notice a trade with the bank, or a card that it could play."""

    patience: float = 6
    """In rolls. The larger it is, the longer it sits on its cards for something better."""
    bank_waste: float = 0
    """How many rolls it would wait to avoid losing one card in a trade with the bank."""
    small_delay: float = 0
    """By how many rolls a lesser purchase may delay its best goal."""
    crowded_delay: float = 0
    """The same, when it holds so many cards that a 7 would take half."""

    pip_points: float = 0.2
    """The points that one more pip of income brings in over a whole game."""
    card_worth: float = 0.55
    """What it takes a development card to be worth, in points."""
    late_card_worth: float = 0
    """What it adds to that as it nears ten points."""
    card_for_army: float = 0
    """What it adds to that when the largest army is three knights away. It adds more when that is nearer."""
    city_factor: float = 1
    """Multiplies the value of a city."""
    route_factor: float = 1
    """Multiplies the value of a settlement, once for each road that must be built first."""
    onward_worth: float = 0
    """What a settlement is worth on top, in points, when another free corner lies two roads beyond it."""
    longest_road_factor: float = 1
    """Multiplies the value of taking the longest road."""
    road_race: float = 0
    """How much that value depends on producing more wood and brick than the rivals with long roads."""
    road_lateness: float = 1
    """How strongly that value grows with its own points."""
    road_defence: float = 0
    """The points that one more road is worth when a rival is about to take the longest road away."""

    city_resource_factor: float = 1
    """What a pip of wheat or ore is worth, where a pip of wood or brick is worth 1."""
    variety: float = 0
    """What the first few pips of a resource are worth on top, because they save trades with the bank."""
    port_worth: float = 0
    """What a pip is worth on top when its resource has a 2:1 port."""

    other_goals: float = 0.15
    """How much the lesser goals count in the value of a hand."""
    spare_card: float = 0.001
    """What any card adds to the value of a hand."""
    accept_gain: float = 0.02
    """By what share a rival's offer must raise the value of its hand."""
    offer_gain: float = 0
    """By what share it must expect an offer to raise the value of its hand, after the risk of a refusal."""
    good_haul: float = 3
    """How many cards a monopoly must bring."""

    fear_power: float = 0
    """How strongly it prefers to rob the leader."""
    loot_worth: float = 0
    """What stealing a card that it needs is worth, in blocked pips."""
    unguarded_factor: float = 1
    """Multiplies the gain from blocking a rival who has no development card, and so no knight."""

    opening: tuple[float, ...] = ()
    """The worth in pips of each of `opening.FEATURES`."""


_FITTED = json.loads(WEIGHTS_FILE.read_text())
STYLES: dict[Level, Style] = {
    "low": Style(blur=8, oversight=0.6),
    "medium": Style(),
    "high": Style(shrewd=True, blur=0, opening=tuple(_FITTED["opening"].values()), **_FITTED["style"]),
}
