import logging
import zlib

import pytest

from arcade.matches import review_jobs, review_queue, reviews
from arcade.matches.models import Match, StoredReview
from arcade.tables import store
from games.record import RECORD
from games.review import match_review
from games.review.results import REVIEW
from tests.matches.club import drop

LOST_BY_SEAT_1 = (3, 3, 3, 3, 2, 2, 1, 2, 0)


def short_match(club, *members):
    room = club.sit(*(members or (club.guest(), club.guest())))
    drop(room, *LOST_BY_SEAT_1)
    return club.summary(room)["id"]


def ask(caller, match_id):
    return caller.client.get(f"/api/matches/{match_id}/review")


def pieces_done():
    return dict(StoredReview.objects.values_list("match_id", "pieces_done"))


def test_a_review_shows_its_progress_and_is_then_the_offline_one(site, club):
    match_id = short_match(club)
    progress = []
    while (reply := ask(site, match_id)).status_code == 202:
        progress.append(reply.json()["progress"])
        assert review_queue.work_on_next_piece()
    assert progress == [0, 0.25, 0.5, 0.75]
    record = RECORD.load(site.ok("GET", f"/api/matches/{match_id}/record"))
    assert reply.json() == REVIEW.dump(match_review.review(record))
    assert not review_queue.work_on_next_piece()
    summary = site.ok("GET", f"/api/matches/{match_id}")
    assert [s["accuracy"] for s in summary["seats"]] == [s["accuracy"] for s in reply.json()["seats"]]
    assert StoredReview.objects.get().address == ""


def test_a_running_game_has_no_review_and_no_retry(site):
    match_id = store.read(site.playing().code).match.id
    assert ask(site, match_id).status_code == 404
    assert site.client.post(f"/api/matches/{match_id}/retry", json={"seq": 0, "seat": 0}).status_code == 404
    assert not StoredReview.objects.exists()


def test_a_killed_worker_loses_only_its_piece(site, club, monkeypatch):
    match_id = short_match(club)
    ask(site, match_id)
    review_queue.work_on_next_piece()

    def killed(*args):
        raise SystemExit

    with monkeypatch.context() as patch:
        patch.setattr(review_jobs, "review_piece", killed)
        with pytest.raises(SystemExit):
            review_queue.work_on_next_piece()
    assert not review_queue.work_on_next_piece()
    assert pieces_done() == {match_id: 1}
    site.jump(review_queue.LEASE_SECONDS)
    review_queue.work_out_reviews()
    assert [step["seq"] for step in ask(site, match_id).json()["steps"]] == list(range(1, 10))


def test_a_worker_that_was_overtaken_stores_nothing(site, club, monkeypatch):
    match_id = short_match(club)
    ask(site, match_id)
    review_piece = review_jobs.review_piece

    def overtaken(*args):
        monkeypatch.setattr(review_jobs, "review_piece", review_piece)
        site.jump(review_queue.LEASE_SECONDS)
        review_queue.work_out_reviews()
        return review_piece(*args)

    monkeypatch.setattr(review_jobs, "review_piece", overtaken)
    review_queue.work_on_next_piece()
    assert [step["seq"] for step in ask(site, match_id).json()["steps"]] == list(range(1, 10))


def test_an_address_that_asks_for_many_is_capped_and_takes_turns_with_others(site, club, monkeypatch):
    monkeypatch.setattr(reviews, "MOST_WAITING_PER_ADDRESS", 2)
    first, second, third = (short_match(club) for _ in range(3))
    assert [ask(site, one).status_code for one in (first, second, third, first)] == [202, 202, 429, 202]
    assert ask(site.stranger(), third).status_code == 202
    for _ in range(4):
        review_queue.work_on_next_piece()
    assert pieces_done() == {first: 2, second: 0, third: 2}


def test_a_review_that_keeps_failing_says_so_and_can_be_asked_for_later(site, club, monkeypatch, caplog):
    match_id = short_match(club)
    ask(site, match_id)
    with monkeypatch.context() as patch, caplog.at_level(logging.CRITICAL):
        patch.setattr(review_jobs, "review_piece", lambda *args: 1 / 0)
        while review_queue.work_on_next_piece():
            site.jump(review_queue.LEASE_SECONDS)
    assert ask(site, match_id).status_code == 503
    site.jump(reviews.FAILURE_KEPT_SECONDS)
    assert ask(site, match_id).status_code == 202
    review_queue.work_out_reviews()
    assert ask(site, match_id).status_code == 200


def test_a_match_that_todays_rules_play_differently_has_no_review(site, club):
    match_id = short_match(club)
    packed = zlib.decompress(Match.objects.get().record).replace(b'"column":0', b'"column":9')
    Match.objects.update(record=zlib.compress(packed))
    ask(site, match_id)
    review_queue.work_out_reviews()
    assert ask(site, match_id).status_code == 410
