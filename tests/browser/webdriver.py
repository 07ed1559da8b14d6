"""Firefox and WebKit, as Debian packages them, behind the few WebDriver commands that the tests need.

Playwright drives only its own builds of these browsers, and Debian has no geckodriver for Selenium. Firefox
takes WebDriver's commands directly on its Marionette socket, and WebKit takes them over HTTP.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress

import httpx
import pytest

PATIENCE_SECONDS = 120

FIREFOX_PREFERENCES = {
    "marionette.port": 0,
    # Marionette itself turns off updates and telemetry. With no proxy and no DNS, nothing else gets out.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    # Spare processes only cost CPU time here.
    "dom.ipc.processPrelaunch.enabled": False,
}

_CENTRE = """const [selector, text] = arguments;
    const nameOf = (element) => (element.getAttribute("aria-label") ?? element.textContent).trim();
    const found = [...document.querySelectorAll(selector)].find((one) => nameOf(one).startsWith(text));
    if (!found || document.fonts.status !== "loaded") return null;
    found.scrollIntoView({ block: "nearest" });
    const centre = () => {
        const { x, y, width, height } = found.getBoundingClientRect();
        return [Math.round(x + width / 2), Math.round(y + height / 2)];
    };
    const before = centre();
    return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))).then(() => {
        const control = found.closest("button, [role=button]") ?? found;
        const isStill = String(centre()) === String(before);
        return isStill && control.contains(document.elementFromPoint(...before)) && before;
    });"""
"""Gives the point at which to click an element, if it is standing still and nothing covers it."""


def until(condition, what):
    """The first true value of `condition`."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}"
        time.sleep(0.05)
    return value


class Browser:
    """`send` takes a command by its path in the WebDriver standard."""

    def __init__(self, send):
        self.send = send

    def go(self, url):
        self.send("url", {"url": url})

    def run(self, script, *arguments):
        return self.send("execute/sync", {"script": script, "args": list(arguments)})

    def click(self, selector, text=""):
        """Press the mouse on the first match whose name starts with `text`, once nothing covers it."""
        x, y = until(lambda: self.run(_CENTRE, selector, text), f"{selector} {text}")
        steps = [
            {"type": "pointerMove", "x": x, "y": y, "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self.send("actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})


@contextmanager
def _running(command, folder, environment=None, **options):
    """A program with `folder` as its home. It is ended together with its child processes."""
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8", **(environment or {})}
    with (folder / "output.log").open("a") as log:
        options = {"stdout": log, "stderr": log, **options}
        with subprocess.Popen(command, env=environment, start_new_session=True, **options) as process:
            try:
                yield process
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def firefox(folder):
    commands = {
        "session": "NewSession",
        "url": "Navigate",
        "execute/sync": "ExecuteScript",
        "actions": "PerformActions",
    }
    preferences = (
        f'user_pref("{name}", {json.dumps(value)});\n' for name, value in FIREFOX_PREFERENCES.items()
    )
    (folder / "user.js").write_text("".join(preferences))
    command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", str(folder)]
    # A released Firefox obeys services.settings.server only with this variable.
    environment = {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1", "MOZ_CRASHREPORTER_DISABLE": "1"}
    with _running(command, folder, environment), ExitStack() as stack:
        port_file = folder / "MarionetteActivePort"
        port = until(lambda: port_file.exists() and port_file.read_text(), "Firefox to start")
        connection = stack.enter_context(socket.create_connection(("127.0.0.1", int(port)), PATIENCE_SECONDS))
        replies = stack.enter_context(connection.makefile("rb"))

        def receive():
            """A message is its length, a colon and its JSON."""
            length = b""
            while (character := replies.read(1)).isdigit():
                length += character
            assert length, "Firefox has stopped"
            return json.loads(replies.read(int(length)))

        def send(path, body):
            message = json.dumps([0, 1, f"WebDriver:{commands[path]}", body]).encode()
            connection.sendall(b"%d:%s" % (len(message), message))
            _, _, error, result = receive()
            assert not error, error
            return result.get("value")

        receive()  # Marionette speaks first, to name its version.
        send("session", {})
        yield Browser(send)


@contextmanager
def webkit(folder):
    with ExitStack() as stack:
        screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1100x24"]
        xvfb = stack.enter_context(_running(screen, folder, stdout=subprocess.PIPE))
        stack.callback(xvfb.wait)
        stack.callback(xvfb.terminate)  # Xvfb removes its socket only if it is asked to stop.
        display = int(xvfb.stdout.readline())
        with socket.create_server(("127.0.0.1", 0)) as unused:
            port = unused.getsockname()[1]
        environment = {"DISPLAY": f":{display}", "NO_AT_BRIDGE": "1", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        stack.enter_context(_running(["WebKitWebDriver", f"--port={port}"], folder, environment))
        client = stack.enter_context(
            httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE_SECONDS, trust_env=False)
        )

        def is_listening():
            with suppress(httpx.ConnectError):
                return client.get("status").is_success

        def send(path, body):
            reply = client.post(path, json=body)
            assert reply.is_success, reply.text
            return reply.json()["value"]

        until(is_listening, "WebKit's driver to start")
        session = send("session", {"capabilities": {}})
        client.base_url = client.base_url.join(f"session/{session['sessionId']}")
        yield Browser(send)
