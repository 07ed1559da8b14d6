"""The parts of a review that are worked out in a child process, without Django."""

import gzip
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from arcade.matches import match_stats
from games import narration, play
from games.codec import Codec, frozen_dataclass
from games.contract import Resign
from games.record import Record, game_of, replay
from games.review import match_review
from games.review.results import REVIEW, STEPS, Advice, Moment, Review, SeatReview, Translated
from games.review.steps import translated

_CHART_POINTS = 150


@frozen_dataclass
class ChartPoint:
    seq: int
    chances: tuple[float, ...]


@frozen_dataclass
class ToldMoment:
    """A deciding moment, with what happened in it."""

    moment: Moment
    mover: int | None
    told: Translated | None
    """The step's main line of play-by-play, as its mover saw it."""
    advice: Advice | None

    @property
    def position(self) -> int:
        """The step after which the moment is shown: before a move, or after a stroke of luck."""
        return self.moment.seq if self.moment.kind == "luck" else self.moment.seq - 1


@frozen_dataclass
class Overview:
    """What the summary page shows of a review. It stays small however long the match was."""

    seats: tuple[SeatReview, ...]
    chart: tuple[ChartPoint, ...]
    moments: tuple[ToldMoment, ...]


OVERVIEW: Codec[Overview] = Codec(Overview)


class Piece(NamedTuple):
    steps: bytes
    """One gzipped line of JSON. Pieces that are joined end to end make one gzip file."""
    piece_count: int


class Finished(NamedTuple):
    content: bytes
    """The review as gzipped JSON."""
    overview: Overview


def review_piece(packed: bytes, number: int) -> Piece:
    record = match_stats.unpack(packed)
    pieces = match_review.pieces(record)
    steps = match_review.review_steps(record, pieces[number])
    return Piece(gzip.compress(STEPS.encode(steps) + b"\n"), len(pieces))


def finish(packed: bytes, joined_pieces: bytes) -> Finished:
    record = match_stats.unpack(packed)
    steps = [step for line in gzip.decompress(joined_pieces).splitlines() for step in STEPS.decode(line)]
    review = match_review.finish(record, steps)
    overview = Overview(
        seats=review.seats,
        chart=_chart(review),
        moments=tuple(_told(record, review, moment) for moment in review.moments),
    )
    return Finished(gzip.compress(REVIEW.encode(review)), overview)


def _chart(review: Review) -> tuple[ChartPoint, ...]:
    """Evenly spaced points, and those on both sides of each deciding moment."""
    chances: Sequence[tuple[float, ...]] = [review.opening_chances, *(step.chances for step in review.steps)]
    seqs = {point * len(review.steps) // _CHART_POINTS for point in range(_CHART_POINTS + 1)}
    seqs |= {moment.seq - before for moment in review.moments for before in (0, 1)}
    return tuple(ChartPoint(seq=seq, chances=chances[seq]) for seq in sorted(seqs))


def _told(record: Record, review: Review, moment: Moment) -> ToldMoment:
    game, step = game_of(record), review.steps[moment.seq - 1]
    events = game.events_codec.load(record.log[moment.seq - 1].events)
    lines = narration.narrate_step(game, play.visible_events(game, events, step.seat, False))
    main_line = min(lines, key=lambda line: line.tier, default=None)
    told = translated(game, main_line.phrase) if main_line else None
    return ToldMoment(moment=moment, mover=step.seat, told=told, advice=step.advice)


def picture(packed: bytes, shown: ToldMoment, language: str) -> str:
    """The moment's position as SVG. It marks the better move after an error, and otherwise the played one."""
    record = match_stats.unpack(packed)
    game = game_of(record)
    state = next(islice(replay(record), shown.position, None)).state
    view = play.view(game, state, shown.moment.seat)
    marks = shown.advice.marks if shown.advice else ()
    entry = record.log[shown.moment.seq - 1]
    action = play.load_action(game, entry.action)
    if shown.moment.kind == "move" and not isinstance(action, Resign | play.Timeout | play.End):
        marks = tuple(game.marks(view, action))
    return game.picture(view, game.reader(language), marks)
