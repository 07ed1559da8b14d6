"""The moves that the encoding builds one card at a time: discards, Plenty and trades between seats.

Each function returns `Encoding.choices`. `numbers` has the sections `give`, `get` and `send`.
"""

from games.encoding import Chosen, Sections
from games.hex_island.actions import Action, CounterTrade, Discard, OfferTrade, PlayPlenty
from games.hex_island.cards import KINDS, SUPPLY, Hand, cards_of_kind, counts_by_name, plus
from games.hex_island.development import plenty_count


def chosen_cards(numbers: Sections, chosen: Chosen) -> tuple[Hand, Hand]:
    """The cards that have been named so far: those to give, and those to get."""
    return tuple(map(chosen.count, numbers["give"])), tuple(map(chosen.count, numbers["get"]))


def _with_one_more(cards: Hand, kind: int) -> dict[str, int]:
    return counts_by_name(plus(cards, cards_of_kind(kind)))


def discard(numbers: Sections, chosen: Chosen, hand: Hand, count: int) -> dict[int, Action | None]:
    give, _ = chosen_cards(numbers, chosen)
    is_last = sum(give) == count - 1
    return {
        numbers["give"][kind]: Discard(cards=_with_one_more(give, kind)) if is_last else None
        for kind in KINDS
        if give[kind] < hand[kind]
    }


def plenty(numbers: Sections, chosen: Chosen, bank: Hand) -> dict[int, Action | None]:
    _, get = chosen_cards(numbers, chosen)
    is_last = sum(get) == plenty_count(bank) - 1
    return {
        numbers["get"][kind]: PlayPlenty(cards=_with_one_more(get, kind)) if is_last else None
        for kind in KINDS
        if get[kind] < bank[kind]
    }


def trade(
    numbers: Sections, chosen: Chosen, hand: Hand, move: type[OfferTrade | CounterTrade]
) -> dict[int, Action | None]:
    """The cards to give come first, then those to get, and then `send`."""
    give, get = chosen_cards(numbers, chosen)
    choices: dict[int, Action | None] = {}
    for kind in KINDS:
        # A resource cannot be on both sides, so the last one that is not given is kept for asking.
        leaves_one_to_ask_for = give[kind] or give.count(0) > 1
        if not any(get) and give[kind] < hand[kind] and leaves_one_to_ask_for:
            choices[numbers["give"][kind]] = None
        if any(give) and not give[kind] and get[kind] < SUPPLY:
            choices[numbers["get"][kind]] = None
    if any(get):
        choices[numbers["send"].start] = move(give=counts_by_name(give), get=counts_by_name(get))
    return choices
