"""The `state` of a view, for a live table, a replay and `arcade match` alike. It needs no Django."""

from typing import Any

from games.codec import Codec, Json
from games.contract import AnyGame, AnyView, Result

_RESULT: Codec[Result | None] = Codec(Result | None)


def _position(visible: Json, seq: int, result: Result | None) -> dict[str, Any]:
    return {"seq": seq, **visible, "result": result and _RESULT.dump(result)}


def position(game: AnyGame, view: AnyView, seq: int, result: Result | None) -> dict[str, Any]:
    """What one viewer sees of the game after step `seq`. A replay's frame carries only this."""
    return _position(game.visible_state_codec.dump(view.state), seq, result)


def with_match_facts(
    visible: Json, seq: int, result: Result | None, config: Json, rules_version: str
) -> dict[str, Any]:
    """The same as `for_player`, for a visible state that is JSON data already."""
    state = _position(visible, seq, result)
    state["status"] = "finished" if result else "playing"
    state["config"], state["rulesVersion"] = config, rules_version
    return state


def for_player(
    game: AnyGame, view: AnyView, seq: int, result: Result | None, *, config: Json, rules_version: str
) -> dict[str, Any]:
    """The position, with the facts about the match that a player or a spectator is also sent."""
    return with_match_facts(game.visible_state_codec.dump(view.state), seq, result, config, rules_version)
