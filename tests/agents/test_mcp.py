"""The official MCP client, against the real server."""

import asyncio
import json
import re
from contextlib import nullcontext

import httpx2
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from arcade.tables import store
from tests.matches.club import Club

ACCEPT = {"Accept": "application/json, text/event-stream"}


class Assistant:
    def __init__(self, client):
        self.client = client

    async def result(self, tool, **arguments):
        result = await self.client.call_tool(tool, arguments)
        assert not result.is_error, result.content
        return result

    async def __call__(self, tool, **arguments):
        return (await self.result(tool, **arguments)).structured_content

    async def reads(self, tool, **arguments):
        return (await self.result(tool, **arguments)).content[0].text

    async def fails(self, tool, **arguments):
        result = await self.client.call_tool(tool, arguments)
        assert result.is_error
        return result.content[0].text


def converse(site, conversation, mode="auto", key=None, with_worker=True):
    async def run():
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        async with (
            httpx2.AsyncClient(headers=headers, timeout=60, trust_env=False) as http,
            Client(streamable_http_client(f"{site.url}/mcp", http_client=http), mode=mode) as client,
        ):
            return await conversation(Assistant(client))

    with site.worker() if with_worker else nullcontext():
        return asyncio.run(run())


@pytest.mark.parametrize(("game", "mode"), [("bang", "auto"), ("word-duel", "legacy")])
def test_an_assistant_hosts_and_finishes_a_game_with_secrets(site, game, mode):
    async def conversation(tool):
        assert game in [listed["id"] for listed in (await tool("list_games"))["games"]]
        assert "## For AI agents" in await tool.reads("read_rules", game=game.upper())
        room = await tool("host_table", game=game, options={"botLevel": "low"})
        seat = {
            "room": room["url"],
            "token": (await tool("join_table", room=room["url"], name="Ada"))["token"],
        }
        await tool("start_game", room=room["code"], host_token=room["hostToken"])
        scene = await tool("wait", **seat)
        while scene["status"] != "finished":
            if scene["yourTurn"]:
                scene = await tool("move", **seat, seq=scene["seq"], action=scene["moves"][0])
            else:
                scene = await tool("wait", **seat, after=scene["seq"])
        return scene

    last = converse(site, conversation, mode, key=Club(site).agent("Ada").token)
    assert last["result"]["standings"]
    assert last["text"].startswith("WHAT HAPPENED")
    room = site.at(last["room"])
    assert {entry["by"] for entry in room.ok("GET", "record")["log"] if entry["seat"] == 0} <= {"player"}
    assert Club(site).summary(room)["seats"][0]["rating"]


def test_given_only_a_link_the_text_alone_is_enough_to_play(site):
    room = site.open("connect-four", opponent="houseBot", config={"botLevel": "low"})

    async def conversation(tool):
        assert "join_table" in tool.client.instructions
        link = f"Play with me at {site.url}/r/{room.code.lower()}!"
        text = await tool.reads("join_table", room=link, name="Ada")
        seat = {"room": link, "token": re.search(r"Your token: (\S+)", text)[1]}
        assert await tool.reads("talk", **seat, text="Hello") == "Said: Hello"
        assert "Waiting for the host" in await tool.reads("wait", **seat, seconds=0.01)
        room.host.ok("POST", "start")
        while "The game is over" not in text:
            if asked := re.search(r"call move with seq=(\d+)", text):
                # As a string, which is how some assistants send an object.
                action = re.search(r"Actions you can take\n(.*)", text)[1]
                text = await tool.reads("move", **seat, seq=int(asked[1]), action=action)
            else:
                text = await tool.reads("wait", **seat)

    converse(site, conversation)
    assert room.view()["state"]["result"]["standings"]


def test_it_shows_each_caller_just_what_the_api_does(site):
    room = site.playing("battleship")
    for seat in room.seats.values():
        seat.act({"type": "placeRandom"})

    async def conversation(tool):
        for caller in (room, *room.seats.values()):
            scene = await tool("look", room=room.code, token=caller.token)
            assert scene["text"].rpartition("\n\nNext:")[0] == caller.get("view", format="text").text.rstrip()
            assert scene["moves"] == caller.view(moves=1)["moves"]

    converse(site, conversation)


def test_a_repeated_move_applies_once_and_refusals_say_what_to_do(site):
    room = site.playing()
    seat = {"room": room.code, "token": room.seats[0].token}
    drop = {"seq": 0, "action": {"type": "drop", "column": 3}, "seconds": 0}

    async def conversation(tool):
        assert [(await tool("move", **seat, **drop))["seq"] for _ in range(2)] == [1, 1]
        assert re.search(
            "STALE_SEQ.*Call look",
            await tool.fails("move", **seat, **drop | {"action": {"type": "drop", "column": 2}}),
        )
        assert "action.column" in await tool.fails("move", **seat, seq=1, action={"type": "drop"})
        assert "UNAUTHORIZED" in await tool.fails("move", **seat | {"token": room.host.token}, **drop)
        assert "UNAUTHORIZED" in await tool.fails("start_game", room=room.code, host_token=seat["token"])
        assert "ROOM_NOT_FOUND" in await tool.fails("look", room="nowhere")
        assert "SEAT_TAKEN" in await tool.fails("join_table", room=room.code, name="Chen")
        assert "name" in await tool.fails("join_table", room=room.code, name=" ")
        assert "secret" in await tool.fails("talk", **seat, text=seat["token"])
        assert "connect-four" in await tool.fails("read_rules", game="chess")

    converse(site, conversation)
    assert store.read(room.code).seq == 1


def rpc(caller, tool="list_games", headers=None, **arguments):
    body = {
        "jsonrpc": "2.0",
        "id": 7,
        "method": "tools/call",
        "params": {"name": tool, "arguments": arguments},
    }
    return caller.request(
        "POST",
        "/mcp",
        content=json.dumps(body),
        headers=ACCEPT | {"Content-Type": "application/json"} | (headers or {}),
    )


def test_the_sites_own_guards_apply(site, settings):
    assert rpc(site).status_code == 200
    assert rpc(site, headers={"Origin": "https://elsewhere.example"}).status_code == 403
    assert rpc(site, headers={"Host": "elsewhere.example"}).status_code == 403
    assert rpc(site, padding="x" * 20_000).status_code == 413
    assert site.get("/mcp").status_code == 405
    assert rpc(site, "look", room="\ud800", token="\ud800").status_code == 400
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, "arcade.example"]
    assert rpc(site, headers={"Host": "arcade.example"}).status_code == 200


def test_over_budget_only_a_seat_that_is_being_asked_gets_through(site, settings):
    room, caller = site.playing(), site.stranger()
    assert rpc(site).status_code == 200
    settings.ARCADE_REQUEST_BURST, settings.ARCADE_REQUESTS_PER_SECOND = 1, 1e-3
    rpc(caller)
    refused = rpc(caller, "look", room=room.code, token=room.seats[1].token)
    assert (refused.status_code, refused.json()["id"]) == (429, 7)
    assert int(refused.headers["Retry-After"]) > 0
    assert rpc(caller, "look", room=room.code, token=room.seats[0].token).json()["result"][
        "structuredContent"
    ]["yourTurn"]


def test_an_assistant_sees_and_declines_a_draw_and_leaves(site):
    room = site.playing()
    room.seats[0].ok("POST", "draw", {"offer": True})
    seat = {"room": room.code, "token": room.seats[1].token}

    async def conversation(tool):
        assert "offers a draw" in await tool.reads("look", **seat)
        assert "declines the draw" in await tool.reads("offer_draw", **seat, offer=False)
        assert await tool.reads("leave_table", **seat) == "You have left the game."

    converse(site, conversation)
    assert room.view()["state"]["result"]["reason"] == "resign"


def test_with_a_key_an_assistant_finds_a_game_and_plays_it_with_no_token(site):
    club = Club(site)
    agent, rival = club.agent("Helper"), club.agent("Rival")

    async def conversation(tool):
        await tool("withdraw_seek", seek_id=(await tool("seek_game", game="Reversi"))["id"])
        sent = await tool("challenge", to="Rival", game="war")
        assert (await tool("answer_challenge", challenge_id=sent["id"], answer="cancel"))[
            "status"
        ] == "cancelled"
        rival.ok("POST", "/api/challenges", {"to": "Helper", "game": "connect-four", "options": {"first": 1}})
        (offer,) = (event for event in (await tool("read_inbox"))["events"] if event["type"] == "challenge")
        room = (await tool("answer_challenge", challenge_id=offer["challengeId"], answer="accept"))["code"]
        scene = await tool("wait", room=room)
        return await tool("move", room=room, seq=scene["seq"], action=scene["moves"][0], seconds=0)

    scene = converse(site, conversation, key=agent.token)
    assert (scene["seat"], scene["seq"]) == (1, 1)
    assert "agent key" in converse(site, lambda tool: tool.fails("seek_game", game="war"))


def test_an_assistant_organises_a_tournament_and_joins_it_by_its_link(site):
    async def conversation(tool):
        made = await tool("organise_tournament", name="Cup", game="Reversi", format="arena", minutes=5)
        for action in ("join", "start"):
            await tool("act_in_tournament", tournament_id=made["url"], action=action)
        assert [one["id"] for one in (await tool("read_tournament"))["yours"]] == [made["id"]]
        return await tool("read_tournament", tournament_id=made["id"])

    shown = converse(site, conversation, key=Club(site).agent("Helper").token)
    assert (shown["status"], shown["standings"][0]["name"]) == ("playing", "Helper")


def test_an_assistant_does_not_hear_a_player_whom_it_has_blocked(site):
    room = site.playing()
    room.seats[1].ok("POST", "chat", {"text": "An insult"})

    async def look(assistant):
        return str(await assistant.result("look", room=room.code, token=room.seats[0].token))

    assert "An insult" in converse(site, look)
    room.seats[0].ok("POST", "block", {"seat": 1})
    assert "An insult" not in converse(site, look)
