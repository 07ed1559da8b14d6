"""Conquest, as the site sees it."""

from pathlib import Path

from games.conquest import atlas, bot, coach, honours, picture, rules, shapes, show, views
from games.contract import Game, GameTypes, TableRules
from games.options import Choice
from games.phrases import say, say_n

GAME: Game[shapes.ConquestOptions, shapes.State, shapes.Action, shapes.Event, views.Seen, views.Legal] = Game(
    id="conquest",
    name=say("Conquest"),
    tagline=say("Raise armies, roll the dice and take the Sundered Isles."),
    version=1,
    folder=Path(__file__).parent,
    seats=range(2, 7),
    default_plan=("human", "human", "human", "agent", "agent", "agent"),
    types=GameTypes(
        options=shapes.ConquestOptions,
        state=shapes.State,
        action=shapes.Action,
        event=shapes.Event,
        seen=views.Seen,
        legal=views.Legal,
    ),
    table_rules=TableRules(early_end=False, pace=0.5),
    choices=(
        Choice(
            option="matchMinutes",
            label=say("Match length"),
            values=tuple((n, say_n("{count} minute", "{count} minutes", n)) for n in (10, 20, 30, 45)),
        ),
    ),
    resources={"map": atlas.describe},
    setup=rules.setup,
    prompts=rules.prompts,
    apply=rules.apply,
    default=rules.default,
    match_seconds=lambda options: max(1, round(60 * options.match_minutes)),
    at_time=rules.at_time,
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
    honours=honours.HONOURS,
    report=honours.report,
)
