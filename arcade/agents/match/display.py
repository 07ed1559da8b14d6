"""Prints the report as a table, with a verdict."""

from collections.abc import Iterator

from rich import box
from rich.console import Console
from rich.table import Table

from arcade.agents.match.report import PlayerReport, Report, Usage
from arcade.hosted.llm import money

_MOST_SUBSTITUTED = 0.05
"""A leader gets no verdict if more than this share of its moves were played for it."""


def format_seconds(seconds: float) -> str:
    return f"{seconds:.1f} s" if seconds >= 1 else f"{seconds * 1000:.1f} ms"


def doubt_about_moves(name: str, player: Usage) -> str | None:
    """A sentence, if too many of the player's moves were played for it."""
    substituted = player["timeouts"] - player["forfeits"]
    if substituted > _MOST_SUBSTITUTED * player["moves"]:
        return f"{substituted} of the {player['moves']} moves of {name} were not its own."
    return None


def doubt_about_forfeits(names: str) -> str:
    return f"{names} forfeited most games, which says nothing about the play."


def review_columns(player: Usage) -> dict[str, str]:
    if "accuracy" not in player:
        return {}
    accuracy, blunder_rate = player["accuracy"], player["blunderRate"]
    return {
        "Accuracy": "-" if accuracy is None else f"{accuracy:.1f}",
        "Blunders": "-" if blunder_rate is None else f"{blunder_rate:.1%}",
    }


def _row(player: PlayerReport) -> dict[str, str]:
    low, high = player["winRateInterval"]
    return {
        "Player": player["name"],
        "W-D-L": f"{player['wins']}-{player['draws']}-{player['losses']}",
        "Win rate (95%)": f"{player['winRate']:.1%} ({100 * low:.0f}-{100 * high:.0f})",
        **review_columns(player),
        "Timeouts": str(player["timeouts"]),
        "Illegal": str(player["illegalMoves"]),
        "A move": format_seconds(player["secondsPerMove"]),
        "Cost": money.format_usd(money.micros(player["costUsd"])),
    }


def _verdict(report: Report) -> str:
    best, *rest = sorted(report["players"], key=lambda player: -player["score"])
    rivals = [player for player in rest if player["name"] != best["name"]]
    if not rivals:
        return ""
    if doubt := doubt_about_moves(best["name"], best):
        return f"No verdict: {doubt}"
    if quitters := [player for player in report["players"] if 2 * player["forfeits"] > report["games"]]:
        names = " and ".join(player["name"] for player in quitters)
        return f"No verdict: {doubt_about_forfeits(names)}"
    if 2 * report["distinctGames"] < report["games"]:
        return (
            f"Only {report['distinctGames']} of the games differ, so the intervals are too narrow to trust."
        )
    # With two players, one's interval clears a half exactly when it clears the other's.
    if best["scoreInterval"][0] > max(player["scoreInterval"][1] for player in rivals):
        return f"{best['name']} is the {'stronger' if len(rest) == 1 else 'strongest'}, with 95% confidence."
    return "No clear leader yet: play more games, with --games N --resume."


def plain_console() -> Console:
    """Players' names and errors are printed as they are, and never read as markup."""
    console = Console(markup=False, highlight=False, emoji=False)
    console.width = console.width if console.is_terminal else 200
    return console


def plain_table(rows: list[dict[str, str]]) -> Table:
    """The first column holds names, and the others figures."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for column, heading in enumerate(rows[0]):
        table.add_column(
            heading, justify="right" if column else "left", no_wrap=bool(column), overflow="fold"
        )
    for row in rows:
        table.add_row(*row.values())
    return table


def failure_lines(name: str, player: Usage) -> Iterator[str]:
    if player["failures"]:
        counts = ", ".join(f"{count} {kind}" for kind, count in player["failures"].items())
        first = f" The first: {player['firstProblem']}" if player["firstProblem"] else ""
        forfeits = f" Games forfeited: {player['forfeits']}." if player["forfeits"] else ""
        yield f"{name}: {counts}.{forfeits}{first}"


def print_report(report: Report) -> None:
    console = plain_console()
    console.print(
        f"{report['game']}: {report['games']} game{'s' * (report['games'] != 1)}, seed {report['seed']}\n"
    )
    console.print(plain_table([_row(player) for player in report["players"]]), "")
    for player in report["players"]:
        for line in failure_lines(player["name"], player):
            console.print(line, soft_wrap=True)
    if verdict := _verdict(report):
        console.print(verdict, soft_wrap=True)
