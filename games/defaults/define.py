"""`define_game`: a whole `Game` from a few rules and a text board."""

import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from games.board_audience import AGENT, Reader
from games.codec import Codec
from games.contract import AnyGame, AnyView, Game, NarrationLine, Prompt
from games.defaults import awards, picture, words
from games.defaults.search import SearchPlayer
from games.defaults.short_rules import ListedMoves, MoveMade, ShortRules, listed_moves, whose_turn
from games.dice import Dice
from games.game_types import GameTypes
from games.move_marks import Mark
from games.options import Options
from games.phrases import Phrase, phrase
from games.table_rules import TWO_PLAYER_RULES, TableRules


def define_game(
    *,
    id: str,
    name: Phrase,
    secrets: bool,
    state: type,
    action: Any,
    setup: Callable[[Any, int, Dice], Any],
    moves: Callable[[AnyView], Sequence[Any]],
    apply: Callable[[Any, int, Any, Dice], Any],
    text: Callable[[AnyView, Reader], str],
    seats: range = range(2, 3),
    options: type[Options] = Options,
    table_rules: TableRules | None = None,
    prompts: Callable[[Any], Mapping[int, Prompt]] = whose_turn,
    on_timeout: Callable[[Any, int, Dice], Any] | None = None,
    apply_checks_moves: bool = False,
    view: Callable[[Any, int | None], Any] | None = None,
    visible_state: type | None = None,
    imagine: Callable[[AnyView, Dice], Any] | None = None,
    public_actions: Collection[str] = (),
    event: Any = None,
    visible_event: Callable[[Any, int | None, bool], Any] | None = None,
    narrate: Callable[[Any], Sequence[NarrationLine]] | None = None,
    **own_fields: Any,
) -> AnyGame:
    """Make a `Game`, with a default for all that is not given. `docs/adding-a-game.md` is the tutorial.

    `setup`, `apply` and `on_timeout` return the next state, or a `Step` if the game has an `event` type.
    `moves` lists the actions of the seat `view.you`. `apply` is called only with one of those, unless
    `apply_checks_moves` is set. `view` returns what a seat may know of a state, and `imagine` makes a whole
    state that fits a view. Any other keyword is a field of `Game`, and replaces its default.

    `secrets` has no default, because the defaults of a game without secrets show its whole state to everyone.
    """
    if (view is None) != (imagine is None) or (secrets and view is None):
        raise TypeError("Give both `view` and `imagine`. Only a game without secrets can leave both out.")
    if ("awards" in own_fields) != ("report" in own_fields):
        raise TypeError("Give both `awards` and `report`, or neither: the report counts what awards name.")
    if narrate and event is None:
        raise TypeError("`narrate` puts the game's own events into words, so it needs the `event` type.")
    if table_rules is None:
        table_rules = TWO_PLAYER_RULES if seats == range(2, 3) else TableRules()
    if table_rules.secrets and not secrets:
        raise TypeError("`table_rules` says that the game has secrets, so pass `secrets=True`.")

    rules = ShortRules(
        own_setup=setup,
        own_apply=apply,
        own_view=view or (lambda state, seat: state),
        own_moves=moves,
        own_timeout=on_timeout,
        own_visible_event=visible_event,
        imagine=imagine or (lambda view, dice: view.state),
        prompts=prompts,
        action_codec=Codec(action),
        secrets=secrets,
        public_actions=public_actions,
        apply_checks_moves=apply_checks_moves,
    )
    return Game(
        id=id,
        name=name,
        seats=seats,
        types=GameTypes(
            options=options,
            state=state,
            action=action,
            event=MoveMade if event is None else MoveMade | event,
            visible_state=visible_state or state,
            legal=ListedMoves[action],
        ),
        table_rules=replace(table_rules, secrets=secrets),
        setup=rules.setup,
        prompts=prompts,
        apply=rules.apply,
        on_timeout=rules.on_timeout,
        view=rules.view,
        visible_event=rules.visible_event,
        moves=listed_moves,
        text=lambda view, reader=AGENT: text(view, reader),
        narrate=words.narrator(narrate),
        **_default_fields(name, seats, state, rules, text) | own_fields,
    )


def _default_fields(
    name: Phrase, seats: range, state: type, rules: ShortRules, text: Callable[[AnyView, Reader], str]
) -> dict[str, Any]:
    """The fields of `Game` that an author may replace. What a player sees is made from a view alone."""
    player = SearchPlayer(rules, seats)

    def draw(view: AnyView, /, reader: Reader = AGENT, marks: Sequence[Mark] = ()) -> str:
        return picture.of_text(text(view, reader))

    return {
        "tagline": phrase("A game that was added to this site."),
        "version": 1,
        "folder": Path(inspect.getfile(state)).parent,
        "default_plan": ("human", *["hosted"] * (seats[0] - 1)),
        "describe": lambda view, action: words.action_in_words(rules.action_codec.dump(action)),
        "marks": lambda view, action: [words.button_mark(rules.action_codec.encode(action))],
        "picture": draw,
        "endings": {},
        "bot": player.choose,
        "explain": words.explain,
        "awards": awards.usual_awards(name),
        "report": lambda steps: awards.moves_report(steps, seats[-1]),
        "judge": player.judge,
        "redeal": rules.redeal,
    }
