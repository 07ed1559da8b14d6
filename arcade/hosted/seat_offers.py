"""The seats that this server can play."""

import logging
from functools import cache
from itertools import groupby
from typing import get_args

from typing_extensions import TypedDict

from arcade.hosted.llm import money, prices, settings
from arcade.hosted.llm.settings import Model
from arcade.tables.refusal import bad_request
from arcade.tables.values.seat import HostedPlayer, Seat
from games.options import Effort, level_of
from games.phrases import phrase

HOUSE = "house"
HOUSE_MODEL = "baseline-bot"
HOUSE_NAME = "House bot"
_LEVEL_NAMES = {"low": "Easy", "medium": "Medium", "high": "Hard"}
_EFFORTS = get_args(Effort)
_LABEL_LENGTH = 80
_log = logging.getLogger(__name__)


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
    seatBudgetUsd: float
    mayPay: bool


@cache
def available() -> dict[str, Model]:
    """The listed models that can play, by `provider/model`. A paid one needs a key, a price and all caps."""
    unset = [name for cap, name in settings.CAPS.items() if cap not in settings.limits().caps]
    models = {}
    for reference, model in settings.listed_models().items():
        uncapped = f"set {', '.join(unset)}" if unset and not model.free else None
        if why := prices.missing_setting(model) or uncapped:
            _log.warning("%s is off: %s", reference, why)
        else:
            models[reference] = model
    return models


def is_model(seat: Seat) -> bool:
    return seat.hosted is not None and seat.hosted.provider != HOUSE


def reference(seat: Seat) -> str:
    return f"{seat.hosted.provider}/{seat.hosted.model}" if seat.hosted else ""


def is_paid(seat: Seat) -> bool:
    model = available().get(reference(seat))
    return model is not None and not model.free


def offers(may_pay: bool = False) -> Offers:
    bot: ModelOffer = {"id": HOUSE_MODEL, "name": HOUSE_NAME, "efforts": list(_EFFORTS), "free": True}
    providers: list[ProviderOffer] = [{"id": HOUSE, "name": "House", "models": [bot]}]
    in_order = sorted(available().values(), key=lambda model: model.provider.id)
    for provider, models in groupby(in_order, lambda model: model.provider):
        offered: list[ModelOffer] = [
            {"id": model.id, "name": model.name, "efforts": model.efforts, "free": model.free}
            for model in models
        ]
        providers.append({"id": provider.id, "name": provider.name, "models": offered})
    return {"providers": providers, "seatBudgetUsd": money.dollars(settings.limits().seat), "mayPay": may_pay}


def house_seat(effort: str) -> Seat:
    if effort not in _EFFORTS:
        raise bad_request(f"Malformed request: effort: expected one of {', '.join(_EFFORTS)}")
    stored = effort if effort in _LEVEL_NAMES else "standard"
    hosted = HostedPlayer(provider=HOUSE, model=HOUSE_MODEL, effort=stored)
    return Seat(
        kind="hosted", status="ready", name=HOUSE_NAME, label=_LEVEL_NAMES[level_of(effort)], hosted=hosted
    )


def seat_for(provider: str | None, model: str | None, effort: str | None, bot_level: str) -> Seat:
    """A ready seat for one of the offers. The provider can be left out where the model's id says it all."""
    wanted = model and model.strip().lower()
    if provider in (None, HOUSE) and wanted in (None, HOUSE_MODEL):
        return house_seat(effort or bot_level)
    found = [
        offer
        for offer in available().values()
        if provider in (None, offer.provider.id) and wanted in (None, offer.id.lower(), str(offer).lower())
    ]
    if len(found) != 1:
        raise bad_request(
            phrase("Name both the provider and the model: see GET /api/hosted/options")
            if found
            else phrase("This server has no such provider or model: see GET /api/hosted/options")
        )
    offer, effort = found[0], effort or "standard"
    if effort not in offer.efforts:
        raise bad_request(f"Malformed request: effort: expected one of {', '.join(offer.efforts)}")
    suffix = "" if effort == "standard" else f" ({effort})"
    return Seat(
        kind="hosted",
        status="ready",
        name=offer.name,
        label=offer.id[: _LABEL_LENGTH - len(suffix)] + suffix,
        hosted=HostedPlayer(provider=offer.provider.id, model=offer.id, effort=effort),
    )
