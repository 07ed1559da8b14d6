"""Prints the report as a table, with a verdict."""

from rich import box
from rich.console import Console
from rich.table import Table

from arcade.agents.match.report import PlayerReport, Report
from arcade.hosted.llm import money

_MOST_SUBSTITUTED = 0.05
"""A leader gets no verdict if more than this share of its moves were played for it."""


def _row(player: PlayerReport) -> dict[str, str]:
    low, high = player["winRateInterval"]
    seconds = player["secondsPerMove"]
    return {
        "Player": player["name"],
        "W-D-L": f"{player['wins']}-{player['draws']}-{player['losses']}",
        "Win rate (95%)": f"{player['winRate']:.1%} ({100 * low:.0f}-{100 * high:.0f})",
        "Timeouts": str(player["timeouts"]),
        "Illegal": str(player["illegalMoves"]),
        "A move": f"{seconds:.1f} s" if seconds >= 1 else f"{seconds * 1000:.1f} ms",
        "Cost": money.format_usd(money.micros(player["costUsd"])),
    }


def _verdict(report: Report) -> str:
    best, *rest = sorted(report["players"], key=lambda player: -player["score"])
    rivals = [player for player in rest if player["name"] != best["name"]]
    if not rivals:
        return ""
    substituted = best["timeouts"] - best["forfeits"]
    if substituted > _MOST_SUBSTITUTED * best["moves"]:
        return f"No verdict: {substituted} of the {best['moves']} moves of {best['name']} were not its own."
    if quitters := [player for player in report["players"] if 2 * player["forfeits"] > report["games"]]:
        names = " and ".join(player["name"] for player in quitters)
        return f"No verdict: {names} forfeited most games, which says nothing about the play."
    if 2 * report["distinctGames"] < report["games"]:
        return (
            f"Only {report['distinctGames']} of the games differ, so the intervals are too narrow to trust."
        )
    # With two players, one's interval clears a half exactly when it clears the other's.
    if best["scoreInterval"][0] > max(player["scoreInterval"][1] for player in rivals):
        return f"{best['name']} is the {'stronger' if len(rest) == 1 else 'strongest'}, with 95% confidence."
    return "No clear leader yet: play more games, with --games N --resume."


def print_report(report: Report) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    console.width = console.width if console.is_terminal else 200
    rows = [_row(player) for player in report["players"]]
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for heading in rows[0]:
        name = heading == "Player"
        table.add_column(heading, justify="left" if name else "right", no_wrap=not name, overflow="fold")
    for row in rows:
        table.add_row(*row.values())
    console.print(
        f"{report['game']}: {report['games']} game{'s' * (report['games'] != 1)}, seed {report['seed']}\n"
    )
    console.print(table, "")
    for player in report["players"]:
        if player["failures"]:
            counts = ", ".join(f"{count} {kind}" for kind, count in player["failures"].items())
            first = f" The first: {player['firstProblem']}" if player["firstProblem"] else ""
            forfeits = f" Games forfeited: {player['forfeits']}." if player["forfeits"] else ""
            console.print(f"{player['name']}: {counts}.{forfeits}{first}", soft_wrap=True)
    if verdict := _verdict(report):
        console.print(verdict, soft_wrap=True)
