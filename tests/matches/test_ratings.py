from dataclasses import replace
from random import Random

import pytest

from arcade.matches import rating_math
from arcade.matches.rating_math import Skill
from arcade.tables import gameplay, writer
from arcade.tables.values.seat import HostedPlayer, RatingFlags
from games import play
from tests.matches.club import FOUR_DOWN, change, drop, earned, resign


def alter_seat(room, number, **changes):
    writer.write(
        room.code, lambda table, now: table.with_seat(number, replace(table.seats[number], **changes))
    )


def test_the_winner_gains_what_the_loser_drops(club):
    winner, loser = club.beat(club.person("Ада"), club.agent("bo"))["seats"]
    assert change(winner) == -change(loser) > 0
    assert club.profile(" аДА ")["games"][0]["rating"]["rating"] == winner["rating"]["after"]


def test_a_guest_an_owners_second_seat_or_a_short_clock_makes_a_match_unrated(club):
    ada, bo = club.person("ada"), club.agent("bo")
    matches = {
        "guest": club.beat(ada, club.guest()),
        "owner": club.beat(ada, club.agent("pet", owner=ada)),
        "clock": club.beat(ada, bo, turnSeconds=59),
        None: club.beat(ada, bo, turnSeconds=61),
    }
    for reason, match in matches.items():
        assert (match["unratedBecause"], match["rated"]) == (reason, reason is None)
        assert (match["seats"][0]["rating"] is None) == (reason is not None)
    assert (club.profile("ada")["wins"], club.profile("ada")["agents"]) == (4, ["pet"])


def test_a_short_match_clock_is_unrated_too(club):
    room = club.sit(club.person("ada"), club.agent("bo"), game="conquest", matchMinutes=1)
    club.site.pass_time(61)
    assert club.summary(room)["unratedBecause"] == "clock"


def test_three_matches_a_day_count_between_two_accounts_whichever_agents_play(club):
    ada, bo = club.person("ada"), club.person("bo")
    pet = club.agent("pet", owner=ada)
    reasons = [
        club.beat(*pair)["unratedBecause"] for pair in ((ada, bo), (bo, ada), (pet, bo), (ada, bo), (pet, bo))
    ]
    assert reasons == [None, None, None, "repeat", "repeat"]
    assert club.beat(ada, club.person("cy"))["rated"]
    club.site.jump(24 * 3600)
    assert club.beat(ada, bo)["rated"]


def test_house_bots_have_a_rating_for_each_level_and_models_one_each(club):
    ada = club.person("ada")
    for level, model in (("low", None), ("standard", None), ("low", "org/Tiny:1b")):
        room = club.open_play(club.sit(ada, None, botLevel=level))
        if model:
            alter_seat(room, 1, hosted=HostedPlayer(provider="ollama", model=model, effort="low"))
        resign(room, 0)
    club.site.settle()
    board = club.site.ok("GET", "/api/leaderboards/connect-four")["provisional"]
    assert {place["name"]: place["kind"] for place in board} == {
        "house/easy": "house",
        "house/hard": "house",
        "ollama/org/Tiny:1b": "model",
        "ada": "person",
    }
    assert club.profile("ollama/org/tiny:1b")["wins"] == 1
    assert not earned(club.profile("house/easy"))


@pytest.mark.parametrize(("reason", "outcome"), [("abandoned", "loss"), ("closed", "none"), ("host", "none")])
def test_leaving_a_rated_match_is_a_loss_but_having_it_ended_by_another_is_not(club, reason, outcome):
    room = club.open_play(club.sit(club.person("ada"), None))
    writer.write(room.code, lambda table, now: gameplay.stop(table, play.End(reason=reason), now))
    match = club.summary(room)
    person, bot = match["seats"]
    assert match["rated"] == (outcome == "loss")
    assert (person["outcome"], (change(person) or 0) < 0, bot["rating"]) == (outcome, outcome == "loss", None)


def test_a_win_with_a_stand_ins_help_is_shown_and_earns_nothing(club):
    room = club.sit(club.person("ada"), club.agent("bo"))
    club.site.jump(50)
    room.host.ok("POST", "seats", {"op": "handToBot", "seat": 0})
    club.site.settle()
    room.host.ok("POST", "seats", {"op": "giveBack", "seat": 0})
    room.seats[1].move()
    resign(room, 1)
    absent, present = club.summary(room)["seats"]
    assert (absent["outcome"], absent["standInMoves"], change(absent)) == ("win", 1, 0)
    assert absent["standInSeconds"] >= 50
    assert change(present) < 0
    profile = club.profile("ada")
    assert (earned(profile), profile["streak"], profile["games"][0]["rating"]["margin"]) == (set(), 0, 500)
    assert "A bot stood in for 1 move" in club.site.get(f"/matches/{club.summary(room)['id']}").text


@pytest.mark.parametrize(("mark", "achieves"), [("coached", False), ("no_gain", True)])
def test_the_coach_or_a_reclaim_forfeits_the_gain_but_not_the_loss(club, mark, achieves):
    room = club.sit(club.person("ada"), club.agent("bo"))
    for number in (0, 1):
        alter_seat(room, number, rating_flags=RatingFlags(**{mark: True}))
    drop(room, *FOUR_DOWN)
    winner, loser = club.summary(room)["seats"]
    assert (change(winner), bool(winner["achievements"])) == (0, achieves)
    assert change(loser) < 0


def test_uneven_teams_are_compared_by_their_means():
    duel = rating_math.after_match([Skill()] * 2, "ab", [1, 2])
    for ranks, (many, one) in (([1, 1, 1, 2], duel), ([2, 2, 2, 1], duel[::-1])):
        after = rating_math.after_match([Skill()] * 4, "aaab", ranks)
        assert [new.mu for new in after] == pytest.approx([many.mu] * 3 + [one.mu])


def test_a_draw_moves_unequal_ratings_towards_each_other():
    strong, weak = rating_math.after_match([Skill(30, 4), Skill(20, 4)], "ab", [1, 1])
    assert 20 < weak.mu < strong.mu < 30


def test_the_first_never_drops_and_the_last_never_gains():
    random = Random(5)
    for _ in range(200):
        before = [Skill(random.uniform(5, 45), random.uniform(1, 8)) for _ in range(random.randint(2, 8))]
        after = rating_math.after_match(before, range(len(before)), range(1, len(before) + 1))
        assert after[0].mu > before[0].mu
        assert after[-1].mu < before[-1].mu


def test_ratings_find_the_order_of_true_strength():
    random, strengths = Random(1), [1, 3, 9, 27]
    skills = [Skill()] * 4
    for _ in range(600):
        pair = random.sample(range(4), 2)
        upset = random.random() > strengths[pair[0]] / sum(strengths[n] for n in pair)
        after = rating_math.after_match([skills[n] for n in pair], pair, [2, 1] if upset else [1, 2])
        skills[pair[0]], skills[pair[1]] = after
    assert skills == sorted(skills)
