import pytest

from arcade.matches.models import Match, Placing
from arcade.tables import wall_time
from tests.support.clients import error_of

DAY = 24 * 3600


def test_matches_are_filtered_by_game_player_kind_result_and_date(club):
    ada, bo, cy = club.person("ada"), club.agent("bo"), club.agent("cy")
    first = club.beat(ada, bo)["id"]
    club.site.jump(3 * DAY)
    second = club.beat(cy, bo, game="reversi")["id"]
    room = club.sit(club.guest(), None)
    room.host.ok("POST", "end")
    third = club.summary(room)["id"]
    between = wall_time.iso(wall_time.now() - 1.5 * DAY)[:10]

    assert club.listed() == [third, second, first]
    assert club.listed(game="Reversi") == [second]
    assert (
        club.listed(player=" BO ")
        == club.listed(kind="agent")
        == club.listed(result="win")
        == [second, first]
    )
    assert club.listed(kind="person") == [third, first]
    assert club.listed(player="bo", result="win") == club.listed(kind="model") == []
    assert club.listed(player="bo", result="loss", kind="person") == club.listed(until=between) == [first]
    assert club.listed(result="none") == club.listed(player="house/easy") == [third]
    assert club.listed(since=between) == [third, second]


def test_private_matches_are_listed_only_to_their_players_and_owners(club):
    ada, cy = club.person("ada"), club.person("cy")
    pet = club.agent("pet", owner=ada)
    match = club.beat(pet, cy, private=True)["id"]
    assert (
        club.listed() == club.listed(ada) == club.listed(player="pet") == club.listed(cy, player="pet") == []
    )
    assert (
        club.listed(pet, player="pet")
        == club.listed(ada, player="pet")
        == club.listed(cy, player="cy")
        == [match]
    )
    assert match in cy.get("/players/cy").text
    assert match not in ada.get("/players/cy").text
    assert club.profile("cy")["rivals"] == []


def test_bots_alone_are_unrated_and_listed_once_and_only_when_asked_for(club):
    match = club.summary(club.site.finish(club.sit(None, None, game="war")))
    assert match["unratedBecause"] == "bots"
    assert club.listed() == []
    assert club.listed(kind="bots") == club.listed(player="house/easy") == [match["id"]]


@pytest.mark.parametrize("query", [{}, {"player": "ada"}])
def test_paging_misses_nothing_even_among_matches_that_ended_together(club, query):
    ada, bo = club.person("ada"), club.agent("bo")
    ids = [club.beat(ada, bo)["id"] for _ in range(5)]
    Match.objects.filter(pk__in=ids[1:4]).update(finished=1800000000.25)
    Placing.objects.filter(match__in=ids[1:4]).update(finished=1800000000.25)
    seen, after = [], ""
    while after is not None:
        page = club.site.ok("GET", "/api/matches", limit=2, after=after, **query)
        seen, after = seen + [match["id"] for match in page["matches"]], page["next"]
    assert seen == club.listed(**query)
    assert sorted(seen) == sorted(ids)


def test_a_bad_filter_is_refused_by_name(club):
    bad = {"game": "go", "kind": "cat", "result": "x", "since": "soon", "after": "1", "limit": "101"}
    for name, value in bad.items():
        response = club.site.get("/api/matches", **{name: value})
        assert error_of(response) == (400, "BAD_REQUEST")
        assert f"{name}:" in response.text
        assert club.site.get("/matches", **{name: value}).status_code == 400
    assert club.listed(since="0001-01-01", until="9999-12-31") == []
    assert "There is no player with that name" in club.site.get("/matches", player="<b>").text
