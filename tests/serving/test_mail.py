import email
import email.policy
import queue
import re
import socketserver
import threading
from contextlib import contextmanager

import httpx

from tests.support.servers import Server


@contextmanager
def mail_server():
    """Just enough SMTP. Gives its address, and a queue of the bodies that it is sent."""
    letters = queue.Queue()

    class Session(socketserver.StreamRequestHandler):
        def handle(self):
            self.wfile.write(b"220 ready\r\n")
            for command in self.rfile:
                if command.upper().startswith(b"DATA"):
                    self.wfile.write(b"354 go on\r\n")
                    letter = b"".join(iter(self.rfile.readline, b".\r\n"))
                    letters.put(email.message_from_bytes(letter, policy=email.policy.default).get_content())
                self.wfile.write(b"250 ok\r\n")

    with socketserver.TCPServer(("127.0.0.1", 0), Session) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"smtp://127.0.0.1:{server.server_address[1]}", letters
        server.shutdown()


def submit(client, path, **fields):
    page = client.get(path)
    return client.post(page.url, data={"csrfmiddlewaretoken": client.cookies["csrftoken"], **fields})


def test_with_a_mail_server_a_forgotten_password_is_reset_by_mail(folder):
    with mail_server() as (address, letters), Server(folder, ARCADE_MAIL_URL=address) as server:
        laptop, phone = (
            httpx.Client(base_url=server.url, follow_redirects=True, timeout=60) for _ in range(2)
        )
        submit(
            laptop, "/accounts/signup/", username="Ada", email="ada@example.org", password1="correct horse"
        )
        assert submit(laptop, re.search(r"http\S+/confirm-email/\S+", letters.get(timeout=30))[0]).is_success
        assert "ada@example.org" in laptop.get("/accounts/email/").text
        submit(phone, "/accounts/password/reset/", email="ADA@example.org")
        link = re.search(r"http\S+/reset/key/\S+", letters.get(timeout=30))[0]
        submit(phone, link, password1="battery staple", password2="battery staple")
        assert (
            submit(phone, "/accounts/login/", login="ada", password="battery staple").url.path
            == "/players/Ada"
        )
        assert laptop.get("/account").url.path == "/accounts/login/"
