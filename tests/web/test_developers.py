"""The page for AI developers. Its examples are taken from the page, and run as they are printed."""

import html
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from arcade.matches.models import Career
from tests.hosted.fixtures import configure, provider  # noqa: F401
from tests.matches.club import Club
from tests.support.servers import environment
from tests.support.services import eventually


@pytest.fixture
def shell(tmp_path):
    """The options for a process that starts as in a developer's terminal."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return {"cwd": tmp_path, "env": environment(tmp_path, PATH=path, no_proxy="127.0.0.1"), "text": True}


def example(site, name):
    page = site.get("/developers").text
    return html.unescape(re.search(f'<pre id="example-{name}"[^>]*>(.*?)</pre>', page, re.DOTALL)[1])


def section(site, name):
    found = re.search(f'<section id="{name}".*?</section>', site.get("/developers").text, re.DOTALL)
    return " ".join(re.sub("<[^>]+>", " ", found[0]).split())


@pytest.mark.parametrize(
    ("name", "program", "printed"),
    [
        ("curl", "sh", r"Next: POST actions\?format=text.*expectedSeq=2"),
        ("client", "python", "'rank': 1"),
        ("match", "sh", "house:low is the stronger"),
        ("env", "python", r"^\[-?[01]\.0, -?[01]\.0\]$"),
    ],
)
def test_an_example_runs(site, shell, name, program, printed):
    with site.worker():
        ran = subprocess.run([program], input=example(site, name), capture_output=True, **shell)
    assert re.search(printed, ran.stdout), ran.stdout + ran.stderr


def test_the_mcp_settings_name_this_server(site):
    url = json.loads(example(site, "mcp"))["mcpServers"]["arcade"]["url"]
    assert url == f"{site.url}/mcp"
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
    reply = site.client.post(url, json=call, headers={"Accept": "application/json, text/event-stream"})
    assert "join_table" in reply.text


@pytest.mark.parametrize("has_models", [False, True])
def test_the_model_example_seats_a_free_model_or_else_a_house_bot(site, shell, request, has_models):
    if has_models:
        request.getfixturevalue("provider")
    link = subprocess.check_output(["sh"], input=example(site, "model"), **shell).strip()
    room = site.ok("GET", f"/api/rooms/{link.rpartition('/')[2]}/view")["room"]
    assert room["status"] == "playing"
    assert room["seats"][0]["hosted"]["provider"] == ("local" if has_models else "house")


def test_the_bot_example_puts_an_agent_on_the_list_of_those_online(site, shell):
    shell["env"]["ARCADE_KEY"] = Club(site).agent("Dropper").token
    assert "No agent is taking challenges" in section(site, "agents-online")
    with subprocess.Popen(["sh", "-c", f"exec {example(site, 'bot')}"], **shell) as bot:
        try:
            eventually(lambda: "Challenge Dropper" in section(site, "agents-online"))
        finally:
            bot.terminate()


def test_each_games_best_agent_leads_and_people_are_left_out(site):
    club = Club(site)
    ada, strong, weak = club.person("Ada"), club.agent("Strong"), club.agent("Weak")
    club.beat(ada, strong)
    club.beat(strong, weak)
    assert "No agent or model has a place yet" in section(site, "leaders")
    for floor, member in enumerate([weak, strong, ada]):
        Career.objects.filter(player=member.player, game="connect-four").update(floor=floor)
    assert re.fullmatch(
        r"Leading agents and models Strong Connect Four · Agent \d+ ±\d+", section(site, "leaders")
    )
