"""BangArena, as the site sees it."""

from pathlib import Path

from games.bang import awards, describing, events, judge, narration, picture, redeal, roles, rules, text, view
from games.bang.actions import Action
from games.bang.bot.choose import choose, explain
from games.bang.encoding import BangEncoding
from games.bang.hints import HINTS
from games.bang.state import BangOptions, State
from games.contract import Game
from games.game_types import GameTypes
from games.options import Choice
from games.phrases import phrase
from games.table_rules import TableRules

_MODES_OFFERED = roles.MODES | {"double-agent": phrase("Double Agent (Classic at 4 seats)")}
_MODES_HINT = phrase(
    "In Classic, two Loners are rivals. In Partners, at 8 seats, they win together. "
    "In Double Agent, one Raider passes for a Deputy. Old Classic has no High Noon and no stars."
)

GAME = Game(
    id="bang",
    name=phrase("BangArena"),
    tagline=phrase("A Wild West shoot-out where only the Marshal shows his badge."),
    version=1,
    folder=Path(__file__).parent,
    seats=range(4, 9),
    default_plan=("human", "hosted", "hosted", "hosted", "hosted"),
    types=GameTypes(
        options=BangOptions,
        state=State,
        action=Action,
        event=events.Event,
        visible_state=view.VisibleState,
        legal=view.Legal,
    ),
    table_rules=TableRules(
        secrets=True,
        talk=False,
        offline_seconds=8,
        over_days=False,
        claims={role: roles.ROLES[role].name for role in roles.CLAIMS},
    ),
    choices=(
        Choice(option="mode", label=phrase("Roles"), values=tuple(_MODES_OFFERED.items()), hint=_MODES_HINT),
    ),
    aliases=("bangarena",),
    setup=rules.setup,
    prompts=rules.prompts,
    apply=rules.apply,
    on_timeout=rules.on_timeout,
    is_out=lambda state, seat: not state.players[seat].alive,
    view=view.view,
    visible_event=events.visible_event,
    revealing_events=("answered", "checked", "discarded", "played", "showed", "took"),
    moves=view.moves,
    describe=describing.describe,
    marks=describing.marks,
    text=text.text,
    how_to_act=text.how_to_act,
    picture=picture.picture,
    narrate=narration.narrate,
    endings=roles.ENDINGS,
    bot=choose,
    explain=explain,
    forced=view.forced,
    hints=HINTS,
    encoding=lambda options, seats: BangEncoding(seats),
    awards=awards.AWARDS,
    report=awards.report,
    judge=judge.JUDGE,
    redeal=redeal.redeal,
)
