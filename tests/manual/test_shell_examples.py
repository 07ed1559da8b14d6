"""The shell examples in the pages for players and operators, run as they are printed."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from games.registry import GAMES
from tests.releases.playing import play
from tests.releases.write import Browser, against_bots
from tests.support.servers import ROOT, Server, environment
from tests.support.services import eventually

PAGES = ["fairness", "finding-a-game", "offline-tournaments", "operating", "results", "tournaments"]


def test_every_shell_example_succeeds(folder, tmp_path):
    with Server(folder, ARCADE_METRICS_TOKEN="a secret of some length") as server:
        owner = Browser(server).sign_up("Ada")
        key = owner.new_agent("Deep-Ada")
        room = against_bots(server.caller().at(None, key), GAMES["connect-four"], "agent")
        match = play(room.seats[0])["room"]["matchId"]
        eventually(lambda: owner.get(f"/api/matches/{match}").status_code == 200)
        league = {"name": "Friday", "game": "reversi", "format": "league"}
        variables = environment(
            folder,
            ARCADE_SITE=server.url,
            ARCADE_KEY=key,
            ARCADE_METRICS_TOKEN="a secret of some length",
            MATCH=match,
            TOURNAMENT=owner.ok("POST", "/api/tournaments", league)["id"],
            PATH=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            no_proxy="127.0.0.1",
        )
        for page in PAGES:
            examples = re.findall(
                r"```sh\n(.*?)```", (ROOT / f"docs/{page}.md").read_text("utf-8"), re.DOTALL
            )
            assert examples, page
            for example in examples:
                ran = subprocess.run(
                    ["sh", "-euc", example], cwd=tmp_path, env=variables, capture_output=True, text=True
                )
                if ran.returncode:
                    pytest.fail(f"{page}.md:\n{example}\n{ran.stdout}{ran.stderr}")

    assert "house:medium" in (tmp_path / "report.html").read_text("utf-8")
    assert (tmp_path / "restored" / "secret-key").read_text() == (folder / "secret-key").read_text()
