import uuid

import pytest
from django.contrib.auth.models import Group
from django.core.cache import cache

from accounts.models import User
from tests.matches.club import Club
from tests.support.clients import Caller

PASSWORD = "correct horse"


class Visitor(Caller):
    """A browser that also fills in forms."""

    def __init__(self, site, address=None):
        super().__init__(site.new_client(address))
        secret = uuid.uuid4().hex
        self.client.cookies.set("csrftoken", secret, domain="127.0.0.1")
        self.client.headers["X-CSRFToken"] = secret

    def submit(self, path, files=None, **fields):
        reply = self.client.post(path, data=fields, files=files)
        self.client.headers["X-CSRFToken"] = self.client.cookies["csrftoken"]  # Signing in changes it.
        return reply

    def sign_up(self, name, **more):
        return self.submit("/accounts/signup/", username=name, password1=PASSWORD, **more)

    def sign_in(self, name, password=PASSWORD):
        return self.submit("/accounts/login/", login=name, password=password)

    def sit(self, site, name="Ada", against="hosted", game="connect-four"):
        """A started room, with this browser in seat 0 by its cookie."""
        room = site.open(
            game, by=site.stranger(), seats=["human", against], config={"first": 0, "botLevel": "low"}
        )
        room.claim(by=self, kind="human", name=name)
        if against != "hosted":
            room.claim(by=site.stranger(), kind=against)
        room.start().seats[0] = self.at(room.code)
        return room


@pytest.fixture
def visitor(site):
    cache.clear()  # allauth counts tries there.
    return lambda address=None: Visitor(site, address)


@pytest.fixture
def member(visitor):
    def sign_up(name, moderator=False, admin=False):
        browser = visitor()
        assert browser.sign_up(name).status_code == 302
        User.objects.filter(username=name).update(is_staff=moderator or admin, is_superuser=admin)
        browser.user = User.objects.get(username=name)
        browser.player = browser.user.players.get()
        if moderator:
            browser.user.groups.add(Group.objects.get(name="Moderators"))
        return browser

    return sign_up


@pytest.fixture
def club(site):
    return Club(site)
