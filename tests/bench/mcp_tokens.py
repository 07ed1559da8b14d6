"""What whole games cost a model over MCP, in GPT-2 tokens of the replies that it reads.

Install `tokenizers` 1, and run `./run test tests/bench/mcp_tokens.py -s`. The dice and every player's choices
are seeded, so a copy of this file in another checkout plays the same games. The printed hash shows that.
"""

import json
from hashlib import sha256

import pytest
from tokenizers import Tokenizer

from arcade.tables import gameplay, store
from games import play
from games.selfplay import seed_from
from tests.agents.test_mcp import converse
from tests.support import seeded

GAMES_EACH = 3


async def replies_in_a_game(site, tool, game, seats):
    """One seat plays as the Medium bot would, against Easy bots, with one call for each of its actions."""
    options = {"botLevel": "low", "speed": "instant", "turnSeconds": 900}
    room = site.open(game, seats=["agent", *["hosted"] * (seats - 1)], config=options)
    replies = [await tool("join_table", room=room.code, name="Ada")]
    seat = {"room": room.code, "token": replies[0]["token"], "seconds": 0}
    room.host.ok("POST", "start")
    site.settle()
    replies.append(await tool("wait", **seat))
    while (table := store.read(room.code)).status != "finished":
        action = seeded.choose(game, play.view(table.game, table.state, 0), "medium")
        move = {**seat, "seq": table.seq, "action": table.game.action_codec.dump(action)}
        # The repeated call gives the reply that a waiting call would, with no race against the bots.
        await tool("move", **move)
        site.settle()
        replies.append(await tool("move", **move))
        site.jump(0.2)
    return replies, [step["action"] for step in room.ok("GET", "record")["log"]]


@pytest.mark.parametrize(("game", "seats"), [("catan", 4), ("conquest", 3)])
def test_tokens(site, monkeypatch, tmp_path, game, seats):
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
    tokenizer = Tokenizer.from_pretrained("openai-community/gpt2").compile()
    for number in range(GAMES_EACH):
        monkeypatch.setattr(gameplay, "new_seed", lambda number=number: seed_from(f"tokens {number}"))
        replies, actions = converse(
            site, lambda tool: replies_in_a_game(site, tool, game, seats), with_worker=False
        )
        text = "\n\n=====\n\n".join(reply["text"] for reply in replies)
        (tmp_path / f"{number}.txt").write_text(text)
        tokens = sum(len(tokenizer.encode(reply["text"])) for reply in replies)
        data = sum(len(tokenizer.encode(json.dumps(reply, separators=(",", ":")))) for reply in replies)
        played = sha256(json.dumps(actions).encode()).hexdigest()[:8]
        print(f"\n{game} {played}: {len(replies)} replies, {tokens} tokens of text, {data} with the data")
    print(f"The replies are in {tmp_path}")
