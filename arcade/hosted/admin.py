"""The operator's view of spending, and the permission to seat paid models."""

from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib import admin
from django.db.models import Sum
from django.http import HttpRequest, HttpResponse

from accounts import identity
from accounts.models import Player, User, handle_of
from arcade.hosted import seat_offers, spend_caps
from arcade.hosted.llm import money, settings
from arcade.hosted.models import Call, Permit
from arcade.local_time import time_column
from arcade.people import staff
from arcade.tables import wall_time

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
    ModelForm = forms.ModelForm[Permit]
else:
    ModelAdmin, ModelForm = admin.ModelAdmin, forms.ModelForm

_PERIODS = {"hourlyCap": "Last hour", "dailyCap": "Last 24 hours", "totalCap": "All time"}


class Username(forms.CharField):
    def clean(self, value: Any) -> User:
        handle = handle_of(super().clean(value))
        account = User.objects.filter(players__kind=Player.Kind.PERSON, players__handle=handle).first()
        if account is None:
            raise forms.ValidationError("There is no account with that name.")
        return account


class NewPermit(ModelForm):
    account = Username(help_text="Its username. Its agents' keys can spend too.")


@admin.register(Permit)
class PermitAdmin(ModelAdmin):
    list_display = ["account", "daily_cap", "spent_in_24_hours"]
    list_select_related = ["account"]
    search_fields = ["account__username"]
    fields = ["account", "daily_usd"]

    def get_form(self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any) -> Any:
        return super().get_form(request, obj, change, **kwargs, **({} if obj else {"form": NewPermit}))

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["account"] if obj else []

    def _audit(self, request: Any, action: str, permit: Permit) -> None:
        staff.add_audit_entry(request.user, action, identity.person_of(permit.account))

    def log_addition(self, request: HttpRequest, obj: Permit, message: Any) -> Any:
        self._audit(request, f"Granted a paid-model permit of {self.daily_cap(obj)} a day", obj)
        return super().log_addition(request, obj, message)

    def log_change(self, request: HttpRequest, obj: Permit, message: Any) -> Any:
        self._audit(request, f"Changed a paid-model permit to {self.daily_cap(obj)} a day", obj)
        return super().log_change(request, obj, message)

    def log_deletions(self, request: HttpRequest, queryset: Any) -> Any:
        for permit in queryset:
            self._audit(request, "Withdrew a paid-model permit", permit)
        return super().log_deletions(request, queryset)

    def daily_cap(self, permit: Permit) -> str:
        return money.format_usd(spend_caps.daily_cap(permit))

    def spent_in_24_hours(self, permit: Permit) -> str:
        return money.format_exact_usd(
            spend_caps.daily_cap(permit) - spend_caps.left_today(permit, wall_time.now())
        )


_CALL_FIELDS: list[Any] = [time_column("at", "Time"), "outcome"]


@admin.register(Call)
class CallAdmin(ModelAdmin):
    """A call's reason is not shown, as it could give away a hand in a live game."""

    list_display = [time_column("at", "Time"), "price", "model_name", "account", "outcome", "took", "game"]
    list_display_links = None
    list_filter = ["at", "seat__model", "outcome"]
    list_select_related = ["seat__account"]
    search_fields = ["seat__account__username", "=seat__match_id"]
    fields = _CALL_FIELDS
    readonly_fields = _CALL_FIELDS
    ordering = ["-at"]
    show_full_result_count = False

    @admin.display(ordering="seconds")
    def took(self, call: Call) -> str:
        return f"{call.seconds:.1f} s"

    @admin.display(description="cost", ordering="cost")
    def price(self, call: Call) -> str:
        return money.format_exact_usd(call.cost)

    @admin.display(description="model", ordering="seat__model")
    def model_name(self, call: Call) -> str:
        return call.seat.model

    @admin.display(ordering="seat__account__username")
    def account(self, call: Call) -> User | None:
        return call.seat.account

    @admin.display(ordering="seat__game")
    def game(self, call: Call) -> str:
        return call.seat.game

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would let a URL filter on any column, and so search the reasons."""
        return lookup.startswith(("at__", "seat__model", "outcome"))

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        now, caps = wall_time.now(), settings.limits().caps
        spent: dict[Any, int] = spend_caps.site_spending(now)
        today = Call.objects.filter(at__gt=wall_time.moment(now - spend_caps.DAY)).values_list("seat__model")
        by_model = dict(today.annotate(Sum("cost")))
        summary = {
            "title": "Model calls and spending",
            "periods": [
                (
                    period,
                    money.format_exact_usd(spent[cap]),
                    money.format_usd(caps[cap]) if cap in caps else "not set",
                    spent[cap],
                    caps.get(cap),
                )
                for cap, period in _PERIODS.items()
            ],
            "offered": [
                (
                    name,
                    "on" if name in seat_offers.available() else "off",
                    money.format_exact_usd(by_model.get(name, 0)),
                )
                for name in settings.listed_models()
            ],
        }
        return super().changelist_view(request, summary)
