"""deploy/nginx.conf as it is, but for its ports and paths."""

import json
import shutil
import ssl
import subprocess
import threading
from contextlib import contextmanager
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.support.clients import Caller, Room, error_of
from tests.support.servers import Server, arcade
from tests.support.services import eventually, free_port, is_listening

CONFIG = Path(__file__).parents[2] / "deploy" / "nginx.conf"


@contextmanager
def nginx(folder, port, web_port, second_port=None):
    certify = (
        "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(
        [*certify.split(), "-keyout", "privkey.pem", "-out", "fullchain.pem"], cwd=folder, capture_output=True
    )
    site = CONFIG.read_text()
    for usual, here in {
        "listen 80;": f"listen 127.0.0.1:{free_port()};",
        "listen 443": f"listen 127.0.0.1:{port}",
        ":8001": f":{web_port}",
        ":8002": f":{second_port or free_port()}",  # Unless it is given, this one is down throughout.
        "/etc/ssl/arcade": str(folder),
        "/var/log/nginx": str(folder),
    }.items():
        assert usual in site
        site = site.replace(usual, here)
    scratch = "".join(
        f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid;\n"
        f"events {{}} http {{ access_log off; {scratch}\n{site} }}"
    )
    with subprocess.Popen(["nginx", "-e", folder / "error.log", "-c", folder / "nginx.conf"]) as process:
        try:
            eventually(lambda: is_listening(port))
            yield ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.kill()


@pytest.mark.skipif(not shutil.which("nginx"), reason="nginx is not installed")
def test_the_site_works_through_nginx(tmp_path):
    port = free_port()
    url = f"https://127.0.0.1:{port}"
    settings = {
        "ARCADE_URL": url,
        "ARCADE_PROXIES": "127.0.0.1",
        "ARCADE_OPEN_ROOMS": 1,
        "ARCADE_METRICS_TOKEN": "t",
    }
    assert arcade("check", "--deploy", "--fail-level", "WARNING", folder=tmp_path, **settings).returncode == 0
    with Server(tmp_path, **settings) as server, nginx(tmp_path, port, server.port) as trust:

        def visitor(address):
            return Caller(
                httpx.Client(base_url=url, transport=httpx.HTTPTransport(verify=trust, local_address=address))
            )

        ada = visitor("127.4.0.1")
        home = ada.get("/")
        assert (home.status_code, "max-age" in home.headers["Strict-Transport-Security"]) == (200, True)
        room = Room.create(ada, game="connect-four", opponent="open", config={"first": 0})
        forged = ada.request(
            "POST", "/api/rooms", json={"game": "war"}, headers={"X-Forwarded-For": "127.4.0.9"}
        )
        assert error_of(forged) == (429, "RATE_LIMITED")
        assert visitor("127.4.0.2").ok("POST", "/api/rooms", {"game": "war"})["url"].startswith(url)
        room.claim(), room.claim()
        room.start()
        socket_url = url.replace("https", "wss") + room.path("socket")
        with room.events() as frames, connect(socket_url, ssl=trust, origin=url, proxy=None) as socket:
            next(frames), socket.recv(30)
            room.seats[0].move()
            assert next(frames)[1]["state"]["seq"] == json.loads(socket.recv(30))["view"]["state"]["seq"] == 1
        assert error_of(ada.request("POST", "/api/rooms", content=b" " * 20000)) == (413, "BAD_REQUEST")
        assert ada.at(None, "t").get("/metrics").status_code == 404
        server.kill()
        down = room.get("view")
        assert (*error_of(down), down.headers["Retry-After"]) == (503, "RATE_LIMITED", "1")
    assert room.code not in (tmp_path / "arcade.log").read_text()


@contextmanager
def file_server(folder):
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


@pytest.mark.skipif(not shutil.which("nginx"), reason="nginx is not installed")
def test_a_script_that_only_the_upgraded_process_has_is_always_found(tmp_path):
    (tmp_path / "new" / "static").mkdir(parents=True)
    (tmp_path / "new" / "static" / "table.js").touch()
    port = free_port()
    with (
        file_server(tmp_path / "old") as old,
        file_server(tmp_path / "new") as new,
        nginx(tmp_path, port, old, new) as trust,
        httpx.Client(base_url=f"https://127.0.0.1:{port}", verify=trust) as client,
    ):
        assert {client.get("/static/table.js").status_code for _ in range(20)} == {200}
        assert client.get("/static/other.js").status_code == 404
