"""The matches that the checks look at, and what an author can add about their game."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from random import Random
from typing import Any, NamedTuple

from games import play
from games.checks.playing import MOST_STEPS, Variant, played, spread
from games.codec import Json
from games.contract import AnyGame, AnyStep, AnyView, RuleError
from games.dice import Dice
from games.retry_origin import Origin
from games.review.rollouts import new_dice
from games.selfplay import Chooser, Turn, house_bot, random_player, seed_from

_FEWEST_STEPS = 100
"""Unless its laws list the variants to play, a short game is played until it has had this many steps."""


class CheckFailed(AssertionError):
    """Says how a game breaks the contract, and what to change."""


def expect(condition: object, advice: str) -> None:
    if not condition:
        raise CheckFailed(advice)


@dataclass(frozen=True, kw_only=True)
class Laws:
    """What only a game's author knows. The checks work without it, and find more with it."""

    variants: Sequence[Variant] = ()
    """The numbers of seats and the options to play. By default: the fewest and the most seats, and each
    value of each of the game's `choices`."""
    check: Callable[[Any], object] = lambda state: None
    """Asserts what is true of every state, such as the number of cards."""
    disguise: Callable[[Any, int | None, Random], Any] | None = None
    """The state with all that the viewer cannot know dealt anew. If it is written apart from the game's own
    `imagine` or `redeal`, which are used by default, then it checks them too."""
    can_play_disguised: Callable[[Any], bool] = lambda state: True
    """False for a state whose disguise can be looked at but could not arise in play."""


class Match(NamedTuple):
    variant: Variant
    seed: int
    turns: list[Turn]

    @property
    def seats(self) -> range:
        return range(self.variant[0])

    @property
    def viewers(self) -> list[int | None]:
        return [None, *self.seats]


def probe_dice(label: int | str = "probe") -> Dice:
    return Dice(seed_from(label))


def viewer_name(viewer: int | None) -> str:
    return "a spectator" if viewer is None else f"seat {viewer}"


def _usual_variants(game: AnyGame) -> list[Variant]:
    usual = game.options_codec.dump(game.types.options())
    others = [
        {choice.option: value}
        for choice in game.choices
        for value, _ in choice.values
        if value != usual[choice.option]
    ]
    fewest, most = game.seats[0], game.seats[-1]
    return [*((seats, {}) for seats in sorted({fewest, most})), *((most, config) for config in others)]


def _mangled(value: Json, random: Random) -> Json:
    match value:
        case dict():
            return {key: item if key == "type" else _mangled(item, random) for key, item in value.items()}
        case list():
            return [_mangled(item, random) for item in random.choice([value, value, value[:-1], value * 2])]
        case bool():
            return random.random() < 0.5
        case int():
            return random.choice([value, value, value + 1, 0, -1, 99, 10**30])
        case str():
            return random.choice([value, value, value, "", "z9", "ы٣", value[::-1]])
    return value


class Sample:
    """One game, and matches of it that are played when a check first needs them."""

    def __init__(self, game: AnyGame, laws: Laws) -> None:
        self.game, self.laws = game, laws

    @cached_property
    def variants(self) -> Sequence[Variant]:
        return self.laws.variants or _usual_variants(self.game)

    @cached_property
    def matches(self) -> list[Match]:
        """For each variant, a match of random moves and a match of Easy bots, at the least."""
        choosers = (random_player(self.game), house_bot(self.game, "low"))
        matches: list[Match] = []
        seeds = count()
        fewest_steps = 1 if self.laws.variants else _FEWEST_STEPS
        while sum(len(match.turns) for match in matches) < fewest_steps:
            for variant in self.variants:
                for chooser, seed in zip(choosers, seeds, strict=False):
                    matches.append(Match(variant, seed, self.play(variant, chooser, seed)))
        return matches

    def play(
        self, variant: Variant, chooser: Chooser, seed: int | str, origin: Origin | None = None
    ) -> list[Turn]:
        """A whole match, or `CheckFailed` with the reason why it could not be finished."""
        game, last = self.game, dict[str, Any]()

        def choose(view: AnyView, random: Random) -> Any:
            expect(
                play.moves(game, view),
                f"Seat {view.you} is asked to move, but has no moves. End the game, pass the turn on, "
                f"or give it a move such as a pass. It sees:\n{view.state}",
            )
            try:
                last.update(view=view, action=chooser(view, random))
            except RuleError as error:
                raise CheckFailed(
                    f"`moves` lists an illegal move, which the bot tried while it was thinking and `apply` "
                    f"refused: {error.message}. Make the two agree."
                ) from None
            return last["action"]

        try:
            turns = played(game, variant, choose, seed, origin)
        except RuleError as error:
            raise self.refusal_of(last["view"], last["action"], error) from None
        expect(
            len(turns) < MOST_STEPS,
            f"A match was still going after {MOST_STEPS:,} steps. Add a rule that ends it, such as a limit.",
        )
        expect(turns[-1].step.state.result, "`prompts` asks nobody, but the state has no `result`. Set one.")
        expect(len(turns) > 1, "`setup` gave a state that has a `result` already. Leave it None.")
        return turns

    def refusal_of(self, view: AnyView, action: Any, error: RuleError) -> CheckFailed:
        if isinstance(action, play.Timeout):
            source = "`on_timeout` played an illegal move"
        elif action in self.game.moves(view):
            source = f"`moves` lists an illegal move, {self.spelt(action)}"
        else:
            source = f"The bot chose an illegal move, {self.spelt(action)}"
        return CheckFailed(
            f"{source}, which `apply` refused: {error.message}. Make the two agree. "
            f"Seat {view.you} saw:\n{view.state}"
        )

    def spelt(self, action: Any) -> str:
        return json.dumps(play.dump_action(self.game, action), ensure_ascii=False)

    def positions(self, per_match: int, matches: int | None = None) -> list[tuple[Match, Any]]:
        """States from all over each match, or over the first few matches."""
        return [
            (match, turn.step.state)
            for match in self.matches[:matches]
            for turn in spread(match.turns, per_match)
        ]

    def attempt(self, state: Any, seat: int, action: Any, dice: int | str = "probe") -> AnyStep | RuleError:
        try:
            return play.step(self.game, state, seat, action, probe_dice(dice))
        except RuleError as error:
            return error

    def disguised(self, match: Match, state: Any, viewer: int | None, random: Random) -> Any:
        """A state that the viewer must not be able to tell from this one.

        What is hidden from any seat is hidden from spectators, so theirs is made for one of the seats.
        """
        if self.laws.disguise:
            return self.laws.disguise(state, viewer, random)
        still_in = [seat for seat in match.seats if not self.game.is_out(state, seat)]
        seat = random.choice(still_in) if viewer is None else viewer
        return self.game.redeal(state, seat, new_dice(random)) if seat in still_in else state

    @cached_property
    def _actions(self) -> list[Json]:
        return [
            self.game.action_codec.dump(turn.action) for match in self.matches for turn in match.turns[1:]
        ]

    def doubtful_actions(self, state: Any, seat: int, random: Random) -> Iterator[Any]:
        """Well-formed actions that may be illegal: moves from other positions, and moves with odd values."""
        codec = self.game.action_codec
        own = [codec.dump(move) for move in play.moves(self.game, play.view(self.game, state, seat))]
        for action in random.choices(self._actions, k=8) + random.choices(own or self._actions, k=8):
            try:
                yield codec.parse(json.dumps(random.choice([action, _mangled(action, random)])))
            except ValueError:
                continue
