from accounts.models import Player
from arcade.matches import account_changes
from arcade.matches.models import Career
from tests.matches.club import FOUR_DOWN, drop, earned, resign


def test_a_guests_matches_statistics_and_achievements_move_to_the_account_once(club):
    guest, bo = club.guest(), club.agent("bo")
    room = club.sit(guest, bo)
    drop(room, *FOUR_DOWN)
    match = club.summary(room)
    ada = club.person("ada")
    for _ in range(2):
        account_changes.adopt(guest.player, ada.player)

    profile = club.profile("ada")
    assert (profile["played"], profile["wins"]) == (1, 1)
    assert profile["games"][0]["stats"]["discs"] == 4
    assert profile["games"][0]["rating"] is None
    assert (
        earned(profile) == set(match["seats"][0]["achievements"]) >= {"site:first-win", "connect-four:quick"}
    )
    assert club.listed(player="ada") == [match["id"]]
    assert club.profile("bo")["rivals"] == [{"name": "ada", "played": 1, "wins": 0, "draws": 0, "losses": 1}]
    assert club.profile("bo")["played"] == 1
    assert not Career.objects.filter(player=guest.player).exists()


def test_an_achievement_that_the_account_has_is_not_earned_again_by_adoption(club):
    ada, guest, bo = club.person("ada"), club.guest(), club.agent("bo")
    club.beat(ada, bo)
    match = club.beat(guest, bo)
    account_changes.adopt(guest.player, ada.player)
    assert club.site.ok("GET", f"/api/matches/{match['id']}")["seats"][0]["achievements"] == []
    assert (club.profile("ada")["wins"], club.profile("ada")["streak"]) == (2, 2)


def test_a_match_in_play_at_sign_up_goes_to_the_account_unrated(club):
    guest = club.guest()
    room = club.sit(guest, club.agent("bo"))
    account_changes.adopt(guest.player, club.person("ada").player)
    resign(room, 1)
    match = club.summary(room)
    assert (match["seats"][0]["player"], match["unratedBecause"]) == ("ada", "guest")
    assert club.profile("ada")["wins"] == 1


def test_a_rematch_that_starts_after_sign_up_is_rated(club):
    guest = club.guest()
    room = club.sit(guest, None)
    resign(room, 0)
    code = room.host.ok("POST", "rematch")["code"]
    account_changes.adopt(guest.player, club.person("ada").player)
    for caller in (room, room.host, room.seats[0]):
        caller.code = code
    resign(club.open_play(room.start()), 0)
    assert club.summary(room)["rated"]
    assert (club.profile("ada")["losses"], club.profile("ada")["games"][0]["rating"]["matches"]) == (2, 1)


def test_an_account_does_not_adopt_the_seat_that_it_played_against(club):
    guest, ada = club.guest(), club.person("ada")
    club.beat(guest, ada)
    account_changes.adopt(guest.player, ada.player)
    assert (club.profile("ada")["wins"], club.profile("ada")["losses"]) == (0, 1)


def everything_about(club, match_id):
    paths = ("/api/matches", f"/api/matches/{match_id}", f"/api/matches/{match_id}/record", "/api/players/bo")
    return "".join(club.site.get(path).text for path in (*paths, "/api/leaderboards/connect-four"))


def test_erasing_a_player_removes_its_names_and_leaves_the_match_whole(club):
    zed, bo = club.person("zedekiah"), club.agent("bo")
    match = club.beat(zed, bo)
    in_play = club.sit(zed, bo)
    assert "Ada" in everything_about(club, match["id"])

    account_changes.erase(zed.player)
    Player.objects.filter(pk=zed.player.pk).update(name="", handle=None)
    resign(in_play, 1)
    later = club.summary(in_play)

    for match_id in (match["id"], later["id"]):
        assert "zedekiah" not in everything_about(club, match_id)
        assert "Ada" not in everything_about(club, match_id)
    after = club.site.ok("GET", f"/api/matches/{match['id']}")
    assert (after["result"], after["seats"][1]) == (match["result"], match["seats"][1])
    assert club.profile("bo")["losses"] == 2


def test_a_rename_reaches_the_summary_and_the_record(club):
    guest = club.guest()
    match = club.beat(guest, club.agent("bo"))
    account_changes.rename(guest.player, "Player 7")
    assert "Ada" not in everything_about(club, match["id"])
    assert club.site.ok("GET", f"/api/matches/{match['id']}/record")["seats"][0]["name"] == "Player 7"


def test_an_export_has_the_players_own_seats_with_private_ones(club):
    ada, bo = club.person("ada"), club.agent("bo")
    matches = [club.beat(ada, bo), club.beat(bo, ada, private=True)]
    rows = list(account_changes.export(ada.player))
    assert [(row["match"], row["seat"], row["outcome"], row["private"]) for row in rows] == [
        (matches[0]["id"], 0, "win", False),
        (matches[1]["id"], 1, "loss", True),
    ]
