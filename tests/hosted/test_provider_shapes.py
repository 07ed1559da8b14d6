"""The shapes of reply and error that the providers document, read through their real SDKs."""

import asyncio
import os
from email.utils import formatdate
from time import time

import pytest

from arcade.hosted.llm import settings
from arcade.hosted.llm.calls import Prompt, Tokens
from arcade.hosted.llm.providers import ProviderClient
from tests.hosted import provider as mock
from tests.hosted.provider import body

USED = Tokens(1000, 100)
FREE = Tokens()


def call(provider, name, reply, words=1):
    provider.script.append(reply)
    model = settings.parse_model(f"{name}/any", {})
    prompt = Prompt(rules="word " * words, position="", schema={}, listed_moves_schema={})

    async def once():
        deadline = asyncio.get_running_loop().time() + 600
        return await ProviderClient(model.provider).call(model, "standard", prompt, deadline)

    return asyncio.run(once())


def anthropic_error(status, kind, message="No."):
    return body(status, {"type": "error", "error": {"type": kind, "message": message}})


def anthropic_stop(reason):
    usage = {"input_tokens": 1000, "output_tokens": 100, "cache_read_input_tokens": None}
    return body(200, {"type": "message", "content": [], "stop_reason": reason, "usage": usage})


def openai_error(status, code, message="No."):
    return body(status, {"error": {"message": message, "type": "invalid_request_error", "code": code}})


def choice(finish="stop", usage=None, **fields):
    usage = usage or {"prompt_tokens": 1000, "completion_tokens": 100, "prompt_tokens_details": None}
    return body(200, {"choices": [{"finish_reason": finish, **fields}], "usage": usage})


SHAPES = [
    ("anthropic", anthropic_error(400, "invalid_request_error"), "rejected", FREE),
    (
        "anthropic",
        anthropic_error(400, "invalid_request_error", "Your credit balance is too low"),
        "refused",
        FREE,
    ),
    ("anthropic", anthropic_error(401, "authentication_error"), "refused", FREE),
    ("anthropic", anthropic_error(402, "billing_error"), "refused", FREE),
    ("anthropic", anthropic_error(403, "permission_error"), "rejected", FREE),
    ("anthropic", anthropic_error(404, "not_found_error"), "refused", FREE),
    ("anthropic", anthropic_error(413, "request_too_large"), "rejected", FREE),
    ("anthropic", anthropic_error(429, "rate_limit_error"), "rateLimited", FREE),
    ("anthropic", anthropic_error(500, "api_error"), "providerError", FREE),
    ("anthropic", anthropic_error(504, "timeout_error"), "timeout", None),
    ("anthropic", anthropic_error(529, "overloaded_error"), "providerError", FREE),
    ("anthropic", anthropic_error(200, "overloaded_error"), "providerError", FREE),
    ("anthropic", anthropic_stop("refusal"), "declined", USED),
    ("anthropic", anthropic_stop("model_context_window_exceeded"), "truncated", USED),
    ("anthropic", anthropic_stop("schema_enforcement_failed"), "unparsable", USED),
    ("openai", openai_error(400, "invalid_prompt"), "rejected", FREE),
    ("openai", openai_error(400, "context_length_exceeded"), "contextTooSmall", FREE),
    ("openai", openai_error(404, "model_not_found"), "refused", FREE),
    ("openai", openai_error(429, "insufficient_quota"), "refused", FREE),
    ("openai", choice(message={"content": None, "refusal": "I cannot."}), "declined", USED),
    ("openai", choice("content_filter"), "declined", USED),
    ("openai", choice("length", message={"content": None}), "truncated", USED),
    # OpenRouter
    ("local", openai_error(200, 502), "providerError", FREE),
    ("local", openai_error(200, 429), "rateLimited", FREE),
    ("local", openai_error(200, 402), "refused", FREE),
    ("local", openai_error(403, 403), "rejected", FREE),
    (
        "local",
        choice("error", message={"content": mock.answer()}, error={"code": 502}),
        "providerError",
        USED,
    ),
    # Gemini, llama.cpp and a server that is simply broken
    ("local", body(400, [{"error": {"code": 400, "message": "API key not valid."}}]), "refused", FREE),
    (
        "local",
        body(400, {"error": {"code": 400, "type": "exceed_context_size_error"}}),
        "contextTooSmall",
        FREE,
    ),
    ("local", body(200, {"choices": []}), "providerError", None),
]


@pytest.mark.parametrize(("name", "reply", "outcome", "billed"), SHAPES)
def test_each_failure_is_told_apart_and_billed_as_it_should_be(provider, name, reply, outcome, billed):
    result = call(provider, name, reply)
    assert (result.failure, result.tokens) == (outcome, billed)


@pytest.mark.parametrize(
    "reply",
    [
        choice(message={"content": "move", "reasoning_content": "draft"}),
        choice(message={"content": [{"type": "thinking", "thinking": []}, {"type": "text", "text": "move"}]}),
        choice(message={"content": "move"}, usage={"prompt_tokens": None}),
    ],
)
def test_the_answer_is_read_apart_from_thinking_and_whatever_the_counts(provider, reply):
    result = call(provider, "local", reply)
    assert (result.failure, result.text) == (None, "move")


def test_retry_after_is_read_as_seconds_or_as_a_date(provider):
    def pause(value):
        return call(provider, "anthropic", body(529, {}, retry_after=value)).retry_after

    assert (pause("7"), pause("-1"), pause("soon")) == (7, 0, None)
    assert pause(formatdate(time() + 86_400, usegmt=True)) == pytest.approx(86_400, abs=3600)


@pytest.mark.parametrize(
    ("counted", "cut"), [(2050, True), (4096, True), (4000, False), (5500, False), (0, False)]
)
def test_a_prompt_count_that_is_too_low_means_that_the_prompt_was_cut(provider, counted, cut):
    reply = call(provider, "local", mock.text("move", prompt_tokens=counted), words=4500)
    assert reply.failure == ("contextTooSmall" if cut else None)


@pytest.mark.parametrize("name", ["anthropic", "openai", "local"])
def test_nothing_that_the_shell_holds_for_an_sdk_is_sent(provider, configure, name):
    headers = "authorization: Bearer from-shell\nX-Api-Key: from-shell\nX-Gateway-Key: from-shell"
    plain = ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_PROFILE", "ANTHROPIC_BASE_URL"]
    plain += ["OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENAI_BASE_URL"]
    configure(ANTHROPIC_CUSTOM_HEADERS=headers, OPENAI_CUSTOM_HEADERS=headers, ARCADE_LOCAL_KEY=mock.KEY)
    configure(**dict.fromkeys(plain, "from-shell"))
    assert call(provider, name, "move").text == "move"
    assert "from-shell" not in str(provider.calls[0].headers)
    assert mock.KEY in str(provider.calls[0].headers)
    assert os.environ["OPENAI_API_KEY"] == "from-shell", "A Python player may need it"
