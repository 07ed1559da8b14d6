"""The real SDKs, against a mock of each provider, at a real table."""

import socket

import pytest

from tests.hosted import provider as mock
from tests.hosted.fixtures import lines, movers, plan, usage
from tests.hosted.provider import answer, text

each_provider = pytest.mark.parametrize("name", ["anthropic", "openai", "local"])
each_sdk = pytest.mark.parametrize("name", ["anthropic", "openai"])


def first_column(room):
    return room.ok("GET", "history")["entries"][0]["events"][0]["column"]


@each_provider
def test_a_model_makes_the_move_that_it_names_and_is_charged_for_it(tables, provider, name):
    provider.script.append(answer("M5"))
    room = tables.duel(name)
    tables.settle()
    assert (movers(room), first_column(room)) == (["model"], 4)
    used = usage(room)
    assert used["spentUsd"] == (0 if name == "local" else 0.0015)
    assert (used["inputTokens"], used["outputTokens"], used["replies"]) == (1000, 100, {"answered": 1})


def test_each_provider_is_asked_in_its_own_terms(tables, provider):
    for seat in (plan("anthropic", effort="high"), plan("openai", effort="low"), plan("local")):
        tables.open([seat, "agent"], first=0).start()
        tables.settle()
    anthropic, openai, local = provider.calls
    assert mock.KEY in str(anthropic.headers)
    assert (anthropic.body["output_config"]["effort"], anthropic.body["max_tokens"]) == ("high", 4096)
    assert anthropic.body["output_config"]["format"]["schema"]["properties"]["move"] == {"type": "string"}
    assert anthropic.body["system"][0]["cache_control"] == {"type": "ephemeral"}
    assert openai.headers["Authorization"] == f"Bearer {mock.KEY}"
    assert (openai.body["reasoning_effort"], openai.body["max_completion_tokens"]) == ("low", 16_384)
    assert mock.KEY not in str(local.headers)
    assert (local.body["model"], local.body["max_tokens"]) == ("org/tiny:1b", 8192)
    assert "reasoning_effort" not in local.body
    assert len(local.body["response_format"]["json_schema"]["schema"]["properties"]["move"]["enum"]) == 7


MISHAPS = {
    "a passing 429": (mock.RATE_LIMITED, "rateLimited", False),
    "overload": (mock.OVERLOADED, "providerError", False),
    "truncation": (text(answer("M7"), truncated=True), "truncated", True),
    "an empty reply": ("", "empty", True),
    "prose": ('I would play M7, that is {"type":"drop","column":6}.', "unparsable", True),
    "an unknown label": (answer("M8"), "illegal", True),
}


@each_sdk
@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_mishap_gets_one_more_try_and_then_a_labelled_house_move(tables, provider, name, mishap):
    reply, counted_as, corrected = MISHAPS[mishap]
    provider.script += [reply, answer("M3"), reply, reply]
    room = tables.duel(name)
    tables.settle()
    assert first_column(room) == 2
    assert ("could not be used" in provider.calls[1].position) == corrected
    tables.round(room)
    assert movers(room) == ["model", "standIn"]
    used = usage(room)
    assert (used["replies"], used["houseMoves"], used["fill"]) == ({counted_as: 3, "answered": 1}, 1, None)
    assert used["spentUsd"] == (0.006 if corrected else 0.0015)


@each_sdk
def test_an_illegal_action_is_sent_back_with_the_rules_own_reason(tables, provider, name):
    provider.script.append(answer('{"type": "place", "cell": "a1"}'))
    room = tables.duel(name, "reversi")
    tables.settle()
    assert '{"type":"place","cell":"a1"} is not legal: ' in provider.calls[1].position
    assert movers(room) == ["model"]


@each_sdk
@pytest.mark.parametrize("refusal", [mock.OUT_OF_CREDIT, mock.BAD_KEY], ids=["a lasting 429", "a bad key"])
def test_a_refusal_is_not_retried_until_the_host_asks(tables, provider, caplog, name, refusal):
    provider.script.append(refusal)
    room = tables.duel(name, turnSeconds=900)
    tables.settle()
    tables.site.jump(700)
    tables.round(room)
    assert (movers(room), len(provider.calls)) == (["standIn", "standIn"], 1)
    assert (usage(room)["fill"], usage(room)["spentUsd"]) == ("refused", 0)
    room.host.ok("POST", "resume")
    tables.round(room)
    model = room.view()["room"]["seats"][0]["name"]
    assert lines(room) == [
        f"The provider turned {model} down, so the house bot is playing for them.",
        f"{model} is back.",
    ]
    assert movers(room)[-1] == "model"
    room.host.ok("POST", "end")
    shown = [
        room.host.get(path).text for path in ("usage", "view", "chat.json", "record", "/api/hosted/options")
    ]
    assert "Error (4" in caplog.text
    for secret in (mock.KEY, provider.url.removeprefix("http://")):
        assert secret not in "".join([*shown, caplog.text])


@each_sdk
@pytest.mark.parametrize("stall", [mock.hang, mock.trickle])
def test_a_hang_ends_in_a_house_move_before_the_seats_time_is_up(tables, provider, name, stall):
    provider.script.append(stall)
    room = tables.duel(name)
    tables.site.run_tasks()
    provider.wait_for_calls(1)
    with tables.hurrying(57):
        tables.settle()
    assert (movers(room), usage(room)["replies"]) == (["standIn"], {"timeout": 1})
    assert usage(room)["spentUsd"] > 0.02, "It may be billed in full"


def test_a_provider_that_keeps_failing_is_left_alone_for_a_while(tables, provider):
    provider.usual = mock.OVERLOADED
    room = tables.duel(turnSeconds=900)
    tables.settle()
    assert lines(room) == []
    tables.round(room)
    assert lines(room) == ["Claude is not answering, so the house bot is playing for them."]
    provider.usual = answer()
    tables.round(room)
    assert (len(provider.calls), usage(room)["fill"]) == (4, "failing")
    tables.site.jump(61)
    tables.round(room)
    assert (movers(room)[-1], lines(room)[-1]) == ("model", "Claude is back.")


@pytest.mark.parametrize("status", [429, 503, 529])
def test_a_long_retry_after_is_not_waited_for(tables, provider, status):
    provider.script.append(mock.error(status, "rate_limited", retry_after="45"))
    room = tables.duel()
    tables.settle()
    assert (movers(room), len(provider.calls)) == (["standIn"], 1)


@each_sdk
def test_a_web_page_in_place_of_a_reply_is_a_provider_error(tables, provider, name):
    provider.script.append(mock.web_page)
    room = tables.duel(name)
    tables.settle()
    assert usage(room)["replies"] == {"providerError": 1, "answered": 1}


def test_a_server_that_is_down_costs_nothing(tables, configure):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        configure(ARCADE_OPENAI_URL=f"http://127.0.0.1:{closed.getsockname()[1]}/v1")
        room = tables.duel("openai")
        tables.settle()
    assert (movers(room), usage(room)["replies"], usage(room)["spentUsd"]) == (
        ["standIn"],
        {"unreachable": 2},
        0,
    )


def test_cached_and_thinking_tokens_are_paid_for(tables, provider):
    provider.script.append(text(answer(), cache_read_input_tokens=2000, cache_creation_input_tokens=400))
    provider.script.append(text(answer(), total_tokens=1300))
    spent = []
    for name in ("anthropic", "openai"):
        room = tables.duel(name)
        tables.settle()
        spent.append(usage(room)["spentUsd"])
    assert spent == [0.0022, 0.0025]


def test_a_model_that_keeps_giving_unusable_replies_is_announced_and_gets_another_chance(tables, provider):
    provider.usual = "Hmm."
    room = tables.duel(turnSeconds=900)
    tables.settle()
    tables.round(room)
    assert lines(room) == ["Claude is not giving usable moves, so the house bot is playing for them."]
    provider.usual = answer()
    tables.round(room)
    assert (len(provider.calls), usage(room)["fill"]) == (4, "unusable")
    tables.site.jump(61)
    tables.round(room)
    assert (movers(room)[-1], lines(room)[-1]) == ("model", "Claude is back.")


def test_a_providers_fault_does_not_use_up_the_models_second_try(tables, provider):
    provider.script += [mock.OVERLOADED, "Hmm."]
    room = tables.duel()
    tables.settle()
    assert (movers(room), len(provider.calls)) == (["model"], 3)


@pytest.mark.parametrize("status", [400, 403])
def test_one_rejected_prompt_costs_one_move_and_not_the_seat(tables, provider, status):
    provider.script.append(mock.error(status, "flagged", "invalid_prompt"))
    room = tables.duel()
    tables.settle()
    tables.round(room)
    assert (movers(room), len(provider.calls), lines(room)) == (["standIn", "model"], 2, [])


def test_a_server_that_cuts_the_prompt_does_not_play_from_half_of_it(tables, provider):
    """Conquest's prompt has far more tokens than the server says that it read."""
    provider.usual = text(answer(), prompt_tokens=1026)
    room = tables.open([plan("local"), "agent"], "conquest").start()
    tables.settle()
    assert set(movers(room)) == {"standIn"}
    assert (usage(room)["replies"], usage(room)["fill"]) == ({"contextTooSmall": 1}, "context")
    assert "Tiny cannot read the whole game, so the house bot is playing for them." in lines(room)
