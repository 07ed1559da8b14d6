from xml.etree import ElementTree

from arcade.matches import review_queue
from arcade.tables import store
from arcade.tables.models import Room
from tests.matches.test_reviews import ask, short_match


def post_form(browser, path, **fields):
    token = browser.client.cookies["csrftoken"]
    return browser.client.post(path, data={"csrfmiddlewaretoken": token, **fields})


def test_a_summary_offers_its_review_and_then_shows_it_with_pictures(site, club):
    match_id, browser = short_match(club), site.browser()
    assert "Review this match" in browser.get(f"/matches/{match_id}").text
    assert not review_queue.work_on_next_piece()
    assert post_form(browser, f"/matches/{match_id}/review").status_code == 302
    assert 'data-live="1"' in browser.get(f"/matches/{match_id}").text
    review_queue.work_out_reviews()
    page, moments = browser.get(f"/matches/{match_id}").text, ask(site, match_id).json()["moments"]
    assert "had a better move here" in page
    assert moments
    for moment in moments:
        assert f"moment.svg?seq={moment['seq']}&" in page
        picture = site.get(f"/api/matches/{match_id}/review/moment.svg", seq=moment["seq"])
        assert ElementTree.fromstring(picture.text).find(".//*[@class='mark']") is not None
    assert site.get(f"/api/matches/{match_id}/review/moment.svg", seq=99).status_code == 400


def test_a_profile_shows_accuracy_over_the_reviewed_matches(site, club):
    ada = club.person("ada")
    for match_id in [short_match(club, ada, club.guest()) for _ in range(3)][:2]:
        ask(site, match_id)
    assert "reviewed match" not in site.get("/players/ada").text
    review_queue.work_out_reviews()
    assert "in 2 reviewed matches" in site.get("/players/ada").text


def test_the_retry_form_opens_one_game_however_often_it_is_sent(site, club):
    match_id, browser = short_match(club), site.browser()
    replies = [post_form(browser, f"/matches/{match_id}/retry", seq=5, seat=1) for _ in range(2)]
    code = Room.objects.get(status="playing").code
    assert [reply.headers["Location"] for reply in replies] == [f"/r/{code}"] * 2
    assert (browser.at(code).view()["you"], store.read(code).seats[1].kind) == (1, "human")
    assert "choose an earlier move" in post_form(browser, f"/matches/{match_id}/retry", seq=9, seat=1).text
    assert post_form(browser, f"/matches/{match_id}/retry", seq="x").status_code == 400
