"""Money is counted in whole millionths of a US dollar, so that sums are exact."""

from decimal import Decimal
from math import ceil
from typing import Annotated, TypeAlias

from pydantic import Field

Micros: TypeAlias = int
Dollars: TypeAlias = Annotated[Decimal, Field(ge=0, le=10**9)]

MILLION = 10**6


def micros(usd: Decimal | float) -> Micros:
    return ceil(Decimal(str(usd)) * MILLION)


def dollars(amount: Micros) -> float:
    return amount / MILLION


def format_usd(amount: Micros) -> str:
    return f"${dollars(amount):,.{4 if 0 < amount < MILLION // 100 else 2}f}"


def format_exact_usd(amount: Micros) -> str:
    """Every digit that counts, so that the amounts in a list add up to their total."""
    whole, millionths = divmod(amount, MILLION)
    return f"${whole:,}.{f'{millionths:06}'.rstrip('0'):0<2}"
