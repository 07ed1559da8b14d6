from accounts.models import Player, User
from arcade.people import blocks
from arcade.people.models import PlayerBlock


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
