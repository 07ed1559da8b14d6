"""The players that stand for house bots, one for each level, and for models."""

import uuid

from accounts.models import Player, handle_of
from arcade.tables.values.seat import HostedPlayer
from games.options import Level, level_of

HOUSE_NAMES: dict[Level, str] = {"low": "house/easy", "medium": "house/medium", "high": "house/hard"}
_NAMESPACE = uuid.UUID("6c1f0f0e-5a0b-4f53-9a55-2f1b7c0d9e41")


def id_of(name: str) -> uuid.UUID:
    """It follows from the name, so every process agrees on it without asking."""
    return uuid.uuid5(_NAMESPACE, handle_of(name))


def is_house(hosted: HostedPlayer) -> bool:
    return hosted.provider == "house"


def player_of(hosted: HostedPlayer) -> Player:
    """Not yet saved."""
    house = is_house(hosted)
    name = HOUSE_NAMES[level_of(hosted.effort)] if house else f"{hosted.provider}/{hosted.model}"[:150]
    return Player(id=id_of(name), kind=Player.Kind.HOUSE if house else Player.Kind.MODEL, name=name)
