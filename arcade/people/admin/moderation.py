"""The moderators' pages. They are read-only but for the measures, and never load a seed, hand or token."""

import re
from typing import TYPE_CHECKING, Any

from django.contrib import admin, messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from arcade.local_time import time_column
from arcade.people import sanctions, staff
from arcade.people.case_page import Case, CaseForm
from arcade.people.models import AuditEntry, Member, OpenTable, Report, Sanction, Talk
from arcade.people.staff_actions import Moderator
from arcade.tables.models import Line

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelAdmin = admin.ModelAdmin


def _moderator(request: Any) -> Moderator:
    return Moderator(request.user)


class ForModerators(ModelAdmin):
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return staff.moderates(request)

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_module_permission = has_view_permission
    has_change_permission = has_delete_permission = has_add_permission

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Refuse filters on other columns, by which a URL could read a seed one character at a time."""
        offered = [getattr(one, "parameter_name", one) for one in self.list_filter]
        return lookup.removesuffix("__exact") in offered

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        """Search with a regular expression, because SQLite's LIKE ignores letter case only in ASCII."""
        for word in search_term.split()[:8]:
            pattern = re.escape(word)
            queryset = queryset.filter(
                Q(*((f"{name}__iregex", pattern) for name in self.search_fields), _connector=Q.OR)
            )
        return queryset, False

    def response_action(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse | None:
        """Check the ticked ids, which Django would hand to the database as they are."""
        if not all(re.fullmatch("[0-9]{1,18}", one) for one in request.POST.getlist("_selected_action")):
            raise BadRequest
        return super().response_action(request, *args, **kwargs)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, {"title": str(self.opts.verbose_name_plural).capitalize()})


class WithCases(ForModerators):
    def case(self, found: Any) -> Case:
        raise NotImplementedError

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> Any:
        """Show the case page.

        Django's own view opens a transaction, which would hold up the tables' writer.
        """
        if not staff.moderates(request):
            raise PermissionDenied
        found = self.get_object(request, object_id)
        if found is None:
            raise Http404
        case = self.case(found)
        verdict = CaseForm(case, _moderator(request), request.POST if request.method == "POST" else None)
        if verdict.is_valid():
            verdict.apply()
            messages.success(request, "Done.")
            return redirect(f"admin:people_{self.opts.model_name}_changelist")
        page = {"title": str(found), "opts": self.opts, "form": verdict, **case.context()}
        return render(request, "staff/case.html", self.admin_site.each_context(request) | page)


class OpenFilter(admin.SimpleListFilter):
    title, parameter_name = "state", "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("closed", "Closed")]

    def choices(self, changelist: Any) -> Any:
        everything, closed = super().choices(changelist)
        return [{**everything, "display": "Open"}, closed]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(open=self.value() != "closed")


@admin.register(Report)
class ReportAdmin(WithCases):
    list_display = ["about", "name", "text", "reason", "times", time_column("created_at", "Created")]
    list_filter = [OpenFilter]
    list_select_related = ["player", "closed_by"]

    def get_ordering(self, request: HttpRequest) -> list[Any]:
        """The report that has waited longest comes first, and among the closed ones the newest."""
        return ["-created_at" if request.GET.get("state") == "closed" else "created_at"]

    def about(self, report: Report) -> str:
        return "A name" if report.line is None else "A line"

    def case(self, found: Report) -> Case:
        line = Line.objects.filter(room_id=found.room, number=found.line or 0).first()
        return Case(report=found, line=line, player=found.player, room=found.room)


@admin.register(Talk)
class TalkAdmin(WithCases):
    list_display = [time_column("at", "Time"), "name", "text", "room_id"]
    search_fields = ["text", "name"]
    ordering = ["-at"]
    actions = ["remove"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Talk]:
        return Talk.objects.exclude(kind="system").filter(removed=False)

    def case(self, found: Talk) -> Case:
        return Case(line=found, player=found.player, room=found.room_id)

    @admin.action(description="Remove the chosen lines", permissions=["view"])
    def remove(self, request: HttpRequest, chosen: QuerySet[Talk]) -> None:
        moderator, lines = _moderator(request), list(chosen)
        allowed = [line for line in lines if moderator.may_remove(line)]
        moderator.remove(list(allowed))
        if len(allowed) < len(lines):
            messages.warning(request, "Only an admin can remove a line by a member of staff.")


@admin.register(Member)
class MemberAdmin(WithCases):
    list_display = ["__str__", "kind", "owner", time_column("created_at", "Created")]
    list_filter = ["kind"]
    list_select_related = ["owner"]
    search_fields = ["name"]
    ordering = ["-created_at"]

    def case(self, found: Member) -> Case:
        return Case(player=found)


@admin.register(OpenTable)
class OpenTableAdmin(WithCases):
    list_display = ["code", "game", "status", "listed", time_column("created_at", "Created")]
    search_fields = ["code"]
    ordering = ["-created_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[OpenTable]:
        return OpenTable.objects.exclude(status="finished").defer("snapshot", "state")

    def case(self, found: OpenTable) -> Case:
        return Case(room=found.code)


@admin.register(Sanction)
class SanctionAdmin(ForModerators):
    list_display = [
        "kind",
        "player",
        "address",
        time_column("created_at", "Created"),
        time_column("until", "Until"),
        "reason",
    ]
    list_display_links = None
    list_select_related = ["player"]
    ordering = ["-created_at"]
    actions = ["lift"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Sanction]:
        """Without the copies for browsers, which are lifted with their originals."""
        return sanctions.in_force().filter(Q(came_with=None) | Q(kind=Sanction.Kind.BLOCK))

    @admin.action(description="Lift the chosen sanctions", permissions=["view"])
    def lift(self, request: HttpRequest, chosen: QuerySet[Sanction]) -> None:
        moderator = _moderator(request)
        for sanction in list(chosen):
            if sanction.player is None or moderator.may_sanction(sanction.player):
                moderator.lift(sanction)


@admin.register(AuditEntry)
class AuditAdmin(ForModerators):
    list_display = [time_column("at", "Time"), "actor", "action", "player", "room", "reason"]
    list_display_links = None
    list_select_related = ["actor", "player"]
    search_fields = ["actor__username", "player__name", "room"]
    ordering = ["-at"]
