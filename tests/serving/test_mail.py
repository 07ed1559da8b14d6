"""Mail, through a real SMTP server that wants TLS and a password."""

import email
import email.policy
import queue
import re
import socket
import ssl
from contextlib import contextmanager
from urllib.parse import quote

import httpx
import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from django.core.mail import send_mail
from pydantic import AnyUrl

from accounts import mail
from arcade.mail_settings import mail_settings
from tests.support.servers import Server

USER, SECRET = "arcade@example.org", "p@ss/w#rd+ 1%"
PASSWORD = "correct horse"
SCHEMES = ["smtp+tls", "smtp+ssl"]


class Mailbox:
    def __init__(self):
        self.letters, self.sign_ins, self.accepting = queue.Queue(), [], True

    def authenticate(self, server, session, envelope, mechanism, given):
        self.sign_ins.append(given)
        right = (given.login.decode(), given.password.decode()) == (USER, SECRET)
        return AuthResult(success=right and self.accepting, handled=False)

    async def handle_DATA(self, server, session, envelope):
        if not session.authenticated:
            return "530 Sign in first"
        letter = email.message_from_bytes(envelope.content, policy=email.policy.default)
        self.letters.put((envelope.rcpt_tos[0], letter.get_content()))
        return "250 OK"

    def link_for(self, address):
        """The link in the next letter, which must be to that address."""
        to, text = self.letters.get(timeout=30)
        assert to == address
        return re.search(r"http\S+/accounts/\S+", text)[0]


@pytest.fixture
def authority(tmp_path, monkeypatch):
    """A certificate authority that this process and its children trust."""
    trusted = trustme.CA()
    trusted.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    return trusted


@contextmanager
def mail_server(scheme, certificate):
    """With no certificate it offers no TLS."""
    mailbox, tls = Mailbox(), {}
    if certificate:
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        certificate.configure_cert(context)
        tls = {"ssl_context" if scheme == "smtp+ssl" else "tls_context": context}
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = Controller(
        mailbox,
        "127.0.0.1",
        port,
        ready_timeout=30,
        authenticator=mailbox.authenticate,
        auth_require_tls=False,
        **tls,
    )
    server.start()
    mailbox.url = f"{scheme}://{quote(USER, safe='')}:{quote(SECRET, safe='')}@127.0.0.1:{port}"
    try:
        yield mailbox
    finally:
        server.stop()


@pytest.fixture
def send(settings):
    def send_through(url):
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        for name, value in mail_settings(AnyUrl(url)).items():
            setattr(settings, name, value)
        with mail.logging_failures():
            send_mail("Hello", "Привет", "arcade@example.org", ["ada@example.org"])

    return send_through


@pytest.mark.parametrize("scheme", SCHEMES)
def test_mail_goes_over_tls_with_a_password_and_a_wrong_one_is_logged(authority, send, scheme, caplog):
    with mail_server(scheme, authority.issue_cert("127.0.0.1")) as mailbox:
        send(mailbox.url)
        to, text = mailbox.letters.get_nowait()
        assert (to, text.strip()) == ("ada@example.org", "Привет")
        with pytest.raises(mail.NotSent):
            send(mailbox.url.replace("rd%2B", "rd"))
    assert "SMTPAuthenticationError 535" in caplog.text


@pytest.mark.parametrize("scheme", SCHEMES)
@pytest.mark.parametrize("fault", ["unknown authority", "another host", "no TLS"])
def test_no_password_goes_to_a_server_that_cannot_prove_its_name(authority, send, scheme, fault, caplog):
    certificates = {
        "unknown authority": trustme.CA().issue_cert("127.0.0.1"),
        "another host": authority.issue_cert("mail.example.org"),
    }
    with mail_server(scheme, certificates.get(fault)) as mailbox, pytest.raises(mail.NotSent):
        send(mailbox.url)
    assert not mailbox.sign_ins
    assert ("certificate was refused" in caplog.text) == (fault in certificates)


def test_a_mail_url_without_a_port_gets_its_schemes_usual_one():
    urls = (AnyUrl(f"{scheme}://mail.example.org") for scheme in ["smtp", *SCHEMES])
    assert [mail_settings(url)["EMAIL_PORT"] for url in urls] == [25, 587, 465]


@pytest.mark.parametrize(
    ("url", "advice"),
    [
        ("smtp://ada:secret@mail.example.org", "unencrypted"),
        ("smtp+tls://ada:123/secret@mail.example.org", "%2F"),
        ("smtp+tls://ada:пароль@mail.example.org", "ASCII"),
    ],
)
def test_a_mail_url_that_is_unsafe_or_cannot_work_stops_the_server(url, advice):
    with pytest.raises(SystemExit, match=advice):
        mail_settings(AnyUrl(url))


def submit(client, path, **fields):
    page = client.get(path)
    return client.post(page.url, data={"csrfmiddlewaretoken": client.cookies["csrftoken"], **fields})


def test_only_a_confirmed_address_resets_a_password_and_no_form_tells_which_are_known(folder, authority):
    with (
        mail_server("smtp+tls", authority.issue_cert("127.0.0.1")) as mailbox,
        Server(folder, ARCADE_MAIL_URL=mailbox.url) as server,
    ):
        ada, eve, phone = (
            httpx.Client(base_url=server.url, follow_redirects=True, timeout=60) for _ in range(3)
        )

        def sign_up(client, name, address):
            return submit(client, "/accounts/signup/", username=name, email=address, password1=PASSWORD)

        def ask_for_reset(address):
            page = submit(phone, "/accounts/password/reset/", email=address)
            return page.url.path, "could not be sent" in page.text

        # Ada mistypes her address. Whoever gets the link can neither confirm it nor reset her password.
        sign_up(ada, "Ada", "typo@example.org")
        stray = mailbox.link_for("typo@example.org")
        assert eve.get(stray).url.path == "/accounts/login/"
        assert sign_up(eve, "Eve", "TYPO@example.org").url.path == "/players/Eve"
        mailbox.link_for("typo@example.org")
        assert submit(eve, stray).status_code == 404
        assert ask_for_reset("typo@example.org") == ask_for_reset("nobody@example.org")

        # She corrects it while the mail server is failing, and then sends the link again.
        change = {"email": "ada@example.org", "action_add": ""}
        assert "not your password" in submit(ada, "/accounts/email/", password="wrong", **change).text
        mailbox.accepting = False
        failed = submit(ada, "/accounts/email/", password=PASSWORD, **change).text
        assert re.findall(r'class="notice (\w+)', failed) == ["bad"]
        exported = ada.get("/account/export.json").json()["account"]["mailAddresses"]
        assert exported == [{"address": "ada@example.org", "confirmed": False}]
        mailbox.accepting = True
        sent_again = submit(ada, "/accounts/email/", password=PASSWORD, **change).text
        assert ("ada@example.org" in sent_again, "already associated" in sent_again) == (True, False)
        for said in ("on its way", "a moment ago"):
            assert said in submit(ada, "/accounts/email/", email="ada@example.org", action_send="").text
        submit(ada, mailbox.link_for("ada@example.org"))
        assert "Confirmed" in submit(ada, "/accounts/email/", email="ada@example.org", action_remove="").text

        assert "on its way" in submit(eve, "/accounts/email/", password=PASSWORD, **change).text
        mailbox.link_for("ada@example.org")
        mailbox.accepting = False
        told_of_failure = ("/accounts/password/reset/", True)
        assert ask_for_reset("ada@example.org") == ask_for_reset("nobody@example.org") == told_of_failure
        mailbox.accepting = True

        ask_for_reset("ADA@example.org")
        link = mailbox.link_for("ada@example.org")
        submit(phone, link, password1="battery staple", password2="battery staple")
        signed_in = submit(phone, "/accounts/login/", login="ada", password="battery staple")
        assert signed_in.url.path == "/players/Ada"
        assert ada.get("/account").url.path == "/accounts/login/"
        assert mailbox.letters.empty()
