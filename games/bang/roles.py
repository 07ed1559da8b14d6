"""The roles: who sits at the table, who knows whom, and who has won."""

from collections.abc import Sequence
from functools import cache

from games.bang.state import Mode, Role, State
from games.codec import frozen_dataclass
from games.contract import Result, ranked
from games.phrases import Phrase, phrase


@frozen_dataclass
class RoleCard:
    name: Phrase
    goal: Phrase
    side: str
    icon: str


ROLES: dict[Role, RoleCard] = {
    "marshal": RoleCard(
        name=phrase("Marshal"), goal=phrase("Eliminate every Raider and Loner."), side="law", icon="law-star"
    ),
    "deputy": RoleCard(
        name=phrase("Deputy"),
        goal=phrase("Guard the Marshal and clear out the Raiders and Loners."),
        side="law",
        icon="police-badge",
    ),
    "raider": RoleCard(
        name=phrase("Raider"), goal=phrase("Eliminate the Marshal."), side="raiders", icon="bandit"
    ),
    "loner": RoleCard(
        name=phrase("Loner"),
        goal=phrase("Outlive everyone, and leave the Marshal for last."),
        side="loners",
        icon="wolf-howl",
    ),
    "double-agent": RoleCard(
        name=phrase("Double Agent"),
        goal=phrase("Pass for a Deputy, and help the Raiders to eliminate the Marshal."),
        side="raiders",
        icon="domino-mask",
    ),
}

CLAIMS: tuple[Role, ...] = ("deputy", "raider", "loner")

MODES: dict[Mode, Phrase] = {
    "classic": phrase("Classic"),
    "partners": phrase("Partners"),
    "double-agent": phrase("Double Agent"),
    "old-classic": phrase("Old Classic"),
}

ENDINGS = {
    "law": phrase("The Law has cleared the town."),
    "raiders": phrase("The Marshal has fallen, so the Raiders take the town."),
    "loner": phrase("The Loner is the last one standing."),
    "partners": phrase("Only the Loners are left standing."),
    "rounds": phrase("A hundred rounds have settled nothing."),
}

_DEPUTIES_RAIDERS_LONERS = {4: (0, 2, 1), 5: (1, 2, 1), 6: (1, 3, 1), 7: (2, 3, 1), 8: (2, 3, 2)}
_MARSHAL_HEARTS_AND_CARDS = {4: (2, 0), 5: (0, 0), 6: (2, 2), 7: (1, 1), 8: (1, -1)}


def mode_for(mode: Mode, seats: int) -> Mode:
    """The mode that is really played. Double Agent needs a Deputy, so at four seats it becomes Classic."""
    return "classic" if mode == "double-agent" and seats == 4 else mode


@cache
def line_up(mode: Mode, seats: int) -> tuple[Role, ...]:
    deputies, raiders, loners = _DEPUTIES_RAIDERS_LONERS[seats]
    agents = int(mode == "double-agent")
    counts = (1, deputies, raiders - agents, loners, agents)
    return tuple(role for role, count in zip(ROLES, counts, strict=True) for _ in range(count))


def marshal_bonus(mode: Mode, seats: int) -> tuple[int, int]:
    """Extra hearts, and opening cards beyond his hearts."""
    return (1, 0) if mode == "old-classic" else _MARSHAL_HEARTS_AND_CARDS[seats]


def known_to(state: State, seat: int) -> dict[int, Role]:
    """The roles that a seat was told in private."""
    role = state.roles[seat]
    known = {seat: role}
    if state.mode != "double-agent" or not state.players[seat].alive:
        return known
    if role == "marshal":
        return known | dict.fromkeys(state.told, "deputy")
    ally = {"raider": "double-agent", "double-agent": "raider"}.get(role)
    return known | {other: theirs for other, theirs in enumerate(state.roles) if theirs == ally}


def team_of(mode: Mode, roles: Sequence[Role], seat: int) -> str:
    side = ROLES[roles[seat]].side
    return f"loner-{seat}" if side == "loners" and mode != "partners" else side


def result_if_over(mode: Mode, roles: Sequence[Role], alive: Sequence[int]) -> Result | None:
    teams = {team_of(mode, roles, seat) for seat in alive}
    if roles.index("marshal") in alive:
        if teams != {"law"}:
            return None
        winner = reason = "law"
    elif len(teams) == 1 and roles[alive[0]] == "loner":
        winner = teams.pop()
        reason = "partners" if winner == "loners" and roles.count("loner") > 1 else "loner"
    else:
        winner = reason = "raiders"
    return ranked(reason, [team_of(mode, roles, seat) == winner for seat in range(len(roles))])
