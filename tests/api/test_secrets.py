"""Two tables that differ only in what a viewer cannot know give that viewer the same bytes on every path."""

import random
from dataclasses import replace
from importlib import import_module

import pytest

from arcade.tables import gameplay, models, store, writer
from games.play import visible_events
from games.registry import GAMES

WITH_SECRETS = [game for game in GAMES.values() if game.table_rules.secrets]
PATHS = (
    "view?moves=1",
    "view?format=text",
    "wait?timeout=0&moves=1",
    "text-board?lang=ru",
    "board.svg",
    "presence",
    "chat.json",
    "record",
)


def everything(caller, refusal):
    """With the reply to an action that is refused."""
    seen = [caller.request("GET", path).content for path in PATHS]
    seen.append(caller.get(f"/r/{caller.code}/agent.md").content)
    seen.append(caller.post("actions", refusal, moves=1).content)
    with caller.events(moves=1) as frames, caller.socket("moves=1") as socket:
        return [*seen, next(frames), socket.receive()]


def swap_state(room, state):
    writer.write(room.code, lambda table, now: replace(table, state=state))


@pytest.mark.parametrize("game", WITH_SECRETS, ids=lambda game: game.id)
def test_dealing_the_unseen_anew_changes_nothing_that_a_viewer_is_sent(site, frozen, game):
    disguise = import_module(f"tests.games.{game.folder.name}.laws").disguise
    room = site.playing(game.id, ["human"] * max(game.seats[0], min(5, game.seats[-1])))
    chance, differed = random.Random(1), False
    for _ in range(3):
        for _ in range({"catan": 30, "bang": 25}.get(game.id, 2)):
            if room.view()["room"]["status"] == "playing":
                seat = room.asked()
                action = chance.choice(seat.view(moves=1)["moves"])
                assert seat.act(action).is_success
        real = store.read(room.code).state
        if real.result:
            break
        refusal = {"actionId": "late", "expectedSeq": 10**6, "action": action}
        for viewer, caller in [(None, room), (None, room.host), *room.seats.items()]:
            twin = disguise(real, viewer, chance)
            differed |= twin != real
            before = everything(caller, refusal)
            swap_state(room, twin)
            assert everything(caller, refusal) == before
            swap_state(room, real)
    assert differed


@pytest.mark.parametrize("game", WITH_SECRETS, ids=lambda game: game.id)
def test_events_reach_each_viewer_only_as_the_rules_let_them_be_witnessed(site, frozen, game):
    room = site.playing(game.id, ["human"] * game.seats[0])
    chance = random.Random(2)
    with room.socket() as spectator, room.seats[0].socket() as seat:
        sockets, sent = {None: spectator, 0: seat}, {None: [], 0: []}
        spectator.receive(), seat.receive()
        for _ in range({"catan": 90, "bang": 40}.get(game.id, 3)):
            if room.view()["room"]["status"] == "playing":
                mover = room.asked()
                mover.act(chance.choice(mover.view(moves=1)["moves"]))
                for viewer, socket in sockets.items():
                    while (frame := socket.receive())["type"] != "view":
                        pass
                    sent[viewer].append(frame["events"])
    table = store.read(room.code)
    whole = [game.events_codec.decode(row.events) for row in models.Entry.objects.order_by("seq")]
    for viewer, caller in ((None, room), (0, room.seats[0])):
        over = table.status == "finished"
        expected = [game.events_codec.dump(visible_events(game, events, viewer, False)) for events in whole]
        assert sent[viewer][: -1 if over else None] == expected[1 : -1 if over else None]
        if not over:
            assert [entry["events"] for entry in caller.ok("GET", "history", after=-1)["entries"]] == expected
            assert table.match.seed not in caller.get("view").text
            assert "rngCursor" not in caller.view()["state"]


def test_every_real_match_gets_a_seed_of_its_own():
    seeds = {bytes.fromhex(gameplay.new_seed()) for _ in range(100)}
    assert (len(seeds), {len(seed) for seed in seeds}) == (100, {32})
