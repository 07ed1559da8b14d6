"""Hands the decisions of server-run seats to Celery."""

from arcade.background import celery
from arcade.hosted import house_turn, model_turn, seat_offers
from arcade.tables import store, writer
from arcade.tables.changes import Commit


def dispatch(commits: list[Commit], **_: object) -> None:
    for commit in commits:
        for decision in commit.due:
            task = ask_model if seat_offers.is_model(commit.table.seats[decision.seat]) else ask_bot
            celery.enqueue(task, commit.table.code, decision.seat, decision.id)


@celery.app.task(name="bots.turn")
def ask_bot(code: str, seat: int, decision_id: int) -> None:
    table = store.read(code)
    if house_turn.is_open(table, seat, decision_id):
        house_turn.take_turn(table, seat, decision_id)


@celery.app.task(name="models.turn")
def ask_model(code: str, seat: int, decision_id: int) -> None:
    table = writer.with_downtime_given_back(store.read(code))
    decision = table.decision_of(seat)
    if decision and decision.id == decision_id:
        model_turn.take_turn(table, decision)
