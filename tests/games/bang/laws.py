from dataclasses import replace

from games.bang.card_codes import kind_of
from games.bang.cards import DECK
from games.bang.roles import line_up
from games.bang.state import ATTACKS

VARIANTS = [
    (5, {}),
    (8, {"mode": "partners"}),
    (7, {"mode": "double-agent"}),
    (4, {"mode": "old-classic"}),
]

_EIGHTY = sorted(DECK)


def check(state):
    cards = [*state.deck, *state.discards]
    for player, hand, role in zip(state.players, state.hands, state.roles, strict=True):
        cards += hand + player.laid_out
        assert player.hand_count == len(hand)
        assert 0 <= player.hearts <= player.max_hearts
        assert player.alive == (player.hearts > 0)
        assert player.role == (role if role == "marshal" or not player.alive else None)
        assert len(set(map(kind_of, player.in_play))) == len(player.in_play)
        assert player.alive or state.result or not (hand or player.laid_out)
    assert sorted(cards) == _EIGHTY
    assert sorted(state.roles) == sorted(line_up(state.mode, len(state.roles)))
    if not state.result:
        now = state.pending[-1]
        assert state.players[now.seat].alive
        assert now.kind not in ATTACKS or (state.hands[now.seat] and now.source != now.seat)


def disguise(state, viewer, random):
    """Deals anew every card and role that the viewer has not been shown."""
    now = state.pending[-1]
    looked_at = 3 if now.kind == "look" and now.seat == viewer else 0
    rivals = [seat for seat in range(len(state.hands)) if seat != viewer]
    pool = [*state.deck[looked_at:], *(card for seat in rivals for card in state.hands[seat])]
    random.shuffle(pool)
    hands = [
        hand if seat == viewer else tuple(pool.pop() for _ in hand) for seat, hand in enumerate(state.hands)
    ]
    roles, told = _other_roles(state, viewer, random)
    return replace(state, hands=tuple(hands), deck=(*state.deck[:looked_at], *pool), roles=roles, told=told)


def _other_roles(state, viewer, random):
    roles, told = list(state.roles), state.told
    hidden = [seat for seat, player in enumerate(state.players) if player.role is None and seat != viewer]
    briefed = state.mode == "double-agent" and viewer is not None and state.players[viewer].alive
    own = roles[viewer] if briefed else None
    ally = {"raider": "double-agent", "double-agent": "raider"}.get(own)
    groups = [[seat for seat in hidden if roles[seat] != ally]]
    if own == "marshal":
        groups = [[seat for seat in hidden if (seat in told) == named] for named in (True, False)]
    for group in groups:
        for seat, role in zip(group, random.sample([roles[seat] for seat in group], len(group)), strict=True):
            roles[seat] = role
    if told and own != "marshal":
        deputy = random.choice([seat for seat, role in enumerate(roles) if role == "deputy"])
        told = tuple(sorted([deputy, roles.index("double-agent")]))
    return tuple(roles), told
