"""Checks that the site can show a game: its words, its picture and its summary."""

from itertools import pairwise
from typing import Any
from xml.etree import ElementTree

from games import narration, play
from games.board_audience import AGENT
from games.checks.playing import spread
from games.checks.sample import CheckFailed, Sample, expect, probe_dice, viewer_name
from games.contract import AnyView
from games.phrases import LANGUAGES, translate

_DESCRIPTION = "{http://www.w3.org/2000/svg}desc"


def decisions(sample: Sample) -> list[tuple[AnyView, Any]]:
    """Views with the action that was played from them: the first, and a spread, of each type of action."""
    by_type: dict[str, list[tuple[Any, int | None, Any]]] = {}
    for match in (sample.matches[0], sample.matches[-1]):
        for before, turn in pairwise(match.turns):
            by_type.setdefault(turn.action.type, []).append((before.step.state, turn.seat, turn.action))
    chosen = (decision for of_type in by_type.values() for decision in spread(of_type, 5))
    return [(sample.game.view(state, seat), action) for state, seat, action in chosen]


def every_step_is_narrated_to_every_viewer_in_every_language(sample: Sample) -> None:
    game = sample.game
    for match in sample.matches:
        for turn in spread(match.turns[1:], 150):
            for viewer in (None, 0, turn.seat):
                lines = narration.narrate_step(
                    game, play.visible_events(game, turn.step.events, viewer, False)
                )
                said = [
                    translate(line.phrase, game.translations(code)) for line in lines for code in LANGUAGES
                ]
                if not said or not all(said):
                    raise CheckFailed(
                        f"After {sample.spelt(turn.action)}, {viewer_name(viewer)} gets no play-by-play. "
                        "Every step needs an event that each viewer can see and `narrate` has a line for."
                    )


def different_moves_have_different_words_in_every_language(sample: Sample) -> None:
    """A player who picks from the list of moves has nothing else to tell them apart by."""
    game = sample.game
    for view, _ in decisions(sample):
        moves = {game.action_codec.encode(move): move for move in game.moves(view)}.values()
        for reader in (AGENT, *map(game.reader, LANGUAGES)):
            words = [reader.read(game.describe(view, move)) for move in moves]
            expect(
                len(set(words)) == len(moves), f"`describe` gives two moves the same words: {words!r:.400}"
            )


def a_replay_which_has_no_legal_moves_gets_the_same_words_and_marks(sample: Sample) -> None:
    game = sample.game
    for view, action in decisions(sample):
        replayed = view._replace(legal=None)
        expect(
            game.describe(replayed, action) == game.describe(view, action)
            and game.marks(replayed, action) == game.marks(view, action),
            "`describe` and `marks` must not use `view.legal`, which a replay does not have.",
        )


def the_text_board_and_the_picture_can_be_drawn_for_every_reader(sample: Sample) -> None:
    game = sample.game
    for _, state in sample.positions(2):
        for viewer in (None, 0):
            view = play.view(game, state, viewer)
            for reader in (AGENT, game.reader(LANGUAGES[-1])):
                expect(game.text(view, reader).strip(), "`text` must return the board as a string.")
                expect(
                    ElementTree.fromstring(game.picture(view, reader)).findtext(_DESCRIPTION),
                    "`picture` must describe itself in a <desc>, as `games.svg.document` does.",
                )


def a_game_ended_at_any_point_can_be_shown_and_reported(sample: Sample) -> None:
    game = sample.game
    for match in sample.matches:
        for length in {1, 2, len(match.turns) // 2} - {len(match.turns)}:
            steps = [turn.step for turn in match.turns[:length]]
            steps.append(play.step(game, steps[-1].state, None, play.End(reason="host"), probe_dice()))
            view = play.view(game, steps[-1].state, 0)
            game.visible_state_codec.encode(view.state)
            expect(game.text(view) and game.picture(view), "A match that was stopped needs a board too.")
            expect(
                len(game.report(steps).seats) in (len(match.seats), game.seats[-1]),
                "`report` must cover every seat of a match that was stopped early.",
            )


def a_finished_match_has_a_report_that_fits_the_games_honours(sample: Sample) -> None:
    awards = sample.game.awards
    wanted = {stat.key for stat in awards.stats} | {badge.stat for badge in awards.badges}
    for match in sample.matches:
        report = sample.game.report([turn.step for turn in match.turns])
        expect(
            len(report.seats) >= len(match.seats)
            and all(len(row) == len(report.seats) for row in report.chart),
            "`report` needs a `SeatReport` for each seat, and a number for each in every row of its chart.",
        )
        for seat in report.seats:
            expect(
                wanted <= set(seat.stats),
                f"`report` lacks the statistics {sorted(wanted - set(seat.stats))}.",
            )
            expect(
                all(seat.facets.get(facet.key) in facet.values for facet in awards.facets),
                f"`report` must give each facet one of its declared values, but gave {seat.facets}.",
            )
            expect(
                all(achievement.progress(seat, True) >= 0 for achievement in awards.achievements),
                "An achievement's `progress` cannot be below 0.",
            )


CHECKS = (
    every_step_is_narrated_to_every_viewer_in_every_language,
    different_moves_have_different_words_in_every_language,
    a_replay_which_has_no_legal_moves_gets_the_same_words_and_marks,
    the_text_board_and_the_picture_can_be_drawn_for_every_reader,
    a_game_ended_at_any_point_can_be_shown_and_reported,
    a_finished_match_has_a_report_that_fits_the_games_honours,
)
