"""What one call to a model sends and brings back, in the same terms for every provider."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from games.codec import Json

Outcome: TypeAlias = Literal[
    "answered",
    # The model replied, but not with a legal move.
    "truncated",
    "empty",
    "unparsable",
    "illegal",
    "declined",
    # The provider would not take this one prompt.
    "rejected",
    # The provider failed to deliver a reply.
    "rateLimited",
    "providerError",
    "unreachable",
    "timeout",
    # The operator has something to put right: the key, the credit, the model's id or its context length.
    "refused",
    "contextTooSmall",
]
CORRECTABLE: tuple[Outcome, ...] = ("truncated", "empty", "unparsable", "illegal")
"""The model may do better once it is told what was wrong with its reply."""
TRANSIENT: tuple[Outcome, ...] = ("rateLimited", "providerError", "unreachable", "timeout")
"""The same call may succeed a little later."""


class Tokens(NamedTuple):
    input: int = 0
    """This count includes the tokens that were read from or written to the cache."""
    output: int = 0
    cache_read: int = 0
    cache_write: int = 0


@dataclass(frozen=True, kw_only=True)
class Prompt:
    """Its parts come in the order of how long they stay the same, as a provider caches only a prefix."""

    rules: str
    """This part is the same in every match of a game."""
    match_facts: str = ""
    """This part is the same for every move of one seat in one match."""
    position: str
    schema: Json
    listed_moves_schema: Json
    """This schema allows only the listed moves. It changes from one call to the next."""

    @property
    def fixed_parts(self) -> list[str]:
        return [part for part in (self.rules, self.match_facts) if part]

    @property
    def system(self) -> str:
        return "\n\n".join(self.fixed_parts)

    @property
    def text(self) -> str:
        return self.system + self.position


@dataclass(frozen=True, kw_only=True)
class Reply:
    text: str = ""
    reasoning: str = ""
    """The model's thinking, where the provider sends it apart from the text."""
    failure: Outcome | None = None
    tokens: Tokens | None = None
    """None means that nobody can tell what the call was billed for."""
    retry_after: float | None = None
    """The seconds that the provider asked us to wait, if it asked."""
