"""The wheel, alone in a new environment, far from the checkout."""

import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from uv import find_uv_bin

from games.registry import GAMES
from tests.support import servers
from tests.support.clients import Room

ROOT = Path(__file__).parent.parent
QUICK = {"speed": "instant", "botLevel": "low"}


def uv(*arguments):
    done = subprocess.run([find_uv_bin(), "--system-certs", *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def expect_a_whole_site(server):
    visitor = server.caller()

    def fetch(path, language="en"):
        response = visitor.client.get(path, headers={"Accept-Language": language})
        assert response.status_code == 200, path
        return response.text

    room = Room.create(visitor, game="connect-four", opponent="houseBot", config=QUICK)
    seat = room.claim()
    room.start()
    while (view := seat.ok("GET", "wait")["view"])["room"]["status"] != "finished":
        if view["legal"]:
            seat.move()

    pages = ["/", "/credits", "/api/docs", "/accounts/signup/", "/matches", f"/r/{room.code}"]
    pages.append(f"/matches/{view['room']['matchId']}")
    linked = {link for page in pages for link in re.findall(r'"(/(?:static|games)/[^"#]+)', fetch(page))}
    assert {Path(link).suffix for link in linked} >= {".css", ".js", ".svg"}
    for link in linked:
        fetch(link)
    assert visitor.get(f"/api/rooms/{room.code}/board.png").content.startswith(b"\x89PNG")
    assert "Правила" in fetch("/rules", "ru")
    for game in GAMES.values():
        assert game.name.text in fetch(f"/rules/{game.id}.md")
        assert game.translations("ru").gettext(game.name.text) in fetch(f"/rules/{game.id}", "ru")


def follow_the_tutorial(venv, monkeypatch):
    """Its first commands, with uv in place of pip, and then one of the new package's own tests."""
    monkeypatch.setenv("ARCADE_DATA_DIR", str(venv.parent / "data"))
    commands = re.search(r"```sh\n(.*?)```", (ROOT / "docs/adding-a-game.md").read_text("utf-8"), re.DOTALL)[
        1
    ]
    own_test = ["python", "-c", "from test_game import *; test_three_marks_in_a_line_win()"]
    for program, *arguments in [*map(str.split, commands.splitlines()), own_test]:
        if program == "pip":
            uv("pip", *arguments, "--python", venv)
        else:
            folder = "three-in-a-row/tests" if program == "python" else "."
            done = subprocess.run(
                [venv / "bin" / program, *arguments], cwd=folder, capture_output=True, text=True
            )
            assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    uv("build", "--wheel", "--python", sys.executable, "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_every_file_and_serves_a_whole_game_with_its_pages_art_rules_and_translations(
    wheel, tmp_path, monkeypatch
):
    sources = [
        path for top in ("accounts", "arcade", "games", "templates") for path in (ROOT / top).rglob("*.*")
    ]
    wanted = {
        re.sub("^templates/", "arcade/templates/", path.relative_to(ROOT).as_posix())
        for path in sources
        if "__pycache__" not in path.parts
    }
    with zipfile.ZipFile(wheel) as archive:
        assert wanted - set(archive.namelist()) == set()

    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    uv("venv", "--python", sys.executable, "venv")
    uv("pip", "install", "--python", "venv", "--constraints", ROOT / "requirements.txt", wheel)
    monkeypatch.setattr(servers, "MANAGE", [str(tmp_path / "venv" / "bin" / "arcade")])
    follow_the_tutorial(tmp_path / "venv", monkeypatch)
    with servers.Server(tmp_path / "data") as server:
        expect_a_whole_site(server)
        assert "three-in-a-row.action" in server.caller().get("/api/schema").text
