"""Checks that a game can be played, stored and played again."""

import pickle
from random import Random

from games import admission, narration, play
from games.checks.playing import record_of, spread
from games.checks.sample import CheckFailed, Sample, expect, viewer_name
from games.contract import RuleError
from games.phrases import LANGUAGES, translate
from games.record import RECORD, replay
from games.selfplay import random_player

NOT_REPEATABLE = (
    "The game is not repeatable, so its matches could not be replayed or verified. Draw only from the `Dice` "
    "that a rule is handed, never from `random` or the clock, and keep nothing between calls."
)
_TABLES_FIELDS = {"seq", "status", "result", "config", "rulesVersion", "rngCursor"}
_LONGEST_REASON = 32


def the_site_can_take_the_game(sample: Sample) -> None:
    try:
        admission.require_fit(sample.game)
    except admission.UnfitGame as error:
        raise CheckFailed(str(error)) from None


def play_ends_with_a_result_and_keeps_the_games_laws(sample: Sample) -> None:
    for match in sample.matches:
        for turn in match.turns:
            sample.laws.check(turn.step.state)
        result = match.turns[-1].step.state.result
        expect(
            sorted(standing.seat for standing in result.standings) in ([], list(match.seats)),
            f"A result must rank each of the {len(match.seats)} seats once, as `ranked` does: {result}",
        )
        expect(
            result.reason not in narration.TABLE_REASONS and 0 < len(result.reason) <= _LONGEST_REASON,
            f"Rename the ending {result.reason!r}. A reason has up to {_LONGEST_REASON} characters, and is "
            f"none of the table's own: {', '.join(narration.TABLE_REASONS)}.",
        )


def the_same_seed_and_moves_give_the_same_game(sample: Sample) -> None:
    # Every second match is one of random moves. The bot has a check of its own.
    for match in sample.matches[::2]:
        again = sample.play(match.variant, random_player(sample.game), match.seed)
        for seq, (first, second) in enumerate(zip(match.turns, again, strict=False)):
            if first != second:
                raise CheckFailed(
                    f"{NOT_REPEATABLE} Step {seq} gave first one, then the other:\n{first}\n{second}"
                )


def timeouts_alone_end_the_game(sample: Sample) -> None:
    for variant in (sample.variants[0], sample.variants[-1]):
        sample.laws.check(sample.play(variant, lambda view, random: play.Timeout(), seed=1)[-1].step.state)


def exactly_the_seats_that_are_asked_have_moves(sample: Sample) -> None:
    game = sample.game
    for match, state in sample.positions(30):
        asked = play.prompts(game, state)
        expect(
            set(asked) <= set(match.seats), f"`prompts` asks a seat that is not at the table: {list(asked)}."
        )
        for viewer in match.viewers:
            view = play.view(game, state, viewer)
            expect(view.you == viewer, f"The view of {viewer_name(viewer)} has `you` set to {view.you}.")
            expect(
                (view.legal is not None) == bool(play.moves(game, view)) == (viewer in asked),
                f"`prompts` asks the seats {list(asked)}, and `view` and `moves` disagree about "
                f"{viewer_name(viewer)}. A seat has `legal` and moves exactly when it is asked.",
            )


def every_listed_move_is_accepted_as_json_and_so_is_a_timeout(sample: Sample) -> None:
    game, codec = sample.game, sample.game.action_codec
    for _, state in sample.positions(15):
        for seat in play.prompts(game, state):
            view = game.view(state, seat)
            for move in (*game.moves(view), play.Timeout()):
                if not isinstance(move, play.Timeout) and codec.parse(codec.encode(move)) != move:
                    raise CheckFailed(
                        f"{move} changes on its way through JSON. Correct the types of its fields."
                    )
                after = sample.attempt(state, seat, move)
                if isinstance(after, RuleError):
                    raise sample.refusal_of(view, move, after)
                sample.laws.check(after.state)


def any_action_is_applied_lawfully_or_refused_with_nothing_changed(sample: Sample) -> None:
    game, random = sample.game, Random(1)
    for match, state in sample.positions(25):
        before = game.state_codec.encode(state)
        for seat in [*play.prompts(game, state), random.choice(match.seats)]:
            for action in sample.doubtful_actions(state, seat, random):
                try:
                    after = sample.attempt(state, seat, action)
                except Exception as error:
                    error.add_note(f"`apply` must play {sample.spelt(action)} or raise `RuleError`.")
                    raise
                if isinstance(after, RuleError):
                    said = [translate(after.phrase, game.translations(language)) for language in LANGUAGES]
                    expect(
                        all(said), f"The refusal {after.code} needs a phrase that says what to do instead."
                    )
                else:
                    sample.laws.check(after.state)
        expect(
            game.state_codec.encode(state) == before,
            "`apply` changed the state that it was given. Use tuples, and return a new state.",
        )


def states_and_events_survive_json(sample: Sample) -> None:
    game = sample.game
    for match in sample.matches:
        for turn in spread(match.turns, 40):
            state, events = turn.step.state, list(turn.step.events)
            stored = game.state_codec.decode(game.state_codec.encode(state))
            if stored != state:
                raise CheckFailed(f"A state changes when it is stored. Correct its types.\n{state}\n{stored}")
            if game.events_codec.decode(game.events_codec.encode(events)) != events:
                raise CheckFailed(f"Events change when they are stored. Correct their types.\n{events}")


def a_view_leaves_the_tables_fields_alone_and_can_reach_a_bots_process(sample: Sample) -> None:
    game = sample.game
    for _, state in sample.positions(3):
        view = play.view(game, state, 0)
        taken = _TABLES_FIELDS & set(game.visible_state_codec.dump(view.state))
        # A view that is the whole state has the same `result` as the table would add.
        if game.types.visible_state is game.types.state:
            taken.discard("result")
        expect(not taken, f"The table adds {', '.join(sorted(taken))} to every view. Rename yours.")
        expect(pickle.loads(pickle.dumps(view)) == view, "A view must hold plain values that can be pickled.")


def a_record_replays_exactly(sample: Sample) -> None:
    for match in sample.matches:
        record = RECORD.decode(RECORD.encode(record_of(sample.game, match.variant, match.turns, match.seed)))
        expect(list(replay(record))[-1].state == match.turns[-1].step.state, NOT_REPEATABLE)


FIRST_CHECKS = (
    the_site_can_take_the_game,
    play_ends_with_a_result_and_keeps_the_games_laws,
    the_same_seed_and_moves_give_the_same_game,
)
"""All the other checks rely on these, and are not run until they pass."""
CHECKS = (
    timeouts_alone_end_the_game,
    exactly_the_seats_that_are_asked_have_moves,
    every_listed_move_is_accepted_as_json_and_so_is_a_timeout,
    any_action_is_applied_lawfully_or_refused_with_nothing_changed,
    states_and_events_survive_json,
    a_view_leaves_the_tables_fields_alone_and_can_reach_a_bots_process,
    a_record_replays_exactly,
)
