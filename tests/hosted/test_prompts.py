"""What a model is sent: rules alone, fixed text first, and the fields that its notes add."""

import codecs
import json
import re

import pytest

from arcade.agents.match.command import main
from arcade.agents.match.player_loader import load_player
from arcade.hosted import seat_offers
from arcade.hosted.llm import prices, settings
from arcade.hosted.llm.calls import Tokens
from games import rules_page
from games.registry import GAMES
from tests.hosted.fixtures import plan, usage
from tests.hosted.provider import answer, text

SCREEN_TALK_OR_TIP = re.compile(
    r"(?i)\b(tap|taps|tapping|click|drag|keyboard|screen|press|arrow|spots?|portrait|tips|pays to)\b"
    r"|<!--|!\[|37\.2"
)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_model_gets_rules_and_actions_with_no_screen_talk_tips_or_protocol(game):
    rules = rules_page.for_models(game)
    assert not SCREEN_TALK_OR_TIP.findall(rules_page.for_agents(game))
    assert "POST /api" not in rules.replace("`POST /api/rooms/{CODE}/end`", "")
    assert "| Rule error" not in rules
    assert re.search(r'"type": ?"', rules)


def test_people_still_get_the_screen_talk_and_the_tips(site):
    page = site.get("/rules/connect-four").text
    assert "<p>Tap a column" in page
    assert "One threat is blocked" in page
    assert "people --" not in page


def fixed_part(call):
    """All that a provider reads ahead of the position."""
    return {name: value for name, value in call.body.items() if name != "messages"}, call.body["messages"][
        :-1
    ]


@pytest.mark.parametrize(
    ("name", "game", "of_the_map"),
    [("anthropic", "conquest", "-> neighbors"), ("openai", "catan", "Ports, by edge")],
)
def test_all_but_the_position_is_the_same_in_every_call(tables, provider, name, game, of_the_map):
    room = tables.open([plan(name), "agent", "agent"], game).start()
    tables.settle()
    while len(provider.calls) < 2:
        seat = room.asked()
        assert seat.act(seat.view(moves=1)["moves"][-1]).is_success
        tables.settle()
    first, second = provider.calls[:2]
    assert fixed_part(first) == fixed_part(second)
    assert first.position != second.position
    assert of_the_map in json.dumps(fixed_part(first))
    assert of_the_map not in first.position


def test_a_paid_models_schema_does_not_change_with_its_moves(tables, provider):
    tables.duel("openai")
    tables.settle()
    assert "enum" not in json.dumps(provider.calls[0].body["response_format"])


@pytest.mark.parametrize(
    ("reference", "has_key", "has_breakpoints"),
    [
        ("openai/gpt-5.6-luna", True, True),
        ("openai/gpt-6", True, True),
        ("openai/gpt-5-mini", True, False),
        ("local/gpt-6", False, False),
    ],
)
def test_each_server_gets_only_the_cache_fields_that_it_takes(
    tables, provider, configure, reference, has_key, has_breakpoints
):
    configure(ARCADE_MODELS=f"{reference} price=1/5")
    name, model = reference.split("/")
    tables.open([{"kind": "hosted", "provider": name, "model": model}, "agent"], first=0).start()
    tables.settle()
    body = provider.calls[0].body
    assert ("prompt_cache_key" in body) == has_key
    assert (body.get("prompt_cache_options") == {"mode": "explicit"}) == has_breakpoints
    assert json.dumps(body["messages"]).count("prompt_cache_breakpoint") == 2 * has_breakpoints


def test_cached_tokens_are_charged_at_their_own_prices(tables, provider, configure):
    configure(ARCADE_MODELS="openai/gpt-test price=1/5 cache=0.1/2")
    provider.usual = text(answer(), prompt_tokens_details={"cached_tokens": 700, "cache_write_tokens": 200})
    room = tables.duel("openai")
    tables.settle()
    assert usage(room)["spentUsd"] == (100 * 1 + 700 * 0.1 + 200 * 2 + 100 * 5) / 1e6
    model = seat_offers.available()["openai/gpt-test"]
    dearest = Tokens(5000, model.max_reply_tokens("standard"), cache_write=5000)
    assert prices.max_cost(model, "standard", "x" * 5000) >= prices.cost(model, dearest)


def test_a_models_notes_reach_its_requests_and_a_host_cannot_add_any(tables, provider, configure):
    configure(
        ARCADE_MODELS="anthropic/claude-haiku-4-5 temperature=0 extra.top_k=5,"
        "local/org/tiny:1b temperature=0.7 seed=0 extra.mirostat=2 extra.chat_template_kwargs.thinking=false"
    )
    for name in ("anthropic", "local"):
        tables.open([plan(name, temperature=2, extra={"n": 9}), "agent"], first=0).start()
        tables.settle()
    anthropic, local = (call.body for call in provider.calls)
    assert (anthropic["temperature"], anthropic["top_k"]) == (0, 5)
    assert (local["temperature"], local["seed"], local["mirostat"]) == (0.7, 0, 2)
    assert local["chat_template_kwargs"] == {"thinking": False}
    assert "n" not in anthropic | local
    with_notes = {"kind": "hosted", "provider": "local", "model": "org/tiny:1b extra.top_p=1"}
    assert tables.payer.post("/api/rooms", {"game": "war", "seats": [with_notes, "agent"]}).status_code == 400


@pytest.mark.parametrize(
    ("entry", "why"),
    [
        ("local/x extra.model=other", "Arcade decides"),
        ("local/x extra.Messages=[]", "Arcade decides"),
        ("local/x extra.max_tokens=999999", "Arcade decides"),
        ("local/x extra.options.num_predict=-1", "Arcade decides"),
        ("openai/x extra.n=9", "Arcade decides"),
        ("openai/x extra.service_tier=priority", "could change the price"),
        ("anthropic/x extra.speed=fast", "could change the price"),
        ("anthropic/x seed=1", "takes none"),
        ("local/x extra.a=1 extra.a.b=2", "given once"),
        ("local/x extra.top_p", "extra.NAME=VALUE"),
        ("local/x extra=1", "extra.NAME="),
        (f"local/x extra.user={'x' * 600}", "at most 512 bytes"),
        ("local/x temperature=nan", "temperature"),
        ("local/x cache=1/2", "needs price="),
    ],
)
def test_a_note_that_could_change_the_model_the_limits_or_the_price_stops_the_start(
    provider, configure, entry, why
):
    configure(ARCADE_MODELS=entry)
    with pytest.raises(SystemExit, match=why):
        settings.listed_models()


@pytest.fixture
def match(provider, tmp_path, monkeypatch, caplog):
    """Runs `arcade match` for one game of a model against `random`, and returns the calls that it made."""
    monkeypatch.setenv("ARCADE_DATA_DIR", str(tmp_path / "data"))
    caplog.set_level("NOTSET", "arcade.hosted.llm")

    def run(*arguments, player="model:local/org/tiny:1b", status=0):
        provider.calls.clear()
        command = ["Connect Four", player, "random", "--games", "1", "--jobs", "1", "--resume"]
        assert main([*command, *map(str, arguments)]) == status
        return provider.calls

    load_player.cache_clear()
    yield run
    load_player.cache_clear()


def test_a_prompt_file_opens_the_prompt_and_is_part_of_the_series(match, tmp_path):
    file = tmp_path / "prompt.txt"
    file.write_bytes(codecs.BOM_UTF8 + "Play {boldly}.\r\nИграй смело.\r\n".encode())
    system = match("--prompt", file)[0].body["messages"][0]["content"]
    assert system.startswith("Play {boldly}.\nИграй смело.\n\nSeats are called")
    assert "# Connect Four" in system
    file.write_text("Play {boldly}.\nИграй смело.", "utf-16")
    assert not match("--prompt", file)
    file.write_text("Play safely.")
    assert match("--prompt", file)
    assert match()


@pytest.mark.parametrize(
    ("content", "why"), [(None, "No such file"), (b" \n", "empty"), (b"\xe9", "not UTF-8")]
)
def test_a_bad_prompt_file_is_named(match, tmp_path, capsys, content, why):
    if content:
        (tmp_path / "prompt.txt").write_bytes(content)
    with pytest.raises(SystemExit):
        match("--prompt", tmp_path / "prompt.txt")
    assert why in capsys.readouterr().err


def test_an_offline_player_takes_notes_on_sampling_but_not_on_price(match, configure):
    configure(ARCADE_MODELS="local/x seed=3 temperature=1")
    body = match(player="model:local/x temperature=0 extra.top_p=0.5")[0].body
    assert (body["temperature"], body["seed"], body["top_p"]) == (0, 3, 0.5)
    configure(ARCADE_MODELS="local/x seed=4 temperature=1")
    load_player.cache_clear()
    assert match(player="model:local/x temperature=0 extra.top_p=0.5")
    assert not match(player="model:openai/x price=0/0", status=2)
