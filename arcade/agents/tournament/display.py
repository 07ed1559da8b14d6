"""Prints a tournament's report. The HTML page uses the same rows and sentences."""

from arcade.agents.match.display import (
    failure_lines,
    format_seconds,
    plain_console,
    plain_table,
    review_columns,
)
from arcade.agents.tournament.report import Ranking, RatedPlayer, Report
from arcade.hosted.llm import money

_WIDEST_CROSS_TABLE = 12


def player_row(player: RatedPlayer) -> dict[str, str]:
    low, high = player["ratingInterval"]
    return {
        "Rating": f"{player['rating']:.0f}",
        "95% interval": f"{low:.0f} to {high:.0f}",
        "W-D-L": f"{player['wins']}-{player['draws']}-{player['losses']}",
        **review_columns(player),
        "Failures": str(player["timeouts"]),
        "A move": format_seconds(player["secondsPerMove"]),
        "Tokens": f"{player['inputTokens'] + player['outputTokens']:,}",
        "Cost": money.format_usd(money.micros(player["costUsd"])),
    }


def format_score(score: float | None) -> str:
    return "" if score is None else f"{score:.0%}"


def verdicts(ranking: Ranking) -> list[str]:
    """For each player, a sentence that names those below it who are really weaker."""
    sentences, remaining = [], ranking["differences"]
    for place, player in enumerate(ranking["players"], start=1):
        below = len(ranking["players"]) - place
        own, remaining = remaining[:below], remaining[below:]
        unclear = [difference["lower"] for difference in own if not difference["real"]]
        weaker = [difference["lower"] for difference in own if difference["real"]]
        if len(weaker) > max(2, len(unclear)):
            but = f" except {', '.join(unclear)}" if unclear else ""
            sentences.append(f"{player['name']} is stronger than all below it{but}.")
        elif weaker:
            sentences.append(f"{player['name']} is stronger than {', '.join(weaker)}.")
    if not sentences:
        return ["No difference is clear yet."]
    if not all(difference["real"] for difference in ranking["differences"]):
        sentences.append("The other differences could be chance.")
    return sentences


def print_report(report: Report) -> None:
    console = plain_console()

    def print_ranking(title: str, ranking: Ranking) -> None:
        names = [f"{place} {player['name']}" for place, player in enumerate(ranking["players"], start=1)]
        rows = [
            {"Player": name, **player_row(one)} for name, one in zip(names, ranking["players"], strict=True)
        ]
        scores = [
            {
                "Score against": name,
                **{str(place): format_score(one) for place, one in enumerate(row, start=1)},
            }
            for name, row in zip(names, ranking["crossTable"], strict=True)
        ]
        console.print(f"{title}\n")
        console.print(plain_table(rows), "")
        if len(names) <= _WIDEST_CROSS_TABLE:
            console.print(plain_table(scores), "")
        console.print("\n".join([*verdicts(ranking), *ranking["caveats"], ""]), soft_wrap=True)

    for game in report["byGame"]:
        print_ranking(f"{game['game']}: {game['games']} games, seed {report['seed']}", game)
    if len(report["byGame"]) > 1:
        print_ranking(f"Overall: {report['games']} games", report)
    for player in report["players"]:
        for line in failure_lines(player["name"], player):
            console.print(line, soft_wrap=True)
