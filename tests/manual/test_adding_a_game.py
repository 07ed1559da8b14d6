"""The examples of docs/adding-a-game.md, and the package that `arcade new-game` writes."""

import re
import sys
from importlib import import_module
from pathlib import Path

import pytest

from arcade.authoring import check_game, new_game
from arcade.authoring.starter.game import GAME as STARTER
from games import checks
from games.defaults import search
from games.registry import GAMES
from tests.outside import high_card
from tests.outside.test_broken_games import leaves_a_seat_with_no_move
from tests.support.servers import ROOT

PAGE = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)


FIRST_GAME, SECRET_GAME, LAWS, *REPLACEMENTS = blocks("python")


def test_the_tutorial_shows_the_very_games_that_are_tested():
    files = new_game.package_files("three-in-a-row")
    assert files["arcade_three_in_a_row/game.py"] == FIRST_GAME
    assert len(FIRST_GAME.splitlines()) <= 65
    assert blocks("toml")[0] in files["pyproject.toml"]
    assert Path(high_card.__file__).read_text("utf-8") == SECRET_GAME


def test_the_game_with_secrets_keeps_the_contract(monkeypatch):
    """The Hard search would take most of the time, and differs from Medium's only in its counts."""
    monkeypatch.setitem(search._EFFORTS, "high", search._EFFORTS["medium"])
    checks.check_game(high_card.GAME)


def test_the_first_game_keeps_the_contract_with_every_default_replaced(tmp_path, monkeypatch):
    keywords = "prompts on_timeout options choices describe marks hints event apply narrate bot explain judge"
    own = ", ".join(f"{name}={name}" for name in [*keywords.split(), "awards", "report", "picture"])
    rules, definition = FIRST_GAME.split("GAME = ")
    definition = re.sub(r"    (options|apply)=.*\n", "", definition).rstrip(")\n") + f"\n    {own},\n)"
    (tmp_path / "replaced.py").write_text(
        "\n".join([rules, *REPLACEMENTS, f"GAME = {definition}", LAWS]), "utf-8"
    )
    (tmp_path / "locale").mkdir()
    (tmp_path / "locale" / "ru.po").write_text(blocks("po")[0], "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    try:
        replaced = import_module("replaced")
        replaced.test_the_game_keeps_the_contract()
    finally:
        sys.modules.pop("replaced", None)
    assert replaced.GAME.bot is replaced.bot
    assert replaced.GAME.reader("ru").read(replaced.GAME.name) == "Крестики-нолики"
    assert replaced.GAME.reader("ru").read(STARTER.describe(None, STARTER.types.action(cell=5))) == "Клетка 5"


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("name", ["nim", "my_game", "class", "json", "go-9"])
def test_a_new_game_has_the_id_of_its_folder_whatever_python_calls_that_word(here, name):
    assert new_game.main([name]) == 0
    (source,) = (here / name).glob("arcade_*/game.py")
    assert f'id="{name}"' in source.read_text("utf-8")
    files = [path for path in (here / name).rglob("*") if path.is_file()]
    assert not [path for path in files if re.search("three.in.a.row", path.read_text("utf-8"), re.I)]


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        *(
            (name, "cannot be a game's id")
            for name in ("My Game", "../up", "a/b", "9go", "игра", "", "x" * 33)
        ),
        ("war", "is taken by the game War"),
        ("connectfour", "is taken by the game Connect Four"),
        ("site", "is reserved"),
    ],
)
def test_a_bad_name_is_refused_and_nothing_is_written(here, capsys, name, reason):
    assert new_game.main([name]) == 1
    assert reason in capsys.readouterr().err
    assert list(here.iterdir()) == []


def test_a_folder_is_never_overwritten(here, capsys):
    (here / "nim").mkdir()
    (here / "nim" / "README.md").write_text("Mine")
    assert new_game.main(["nim"]) == 1
    assert "exists already" in capsys.readouterr().err
    assert [path.read_text() for path in (here / "nim").iterdir()] == ["Mine"]


def test_check_game_fails_for_a_game_that_is_missing_or_broken(capsys, monkeypatch):
    assert check_game.main(["nim"]) == 1
    assert "Install its package first" in capsys.readouterr().err
    monkeypatch.setitem(GAMES, "broken", leaves_a_seat_with_no_move())
    assert check_game.main(["broken"]) == 1
    assert "FAIL" in capsys.readouterr().out
