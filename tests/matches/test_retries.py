import pytest

from arcade.actions import retries
from arcade.matches.models import Career
from arcade.tables import gameplay, step_log, store, writer
from arcade.tables.models import Room
from games.play import End
from games.record import RECORD, replay
from games.registry import GAMES
from tests.matches.test_reviews import short_match


def retry(caller, match_id, seq, seat):
    return caller.post(f"/api/matches/{match_id}/retry", {"seq": seq, "seat": seat})


def seat_of(site, reply):
    assert reply.status_code == 201, reply.text
    return site.stranger().at(reply.json()["code"], reply.json()["token"])


def win_at_once(site, caller, match_id):
    seat = seat_of(site, retry(caller, match_id, 8, 0))
    assert seat.act({"type": "drop", "column": 0}, 0).status_code == 200
    site.settle()
    return seat.view()["room"]["matchId"]


def test_a_retry_is_running_from_the_position_against_a_bot(site, club):
    match_id = short_match(club)
    frame = site.ok("GET", f"/api/matches/{match_id}/replay", seat=1)["frames"][5]
    view = seat_of(site, retry(site, match_id, 5, 1)).view()
    assert (view["you"], view["room"]["status"], view["room"]["waitingOn"]) == (1, "playing", [1])
    assert [seat["kind"] for seat in view["room"]["seats"]] == ["hosted", "agent"]
    assert view["state"]["board"] == frame["state"]["board"]


def test_a_retry_names_its_origin_verifies_and_counts_for_nothing(site, club):
    match_id, agent = short_match(club), club.agent("learner")
    retried = win_at_once(site, agent, match_id)
    summary = site.ok("GET", f"/api/matches/{retried}")
    assert (summary["unratedBecause"], summary["origin"]) == ("retry", {"matchId": match_id, "seq": 8})
    own = summary["seats"][0]
    assert (own["player"], own["outcome"], own["achievements"]) == ("learner", "win", [])
    assert not any(career.played for career in Career.objects.filter(player=agent.player))
    record = RECORD.load(site.ok("GET", f"/api/matches/{retried}/record"))
    assert (record.origin.match_id, len(list(replay(record)))) == (match_id, 2)


@pytest.mark.parametrize("game", GAMES)
def test_a_retry_of_every_game_goes_on_and_is_summarised(site, club, game, caplog):
    def played_a_little_and_closed(code):
        site.run_tasks(12)
        if store.read(code).status == "playing":
            writer.write(code, lambda table, now: gameplay.stop(table, End(reason="closed"), now))
        site.settle()
        return store.read(code)

    seats = ["hosted"] * GAMES[game].seats[0]
    room = site.open(game, seats=seats, config={"botLevel": "low", "speed": "instant"}).start()
    source = played_a_little_and_closed(room.code)
    reply = retry(site, source.match.id, source.seq - 1, 0)
    seat = seat_of(site, reply)
    assert source.match.seed not in str([seat.view(), seat.ok("GET", "history", after=-1)])
    if moves := seat.view(moves=1).get("moves"):
        assert seat.act(moves[0]).status_code == 200
    table = played_a_little_and_closed(reply.json()["code"])
    assert step_log.replayed_state(table) == table.state
    assert len(site.ok("GET", f"/api/matches/{table.match.id}/replay")["frames"]) == table.seq + 1
    assert site.client.get(f"/matches/{table.match.id}").status_code == 200
    assert "could not be replayed" not in caplog.text


def test_a_position_that_cannot_be_played_is_refused_and_opens_nothing(site, club):
    match_id = short_match(club)
    for seq, seat in ((9, 0), (10**6, 0), (-1, 0), (3, 2), ("3", 0)):
        assert retry(site, match_id, seq, seat).status_code == 400
    assert Room.objects.count() == 1


def test_retries_count_towards_the_cap_on_open_rooms(site, club, settings):
    match_id, caller = short_match(club), site.stranger()
    settings.ARCADE_OPEN_ROOMS = 2
    assert [retry(caller, match_id, 2, 0).status_code for _ in range(3)] == [201, 201, 429]


def test_a_chain_of_retries_ends(site, club, monkeypatch):
    monkeypatch.setattr(retries, "MOST_RETRIES_IN_A_ROW", 1)
    assert retry(site, win_at_once(site, site, short_match(club)), 0, 0).status_code == 400
