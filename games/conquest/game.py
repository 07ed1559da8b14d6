"""Conquest, as the site sees it."""

from pathlib import Path

from games.conquest import (
    actions,
    awards,
    describing,
    events,
    judge,
    narration,
    picture,
    rules,
    state,
    text,
    view,
    world_map,
)
from games.conquest.bot.choose import choose, warm_up
from games.conquest.bot.coach import explain
from games.conquest.encoding import ConquestEncoding
from games.conquest.hints import HINTS
from games.contract import Game
from games.game_types import GameTypes
from games.options import Choice
from games.phrases import phrase, plural_phrase
from games.table_rules import TableRules

GAME: Game[
    state.ConquestOptions, state.State, actions.Action, events.Event, view.VisibleState, view.Legal
] = Game(
    id="conquest",
    name=phrase("Conquest"),
    tagline=phrase("Raise armies, roll the dice and take the Sundered Isles."),
    version=1,
    folder=Path(__file__).parent,
    seats=range(2, 7),
    default_plan=("human", "human", "human", "agent", "agent", "agent"),
    types=GameTypes(
        options=state.ConquestOptions,
        state=state.State,
        action=actions.Action,
        event=events.Event,
        visible_state=view.VisibleState,
        legal=view.Legal,
    ),
    table_rules=TableRules(early_end=False, pace=0.5),
    choices=(
        Choice(
            option="matchMinutes",
            label=phrase("Match length"),
            values=tuple(
                (n, plural_phrase("{count} minute", "{count} minutes", n)) for n in (10, 20, 30, 45)
            ),
        ),
    ),
    resources={"map": world_map.describe},
    setup=rules.setup,
    prompts=rules.prompts,
    apply=rules.apply,
    on_timeout=rules.on_timeout,
    match_seconds=lambda options: max(1, round(60 * options.match_minutes)),
    time_up_result=rules.time_up_result,
    decided_by=rules.decided_by,
    is_out=rules.is_out,
    view=view.view,
    moves=view.moves,
    next_attack=view.next_attack,
    describe=describing.describe,
    marks=describing.marks,
    text=text.text,
    map_text=text.map_text,
    how_to_act=text.how_to_act,
    how_to_act_briefly=text.how_to_act_briefly,
    picture=picture.picture,
    narrate=narration.narrate,
    endings=narration.ENDINGS,
    bot=choose,
    explain=explain,
    warm_up=warm_up,
    hints=HINTS,
    encoding=lambda options, seats: ConquestEncoding(seats),
    awards=awards.AWARDS,
    report=awards.report,
    judge=judge.JUDGE,
)
