import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib.staticfiles import finders
from django.db import connection

from arcade.agents import verify
from arcade.background import cpu_jobs
from arcade.matches import award_catalogue, match_stats, running_totals, summaries, tasks
from arcade.matches.models import Match
from arcade.tables import models, store
from games.registry import GAMES
from tests.matches.club import FOUR_DOWN, change, drop, resign
from tests.support.clients import error_of


def test_a_finished_match_has_its_result_statistics_badges_and_achievements(club):
    room = club.sit(club.person("ada"), club.agent("bo"))
    drop(room, *FOUR_DOWN)
    match = club.summary(room)
    winner, loser = match["seats"]
    assert match["result"] == room.view()["state"]["result"]
    assert (winner["player"], winner["outcome"], loser["player"], loser["outcome"]) == (
        "ada",
        "win",
        "bo",
        "loss",
    )
    assert (winner["stats"]["discs"], winner["moves"], loser["moves"]) == (4, 4, 3)
    assert "connect-four:middle" in winner["badges"]
    assert set(winner["achievements"]) == {
        "site:debut",
        "site:first-win",
        "site:turing",
        "connect-four:quick",
    }
    assert loser["achievements"] == ["site:debut"]
    assert len(match["chart"]) == 8
    assert models.Room.objects.get(code=room.code).wake_at is None


def test_the_record_is_the_rooms_verifies_and_outlives_the_room(club, tmp_path):
    room = club.sit(club.person("ada"), club.agent("bo"))
    room.seats[0].ok("POST", "chat", {"text": "good luck"})
    drop(room, *FOUR_DOWN)
    match_id, at_table = club.summary(room)["id"], room.ok("GET", "record")
    models.Room.objects.all().delete()

    record = club.site.get(f"/api/matches/{match_id}/record")
    assert record.json() == at_table
    (tmp_path / "record.json").write_bytes(record.content)
    assert verify.main([str(tmp_path / "record.json")]) == 0
    for path in (
        "/api/matches/{}",
        "/api/matches/{}/record",
        "/api/matches/{}/replay",
        "/matches/{}",
        "/matches/{}/replay",
    ):
        response = club.site.get(path.format(match_id))
        assert response.status_code == 200
        assert room.code not in response.text
        assert "good luck" not in response.text


def test_a_summary_asked_for_before_the_worker_gets_to_it_is_there_and_counts_once(club):
    room = club.sit(club.person("ada"), club.agent("bo"))
    resign(room, 1)
    early = club.site.ok("GET", f"/api/matches/{room.view()['room']['matchId']}")
    assert club.summary(room) == early
    assert club.profile("ada")["played"] == 1


def test_a_match_in_play_has_no_summary_record_or_replay(club):
    match_id = store.read(club.sit(club.guest(), None).code).match.id
    for part in ("", "/record", "/replay", "/draws", "/board.svg", "/board.png"):
        assert error_of(club.site.get(f"/api/matches/{match_id}{part}")) == (404, "NOT_FOUND")


@pytest.mark.parametrize(
    "path",
    ["/api/matches/0123456789abcdef", "/api/matches/nope", "/api/players/nobody", "/api/leaderboards/go"],
)
def test_an_unknown_name_is_404(club, path):
    assert error_of(club.site.get(path)) == (404, "NOT_FOUND")
    assert club.site.get(path.removeprefix("/api")).status_code == 404


def test_finishing_twice_rates_and_awards_once(club):
    room = club.sit(club.person("ada"), club.agent("bo"))
    drop(room, *FOUR_DOWN)
    match, profile = club.summary(room), club.profile("ada")
    tasks.summarise([room.code, room.code])
    assert (club.summary(room), club.profile("ada")) == (match, profile)


def test_a_failure_halfway_stores_nothing_and_the_retry_counts_once(club, monkeypatch):
    room = club.open_play(club.sit(club.person("ada"), club.agent("bo")))
    resign(room, 1)
    with monkeypatch.context() as broken:
        broken.setattr(running_totals.RunningTotals, "save", lambda self: 1 / 0)
        club.site.settle()
    assert not Match.objects.exists()
    club.site.pass_time(31)
    assert club.profile("ada")["games"][0]["rating"]["matches"] == 1
    assert models.Room.objects.get(code=room.code).wake_at is None


def test_one_bad_match_does_not_hold_up_its_batch(club, monkeypatch):
    rooms = [club.sit(club.guest(), None) for _ in range(3)]
    for room in rooms:
        resign(room, 0)
    bad_seed, of = store.read(rooms[1].code).match.seed, match_stats.of
    monkeypatch.setattr(match_stats, "of", lambda played: 1 / 0 if played.seed == bad_seed else of(played))
    tasks.summarise([room.code for room in rooms])
    assert Match.objects.count() == 2


def test_matches_that_are_stored_together_lose_no_rating_update(club, monkeypatch):
    ada, tables = club.person("ada"), []
    for room in [club.open_play(club.sit(ada, None)) for _ in range(6)]:
        resign(room, 0)
        tables.append(store.read(room.code))
    together = threading.Barrier(12)
    keep = summaries.keep

    def keep_together(batch):
        together.wait(60)
        keep(batch)

    def summarise(table):
        summaries.summarise([table])
        connection.close()

    monkeypatch.setattr(summaries, "keep", keep_together)
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(summarise, tables * 2))

    matches = club.site.ok("GET", "/api/matches")["matches"]
    for seat, name in enumerate(("ada", "house/easy")):
        career = club.profile(name)["games"][0]
        assert career["played"] == career["rating"]["matches"] == 6
        assert career["rating"]["rating"] == 1500 + sum(change(match["seats"][seat]) for match in matches)


def test_a_match_whose_rules_changed_in_mid_game_still_gets_its_result(club, monkeypatch):
    room = club.sit(club.person("ada"), club.agent("bo"))
    drop(room, *FOUR_DOWN)
    models.Entry.objects.filter(seq=1).update(action=json.dumps({"type": "drop", "column": 6}))
    match = club.summary(room)
    assert (match["seats"][0]["outcome"], match["seats"][0]["stats"]) == ("win", {})
    assert club.site.get(f"/matches/{match['id']}").status_code == 200


def test_there_are_forty_achievements_and_every_honour_has_its_art():
    assert len(award_catalogue.ACHIEVEMENTS) >= 40
    for honour in (*award_catalogue.ACHIEVEMENTS.values(), *award_catalogue.BADGES.values()):
        with open(
            finders.find(f"{honour.game.folder.name if honour.game else 'results'}/icons.svg")
        ) as sprite:
            assert f'id="{honour.icon}"' in sprite.read(), honour.id


@pytest.mark.parametrize("game", [game.id for game in GAMES.values() if game.table_rules.early_end])
def test_a_game_ended_before_its_first_move_has_statistics_and_a_badge(club, game):
    room = club.sit(*[club.guest() for _ in range(GAMES[game].seats[0])], game=game)
    room.host.ok("POST", "end")
    match = club.summary(room)
    assert all(
        seat["stats"] and seat["outcome"] == "none" and not seat["achievements"] for seat in match["seats"]
    )
    assert any(seat["badges"] for seat in match["seats"])
    assert club.site.get(f"/matches/{match['id']}").status_code == 200


def test_games_that_end_together_are_one_job_and_talk_after_the_end_asks_for_no_other(club, monkeypatch):
    jobs, submit = [], cpu_jobs.submit
    monkeypatch.setattr(cpu_jobs, "submit", lambda *job: jobs.append(job) or submit(*job))
    rooms = [club.sit(club.guest(), None) for _ in range(3)]
    for room in rooms:
        resign(room, 0)
    club.site.settle()
    rooms[0].seats[0].ok("POST", "chat", {"text": "Good game"})
    club.site.settle()
    assert (Match.objects.count(), len(jobs)) == (3, 1)
