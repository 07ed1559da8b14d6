import re

import pytest
from aiosmtpd.controller import Controller
from allauth.account.models import EmailAddress

from arcade.matchmaking import game_events
from arcade.notifications import jobs
from tests.matches.club import Club
from tests.notifications.services import Mailbox, PushService
from tests.support.services import free_port
from tests.web.pages import submit


@pytest.fixture
def pushes(settings):
    with PushService() as service:
        settings.ARCADE_PUSH_SERVICES = [re.escape(service.url)]
        yield service
        service.shutdown()


@pytest.fixture
def mailbox(site, settings):
    site.get("/credits")  # The site's addresses must not be loaded under this test's settings.
    server = Controller(Mailbox(), hostname="127.0.0.1", port=free_port())
    server.start()
    settings.ARCADE_MAIL, settings.EMAIL_HOST, settings.EMAIL_PORT = True, server.hostname, server.port
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    yield server.handler
    server.stop()


@pytest.fixture
def club(site, frozen):
    return Club(site)


@pytest.fixture
def subscriber(club, pushes, mailbox):
    """Makes an account with a confirmed address, and turns on its mail and its pushes."""

    def make(name, language="en"):
        person = club.person(name)
        person.client.headers["Accept-Language"] = language
        EmailAddress.objects.create(user=person.player.owner, email=f"{name}@example.org", verified=True)
        submit(person, "/account/notifications", turn="push-on", **pushes.subscription(name))
        submit(person, "/account/notifications", turn="mail-on")
        return person

    return make


@pytest.fixture
def wait(site):
    """Lets that many seconds pass, with the periodic jobs running twice before and after."""

    def run_jobs():
        for _ in range(2):
            game_events.announce_changed_rooms()
            jobs.collect_notices()
            jobs.send_pushes()
            jobs.send_letters()

    def wait(seconds):
        run_jobs()
        site.pass_time(seconds)
        run_jobs()

    return wait
