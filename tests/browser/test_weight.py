"""What a table costs to load."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from games.registry import GAMES

MOST_BYTES = 300_000
LOADED = """async () => {
    await document.fonts.ready;
    const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    return entries.map((entry) => [entry.name, entry.transferSize]);
}"""


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_a_tables_first_load_is_light_and_holds_no_other_game(visitor, game):
    """With an empty cache, and in Russian, which adds a catalogue and two fonts."""
    page = visitor(locale="ru")
    # These requests press Play without filling the page's cache.
    page.request.get("/credits")
    token = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "csrftoken")
    page.goto(page.request.post(f"/new/{game.id}", form={"csrfmiddlewaretoken": token}).url)
    expect(page.locator(".board-box > :not(.empty-state)").first).to_be_visible()
    page.wait_for_load_state("networkidle")

    loaded = page.evaluate(LOADED)
    weight = sum(size for _, size in loaded)
    print(f"{game.id}: {weight} bytes in {len(loaded)} requests")
    assert 50_000 < weight < MOST_BYTES
    parts = {part.removesuffix(".js") for url, _ in loaded for part in urlsplit(url).path.split("/")}
    assert {other.id for other in GAMES.values() if {other.id, other.folder.name} & parts} == {game.id}
