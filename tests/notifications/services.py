"""A push service and a mail server, both on loopback."""

import email
import email.policy
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_encode
from py_vapid import Vapid


class PushService(ThreadingHTTPServer):
    """It also plays the browsers, and so can decrypt what it is sent."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _PushHandler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.requests, self.status = [], 201
        self.reached, self.may_answer = threading.Event(), threading.Event()
        self.may_answer.set()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def subscription(self, device):
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": urlsafe_base64_encode(point), "auth": urlsafe_base64_encode(self.auth)}
        return {"endpoint": f"{self.url}/{device}", **keys}

    def take(self):
        """The pushes since the last call, each with its `device` and the `key` that signed it."""
        requests, self.requests = self.requests, []
        pushes = []
        for path, authorization, body in requests:
            assert Vapid.verify(authorization)
            message = json.loads(http_ece.decrypt(body, private_key=self.key, auth_secret=self.auth))
            pushes.append(message | {"device": path[1:], "key": authorization.rpartition("k=")[2]})
        return pushes


class _PushHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.requests.append((self.path, self.headers["Authorization"], body))
        self.server.reached.set()
        self.server.may_answer.wait()
        self.send_response(self.server.status)
        self.send_header("Location", f"{self.server.url}/redirected")
        self.end_headers()

    def log_message(self, *_):
        pass


class Mailbox:
    """A handler for aiosmtpd."""

    def __init__(self):
        self.letters, self.reply = [], "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if self.reply.startswith("250"):
            self.letters.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return self.reply

    def take(self):
        letters, self.letters = self.letters, []
        return letters
