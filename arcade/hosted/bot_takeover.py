"""When the house bot takes a model's seat, and when the model may have it back."""

from dataclasses import replace

from arcade.hosted import spend_caps
from arcade.hosted.llm.money import Micros
from arcade.hosted.models import ModelSeat, Permit
from arcade.hosted.spend_caps import Fill
from arcade.tables import wall_time
from arcade.tables.changes import Change, ChangeResult, announce
from arcade.tables.refusal import bad_request
from arcade.tables.table import Table
from arcade.tables.values.seat import Control
from arcade.tables.values.time_and_presence import Now
from games.phrases import Phrase, phrase, who

_CAPS = ("hourlyCap", "dailyCap", "totalCap", "accountCap")
_SHORT_HOLD = 60
_LONG_HOLD = 10 * 60
_RELAPSE = 5 * 60


def _notice(fill: Fill, number: int) -> Phrase:
    seat = who(number)
    match fill:
        case "budget":
            return phrase("{who} used up its seat budget, so the house bot is playing for them.", who=seat)
        case "refused":
            return phrase("The provider turned {who} down, so the house bot is playing for them.", who=seat)
        case "failing":
            return phrase("{who} is not answering, so the house bot is playing for them.", who=seat)
        case "unusable":
            return phrase("{who} is not giving usable moves, so the house bot is playing for them.", who=seat)
        case "context":
            return phrase("{who} cannot read the whole game, so the house bot is playing for them.", who=seat)
        case "unavailable":
            return phrase("{who} is not available here, so the house bot is playing for them.", who=seat)
    return phrase("{who} reached a spend cap, so the house bot is playing for them.", who=seat)


def _told(number: int, control: Control, notice: Phrase, news: bool) -> Change:
    def change(table: Table, now: Now) -> ChangeResult | Table:
        seat = table.seats[number]
        if table.status != "playing" or (seat.control == control and not news):
            return table
        return announce(table.with_seat(number, replace(seat, control=control)), now, notice)

    return change


def is_held(seat: ModelSeat, now: float) -> bool:
    return bool(seat.fill) and (seat.retry_at is None or now < seat.retry_at)


def _retry_at(seat: ModelSeat, fill: Fill, now: float) -> float | None:
    """When the model tries again, or None if the host must ask. The wait stops the seat from flipping."""
    if fill in ("budget", "refused", "context"):
        return None
    if fill == "unavailable":
        return now
    relapsed = seat.back_at is not None and now - seat.back_at < _RELAPSE
    return now + (_LONG_HOLD if relapsed else _SHORT_HOLD)


def begin(seat: ModelSeat, fill: Fill) -> Change:
    """Note why the model cannot play. The change tells the table, unless it has been told."""
    with spend_caps.locked():
        credit = seat.credit
        seat.refresh_from_db()
        if fill == "budget" and seat.credit > credit:  # A top-up has just overtaken it.
            return lambda table, now: table
        replaces = seat.fill
        news = replaces != fill and not (replaces in _CAPS and fill in _CAPS)
        if news or fill not in _CAPS:
            seat.retry_at = _retry_at(seat, fill, wall_time.now())
        seat.fill = fill
        seat.save()
    return _told(seat.number, "bot", _notice(fill, seat.number), news and bool(replaces))


def end(number: int) -> Change:
    """Give the seat back to the model, once its next call is reserved."""
    return _told(number, "self", phrase("{who} is back.", who=who(number)), news=False)


def resume(seat: ModelSeat, credit: Micros = 0, permit: Permit | None = None, action_id: str = "") -> None:
    """Have the model try again on its next decision. The hold after a spend cap is not cut short.

    A top-up whose `action_id` the seat has seen before changes nothing.
    """
    with spend_caps.locked():
        if action_id and not seat.top_ups.get_or_create(action_id=action_id)[1]:
            return
        seat.refresh_from_db()
        seat.credit += credit
        if permit and seat.credit > spend_caps.daily_cap(permit):
            raise bad_request(
                phrase("A seat's budget cannot be more than your account's daily cap for paid models")
            )
        if seat.fill and seat.fill not in _CAPS:
            seat.retry_at = wall_time.now()
        seat.save()
