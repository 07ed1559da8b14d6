import io
from dataclasses import replace

import pytest
from django.core.management import call_command

from arcade.agents import verify
from arcade.matches import replays
from games.dice import Dice
from games.registry import GAMES
from tests.matches.club import FOUR_DOWN, drop
from tests.support.clients import error_of

TABLES_OWN = ("status", "config", "rulesVersion", "rngCursor")


@pytest.mark.parametrize("game", GAMES)
def test_each_frame_is_what_that_viewer_saw_at_the_table(club, game):
    room = club.site.playing(game, ["agent"] * GAMES[game].seats[0])
    viewers, seen = {**room.seats, "": room}, []
    for _ in range(4):
        seen.append({seat: viewer.view() for seat, viewer in viewers.items()})
        room.asked().move()
    histories = {seat: viewer.ok("GET", "history", after=-1)["entries"] for seat, viewer in viewers.items()}
    if GAMES[game].table_rules.early_end:
        room.host.ok("POST", "end")
    else:
        club.site.jump(46 * 60)
    match = club.summary(room)

    for seat in viewers:
        frames = club.site.ok("GET", f"/api/matches/{match['id']}/replay", seat=seat)["frames"]
        assert frames[-1]["state"]["result"] == match["result"]
        for frame, views, entry in zip(frames, seen, histories[seat], strict=False):
            assert frame["state"] == {k: v for k, v in views[seat]["state"].items() if k not in TABLES_OWN}
            assert (frame["waitingOn"], frame["events"]) == (
                views[seat]["room"]["waitingOn"],
                entry["events"],
            )
    assert club.site.get(f"/api/matches/{match['id']}/board.svg").text == room.get("board.svg").text
    dice = Dice(room.ok("GET", "record")["seed"])
    for draw in club.site.ok("GET", f"/api/matches/{match['id']}/draws")["draws"]:
        assert dice.below(draw["bound"]) == draw["value"]
    for page in (f"/matches/{match['id']}", f"/matches/{match['id']}/replay", f"/leaderboards/{game}"):
        assert club.site.get(page).status_code == 200


@pytest.fixture
def match(club):
    room = club.sit(club.person("ada"), club.agent("bo"))
    drop(room, *FOUR_DOWN)
    return club.summary(room)


def test_a_replay_comes_plain_to_a_client_without_gzip_and_refuses_a_missing_seat(club, match):
    path = f"/api/matches/{match['id']}/replay"
    plain = club.site.request("GET", path, headers={"Accept-Encoding": "identity"})
    assert "Content-Encoding" not in plain.headers
    assert plain.json() == club.site.ok("GET", path)
    assert error_of(club.site.get(path, seat=2)) == (400, "BAD_REQUEST")


def change_the_rules(monkeypatch, **changes):
    monkeypatch.setitem(GAMES, "connect-four", replace(GAMES["connect-four"], version=99, **changes))
    replays._replays.clear()


def mirrored(apply):
    return lambda state, seat, action, dice: apply(
        state, seat, replace(action, column=6 - action.column), dice
    )


def test_a_match_that_new_rules_play_the_same_keeps_its_replay(club, match, monkeypatch):
    before = club.site.ok("GET", f"/api/matches/{match['id']}/replay")
    change_the_rules(monkeypatch)
    assert club.site.ok("GET", f"/api/matches/{match['id']}/replay") == before


def test_a_frozen_match_keeps_its_replay_under_any_rules(club, match, monkeypatch):
    paths = [
        f"/api/matches/{match['id']}/{part}" for part in ("replay", "replay?seat=1", "draws", "board.svg")
    ]
    before = [club.site.get(path).text for path in paths]
    for kept in (1, 0):
        assert f"kept: {kept}." in _output("freeze", "connect-four")
    change_the_rules(monkeypatch, apply=mirrored(GAMES["connect-four"].apply))
    assert [club.site.get(path).text for path in paths] == before
    assert club.site.get(f"/matches/{match['id']}/replay").status_code == 200


def test_an_unfrozen_match_that_new_rules_play_otherwise_says_so_and_keeps_the_rest(club, match, monkeypatch):
    change_the_rules(monkeypatch, apply=mirrored(GAMES["connect-four"].apply))
    assert error_of(club.site.get(f"/api/matches/{match['id']}/replay")) == (410, "NOT_FOUND")
    assert club.site.get(f"/matches/{match['id']}/replay").status_code == 410
    assert "cannot be replayed" in club.site.get(f"/matches/{match['id']}").text
    assert club.site.ok("GET", f"/api/matches/{match['id']}") == match
    assert len(club.site.ok("GET", f"/api/matches/{match['id']}/record")["log"]) == 7


def _output(*command):
    out = io.StringIO()
    call_command(*command, stdout=out)
    return out.getvalue()


def test_the_demo_fills_the_site_with_really_played_matches_and_leaves_the_house_bots_alone(club, tmp_path):
    assert "played: 12" in _output("demo", "--matches", "12", "--game", "war", "--jobs", "1")
    ids = club.listed()
    assert len(ids) == 12
    (tmp_path / "record.json").write_bytes(club.site.get(f"/api/matches/{ids[0]}/record").content)
    assert verify.main([str(tmp_path / "record.json")]) == 0
    board = club.site.ok("GET", "/api/leaderboards/war")
    assert len(board["players"] + board["provisional"]) >= 2
    assert club.site.ok("GET", "/api/leaderboards/war", kind="house")["players"] == []
    seats = [seat for match in club.site.ok("GET", "/api/matches")["matches"] for seat in match["seats"]]
    assert all(seat["player"].startswith("demo-") for seat in seats)
