"""Play-by-play for one step, in any game."""

from collections.abc import Sequence
from typing import Any

from games.contract import AnyGame, GameOver, NarrationLine, Result
from games.phrases import Phrase, phrase, who

_ENDINGS = {
    "resign": phrase("The other player resigned."),
    "forfeit": phrase("The other player ran out of time too often."),
    "agreed": phrase("Both players agreed to it."),
    "time": phrase("The match clock ran out."),
    "host": phrase("The host ended the game."),
    "abandoned": phrase("Everyone left the table."),
    "aborted": phrase("A player did not make a first move, so the game does not count."),
    "closed": phrase("A moderator closed the table."),
}
TABLE_REASONS = tuple(_ENDINGS)
"""The reasons for which the table ends a game. The rules give their own endings other names."""


def ending(game: AnyGame, result: Result, decided_by: str | None = None) -> Phrase:
    """Why the game ended. A resignation or a forfeit names its seat, where the result has standings."""
    if decided_by:
        return phrase("{why} {tie_break}", why=ending(game, result), tie_break=game.endings[decided_by])
    if result.reason == "resign" and result.standings:
        return phrase("{who} resigned.", who=who(result.standings[-1].seat))
    if result.reason == "forfeit" and result.standings:
        return phrase("{who} forfeited by running out of time too often.", who=who(result.standings[-1].seat))
    return game.endings.get(result.reason) or _ENDINGS.get(result.reason) or phrase("The game is over.")


def outcome(game: AnyGame, result: Result, decided_by: str | None = None) -> Phrase:
    """Who won, and why."""
    why = ending(game, result, decided_by)
    winners = tuple(who(seat) for seat in result.winners)
    if len(winners) == 1:
        return phrase("{who} wins. {why}", who=winners[0], why=why)
    if winners:
        return phrase("{who} win. {why}", who=winners, why=why)
    return phrase("A draw. {why}", why=why) if result.standings else phrase("No winner. {why}", why=why)


def narrate_step(game: AnyGame, events: Sequence[Any], timed_out: int | None = None) -> list[NarrationLine]:
    """The lines for one step's visible events. `timed_out` is the seat whose clock caused the step."""
    lines = (
        [] if timed_out is None else [NarrationLine(2, phrase("{who} ran out of time.", who=who(timed_out)))]
    )
    for event in events:
        lines += (
            [NarrationLine(1, outcome(game, event.result))]
            if isinstance(event, GameOver)
            else game.narrate(event)
        )
    return lines
