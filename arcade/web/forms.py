"""The form that sets a table up, built from what its game offers."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeAlias

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from arcade.actions.opening import NamedPlayer
from arcade.api import parsing
from arcade.hosted.seat_offers import house_seat
from arcade.tables import user_text
from arcade.tables.table import Table
from arcade.tables.values.seat import Seat
from arcade.web.translations import in_words
from games.contract import AnyGame
from games.options import Options, TwoPlayerOptions, level_of

Intent: TypeAlias = Literal["play", "room", "watch"]

_USUAL_SECONDS = (15, 30, 60, 90, 300)
_USUAL_DAYS = (1, 3, 7, 14)
_USUAL_BANKS = (60, 300, 900, 3600)


def usual_seats(game: AnyGame) -> int:
    """A table that is lively without being slow: about the middle of the game's range."""
    return game.seats[min(len(game.seats) // 2, 1 + (game.seats[0] < 3))]


def _duration(seconds: int) -> str:
    if seconds >= 120 and seconds % 60 == 0:
        return _("%(minutes)d min") % {"minutes": seconds // 60}
    return _("%(seconds)d s") % {"seconds": seconds}


class _Option(forms.TypedChoiceField):
    """Radio buttons whose values come back with the type that they went in with."""

    def __init__(self, label: str, values: Iterable[tuple[Any, str]], initial: Any) -> None:
        offered = list(values)
        typed = {str(value): value for value, _label in offered}
        super().__init__(
            label=label,
            choices=[(str(value), words) for value, words in offered],
            coerce=lambda text: typed.get(text, text),
            initial=str(initial) if str(initial) in typed else next(iter(typed)),
            widget=forms.RadioSelect,
        )


def _clock_fields(game: AnyGame, usual_seconds: int) -> dict[str, forms.Field]:
    """One list offers both seconds and days for a move. Three days is the value `3d`."""
    live = [(seconds, _duration(seconds)) for seconds in sorted({*_USUAL_SECONDS, usual_seconds})]
    days = [(f"{n}d", ngettext("%(count)d day", "%(count)d days", n) % {"count": n}) for n in _USUAL_DAYS]
    both = [(_("Live"), live), (_("Over days, for accounts"), days)]
    return {
        "turnSeconds": forms.ChoiceField(
            label=_("Time per move"),
            choices=both if game.table_rules.over_days else live,
            initial=str(usual_seconds),
        ),
        "bankSeconds": forms.TypedChoiceField(
            label=_("Time bank"),
            choices=[(0, _("No bank")), *((seconds, _duration(seconds)) for seconds in _USUAL_BANKS)],
            coerce=int,
            initial="0",
            help_text=_("A reserve for the whole game."),
        ),
    }


def _options(game: AnyGame) -> dict[str, forms.Field]:
    """By their names on the wire. A game's own choice replaces a common one of the same name."""
    usual = game.options_codec.dump(game.types.options())
    fields: dict[str, forms.Field] = {}
    if len(game.seats) > 1:
        fields["seats"] = _Option(
            _("Seats"), ((count, str(count)) for count in game.seats), usual_seats(game)
        )
    for choice in game.choices:
        values = ((value, in_words(game, words)) for value, words in choice.values)
        fields[choice.option] = _Option(in_words(game, choice.label), values, usual[choice.option])
        fields[choice.option].help_text = in_words(game, choice.hint) if choice.hint else ""
    levels = (("low", _("Easy")), ("medium", _("Medium")), ("high", _("Hard")))
    speeds = (("slow", _("Slow")), ("normal", _("Normal")), ("fast", _("Fast")))
    fields |= _clock_fields(game, usual["turnSeconds"])
    if issubclass(game.types.options, TwoPlayerOptions):
        starters = (("random", _("Random")), (0, _("You")), (1, _("Your rival")))
        fields.setdefault("first", _Option(_("Who starts"), starters, "random"))
    fields["botLevel"] = _Option(_("Strength of the bots"), levels, "medium")
    fields["speed"] = _Option(_("Speed of the bots"), speeds, "normal")
    fields["listed"] = forms.BooleanField(
        label=_("List the room on the home page"),
        help_text=_("Anyone can sit down or watch."),
        required=False,
    )
    fields["private"] = forms.BooleanField(label=_("Keep the match out of public lists"), required=False)
    return fields


def _game_options(game: AnyGame, values: Mapping[str, Any]) -> Options:
    """The options that a form's values stand for."""
    chosen = {option: value for option, value in values.items() if option != "seats"}
    time_per_move = chosen.pop("turnSeconds")
    if time_per_move.endswith("d"):
        chosen |= {"turnDays": int(time_per_move.removesuffix("d")), "bankSeconds": 0}
    else:
        chosen |= {"turnSeconds": int(time_per_move), "turnDays": None}
    options: Options = parsing.body(game.options_codec, json.dumps(chosen), under="config")
    return options


class TableForm(forms.Form):
    """Whatever is left out takes its usual value, so an empty post is a game."""

    def __init__(self, game: AnyGame, posted: Mapping[str, Any] | None, initial: dict[str, Any]) -> None:
        options = _options(game)
        usual = {name: field.initial for name, field in options.items()} | initial
        super().__init__(None if posted is None else usual | dict(posted), initial=initial)
        self.game = game
        self.fields["name"] = forms.CharField(
            label=_("Your name at the table"),
            max_length=40,
            required=False,
            widget=forms.TextInput({"placeholder": _("Guest"), "autocomplete": "nickname"}),
        )
        self.fields.update(options)

    def clean_name(self) -> str:
        name = user_text.plain(self.cleaned_data["name"])
        if user_text.looks_secret(name):
            raise forms.ValidationError(
                _("That looks like a secret key, and everyone at the table would see it.")
            )
        return name

    @property
    def options(self) -> dict[str, Any]:
        return {option: value for option, value in self.cleaned_data.items() if option != "name"}

    def game_options(self) -> Options:
        return _game_options(self.game, self.options)

    def seats(self, intent: Intent, visitor: NamedPlayer, options: Options) -> list[Seat | NamedPlayer]:
        """The visitor takes the first seat unless they only watch. The others are open, or hold bots."""
        count = self.options.get("seats", self.game.seats[0])
        other = Seat(kind="agent", any_kind=True) if intent == "room" else house_seat(options.bot_level)
        return [other if intent == "watch" else visitor, *[other] * (count - 1)]


class SettingsForm(forms.Form):
    """The options of a room that is open already. A choice that is left out stays as it is."""

    def __init__(self, table: Table, posted: Mapping[str, Any] | None) -> None:
        self.table, options = table, table.options
        self.config = table.game.options_codec.dump(options)
        current = self.config | {
            "seats": len(table.seats),
            "speed": table.speed,
            "botLevel": level_of(options.bot_level),
            "turnSeconds": f"{options.turn_days}d" if options.turn_days else options.turn_seconds,
        }
        fields, chosen = _options(table.game), {}
        for name, field in fields.items():
            if isinstance(field, forms.ChoiceField):
                chosen[name] = str(current[name])
                if not field.valid_value(chosen[name]):  # A program can open a room with any value.
                    field.choices = [*field.choices, (chosen[name], chosen[name])]  # type: ignore[misc]
        super().__init__(None if posted is None else chosen | dict(posted), initial=current | chosen)
        self.fields.update(fields)

    @property
    def seat_count(self) -> int:
        return int(self.cleaned_data.get("seats") or len(self.table.seats))

    def game_options(self) -> Options:
        changed = {name: self.cleaned_data[name] for name in (*self.changed_data, "turnSeconds")}
        return _game_options(self.table.game, self.config | changed)
