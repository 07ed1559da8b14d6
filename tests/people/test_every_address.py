"""Nobody reads or changes what is not theirs: every address, as each kind of visitor."""

import re

import pytest
from django.apps import apps
from django.contrib import admin
from django.contrib.admindocs.views import extract_views_from_urlpatterns, simplify_regex
from django.urls import get_resolver

from accounts.models import AgentKey, Player
from arcade.tables import store
from tests.people.test_accounts import RESIGN, new_agent

MODERATORS_PAGES = {"report", "talk", "member", "opentable", "sanction", "auditentry"}
# Following a stream would never end, and signing out would end the walker's own session.
LEFT_OUT = ("/events", "/logout/")
ASKS_FOR_EVERYTHING = {"op": "kick", "seat": 0, "auto": True, "speed": "fast", "text": "Hi", "name": "Mine"}
ASKS_FOR_EVERYTHING |= {"actionId": "a", "expectedSeq": 0, "action": RESIGN, "key": "k" * 32, "kind": "human"}


def addresses(values, rows):
    for _, pattern, *_ in extract_views_from_urlpatterns(get_resolver().url_patterns):
        path = simplify_regex(pattern)
        model = path.split("/")[3] if re.match(r"/admin/(?!password_change)\w+/\w+/", path) else None
        known = values | {"object_id": rows.get(model, 1), "id": rows["user"]}
        path = re.sub(r"<(?:\w+:)?(\w+)>", lambda found, known=known: str(known.get(found[1], "1")), path)
        if not path.endswith(LEFT_OUT):
            yield path, model


def belongings(owner, room):
    table = store.read(room.code)
    players = list(Player.objects.filter(owner=owner.user).order_by("name").values())
    return table.revision, players, list(AgentKey.objects.values()), owner.get("/account").status_code


@pytest.mark.parametrize("role", ["guest", "another user", "moderator", "admin"])
def test_a_walk_of_every_address_shows_and_changes_nothing_of_someone_elses(
    site, settings, visitor, member, role
):
    settings.ARCADE_REQUEST_BURST = 10**6
    owner = member("Owner")
    key = new_agent(owner, "Ownbot")
    match = owner.sit(site).seats[0].act(RESIGN).json()["view"]["room"]["matchId"]
    site.settle()
    room = owner.sit(site, against="agent", game="word-duel")
    room.seats[0].ok("POST", "chat", {"text": "Hello"})
    room.ok("POST", "report", {"line": 1})
    table = store.read(room.code)
    secrets = [
        table.match.seed,
        table.host.token,
        table.seats[1].credentials.current.token,
        key,
        AgentKey.objects.get().digest,
    ]
    secrets += [owner.user.password, f"&quot;{table.state.answer}&quot;", f'"answer":"{table.state.answer}"']
    rows = {
        model._meta.model_name: row.pk
        for model in apps.get_models()
        if admin.site.is_registered(model) and (row := model.objects.first())
    }
    rows |= {"user": owner.user.pk, "member": owner.player.pk, "opentable": room.code}
    values = {
        "code": room.code,
        "match_id": match,
        "name": "war",
        "game": "war",
        "language": "en",
        "app_label": "people",
    }
    values["agent_id"] = Player.objects.get(kind="agent").pk
    walker = visitor() if role == "guest" else member("Walker", role == "moderator", role == "admin")
    before, opened = belongings(owner, room), set()

    for path, model in addresses(values, rows):
        replies = [walker.get(path, **({"timeout": 0} if path.endswith(("/wait", "/inbox")) else {}))]
        if path.startswith("/api/"):
            replies.append(walker.post(path, ASKS_FOR_EVERYTHING))
        elif not path.startswith("/admin/") or role != "admin":
            replies.append(walker.submit(path, do="delete", post="yes", is_superuser="on"))
        for reply in replies:
            assert reply.status_code < 500, path
            assert not any(secret in reply.text for secret in secrets), path
            if reply.status_code == 200 and path.startswith("/admin/"):
                opened.add(model)

    assert belongings(owner, room) == before
    if role == "admin":
        assert opened > MODERATORS_PAGES | {"user", "siterules"}
    else:
        assert opened == (MODERATORS_PAGES | {None} if role == "moderator" else set())


def test_no_staff_list_can_be_filtered_on_a_secret(site, member):
    boss = member("Boss", admin=True)
    for query in (
        "opentable/?snapshot__contains=a",
        "opentable/?state__regex=a",
        "talk/?room__snapshot__contains=a",
    ):
        assert boss.get(f"/admin/people/{query}").status_code == 400
    assert boss.get("/admin/hosted/call/?reason__contains=a").status_code == 400
