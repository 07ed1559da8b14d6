"""Addresses and guests are kept for as long as something needs them, and no longer."""

from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import Player
from arcade.operations import retention
from arcade.people.models import Report, Sanction

DAY = 24 * 3600


def test_an_address_goes_with_a_room_that_never_started(site):
    site.open().claim()
    retention.purge()
    assert Player.objects.exclude(address="").count() == 1
    site.pass_time(2 * DAY)
    retention.purge()
    assert not Player.objects.exclude(address="").exists()


def test_an_address_stays_while_a_report_is_open_and_goes_from_a_block_that_ended_long_ago(site):
    reported = Player.objects.create(address="192.0.2.1")
    Report.objects.create(player=reported)
    for address, days in (("192.0.2.2", -91), ("192.0.2.3", 1)):
        Sanction.objects.create(kind="block", address=address, until=timezone.now() + timedelta(days))
    retention.purge()
    assert Player.objects.get(pk=reported.pk).address == "192.0.2.1"
    assert set(Sanction.objects.values_list("address", flat=True)) == {"", "192.0.2.3"}


def test_a_guest_is_deleted_only_when_nothing_refers_to_it_and_its_browser_cannot_return(site):
    def guests():
        return set(Player.objects.filter(kind="guest").values_list("pk", flat=True))

    site.finish(site.playing())
    banned = Player.objects.create()
    Sanction.objects.create(kind="ban", player=banned)
    needed = guests()
    site.open(by=site.browser())
    (in_a_browser,) = guests() - needed
    site.open().claim()
    site.pass_time(91 * DAY)
    retention.purge()
    assert guests() == {*needed, in_a_browser}
    Session.objects.update(expire_date=timezone.now())
    retention.purge()
    assert guests() == needed
