"""What is the same in every game: whose move it is, resigning, timing out and ending."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, Literal

from games.codec import Codec, Json, frozen_dataclass
from games.contract import (
    AnyGame,
    AnyStep,
    AnyView,
    GameOver,
    Prompt,
    Resign,
    Result,
    RuleError,
    Step,
    View,
    ranked,
)
from games.dice import Dice
from games.phrases import phrase


@frozen_dataclass
class Timeout:
    """The server plays the game's default for a seat."""

    type: Literal["timeout"] = "timeout"


@frozen_dataclass
class End:
    """The server stops the game. A forfeit or a resignation is made in the name of the seat that loses."""

    type: Literal["end"] = "end"
    reason: Literal["time", "forfeit", "host", "abandoned", "closed", "resign", "agreed", "aborted"]


_SERVER_ACTIONS: Codec[Timeout | End] = Codec(Timeout | End)


def prompts(game: AnyGame, state: Any) -> Mapping[int, Prompt]:
    """The seats that are being asked to act. There are none once the game is over."""
    return {} if state.result else game.prompts(state)


def step(game: AnyGame, state: Any, seat: int | None, action: Any, dice: Dice) -> AnyStep:
    """Apply a player's action or the server's, or raise `RuleError`."""
    if state.result:
        raise RuleError("GAME_OVER", phrase("The game is over"))
    if isinstance(action, (Resign, End)):
        if not _may_end(game, seat, action):
            raise RuleError("WRONG_PHASE", phrase("That seat cannot resign or forfeit"))
        after: AnyStep = Step(replace(state, result=_early_result(game, state, seat, action)), ())
    elif seat is None or seat not in game.prompts(state):
        raise RuleError("NOT_YOUR_TURN", phrase("It is not your turn"))
    elif isinstance(action, Timeout):
        after = game.on_timeout(state, seat, dice)
    else:
        after = game.apply(state, seat, action, dice)
    if after.state.result:
        return Step(after.state, (*after.events, GameOver(result=after.state.result)))
    return after


def resignation(game: AnyGame) -> Resign | End:
    """What is logged when one of two players leaves. A game that can seat more has no action for that."""
    return Resign() if game.table_rules.resign else End(reason="resign")


def _may_end(game: AnyGame, seat: int | None, action: Resign | End) -> bool:
    if isinstance(action, Resign) or action.reason == "forfeit":
        return game.table_rules.resign and seat in (0, 1)
    return action.reason != "resign" or seat in (0, 1)


def _early_result(game: AnyGame, state: Any, seat: int | None, action: Resign | End) -> Result:
    reason = "resign" if isinstance(action, Resign) else action.reason
    if reason in ("resign", "forfeit"):
        return ranked(reason, [seat != 0, seat != 1])
    if reason == "agreed":
        return ranked(reason, [0, 0])
    return game.time_up_result(state) if reason == "time" else Result(reason=reason, standings=())


def view(game: AnyGame, state: Any, viewer: int | None) -> AnyView:
    """What a seat, or a spectator, may know. Nothing is legal once the game is over."""
    visible = game.view(state, viewer)
    return View(viewer, visible.state, None) if state.result else visible


def visible_events(game: AnyGame, events: Sequence[Any], viewer: int | None, over: bool) -> list[Any]:
    """The events as that viewer saw them, without those that they did not see."""
    seen = []
    for event in events:
        visible = event if isinstance(event, GameOver) else game.visible_event(event, viewer, over)
        if visible is not None:
            seen.append(visible)
    return seen


def moves(game: AnyGame, visible: AnyView) -> Sequence[Any]:
    """The actions that the viewer can send now, or a sample of them where they are many."""
    return () if visible.legal is None else game.moves(visible)


def random_move(game: AnyGame, visible: AnyView, random: Random) -> Any:
    """An action that is chosen with no skill at all."""
    return game.random_move(visible, random) if game.random_move else random.choice(game.moves(visible))


def forced(game: AnyGame, visible: AnyView) -> Any | None:
    """The move that public facts leave as the only one, so that making it at once shows nothing."""
    if game.table_rules.secrets:
        return game.forced(visible)
    return only_move(game, visible)


def only_move(game: AnyGame, visible: AnyView) -> Any | None:
    """The viewer's one legal move, if it has just one. Whether it has may be a secret."""
    legal = moves(game, visible)
    return legal[0] if len(legal) == 1 and not game.has_unlisted_moves(visible) else None


def dump_action(game: AnyGame, action: Any) -> Json:
    """A player's action or the server's, as the JSON that the log stores."""
    return (_SERVER_ACTIONS if isinstance(action, Timeout | End) else game.action_codec).dump(action)


def load_action(game: AnyGame, action: Json) -> Any:
    """Read an action that `dump_action` wrote."""
    by_server = isinstance(action, dict) and action.get("type") in ("timeout", "end")
    return (_SERVER_ACTIONS if by_server else game.action_codec).load(action)
