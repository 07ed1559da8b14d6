"""Play-by-play for one step, in any game."""

from collections.abc import Sequence
from typing import Any

from games.contract import AnyGame, GameOver, NarrationLine, Result
from games.phrases import Phrase, say, who

_ENDINGS = {
    "resign": say("The other player resigned."),
    "forfeit": say("The other player ran out of time too often."),
    "time": say("The match clock ran out."),
    "host": say("The host ended the game."),
    "abandoned": say("Everyone left the table."),
    "closed": say("A moderator closed the table."),
}


def ending(game: AnyGame, result: Result) -> Phrase:
    """Why the game ended."""
    return game.endings.get(result.reason) or _ENDINGS[result.reason]


def outcome(game: AnyGame, result: Result) -> Phrase:
    """Who won, and why."""
    why = ending(game, result)
    winners = tuple(who(seat) for seat in result.winners)
    if len(winners) == 1:
        return say("{who} wins. {why}", who=winners[0], why=why)
    if winners:
        return say("{who} win. {why}", who=winners, why=why)
    return say("A draw. {why}", why=why) if result.standings else say("No winner. {why}", why=why)


def tell(game: AnyGame, witnessed: Sequence[Any], timed_out: int | None = None) -> list[NarrationLine]:
    lines = [] if timed_out is None else [NarrationLine(2, say("{who} ran out of time.", who=who(timed_out)))]
    for event in witnessed:
        lines += (
            [NarrationLine(1, outcome(game, event.result))]
            if isinstance(event, GameOver)
            else game.narrate(event)
        )
    return lines
