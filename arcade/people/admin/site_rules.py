"""The admins' page for the site's rules. A changed word list is shown as it was read before it is saved."""

import hashlib
from collections import defaultdict
from collections.abc import Set
from typing import TYPE_CHECKING, Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from arcade.people import staff
from arcade.people.models import SiteRules
from arcade.people.word_list import innocent_samples, reading

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[SiteRules]
    ModelForm = forms.ModelForm[SiteRules]
else:
    ModelAdmin, ModelForm = admin.ModelAdmin, forms.ModelForm

# The form sends the whole list back, with two bytes for a line break, within the limit on a request's body.
_WORD_LIST_KB = 200


def fingerprint(stored_list: str) -> str:
    """The preview sends this back, to show that the list being saved is the one that the admin saw."""
    return hashlib.sha256(stored_list.encode()).hexdigest()


class RulesForm(ModelForm):
    file = forms.FileField(
        label="Add words from a file", required=False, help_text="Plain text or CSV, saved as UTF-8."
    )
    previewed = forms.CharField(required=False, widget=forms.HiddenInput)
    list_read: reading.Reading

    class Meta:
        model = SiteRules
        fields = ["sign_ups_open", "talk_needs_account", "words"]
        widgets = {"words": forms.Textarea({"rows": 12, "spellcheck": "false", "autocapitalize": "off"})}
        help_texts = {
            "words": "One word or phrase to a line. Talk or a name that holds one is refused, also in "
            "disguise, as in “1diot” or “i d i o t”. A * at either end stands for any letters, as in spam*. "
            "A line that starts with # is skipped."
        }

    def clean_file(self) -> str:
        upload = self.cleaned_data["file"]
        try:
            return str(upload.read().decode("utf-8-sig")) if upload else ""
        except UnicodeDecodeError:
            raise forms.ValidationError("That file is not UTF-8 text: save it again as UTF-8.") from None

    def clean(self) -> None:
        given = self.cleaned_data
        try:
            self.list_read = reading.read(given.get("words", ""), given.get("file", ""))
        except reading.Unreadable as error:
            raise forms.ValidationError(str(error)) from None
        given["words"] = "\n".join(sorted(self.list_read.entries))
        if len(given["words"].encode()) + given["words"].count("\n") > _WORD_LIST_KB * 1000:
            raise forms.ValidationError(f"The word list is too long: it holds {_WORD_LIST_KB} KB.")


def _preview(read: reading.Reading, stored: Set[str]) -> dict[str, object]:
    skipped: dict[str, dict[str, None]] = defaultdict(dict)
    for why, text in read.skipped:
        skipped[why][text] = None
    return {
        "count": len(read.entries),
        "added": sorted(read.entries - stored),
        "removed": sorted(stored - read.entries),
        "skipped": [(why, list(texts)) for why, texts in skipped.items()],
    }


@admin.register(SiteRules)
class SiteRulesAdmin(ModelAdmin):
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_delete_permission = has_add_permission

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return redirect("admin:people_siterules_change", 1)

    def change_view(self, request: Any, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        rules = SiteRules.current()
        stored = set(rules.words.splitlines())
        if request.method != "POST":
            return self._page(request, RulesForm(instance=rules), stored)
        form = RulesForm(request.POST, request.FILES, instance=rules)
        if not form.is_valid():
            return self._page(request, form, set())
        # Validating the form has put the new values on `rules`.
        read, seen = form.list_read, fingerprint(rules.words)
        if (read.entries != stored or read.skipped) and form.cleaned_data["previewed"] != seen:
            to_confirm = RulesForm(instance=rules, initial={"previewed": seen})
            return self._page(request, to_confirm, read.entries, _preview(read, stored))
        form.save()
        staff.add_audit_entry(request.user, "Changed the site rules")
        messages.success(request, "The site rules are saved.")
        return redirect("admin:people_siterules_change", 1)

    def _page(
        self, request: HttpRequest, form: RulesForm, entries: Set[str], preview: object = None
    ) -> HttpResponse:
        context = {
            **self.admin_site.each_context(request),
            "title": "Check the word list" if preview else "Site rules",
            "form": form,
            "preview": preview,
            "too_wide": list(innocent_samples.common_words_refused(entries).items()) if entries else [],
        }
        return render(request, "staff/site_rules.html", context)
