"""The seats that this server can play."""

from typing import get_args

from typing_extensions import TypedDict

from arcade.tables.access import Caller
from arcade.tables.refusal import bad_request
from arcade.tables.table import Hosted, Seat
from games.options import Effort, level_of

HOUSE = "house"
HOUSE_MODEL = "baseline-bot"
HOUSE_NAME = "House bot"
_LEVEL_NAMES = {"low": "Easy", "medium": "Medium", "high": "Hard"}
_EFFORTS = get_args(Effort)


class ModelOffer(TypedDict):
    id: str
    name: str
    efforts: list[str]
    free: bool


class ProviderOffer(TypedDict):
    id: str
    name: str
    models: list[ModelOffer]


class Offers(TypedDict):
    providers: list[ProviderOffer]


def offers() -> Offers:
    bot: ModelOffer = {"id": HOUSE_MODEL, "name": HOUSE_NAME, "efforts": list(_EFFORTS), "free": True}
    return {"providers": [{"id": HOUSE, "name": "House", "models": [bot]}]}


def house_seat(effort: str) -> Seat:
    if effort not in _EFFORTS:
        raise bad_request(f"Malformed request: effort: expected one of {', '.join(_EFFORTS)}")
    stored = effort if effort in _LEVEL_NAMES else "standard"
    hosted = Hosted(provider=HOUSE, model=HOUSE_MODEL, effort=stored)
    return Seat(
        kind="hosted", status="ready", name=HOUSE_NAME, label=_LEVEL_NAMES[level_of(effort)], hosted=hosted
    )


def hosted_seat(caller: Caller, provider: str | None, model: str | None, effort: str) -> Seat:
    """A ready seat for one of the offers, if the caller may have it."""
    if provider not in (None, HOUSE) or model not in (None, HOUSE_MODEL):
        raise bad_request("This server has no such provider or model: see GET /api/hosted/options")
    return house_seat(effort)
