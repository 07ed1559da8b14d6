"""The compiled writer of an observation gives exactly what the site's codec gives."""

import json
from typing import Annotated, Literal

import pytest
from pydantic import Field, field_serializer

from arcade.env.json_writer import json_writer
from games import play
from games.codec import Codec, frozen_dataclass
from games.phrases import Phrase, phrase
from games.registry import GAMES
from games.selfplay import playout, random_player


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_view_of_a_game_is_written_as_the_codec_writes_it(game):
    turns = list(playout(game, [random_player(game)] * game.seats[0], seed=1))
    for turn in [*turns[:: 1 + len(turns) // 60], turns[-1]]:
        for seat in (0, 1):
            view = play.view(game, turn.step.state, seat)
            for codec, value in ((game.visible_state_codec, view.state), (game.legal_codec, view.legal)):
                written, expected = json_writer(codec)(value), codec.dump(value)
                assert written == expected
                assert json.dumps(written) == json.dumps(expected)


@frozen_dataclass
class Plain:
    from_: Literal["a", 1] | None = None
    by_name: dict[str, tuple[tuple[int, str], ...]]


@frozen_dataclass
class Renamed:
    count: int = Field(default=1, serialization_alias="n")


@frozen_dataclass
class Hidden:
    count: Annotated[int, Field(exclude=True)] = 1


@frozen_dataclass
class Doubled:
    count: int = 1

    @field_serializer("count")
    def _double(self, count):
        return 2 * count


@frozen_dataclass
class Chain:
    rest: "Chain | None" = None


@pytest.mark.parametrize(
    ("shape", "value"),
    [
        (Plain, Plain(by_name={"a": ((1, "b"),), "b": ()})),
        (Renamed, Renamed(count=2)),
        (Hidden, Hidden()),
        (Doubled, Doubled()),
        (Chain, Chain(rest=Chain())),
        (Phrase, phrase("{count}", count=1)),
        (dict[int, str], {1: "a"}),
        (tuple[int, tuple[int, ...]], (1, (2,))),
        (frozenset[int], frozenset({1})),
    ],
)
def test_any_type_that_an_installed_game_may_use_is_written_as_the_codec_writes_it(shape, value):
    codec = Codec(shape)
    assert json_writer(codec)(value) == codec.dump(value)
