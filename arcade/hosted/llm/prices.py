"""What a call costs, and the most that it could."""

from math import ceil

from arcade.hosted.llm import money, settings
from arcade.hosted.llm.calls import Tokens
from arcade.hosted.llm.settings import Model

_PROMPT_OVERHEAD = 1024
"""Tokens that a provider may add to a prompt: its own markup, and the answer's schema."""


def cost(model: Model, tokens: Tokens) -> money.Micros:
    """Raises `LookupError` for a paid model whose price nobody knows."""
    if model.free:
        return 0
    if price := model.notes.price:
        # Without cache=, a read from the cache gets no discount, and a write costs a quarter more.
        read, write = model.notes.cache or (price[0], price[0] * 5 / 4)
        uncached = tokens.input - tokens.cache_read - tokens.cache_write
        if uncached < 0:
            raise ValueError("More tokens were cached than were sent")
        prompt = uncached * price[0] + tokens.cache_read * read + tokens.cache_write * write
        return ceil(prompt + tokens.output * price[1])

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


def max_cost(model: Model, effort: str, prompt: str) -> money.Micros:
    """The most that a call can cost, given that no token of the prompt is shorter than a byte."""
    most = len(prompt.encode()) + _PROMPT_OVERHEAD
    reply = model.max_reply_tokens(effort)
    return max(cost(model, Tokens(most, reply, *cached)) for cached in ((0, 0), (most, 0), (0, most)))


def missing_setting(model: Model) -> str | None:
    """What the operator has still to give before the model can be called."""
    if model.provider.official and not model.provider.key:
        return f"{settings.variable_name(model.provider.id, 'KEY')} is not set"
    try:
        max_cost(model, "standard", "")
    except LookupError:
        return f"its price is not known: list it in {settings.MODELS} with price=INPUT/OUTPUT"
    return None
