"""The operator's providers, models and caps, from the environment. docs/models.md describes each variable."""

import re
import shlex
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field, HttpUrl, PositiveInt, TypeAdapter, ValidationError

from arcade.environment_variables import setting, stop
from arcade.hosted.llm import extra_fields, money
from games.options import Effort

MODELS = "ARCADE_MODELS"
CAPS = {
    "hourlyCap": "ARCADE_MODEL_HOURLY_USD",
    "dailyCap": "ARCADE_MODEL_DAILY_USD",
    "totalCap": "ARCADE_MODEL_TOTAL_USD",
}
_OFFICIAL = {
    "anthropic": ("Anthropic", "https://api.anthropic.com"),
    "openai": ("OpenAI", "https://api.openai.com/v1"),
}
# A model's thinking counts towards the length of its reply, so a higher effort needs a higher limit.
_REPLY_TOKENS = {"standard": 8192, "minimal": 8192, "low": 16_384, "medium": 16_384}
_HIGH_EFFORT_REPLY_TOKENS = 32_000
_REFERENCE = re.compile(r"([A-Za-z][A-Za-z0-9]{0,31})/([!-~]{1,200})")


@dataclass(frozen=True, kw_only=True)
class Provider:
    id: str
    name: str
    url: str = field(repr=False)
    key: str = field(repr=False)

    @property
    def official(self) -> bool:
        return self.id in _OFFICIAL


def _split_at(mark: str) -> BeforeValidator:
    return BeforeValidator(lambda text: text.lower().split(mark))


@dataclass(frozen=True, kw_only=True)
class Notes:
    """What may follow a model's id in ARCADE_MODELS, as `name=value`."""

    __pydantic_config__ = ConfigDict(extra="forbid")

    name: Annotated[str, Field(min_length=1, max_length=40)] | None = None
    price: Annotated[tuple[money.Dollars, money.Dollars] | None, _split_at("/")] = None
    cache: Annotated[tuple[money.Dollars, money.Dollars] | None, _split_at("/")] = None
    """The prices of reading from the provider's prompt cache, and of writing to it."""
    efforts: Annotated[tuple[Effort, ...], _split_at("+")] = ()
    tokens: Annotated[int, Field(ge=16, le=128_000)] | None = None
    schema: bool = True
    temperature: Annotated[float, Field(ge=0, le=2)] | None = None
    seed: Annotated[int, Field(ge=0, lt=2**63)] | None = None
    extra: dict[str, Any] = field(default_factory=dict, hash=False)


_NOTE_NAMES = [name for name in Notes.__dataclass_fields__ if name != "extra"]


@dataclass(frozen=True, kw_only=True)
class Model:
    provider: Provider
    id: str
    notes: Notes

    def __str__(self) -> str:
        return f"{self.provider.id}/{self.id}"

    @property
    def name(self) -> str:
        return self.notes.name or self.id.rpartition("/")[2][:40]

    @property
    def efforts(self) -> list[str]:
        """`standard` leaves the effort to the provider, so every model takes it."""
        return list(dict.fromkeys(("standard", *self.notes.efforts)))

    def max_reply_tokens(self, effort: str) -> int:
        return self.notes.tokens or _REPLY_TOKENS.get(effort, _HIGH_EFFORT_REPLY_TOKENS)

    @property
    def request_fields(self) -> dict[str, Any]:
        """What the notes add to the body of each request."""
        sampling = {"temperature": self.notes.temperature, "seed": self.notes.seed}
        return self.notes.extra | {name: value for name, value in sampling.items() if value is not None}

    @property
    def free(self) -> bool:
        """Unless the operator states a price, a server that takes no key has nobody to bill."""
        if self.notes.price:
            return not any(self.notes.price)
        return not self.provider.key and not self.provider.official


@dataclass(frozen=True, kw_only=True)
class Limits:
    caps: dict[str, money.Micros]
    """This holds only the caps that the operator has set."""
    seat: money.Micros
    account: money.Micros
    seconds: int
    calls: int


def variable_name(provider: str, what: str) -> str:
    return f"ARCADE_{provider.upper()}_{what}"


def _provider(provider: str) -> Provider:
    name, usual = _OFFICIAL.get(provider, (provider.capitalize(), None))
    url = setting(variable_name(provider, "URL"), usual, HttpUrl)
    if url is None:
        stop(
            variable_name(provider, "URL"),
            "expected the address of an OpenAI-compatible server, up to its /v1",
        )
    key = setting(variable_name(provider, "KEY"), "")
    if not re.fullmatch("[!-~]*", key):
        stop(variable_name(provider, "KEY"), "a key has no spaces, and only ASCII characters")
    return Provider(id=provider, name=name, url=str(url), key=key)


def _check_notes(model: Model) -> None:
    extra_fields.check(model.notes.extra, model.free)
    if model.notes.cache and not model.notes.price:
        raise ValueError("cache= needs price= too")
    if model.notes.seed is not None and model.provider.id == "anthropic":
        raise ValueError("seed: Anthropic's API takes none")


def parse_model(reference: str, notes: dict[str, str], source: str = MODELS) -> Model:
    found = _REFERENCE.fullmatch(reference)
    if found is None or found[1].lower() == "house":
        stop(source, "expected PROVIDER/MODEL, as in anthropic/claude-haiku-4-5 or ollama/qwen3:4b")
    try:
        plain = {name: text for name, text in notes.items() if not name.startswith(extra_fields.PREFIX)}
        parsed = TypeAdapter(Notes).validate_python({"extra": extra_fields.parse(notes), **plain})
        model = Model(provider=_provider(found[1].lower()), id=found[2], notes=parsed)
        _check_notes(model)
    except ValidationError as error:
        problem = error.errors()[0]
        known = problem["loc"][0] in _NOTE_NAMES
        why = f"{problem['loc'][0]}: {problem['msg']}" if known else ""
        stop(
            source,
            f"{reference}: {why or 'it can take only ' + '=, '.join(_NOTE_NAMES) + '= and extra.NAME='}",
        )
    except ValueError as error:
        stop(source, f"{reference}: {error}")
    return model


def split_notes(entry: str, source: str = MODELS) -> tuple[str, dict[str, str]]:
    """A model's reference, and the notes that follow it."""
    try:
        reference, *notes = shlex.split(entry) or [""]
    except ValueError as error:
        stop(source, str(error))
    return reference, dict(note.partition("=")[::2] for note in notes)


def listed_notes() -> list[tuple[str, dict[str, str]]]:
    return [split_notes(entry) for entry in setting(MODELS, list[str]())]


@cache
def listed_models() -> dict[str, Model]:
    """The models in ARCADE_MODELS, keyed by `provider/model`."""
    models = (parse_model(reference, notes) for reference, notes in listed_notes())
    return {str(model): model for model in models}


@cache
def limits() -> Limits:
    caps: dict[str, Decimal | None] = {cap: setting(name, None, money.Dollars) for cap, name in CAPS.items()}
    return Limits(
        caps={cap: money.micros(usd) for cap, usd in caps.items() if usd is not None},
        seat=money.micros(setting("ARCADE_MODEL_SEAT_USD", 2, money.Dollars)),
        account=money.micros(setting("ARCADE_MODEL_ACCOUNT_DAILY_USD", 10, money.Dollars)),
        seconds=setting("ARCADE_MODEL_SECONDS", 120, PositiveInt),
        calls=setting("ARCADE_MODEL_CALLS", 32, PositiveInt),
    )
