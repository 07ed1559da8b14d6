"""Conquest, as the site sees it."""

from pathlib import Path

from games.conquest import atlas, awards, bot, coach, picture, rules, shapes, show, views
from games.contract import Game, GameTypes, TableRules
from games.options import Choice
from games.phrases import phrase, plural_phrase

GAME: Game[shapes.ConquestOptions, shapes.State, shapes.Action, shapes.Event, views.Seen, views.Legal] = Game(
    id="conquest",
    name=phrase("Conquest"),
    tagline=phrase("Raise armies, roll the dice and take the Sundered Isles."),
    version=1,
    folder=Path(__file__).parent,
    seats=range(2, 7),
    default_plan=("human", "human", "human", "agent", "agent", "agent"),
    types=GameTypes(
        options=shapes.ConquestOptions,
        state=shapes.State,
        action=shapes.Action,
        event=shapes.Event,
        visible_state=views.Seen,
        legal=views.Legal,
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
    resources={"map": atlas.describe},
    setup=rules.setup,
    prompts=rules.prompts,
    apply=rules.apply,
    on_timeout=rules.on_timeout,
    match_seconds=lambda options: max(1, round(60 * options.match_minutes)),
    time_up_result=rules.time_up_result,
    is_out=rules.is_out,
    view=views.view,
    moves=views.moves,
    text=show.text,
    how_to_act=show.how_to_act,
    picture=picture.picture,
    narrate=show.narrate,
    endings=show.ENDINGS,
    bot=bot.choose,
    explain=coach.explain,
    warm_up=bot.warm_up,
    awards=awards.AWARDS,
    report=awards.report,
)
