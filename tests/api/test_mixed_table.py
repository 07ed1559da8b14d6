from random import Random

from arcade.agents import verify
from arcade.tables import gameplay
from games.selfplay import seed_from


def test_a_person_an_agent_and_a_house_bot_play_conquest_to_its_end(site, monkeypatch, tmp_path):
    monkeypatch.setattr(gameplay, "new_seed", lambda: seed_from("mixed table"))
    browser, chance = site.browser(), Random(1)
    config = {"botLevel": "medium", "speed": "instant"}
    room = site.open("conquest", by=browser, seats=["human", "agent", "hosted"], config=config)
    room.claim(by=browser, kind="human")
    room.claim(by=site.stranger(), kind="agent")
    room.host = room.seats[0] = browser.at(room.code)
    assert [bool(seat.token) for seat in room.seats.values()] == [False, True]
    room.start()

    site.settle()
    while (seen := room.view()["room"])["status"] == "playing":
        seat = room.seats[seen["waitingOn"][0]]
        view = seat.view(moves=1)
        while view["legal"]:
            site.jump(0.1)  # Keeps the addresses within their budgets.
            reply = seat.act(chance.choice(view["moves"]), view["state"]["seq"], moves=1)
            assert reply.is_success, reply.text
            view = reply.json()["view"]
        site.settle()

    result = room.view()["state"]["result"]
    assert result["reason"] == "lastStanding"
    assert [standing["rank"] for standing in result["standings"]] == [1, 2, 3]
    record = site.get(f"/api/matches/{seen['matchId']}/record")
    assert record.json()["result"] == result
    assert [seat["kind"] for seat in record.json()["seats"]] == ["human", "agent", "hosted"]
    movers = {(entry["seat"], entry["by"]) for entry in record.json()["log"]}
    assert movers == {(0, "player"), (1, "player"), (2, "house")}
    (tmp_path / "record.json").write_bytes(record.content)
    assert verify.main([str(tmp_path / "record.json")]) == 0
