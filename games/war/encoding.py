"""War as numbers. Suits decide nothing, so cards are counted and played by rank."""

from collections.abc import Iterable, Mapping

from games.encoding import Array, Chosen, Encoding, FlatArray, Sections
from games.war.actions import Action, Flip, PlayCard
from games.war.cards import DECK, RANKS, SUITS, TWO, VALUES
from games.war.view import BoardView

_PLAYS = {card: PlayCard(card=card) for card in DECK}


def _rank(card: str) -> int:
    return VALUES[card] - TWO


def _counts_by_rank(cards: Iterable[str]) -> list[int]:
    counts = [0] * len(RANKS)
    for card in cards:
        counts[_rank(card)] += 1
    return counts


class WarEncoding(Encoding[BoardView, Action]):
    """A section with a part for each seat has the viewer's first."""

    actions = Sections(play=len(RANKS), flip=1)
    features = Sections(
        hand=len(RANKS),
        table_cards=2 * len(RANKS),
        has_played=2,
        card_counts=2 * 4,
        pot=1,
        tied_ranks=len(RANKS),
        last_cards=2 * len(RANKS),
        last_taken=len(RANKS),
        last_winner=2,
        round=1,
        classic=1,
    )

    def observe(self, view: BoardView, chosen: Chosen) -> Array:
        you, state, last = view.you, view.state, view.state.last
        assert you is not None
        out = FlatArray(self.features)
        out.fill("hand", _counts_by_rank(state.players[you].hand or ()), len(SUITS))
        for side, seat in enumerate((you, 1 - you)):
            player = state.players[seat]
            counts = (player.total, player.hand_count, player.pile_count, player.won_count)
            out.fill("card_counts", counts, len(DECK), at=side * len(counts))
            if player.played:
                out.mark("has_played", side)
            if player.card:
                out.mark("table_cards", side * len(RANKS) + _rank(player.card))
            if last and last.cards:
                out.mark("last_cards", side * len(RANKS) + _rank(last.cards[seat]))
        if state.wars:
            out.fill("pot", [state.pot], len(DECK))
            out.mark("tied_ranks", *[_rank(war.cards[0]) for war in state.wars])
        if last:
            staked = [card for tie in last.ties for cards in (tie.cards, *tie.down) for card in cards]
            out.fill("last_taken", _counts_by_rank((*staked, *(last.cards or ()))), len(SUITS))
            out.mark("last_winner", int(last.winner != you))
        out.fill("round", [state.round], state.max_rounds)
        out.fill("classic", [state.mode == "classic"])
        return out.array

    def choices(self, view: BoardView, chosen: Chosen) -> Mapping[int, Action]:
        assert view.legal
        if view.state.mode == "classic":
            return {self.actions["flip"].start: Flip()}
        return {_rank(card): _PLAYS[card] for card in view.legal.cards}
