"""The Markdown that agents read, and that what it tells them to send works."""

import json
import random
import re
import uuid

import pytest

from arcade.tables import gameplay
from games import rules_page
from games.registry import GAMES
from tests.games.conquest import fairness
from tests.support.clients import error_of, message_of

HTTP_EXAMPLE = r"```http\n(\w+) (\S+)\n(.*?)```"


def test_the_guide_lists_every_game_and_ends_with_conquests_rules(site):
    guide = site.get("/rules.md").text
    assert all(f"/rules/{game}.md" in guide for game in GAMES)
    assert guide.endswith(site.get("/rules/conquest.md").text)
    assert site.url in guide
    assert all(f"/rules/{game}.md" in site.get("/llms.txt").text for game in GAMES)


def test_hex_islands_rules_answer_to_both_its_names(site):
    assert site.get("/rules/hex-island.md").text == site.get("/rules/catan.md").text
    assert error_of(site.get("/rules/chess.md")) == (404, "NOT_FOUND")


@pytest.mark.parametrize("game", GAMES)
def test_the_requests_in_an_invitation_work_as_written(site, game):
    room = site.open(game, opponent="houseBot")
    invitation = site.get(f"/r/{room.code.lower()}/agent.md").text
    assert f"`{game}`" in invitation
    assert "Open agent seats: 0." in invitation
    assert rules_page.for_invited_agents(GAMES[game]) in invitation
    requests = re.findall(HTTP_EXAMPLE, invitation, re.S)
    assert len(requests) >= 5
    whole_protocol = site.get(f"/rules/{game}.md").text.replace("{CODE}", room.code)
    others = [
        request for request in re.findall(HTTP_EXAMPLE, whole_protocol, re.S) if request not in requests
    ]
    assert len(others) >= 3
    agent = site.stranger()
    for method, path, body in requests + others:
        with site.worker():
            reply = agent.request(method, path, content=body)
        assert reply.is_success, (path, reply.text)
        if path.endswith("/claim"):
            agent.token = reply.json()["token"]
        elif path.endswith("/ready"):
            room.host.ok("POST", "start")


def test_the_hosting_bodies_in_the_guides_open_rooms(site):
    bodies = re.findall(r'`(\{ "game": "ID".*?\})`', site.get("/rules.md").text)
    bodies = [json.loads(body.replace("ID", "reversi")) for body in bodies]
    assert len(bodies) == 4
    for game in GAMES:
        text = site.get(f"/rules/{game}.md").text
        own = [
            json.JSONDecoder().raw_decode(text, found.start())[0]
            for found in re.finditer(r'\{\s*"game":', text)
        ]
        assert own, game
        bodies += own
    for body in bodies:
        assert site.post("/api/rooms", body).status_code == 201, body


def from_legal(legal, chance):
    """One action, from nothing but the fields of Conquest's `view.legal`."""
    if legal["reinforce"]:
        territory = chance.choice(legal["reinforce"]["territories"])
        return {"type": "reinforce", "territory": territory, "armies": legal["reinforce"]["armiesLeft"]}
    if legal["occupy"]:
        return {"type": "occupy", "armies": legal["occupy"]["max"]}
    if legal["attacks"] and chance.random() < 0.5:
        attack = max(legal["attacks"], key=lambda attack: attack["maxDice"])
        return {"type": "attack", "from": attack["from"], "to": attack["to"], "dice": attack["maxDice"]}
    if legal["fortify"] and chance.random() < 0.3:
        move = legal["fortify"][0]
        return {"type": "fortify", "from": move["from"], "to": move["to"][0], "armies": move["maxArmies"]}
    return {"type": "endTurn"}


def agent_loop(seat, chance):
    """The plain loop: view, wait, act. It yields before each wait, so that seats can share a thread."""
    view = seat.view()
    while view["room"]["status"] != "finished":
        if view["legal"] is None:
            yield
            view = seat.ok("GET", "wait", after=view["state"]["seq"], timeout=30)["view"]
            continue
        body = {"actionId": str(uuid.uuid4()), "expectedSeq": view["state"]["seq"]}
        view = seat.ok("POST", "actions", body | {"action": from_legal(view["legal"], chance)})["view"]


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_agent_loop_plays_conquest_to_the_end_and_the_record_is_fair(site, seats):
    room = site.playing("conquest", ["agent"] * seats)
    loops = {number: agent_loop(seat, random.Random(number)) for number, seat in room.seats.items()}
    while asked := room.view()["room"]["waitingOn"]:
        site.jump(1)
        next(loops[asked[0]], None)
    assert all(len(list(loop)) <= 1 for loop in loops.values())
    assert len(room.view()["state"]["result"]["standings"]) == seats
    fairness.check(room.ok("GET", "record"), site.ok("GET", "/api/map"))


def test_conquests_view_has_the_documented_fields(site):
    view = site.playing("conquest", ["agent"] * 3).asked().view()
    fields = "seq turnOrder territories turn eliminated status result config mapId rulesVersion rngCursor"
    assert set(view["state"]) >= set(fields.split())
    assert (view["state"]["mapId"], view["state"]["rulesVersion"]) == ("sundered-isles@1", "conquest@1")
    assert view["state"]["rngCursor"] == 31
    assert set(view["state"]["turn"]) == {"number", "seat", "phase", "reinforcementsLeft", "pendingOccupy"}
    assert set(view["legal"]) == {"seat", "phase", "actions", "reinforce", "attacks", "occupy", "fortify"}


def test_conquests_refusals_have_their_documented_codes_and_messages(site):
    room = site.playing("conquest")
    seat = room.asked()
    view = seat.view()
    mine = view["legal"]["reinforce"]["territories"][0]
    theirs = next(name for name, land in view["state"]["territories"].items() if land["owner"] != view["you"])
    for action, code in [
        ({"type": "endTurn"}, "WRONG_PHASE"),
        ({"type": "reinforce", "territory": "atlantis", "armies": 1}, "UNKNOWN_TERRITORY"),
        ({"type": "reinforce", "territory": theirs, "armies": 1}, "NOT_OWNER"),
        ({"type": "reinforce", "territory": mine, "armies": 999}, "INVALID_ARMIES"),
    ]:
        refused = seat.act(action)
        assert (*error_of(refused), refused.json()["view"]) == (409, code, view)
    incomplete = seat.act({"type": "attack", "from": mine, "dice": 1})
    assert message_of(incomplete) == "Malformed request: action.to: expected string, received undefined"


def test_conquests_attacks_and_fortifying_are_refused_with_their_documented_codes(site, monkeypatch):
    monkeypatch.setattr(gameplay, "new_seed", lambda: "01" * 32)
    seat = site.playing("conquest").asked()
    legal = seat.view()["legal"]["reinforce"]
    mine = legal["territories"]
    placed = seat.act({"type": "reinforce", "territory": mine[0], "armies": legal["armiesLeft"]})
    legal = placed.json()["view"]["legal"]
    borders = {land["id"]: land["neighbors"] for land in site.ok("GET", "/api/map")["territories"]}
    attack = next(attack for attack in legal["attacks"] if attack["maxDice"] == 1)
    start = attack["from"]
    far = next(land for land in borders if land not in (*mine, *borders[start]))
    home, ally = next((one, other) for one in mine for other in borders[one] if other in mine)
    reach = next(move["to"] for move in legal["fortify"] if move["from"] == home)
    cut_off = next(land for land in mine if land not in (home, *reach))
    for action, code in [
        ({"type": "attack", "from": home, "to": ally, "dice": 1}, "NOT_ENEMY"),
        ({"type": "attack", "from": start, "to": far, "dice": 1}, "NOT_ADJACENT"),
        ({"type": "attack", "from": start, "to": attack["to"], "dice": 2}, "INVALID_DICE"),
        ({"type": "fortify", "from": home, "to": cut_off, "armies": 1}, "NOT_CONNECTED"),
    ]:
        assert error_of(seat.act(action, 1)) == (409, code)


def test_two_agents_that_both_copy_the_invitations_claim_get_a_seat_each(site):
    room = site.open()
    path, body = re.search(r"POST (\S+/claim)\n(.*)", site.get(f"/r/{room.code}/agent.md").text).groups()
    assert [site.stranger().request("POST", path, content=body).json()["seat"] for _ in range(2)] == [0, 1]
