"""A refusal's `message` is always English. A reader of another language also gets `localMessage`."""

import re

import pytest

RUSSIAN = re.compile("[а-я]{3}")


def in_russian(caller, path, body):
    return caller.request("POST", path, headers={"Accept-Language": "ru"}, json=body).json()["error"]


def test_a_rule_error_is_translated_over_http_and_over_the_socket(site):
    rival, action = site.playing().seats[1], {"type": "drop", "column": 0}
    english = rival.act(action).json()["error"]
    assert set(english) == {"code", "message"}
    russian = in_russian(rival, "actions", {"actionId": "a", "expectedSeq": 0, "action": action})
    assert russian.items() > english.items()
    assert RUSSIAN.search(russian["localMessage"])
    with rival.socket("lang=ru") as socket:
        socket.act(action, 0)
        while (frame := socket.receive())["type"] != "result":
            pass
    assert frame["error"] == russian


def test_the_language_that_a_browser_has_chosen_outranks_its_header(site):
    browser = site.browser().at(site.playing().code)
    browser.client.cookies.set("django_language", "ru", domain="127.0.0.1")
    error = browser.request("POST", "chat", headers={"Accept-Language": "en"}, json={"text": "Hi"}).json()[
        "error"
    ]
    assert error["localMessage"] == "Писать могут только игроки, а зрители читают"


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("name", {"name": "sk-abcdefghijklmnop1234"}),
        ("name", {"name": "\u202e"}),
        ("name", {"name": "x" * 41}),
        ("chat", {"text": "\u202e"}),
        ("chat", {"text": "ab " * 100}),
    ],
)
def test_what_is_wrong_with_typed_text_is_translated(site, path, body):
    error = in_russian(site.open().claim(), path, body)
    assert error["message"].startswith("Malformed request: ")
    assert RUSSIAN.search(error["localMessage"])
    assert "Malformed" not in error["localMessage"]
