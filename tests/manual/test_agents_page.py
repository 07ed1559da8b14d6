"""The shell examples for models in docs/agents.md. tests/agents/test_manual.py runs its Python."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.hosted.fixtures import configure, provider  # noqa: F401
from tests.support.servers import ROOT, environment

PAGE = (ROOT / "docs/agents.md").read_text("utf-8")


def run_example(heading, folder, **variables):
    example = re.search(rf"# {heading}\n.*?```sh\n(.*?)```", PAGE, re.DOTALL)[1]
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    variables = environment(folder, PATH=path, no_proxy="127.0.0.1", **variables)
    ran = subprocess.run(["sh", "-euc", example], cwd=folder, env=variables, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


def test_a_model_on_curl_gets_the_line_that_is_printed(site, tmp_path):
    room = site.playing("connect-four", ["agent", "hosted"])
    with site.worker():
        printed = run_example(
            "A model on curl", tmp_path, ARCADE_SITE=site.url, ROOM=room.code, TOKEN=room.seats[0].token
        )
    assert printed.endswith(re.search(r"```text\n(.*?)```", PAGE, re.DOTALL)[1])


def test_a_model_plays_itself_at_two_temperatures(provider, tmp_path):  # noqa: F811
    run_example("Comparing models", tmp_path, ARCADE_LOCAL_URL=f"{provider.url}/v1")
    assert {(call.body["temperature"], call.body.get("seed")) for call in provider.calls} == {
        (0, None),
        (1, 7),
    }
    assert provider.calls[0].body["messages"][0]["content"].startswith("Play to win.")
