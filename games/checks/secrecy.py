"""Checks that a game keeps its secrets.

The method is to disguise a state: all that one viewer cannot know is dealt anew. Whatever that viewer is
shown or told must then be the same as before. If it differs, it depends on a secret.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random
from typing import Any

from games import play
from games.checks.playing import spread
from games.checks.sample import CheckFailed, Match, Sample, expect, probe_dice, viewer_name
from games.contract import AnyGame, AnyStep, RuleError
from games.selfplay import random_player

_OPENINGS = 8
_WHOLE_VIEW = "`view` (which holds more than its declared type, and is given to bots)"


def _shown(game: AnyGame, state: Any, viewer: int | None) -> dict[str, object]:
    """All that a viewer gets, by the function that makes it."""
    view = play.view(game, state, viewer)
    fields = game.visible_state_codec.dump(view.state)
    return {
        **{f"`view` (its field `{name}`)": value for name, value in fields.items()},
        "`prompts` (everyone sees who is asked)": play.prompts(game, state),
        "`moves`": [game.action_codec.dump(move) for move in play.moves(game, view)],
        "`view` (its `legal`)": game.legal_codec.dump(view.legal),
        "`text`": game.text(view),
        "`picture`": game.picture(view),
        _WHOLE_VIEW: view,
    }


def _difference(first: dict[str, object], second: dict[str, object]) -> tuple[str, str] | None:
    """The first function that gave two different things, and those two."""
    sources = (source for source in first if first[source] != second.get(source))
    return next(
        ((source, f"{first[source]!r:.400}\n{second.get(source)!r:.400}") for source in sources), None
    )


def _open_positions(sample: Sample, per_match: int) -> list[tuple[Match, Any]]:
    return [(match, state) for match, state in sample.positions(per_match) if not state.result]


def what_a_viewer_cannot_know_changes_nothing_that_they_are_shown(sample: Sample) -> None:
    game, random, was_disguised = sample.game, Random(2), False
    if not game.table_rules.secrets:
        for match, state in sample.positions(8):
            expect(
                all(
                    play.view(game, state, seat).state == play.view(game, state, None).state
                    for seat in match.seats
                ),
                "Seats see different things, but the game says that it has no secrets. Set `secrets=True`.",
            )
        return
    leaks = []
    for match, state in _open_positions(sample, 8):
        for viewer in match.viewers:
            twin = sample.disguised(match, state, viewer, random)
            was_disguised |= twin != state
            if found := _difference(_shown(game, state, viewer), _shown(game, twin, viewer)):
                leaks.append((viewer, *found))
    if leaks:
        # A leak that players can see says more than one that only a bot could use.
        viewer, source, both = min(leaks, key=lambda leak: leak[1] == _WHOLE_VIEW)
        raise CheckFailed(
            f"A secret leaks to {viewer_name(viewer)} through {source}. Use only what they may know. "
            "If they may know this, keep it as it is in `imagine` or `redeal`. "
            f"Before and after the secrets were dealt anew:\n{both}"
        )
    expect(
        was_disguised,
        "The game has secrets, but dealing them anew never changes a state, so the views may leak all of it. "
        "Leave the secrets out of `view`, and draw them from the dice in `imagine` or `redeal`.",
    )


def what_is_shown_depends_on_the_view_alone(sample: Sample) -> None:
    """A function that is given only a view could still reach a secret that the rules left in a global."""
    game, match = sample.game, sample.matches[0]
    views = [play.view(game, turn.step.state, turn.seat) for turn in spread(match.turns, 3)]

    def drawn() -> dict[str, object]:
        return {
            "`text`": [game.text(view) for view in views],
            "`picture`": [game.picture(view) for view in views],
        }

    before = drawn()
    for seed in range(1 if len(match.turns) > 100 else 4):
        sample.play(match.variant, random_player(game), f"meanwhile {seed}")
        if found := _difference(before, drawn()):
            raise CheckFailed(
                f"{found[0]} changed while another match was played, so it can leak that match's secrets. "
                f"Make it from the view alone, and keep nothing in globals.\n{found[1]}"
            )


def _require_same_events(game: AnyGame, first: AnyStep, second: AnyStep, viewer: int | None) -> None:
    """Where two steps lead to states that the viewer cannot tell apart, the events must not tell either."""
    if first.state == second.state or first.state.result or second.state.result:
        return
    told = [play.visible_events(game, step.events, viewer, False) for step in (first, second)]
    revealed = [[event for event in events if event.type in game.revealing_events] for events in told]
    if revealed[0] != revealed[1]:  # The viewer is meant to tell these two apart.
        return
    if told[0] != told[1] and game.view(first.state, viewer) == game.view(second.state, viewer):
        raise CheckFailed(
            f"A secret leaks to {viewer_name(viewer)} through events: they tell apart two states that look "
            "the same in `view`. Hide it in `visible_event`, or take the action out of `public_actions`. "
            f"If they may know it, put it in their view too, or name the event in `revealing_events`."
            f"\n{told[0]}\n{told[1]}"
        )


def _steps(outcomes: Sequence[AnyStep | RuleError]) -> Iterator[tuple[AnyStep, AnyStep]]:
    return combinations([outcome for outcome in outcomes if not isinstance(outcome, RuleError)], 2)


def events_tell_no_secret(sample: Sample) -> None:
    """A secret may be in the deal, in a state, in a move, or in what the dice give during a step."""
    game, random = sample.game, Random(4)
    if not game.table_rules.secrets:
        return
    for seats, config in sample.variants:
        options = game.options_codec.load(config)
        for pair in _steps([game.setup(options, seats, probe_dice(seed)) for seed in range(_OPENINGS)]):
            for viewer in (None, *range(seats)):
                _require_same_events(game, *pair, viewer)
    for match, state in _open_positions(sample, 8):
        seat = random.choice(list(game.prompts(state)))
        moves = game.moves(game.view(state, seat))
        move, other_move = random.choice(moves), random.choice(moves)
        real = sample.attempt(state, seat, move)
        others = [sample.attempt(state, seat, other_move), sample.attempt(state, seat, move, dice="other")]
        for viewer in match.viewers:
            twin = (
                sample.disguised(match, state, viewer, random)
                if sample.laws.can_play_disguised(state)
                else state
            )
            for other in (*others, sample.attempt(twin, seat, move)):
                for pair in _steps([real, other]):
                    _require_same_events(game, *pair, viewer)


def refusals_tell_no_secret(sample: Sample) -> None:
    """A refused move costs a player nothing, so they could try moves until they had learnt the secret."""
    game, random = sample.game, Random(5)
    if not game.table_rules.secrets:
        return
    for match, state in _open_positions(sample, 12):
        for seat in game.prompts(state) if sample.laws.can_play_disguised(state) else ():
            twin = sample.disguised(match, state, seat, random)
            for action in sample.doubtful_actions(state, seat, random):
                outcomes = (sample.attempt(position, seat, action) for position in (state, twin))
                first, second = (
                    f"{outcome.code}: {outcome.message}" if isinstance(outcome, RuleError) else "accepted"
                    for outcome in outcomes
                )
                expect(
                    first == second,
                    f"A secret leaks to seat {seat} through the errors of `apply`. Whether an action is "
                    "refused, and in what words, must depend only on what that seat may know. "
                    f"It sent {sample.spelt(action)}. "
                    f"Before and after the secrets were dealt anew:\n{first}\n{second}",
                )


CHECKS = (
    what_a_viewer_cannot_know_changes_nothing_that_they_are_shown,
    what_is_shown_depends_on_the_view_alone,
    events_tell_no_secret,
    refusals_tell_no_secret,
)
