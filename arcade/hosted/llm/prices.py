"""What a call costs, and the most that it could."""

from math import ceil
from typing import NamedTuple

from arcade.hosted.llm import money, settings
from arcade.hosted.llm.settings import Model

_FRAMING = 1024
"""Tokens that a provider may add to a prompt: its own markup, and the answer's schema."""


class Tokens(NamedTuple):
    input: int = 0
    """Cached ones included."""
    output: int = 0
    cache_read: int = 0
    cache_write: int = 0


def cost(model: Model, tokens: Tokens) -> money.Micros:
    """Raises `LookupError` for a paid model whose price nobody knows."""
    if model.free:
        return 0
    if price := model.notes.price:
        # Writing to a cache can cost a quarter more. No discount is assumed for reading from it.
        return ceil((tokens.input * 4 + tokens.cache_write) * price[0] / 4 + tokens.output * price[1])

    from genai_prices import Usage, calc_price

    usage = Usage(
        input_tokens=tokens.input,
        output_tokens=tokens.output,
        cache_read_tokens=tokens.cache_read,
        cache_write_tokens=tokens.cache_write,
    )
    if model.provider.official:
        return money.micros(calc_price(usage, model.id, provider_id=model.provider.id).total_price)
    return money.micros(calc_price(usage, model.id, provider_api_url=model.provider.url).total_price)


def ceiling(model: Model, prompt: str) -> money.Micros:
    """No token is shorter than a byte, and the reply's length is limited."""
    most = len(prompt.encode()) + _FRAMING
    return max(cost(model, Tokens(most, model.notes.tokens, cache_write=written)) for written in (0, most))


def lacking(model: Model) -> str | None:
    """What the operator has still to give before the model can be called."""
    if model.provider.official and not model.provider.key:
        return f"{settings.variable(model.provider.id, 'KEY')} is not set"
    try:
        ceiling(model, "")
    except LookupError:
        return f"its price is not known: list it in {settings.MODELS} with price=INPUT/OUTPUT"
    return None
