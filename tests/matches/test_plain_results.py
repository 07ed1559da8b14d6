"""The results pages say what happened, in words that cannot be taken for something else."""

import re
from datetime import UTC, datetime
from importlib import import_module

import pytest
from django.apps import apps
from django.utils.html import strip_tags

from accounts.models import Player
from arcade.actions import account_and_agents
from arcade.matches import account_changes
from arcade.matches.models import Career, Match
from arcade.tables.values.seat import RatingFlags
from tests.matches.club import FOUR_DOWN, drop, resign
from tests.matches.test_ratings import alter_seat


def text_of(club, path):
    return " ".join(strip_tags(club.site.get(path).text).split())


def test_a_leaderboards_win_rate_counts_rated_matches_alone_after_an_upgrade_too(club):
    ada, bo = club.person("ada"), club.agent("bo")
    club.beat(ada, bo)
    club.beat(ada, bo)
    club.beat(bo, ada)
    club.beat(ada, club.guest())
    Career.objects.filter(rated=3).update(floor=1)  # A place would take five matches.
    expected = ["3 33%", "3 67%"]
    assert sorted(re.findall(r"\d+ \d+%", text_of(club, "/leaderboards/connect-four"))) == expected
    Career.objects.update(rated_wins=0)
    import_module("arcade.matches.migrations.0005_rated_wins").count_rated_wins(apps, None)
    assert sorted(re.findall(r"\d+ \d+%", text_of(club, "/leaderboards/connect-four"))) == expected


def test_the_standings_number_places_and_not_seats(club):
    room = club.open_play(club.sit(club.person("ada"), club.agent("bo")))
    resign(room, 0)
    text = text_of(club, f"/matches/{club.summary(room)['id']}")
    assert re.search(r"Standings 1 bo Agent Moved second .* 2 ada Person Moved first", text)


@pytest.mark.parametrize(("mark", "reason"), [("coached", "the coach"), ("no_gain", "reclaim")])
def test_a_win_that_gained_nothing_says_why(club, mark, reason):
    room = club.sit(club.person("ada"), club.agent("bo"))
    alter_seat(room, 0, rating_flags=RatingFlags(**{mark: True}))
    drop(room, *FOUR_DOWN)
    text = text_of(club, f"/matches/{club.summary(room)['id']}")
    assert re.search(rf"No rating is gained [^.]*{reason}", text)


def test_a_match_whose_player_deleted_their_account_does_not_blame_a_guest(club):
    ada = club.person("ada")
    room = club.open_play(club.sit(ada, club.agent("bo")))
    account_changes.erase(ada.player)
    ada.player.delete()
    resign(room, 1)
    match = club.summary(room)
    assert match["unratedBecause"] == "deleted"
    assert "deleted their account" in text_of(club, f"/matches/{match['id']}")


def test_the_upgrade_stops_blaming_a_guest_where_none_played(club):
    ada = club.person("ada")
    rooms = [club.open_play(club.sit(ada, rival)) for rival in (club.agent("bo"), club.guest())]
    account_and_agents.delete_account(ada.player.owner)
    for room in rooms:
        resign(room, 1)
    club.site.settle()
    Match.objects.update(unrated="guest")
    import_module("arcade.matches.migrations.0009_unrated_by_deletion").name_deletions(apps, None)
    assert [club.summary(room)["unratedBecause"] for room in rooms] == ["deleted", "guest"]


def test_the_filter_takes_a_player_as_the_site_writes_them(club):
    match_id = club.beat(club.person("Ada"), club.agent("bo"))["id"]
    room = club.sit(club.person("cy"), None)
    resign(room, 0)
    against_bot = club.summary(room)["id"]
    for typed in ("Easy bot", " easy  BOT ", "Легкий бот", "house/easy", "http://site/players/house/easy"):
        assert against_bot in club.site.get("/matches", player=typed).text
    for typed in ("@ada", "http://site/players/Ada?game=war"):
        assert match_id in club.site.get("/matches", player=typed).text
    assert "no player with that name" in club.site.get("/matches", player="House bot").text


def test_the_filter_says_what_it_leaves_out_and_whose_result_it_needs(club):
    match_id = club.beat(club.person("ada"), club.agent("bo"))["id"]
    Match.objects.update(company=0)  # As if only bots had played.
    assert "People or agents" in text_of(club, "/matches")
    assert match_id not in club.site.get("/matches").text
    assert match_id in club.site.get("/matches", kind="all").text
    for result in ("win", "loss"):
        assert "Name a player" in club.site.get("/matches", result=result).text
    assert match_id in club.site.get("/matches", result="loss", player="bo").text


def test_times_are_labelled_utc_and_dates_are_filtered_in_the_visitors_zone(club):
    match_id = club.beat(club.person("ada"), club.agent("bo"))["id"]
    Match.objects.update(finished=datetime(2027, 1, 2, 23, 30, tzinfo=UTC).timestamp())
    assert "2 Jan 2027, 23:30 UTC" in text_of(club, "/matches")
    assert club.listed(since="2027-01-03") == club.listed(until="2027-01-02", zone="Asia/Tokyo") == []
    assert club.listed(since="2027-01-03", until="2027-01-03", zone="Asia/Tokyo") == [match_id]
    assert club.site.get("/api/matches", since="2027-01-03", zone="Asia").status_code == 400


def test_the_upgrade_recounts_the_streaks_of_accounts_that_took_in_a_guest(club):
    ada, bo = club.person("ada"), club.agent("bo")
    for winner, loser in ((ada, bo), (ada, bo), (bo, ada)):
        club.beat(winner, loser)
    Player.objects.create(successor=ada.player)
    Career.objects.update(streak=7, best_streak=7)
    import_module("arcade.matches.migrations.0011_streaks_in_date_order").recount_streaks(apps, None)
    streaks = Career.objects.values_list("streak", "best_streak")
    assert list(streaks.filter(player=ada.player)) == [(-1, 2)] * 2
    assert list(streaks.filter(player=bo.player)) == [(7, 7)] * 2
