"""The ways of running the site that the manual and `deploy/` describe."""

import re
import subprocess
import sys

import httpx
import pytest

from tests.support.clients import Caller, Room
from tests.support.servers import ROOT, environment
from tests.support.services import eventually, free_port, is_listening


def test_the_manuals_uvicorn_command_serves_sockets_and_logs_no_code(folder):
    assert "\nwebsockets==" in (ROOT / "requirements.txt").read_text()
    command = re.search(r"`(uvicorn arcade[^`]+)`", (ROOT / "docs" / "operating.md").read_text())[1]
    port = free_port()
    with subprocess.Popen(
        [sys.executable, "-m", *command.split(), "--port", str(port)],
        env=environment(folder),
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as uvicorn:
        try:
            eventually(lambda: is_listening(port))
            caller = Caller(httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=90))
            room = Room.create(caller, game="connect-four", opponent="open")
            with room.socket() as socket:
                assert socket.receive()["view"]["room"]["status"] == "waiting"
        finally:
            uvicorn.terminate()
        assert "/api/rooms" not in uvicorn.stdout.read()


def test_a_running_process_serves_the_files_of_a_release_that_started_after_it(site, settings):
    script = settings.STATIC_ROOT.with_name("next-release") / "table.js"
    assert site.get("/static/next-release/table.js").status_code == 404
    script.parent.mkdir()
    script.write_text("export {};")
    served = site.get("/static/next-release/table.js")
    assert (served.text, "immutable" in served.headers["Cache-Control"]) == ("export {};", True)
    for outside in ("/static/%2e%2e/secret-key", "/static/next-release", "/static/" + "x" * 300):
        assert site.get(outside).status_code == 404


@pytest.mark.parametrize("unit", ["arcade-web@.service", "arcade-worker@.service"])
def test_a_unit_has_a_home_that_libpq_can_look_in(unit):
    lines = (ROOT / "deploy" / unit).read_text().splitlines()
    assert {"StateDirectory=arcade", "Environment=HOME=/var/lib/arcade"} <= set(lines)
