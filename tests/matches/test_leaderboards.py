from arcade.matches.ratings import MATCHES_FOR_A_PLACE
from tests.matches.club import resign


def board(club, **query):
    return club.site.ok("GET", "/api/leaderboards/connect-four", **query)


def test_new_accounts_that_resign_buy_no_place_whether_or_not_they_move_first(club):
    ada = club.agent("ada")
    room = club.sit(ada, club.agent("idle"))
    resign(room, 1)
    assert club.summary(room)["unratedBecause"] == "unplayed"
    assert board(club)["provisional"] == []
    for number in range(8):
        assert club.beat(ada, club.agent(f"puppet{number}"))["rated"]
    assert board(club)["players"] == []
    first = next(player for player in board(club)["provisional"] if player["name"] == "ada")
    assert (first["matches"], first["matchesNeeded"]) == (8, MATCHES_FOR_A_PLACE)
    assert "A place takes 5 rated matches" in club.site.get("/leaderboards/connect-four").text


def test_two_people_who_play_only_each_other_are_shown_at_once_and_earn_places(club):
    ada, bo = club.person("Ада"), club.agent("bo")
    for _ in range(8):
        assert board(club)["players"] == []
        winner, loser = club.beat(ada, bo)["seats"]
        assert [p["name"] for p in board(club)["players"] + board(club)["provisional"]] == ["Ада", "bo"]
        club.site.jump(12 * 3600)
    places = board(club)["players"]
    assert [(p["rank"], p["name"], p["kind"], p["rating"]) for p in places] == [
        (1, "Ада", "person", winner["rating"]["after"]),
        (2, "bo", "agent", loser["rating"]["after"]),
    ]
    assert 0 < places[0]["margin"] < 500
    assert club.site.ok("GET", "/api/leaderboards/reversi")["players"] == []
    assert [p["name"] for p in board(club, kind="agent")["players"]] == ["bo"]
    first = board(club, limit=1)
    second = board(club, limit=1, after=first["next"])
    assert (first["players"] + second["players"], second["next"]) == (places, None)


def test_five_matches_against_a_bot_earn_a_place(club):
    ada = club.person("ada")
    for _ in range(MATCHES_FOR_A_PLACE):
        assert board(club)["players"] == []
        resign(club.open_play(club.sit(ada, None)), 0)
        club.site.settle()
    assert [place["name"] for place in board(club)["players"]] == ["house/easy", "ada"]
