from accounts.models import Player, User
from arcade.people import blocks
from arcade.people.models import PlayerBlock
from tests.people.conftest import PASSWORD
from tests.people.test_accounts import new_agent
from tests.people.test_moderation import say
from tests.support.clients import error_of


def family_of(name):
    user = User.objects.create(username=name)
    person = user.players.get()
    agent = Player.objects.create(kind="agent", owner=user, name=f"{name}-agent")
    return [person, agent, Player.objects.create(successor=person)]


def test_a_block_keeps_two_whole_accounts_apart_in_both_directions(site):
    ada, bob, stranger = family_of("Ada"), family_of("Bob"), Player.objects.create()
    PlayerBlock.objects.create(blocker=ada[2], blocked=bob[1])

    apart = blocks.kept_apart([player.pk for player in (*ada, *bob, stranger)])

    for ours, theirs in ((ada, bob), (bob, ada), ([stranger], [])):
        assert all(apart[str(player.pk)] == {str(other.pk) for other in theirs} for player in ours)
    assert blocks.are_kept_apart(bob[2].pk, ada[0].pk)


def test_a_blocked_players_talk_is_hidden_on_every_path_and_only_from_the_blocker(site, visitor):
    guest = visitor()
    room = guest.sit(site, against="agent")
    ada, troll = room.seats[0], room.seats[1]
    say(site, troll, "Insult one")
    with ada.events() as frames:
        next(frames)
        assert ada.ok("POST", "block", {"line": 1})["blockedSeats"] == [1]
        say(site, troll, "Insult two")
        line = next(data for name, data in frames if name == "chat")
    assert (line["id"], line["text"], line["blocked"]) == (2, "", True)
    paths = {"chat": {}, "chat.json": {}, "wait": {"chatAfter": 0}, "view": {"format": "text"}}
    for path, query in paths.items():
        assert "Insult" not in ada.get(path, **query).text
        assert "Insult two" in troll.get(path, **query).text
        assert "Insult two" in room.get(path, **query).text
    ada.ok("POST", "block", {"seat": 1, "blocked": False})
    assert "Insult one" in ada.get("chat").text


def test_a_guests_block_passes_to_their_account_and_is_listed_exported_and_undone(site, visitor, member):
    troll, guest = member("Troll"), visitor()
    new_agent(troll, "Trollbot")
    for _ in range(2):
        assert guest.submit("/blocks", name=" trollBOT ").status_code == 302
    assert "No account or agent" in guest.submit("/blocks", name="Nobody").text
    guest.sign_up("Ada")
    ada = Player.objects.get(name="Ada")
    assert blocks.are_kept_apart(troll.player.pk, ada.pk)
    assert "Unblock Trollbot" in guest.get("/account").text
    assert [one["name"] for one in guest.get("/account/export.json").json()["blocks"]] == ["Trollbot"]
    assert troll.get("/account/export.json").json()["blocks"] == []
    troll.submit("/blocks", unblock=PlayerBlock.objects.get().pk)
    assert PlayerBlock.objects.exists()
    guest.submit("/blocks", unblock=PlayerBlock.objects.get().pk)
    assert not blocks.are_kept_apart(troll.player.pk, ada.pk)


def test_a_block_outlives_an_agent_and_goes_with_either_account(site, member):
    ada, troll = member("Ada"), member("Troll")
    new_agent(troll, "Trollbot")
    ada.ok("POST", "/api/blocks", {"name": "Trollbot"})
    troll.ok("POST", "/api/blocks", {"name": "Ada"})
    assert error_of(troll.post("/api/blocks", {"name": "Trollbot"})) == (400, "BAD_REQUEST")
    troll.submit(f"/account/agents/{Player.objects.get(name='Trollbot').pk}", do="delete")
    assert str(troll.player.pk) in blocks.blocked_by(str(ada.player.pk))
    troll.submit("/account/delete", password=PASSWORD)
    assert not PlayerBlock.objects.exists()
