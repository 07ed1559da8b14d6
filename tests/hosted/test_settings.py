"""The operator's settings."""

import re
from pathlib import Path

import pytest

from arcade.hosted import seat_offers
from arcade.hosted.llm import settings
from tests.support.servers import arcade


def test_no_model_is_offered_by_default_whatever_keys_are_lying_about(configure):
    configure(ANTHROPIC_API_KEY="not-for-arcade", OPENAI_API_KEY="not-for-arcade")
    assert [provider["id"] for provider in seat_offers.offers()["providers"]] == ["house"]


@pytest.mark.parametrize(
    ("change", "left", "why"),
    [
        ({"ARCADE_MODEL_TOTAL_USD": ""}, ["local"], "set ARCADE_MODEL_TOTAL_USD"),
        ({"ARCADE_OPENAI_KEY": ""}, ["anthropic", "local"], "ARCADE_OPENAI_KEY is not set"),
        ({"ARCADE_LOCAL_KEY": "key"}, ["anthropic", "openai"], "price=INPUT/OUTPUT"),
        ({"ARCADE_MODELS": "anthropic/unheard-of"}, [], "price=INPUT/OUTPUT"),
    ],
)
def test_a_paid_model_is_off_without_a_key_a_price_and_every_cap(
    provider, configure, caplog, change, left, why
):
    configure(**change)
    assert [model.provider.id for model in seat_offers.available().values()] == left
    assert why in caplog.text


def test_a_server_with_a_key_can_be_declared_free(provider, configure):
    configure(ARCADE_MODELS='Local/big name="Big One" price=0/0 schema=off', ARCADE_LOCAL_KEY="key")
    model = seat_offers.available()["local/big"]
    assert (model.name, model.free, model.notes.schema) == ("Big One", True, False)
    assert "key" not in repr(model).replace("tokens", "")


@pytest.mark.parametrize(
    ("name", "value", "named"),
    [
        ("ARCADE_MODELS", "gpt-5", "ARCADE_MODELS: expected PROVIDER/MODEL"),
        ("ARCADE_MODELS", "house/baseline-bot", "ARCADE_MODELS: expected PROVIDER/MODEL"),
        ("ARCADE_MODELS", "openai/x colour=red", "ARCADE_MODELS: openai/x: it can take only name="),
        ("ARCADE_MODELS", "openai/x price=3", "ARCADE_MODELS: openai/x: price"),
        ("ARCADE_MODELS", "openai/x efforts=huge", "ARCADE_MODELS: openai/x: efforts"),
        ("ARCADE_MODELS", 'openai/x name="Open', "ARCADE_MODELS: No closing quotation"),
        ("ARCADE_MODELS", "ollama/x", "ARCADE_OLLAMA_URL: expected the address"),
        ("ARCADE_LOCAL_URL", "localhost:11434", "ARCADE_LOCAL_URL: "),
        ("ARCADE_OPENAI_KEY", "two\nlines", "ARCADE_OPENAI_KEY: a key has no spaces"),
        ("ARCADE_MODEL_DAILY_USD", "-1", "ARCADE_MODEL_DAILY_USD: "),
        ("ARCADE_MODEL_SEAT_USD", "nan", "ARCADE_MODEL_SEAT_USD: "),
    ],
)
def test_a_bad_value_is_named_in_one_line(provider, configure, name, value, named):
    configure(**{name: value})
    with pytest.raises(SystemExit) as stopped:
        seat_offers.available()
    assert str(stopped.value).startswith(named)
    assert "\n" not in str(stopped.value)


def test_a_bad_value_stops_the_start(tmp_path):
    result = arcade("serve", "--port", 0, folder=tmp_path, ARCADE_MODEL_CALLS="many")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert result.stderr.startswith("ARCADE_MODEL_CALLS: ")


def test_the_manual_has_every_setting():
    manual = (Path(__file__).parents[2] / "docs" / "models.md").read_text()
    names = re.findall(r'"(ARCADE_[A-Z_]+)"', Path(settings.__file__).read_text())
    notes = (f"{note}{'.' if note == 'extra' else '='}" for note in settings.Notes.__dataclass_fields__)
    for name in (*names, *notes):
        assert f"`{name}" in manual
