import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from arcade.tables import store
from tests.matches import crowd
from tests.matches.club import FOUR_DOWN, drop, resign


def test_a_shared_summary_unfurls_with_the_board(club):
    room = club.sit(club.person("ada"), None)
    resign(room, 0)
    page = club.site.get(f"/matches/{club.summary(room)['id']}").text
    assert 'og:title" content="Connect Four: House bot wins"' in page
    picture = club.site.client.get(re.search(r'og:image" content="([^"]+)', page)[1])
    assert picture.content.startswith(b"\x89PNG")


def test_seats_that_share_a_name_get_their_colour_and_markup_stays_text(club):
    room = club.site.open()
    for _ in range(2):
        room.claim(name="<i>{name}</i>")
    resign(room.start(), 1)
    match_id = club.summary(room)["id"]
    assert "&lt;i&gt;{name}&lt;/i&gt; (Blue) wins" in club.site.get(f"/matches/{match_id}").text
    for path in (f"/matches/{match_id}", f"/matches/{match_id}/replay", "/matches"):
        assert "<i>" not in club.site.get(path).text


def test_a_guest_cannot_pass_for_the_account_whose_name_it_typed(club):
    club.person("Ada")
    match = club.beat(club.guest(), club.agent("bo"))
    assert (match["seats"][0]["name"], match["seats"][0]["player"]) == ("Ada", None)
    assert "/players/Ada" not in club.site.get(f"/matches/{match['id']}").text


def test_a_guest_has_a_profile_that_only_that_browser_sees(club):
    guest = club.guest()
    room = club.sit(guest, club.agent("bo"), private=True)
    drop(room, *FOUR_DOWN)
    match_id = club.summary(room)["id"]
    for path in ("/profile", "/matches?mine=1"):
        assert match_id in guest.get(path).text
        assert match_id not in club.site.get(path).text
    assert club.person("ada").get("/profile").headers["Location"] == "/players/ada"


def test_play_again_starts_a_rematch_for_the_player_and_tells_a_stranger_no_code(club):
    ada = club.person("ada")
    room = club.sit(ada, None, host=ada)
    resign(room, 0)
    again = f"/matches/{club.summary(room)['id']}/again"
    assert club.guest().post(again).headers["Location"] == "/new/connect-four"
    places = {ada.post(again).headers["Location"] for _ in range(2)}
    rematch = store.read(store.read(room.code).rematch)
    assert (places, rematch.status) == ({f"/r/{rematch.code}"}, "playing")


@pytest.mark.django_db
def test_every_page_takes_the_same_few_queries_however_many_matches_there_are(client):
    def counts():
        found = {}
        for path in crowd.pages():
            with CaptureQueriesContext(connection) as queries:
                crowd.fetch(client, path)
            found[path] = len(queries)
        return found

    crowd.play(60)
    few = counts()
    crowd.multiply(20)
    assert counts() == few
    assert max(few.values()) <= 10
