from tests.tournaments.event import Event

FORM = {"name": "Cup", "game": "conquest", "format": "league", "rounds": 1, "minutes": 30, "open": "anyone"}


def test_the_form_makes_one_tournament_however_often_it_is_sent(club, site):
    assert site.get("/tournaments/new").status_code == 302
    ada = club.person("ada")
    form = FORM | {"seats": 3, "clock": "3d", "csrfmiddlewaretoken": ada.client.cookies["csrftoken"]}
    assert ada.client.post("/tournaments/new", data=form | {"seats": 8}).status_code == 400
    assert ada.client.post("/tournaments/new", data=form | {"name": "\u200b"}).status_code == 400
    (address,) = {ada.client.post("/tournaments/new", data=form).headers["location"] for _ in range(2)}
    made = ada.ok("GET", f"/api{address}")
    assert (made["seats"], made["options"]["turnDays"], made["minutes"]) == (3, 3, None)


def test_the_page_shows_names_as_text_and_says_why_a_button_was_refused(club):
    event, guest = Event(club, name="<i>Cup</i>", start=False), club.guest()
    page = f"/tournaments/{event.id}"
    guest.client.post(page, data={"do": "join", "name": "<b>Bo</b>"})
    shown = guest.client.post(page, data={"do": "start"}, follow_redirects=True).text
    assert "Only the organiser can do that" in shown
    assert "&lt;b&gt;Bo" in shown
    assert "<b>Bo" not in shown
    assert "<i>Cup" not in shown
    revision = shown.partition('data-revision="')[2].partition('"')[0]
    assert guest.get(page, after=revision).status_code == 204


def test_a_trophy_gives_an_unlisted_tournaments_link_only_to_its_winner(club, site):
    ada = club.person("ada")
    event = Event(club, ada, club.person("bob"))
    event.play_out()
    public = site.get("/players/ada").text
    assert "A private tournament" in public
    assert event.id not in public
    assert event.id in ada.get("/players/ada").text
    assert event.id not in site.get("/tournaments").text


def test_a_guest_who_signs_up_keeps_their_entry(club):
    event, guest = Event(club, start=False), club.guest()
    event.do(guest, "join", name="Bo")
    guest.client.post("/accounts/signup/", data={"username": "boris", "password1": "correct horse"})
    assert list(event.scores()) == ["boris"]
    assert event.show(guest)["you"]["status"] == "active"
