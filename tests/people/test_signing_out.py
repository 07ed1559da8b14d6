"""What a browser had open stops being its seat's once its sign-in is over."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib.sessions.models import Session
from websockets.exceptions import ConnectionClosed

from accounts.models import User
from arcade.live import feeds, sign_ins
from tests.people.conftest import PASSWORD
from tests.support.clients import error_of
from tests.support.services import eventually


@pytest.fixture
def ada(member):
    return member("Ada")


@pytest.fixture
def phone(ada, visitor):
    browser = visitor()
    browser.sign_in("Ada")
    return browser


@pytest.fixture
def room(site, ada):
    return ada.sit(site, against="agent", game="war")


@pytest.fixture
def quick_checks(monkeypatch):
    monkeypatch.setattr(sign_ins, "CHECK_EVERY", 0.05)


def read_to_the_end(socket):
    with pytest.raises(ConnectionClosed):
        list(iter(socket.receive, None))


def test_signing_out_ends_that_browsers_socket_stream_and_wait_and_no_others(ada, phone, room, monkeypatch):
    monkeypatch.setattr(sign_ins, "CHECK_EVERY", 3600)
    seat, elsewhere = room.seats[0], phone.at(room.code)
    seat.move()
    with seat.socket() as socket, seat.events() as frames, elsewhere.socket() as other:
        assert (
            socket.receive()["view"]["you"] == next(frames)[1]["you"] == other.receive()["view"]["you"] == 0
        )
        with ThreadPoolExecutor() as pool:
            waiting = pool.submit(seat.get, "wait", timeout=20)
            eventually(lambda: len(feeds.hub.feeds[room.code].followers) == 4)
            ada.submit("/accounts/logout/")
            assert error_of(waiting.result()) == (401, "UNAUTHORIZED")
        read_to_the_end(socket)
        assert list(frames) == []
        room.seats[1].move()
        assert other.receive()["view"]["legal"]
    with seat.socket() as socket:
        assert socket.receive()["view"]["you"] is None


def change_password(browser):
    new = "another horse"
    browser.submit("/accounts/password/change/", oldpassword=PASSWORD, password1=new, password2=new)


ENDINGS = {
    "new password": change_password,
    "deleted": lambda browser: browser.submit("/account/delete", password=PASSWORD),
    "deactivated": lambda _: User.objects.update(is_active=False),
    "expired": lambda _: Session.objects.update(expire_date="2020-01-01T00:00Z"),
    "signed out where this process does not hear": lambda _: Session.objects.all().delete(),
}


@pytest.mark.usefixtures("quick_checks")
@pytest.mark.parametrize("end", ENDINGS.values(), ids=ENDINGS)
def test_a_socket_ends_however_its_sign_in_does(phone, room, end):
    with room.seats[0].socket() as socket:
        assert socket.receive()["view"]["you"] == 0
        end(phone)
        read_to_the_end(socket)
    assert room.seats[0].view()["you"] is None


@pytest.mark.usefixtures("quick_checks")
def test_a_guest_who_signs_up_is_reconnected_to_the_same_seat_and_nobody_else_is_disturbed(
    site, visitor, room
):
    guest, other = visitor(), visitor()
    seat, others_seat = guest.sit(site).seats[0], other.sit(site).seats[0]
    with seat.socket() as socket, others_seat.socket() as a_guests, room.seats[0].socket() as a_members:
        socket.receive(), a_guests.receive(), a_members.receive()
        guest.sign_up("Grace")
        read_to_the_end(socket)
        for undisturbed in (a_guests, a_members):
            undisturbed.send({"type": "ping"})
            assert undisturbed.receive()["type"] == "pong"
    with seat.socket() as socket:
        assert socket.receive()["view"]["you"] == 0
