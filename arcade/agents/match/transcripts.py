"""One decision as a row of `--transcripts`."""

import json
from typing import Any

from arcade.agents.match.series_decision import SeriesDecision
from arcade.hosted.llm import money, prompts
from arcade.hosted.llm.calls import Prompt
from arcade.hosted.llm.decisions import Bill
from games import play
from games.codec import Json
from games.record import By


def _messages(prompt: Prompt) -> Json:
    return [{"role": "system", "content": prompt.system}, {"role": "user", "content": prompt.position}]


def _call(bill: Bill) -> Json:
    return {
        "messages": _messages(bill.prompt),
        "reply": bill.reply.text,
        "reasoning": bill.reply.reasoning,
        "outcome": bill.outcome,
    }


def _as_a_model_would_answer(decision: SeriesDecision, action: Any) -> str:
    listed = list(decision.game.moves(decision.view))
    written = decision.game.action_codec.encode(action).decode()
    move = prompts.move_label(listed.index(action)) if action in listed else written
    return json.dumps({"reason": "", "move": move, "say": ""})


def decision_row(decision: SeriesDecision, action: Any, by: By) -> dict[str, Json]:
    """A model's row has its last call, and lists the earlier ones.

    Any other player's row has the messages that a model would get, and its move written as a model's reply.
    """
    seat, bills = decision.view.you, decision.bills
    assert seat is not None
    if bills:
        exchange = _call(bills[-1])
    else:
        is_own = by in ("player", "house", "model")
        exchange = {
            "messages": _messages(decision.prompt()),
            "reply": _as_a_model_would_answer(decision, action) if is_own else None,
            "reasoning": "",
            "outcome": "answered" if is_own else "failed",
        }
    return {
        "seq": decision.position.seq + 1,
        "seat": seat,
        "player": decision.position.players[seat].name,
        "action": play.dump_action(decision.game, action),
        "by": by,
        **exchange,
        "earlierCalls": [_call(bill) for bill in bills[:-1]],
        "inputTokens": sum(bill.tokens.input for bill in bills),
        "outputTokens": sum(bill.tokens.output for bill in bills),
        "costUsd": money.dollars(sum(bill.cost for bill in bills)),
    }
