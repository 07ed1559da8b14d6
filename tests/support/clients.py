"""Callers of the HTTP API, for any server."""

import json
import uuid
from contextlib import contextmanager

from websockets.sync.client import connect

NAMES = ("Ada", "Boris", "Chen", "Dara", "Emil", "Fay", "Gus", "Hana")


def error_of(response):
    """The status and code of a refusal, which must have the common envelope."""
    body = response.json()
    assert set(body) == {"ok", "error", "view"}, body
    assert body["ok"] is False
    assert body["error"]["message"]
    return response.status_code, body["error"]["code"]


def message_of(response):
    return response.json()["error"]["message"]


class Caller:
    """A path with no leading slash is under the room's."""

    def __init__(self, client, code=None, token=None):
        self.client, self.code, self.token = client, code, token

    def at(self, code, token=None):
        return Caller(self.client, code, token)

    def path(self, path):
        return path if path.startswith("/") else f"/api/rooms/{self.code}/{path}"

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def request(self, method, path, headers=None, **arguments):
        return self.client.request(
            method, self.path(path), headers=self.headers | (headers or {}), **arguments
        )

    def get(self, path, **params):
        return self.request("GET", path, params=params or None)

    def post(self, path, body=None, **params):
        return self.request("POST", path, json=body, params=params or None)

    def ok(self, method, path, body=None, **params):
        response = self.request(method, path, json=body, params=params or None)
        assert response.is_success, response.text
        return response.json()

    def view(self, **params):
        return self.ok("GET", "view", **params)

    def act(self, action, seq=None, action_id=None, **params):
        seq = self.view()["state"]["seq"] if seq is None else seq
        body = {"actionId": action_id or uuid.uuid4().hex, "expectedSeq": seq, "action": action}
        return self.post("actions", body, **params)

    def move(self):
        """Make the first listed move."""
        view = self.view(moves=1)
        response = self.act(view["moves"][0], view["state"]["seq"])
        assert response.is_success, response.text
        return response.json()

    @contextmanager
    def events(self, **params):
        """An iterator of `(name, data)`, without the frames about presence unless `presence=True`."""
        skipped = () if params.pop("presence", False) else ("presence",)
        with self.client.stream("GET", self.path("events"), headers=self.headers, params=params) as response:
            assert response.status_code == 200, response.read()
            yield (frame for frame in _frames(response.iter_lines()) if frame[0] not in skipped)

    @contextmanager
    def socket(self, query="", **headers):
        url = f"{str(self.client.base_url).replace('http', 'ws')}{self.path('socket')}?{query}"
        if cookies := "; ".join(f"{cookie.name}={cookie.value}" for cookie in self.client.cookies.jar):
            headers["Cookie"] = cookies
        with connect(url, additional_headers=self.headers | headers, proxy=None) as connection:
            yield Socket(connection)


def _frames(lines):
    name = None
    for line in lines:
        if line.startswith("event: "):
            name = line.removeprefix("event: ")
        elif line.startswith("data: "):
            yield name, json.loads(line.removeprefix("data: "))


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def send(self, frame):
        self.connection.send(frame if isinstance(frame, str | bytes) else json.dumps(frame))

    def receive(self):
        """The next frame that is not about presence."""
        while (frame := json.loads(self.connection.recv(30)))["type"] == "presence":
            pass
        return frame

    def act(self, action, seq, action_id=None):
        self.send(
            {
                "type": "action",
                "actionId": action_id or uuid.uuid4().hex,
                "expectedSeq": seq,
                "action": action,
            }
        )


class Room(Caller):
    """A spectator, who also knows the room's `host` and its claimed `seats`."""

    @classmethod
    def create(cls, creator, **body):
        created = creator.ok("POST", "/api/rooms", body)
        room = cls(creator.client, created["code"])
        room.host = creator.at(room.code, created["hostToken"])
        room.seats = {}
        return room

    def claim(self, by=None, **body):
        by = by or self
        body = {"kind": "agent", "name": NAMES[len(self.seats)], **body}
        claimed = by.at(self.code, by.token).ok("POST", "claim", body)
        self.seats[claimed["seat"]] = by.at(self.code, claimed["token"])
        return self.seats[claimed["seat"]]

    def start(self):
        for seat in self.seats.values():
            seat.ok("POST", "ready")
        self.host.ok("POST", "start")
        return self

    def asked(self):
        """The first seat that is being asked."""
        return self.seats[self.view()["room"]["waitingOn"][0]]
