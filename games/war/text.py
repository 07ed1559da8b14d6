"""War as text, for an agent or a screen reader."""

from games.war.view import BoardView, Player


def text(board: BoardView) -> str:
    state = board.state
    upset = ", but a 2 beats an ace" if state.mode == "tactical" else ""
    lines = [f"{state.mode.title()} War, round {state.round} of {state.max_rounds}. Aces are high{upset}."]
    lines += [_player(seat, player, seat == board.you) for seat, player in enumerate(state.players)]
    if last := state.last:
        decided = f"#0 {last.cards[0]}, #1 {last.cards[1]}" if last.cards else "no card left for the war"
        lines.append(f"Round {last.round}: {decided}; #{last.winner} took {last.taken} cards.")
        if last.ties:
            spoils = (card for tie in last.ties for cards in (tie.cards, *tie.down) for card in cards)
            lines.append(f"Taken in that war: {' '.join(spoils)}")
    lines += [
        f"WAR: #0 {war.cards[0]} tied #1 {war.cards[1]}; they laid {war.down[0]} and {war.down[1]} face down."
        for war in state.wars
    ]
    if state.pot:
        lines.append(f"{state.pot} cards are at stake, besides the next two.")
    return "\n".join(lines)


def _player(seat: int, player: Player, you: bool) -> str:
    line = f"#{seat}{' (you)' if you else ''}: {player.total} cards ({player.pile_count} in the pile, "
    line += f"{player.won_count} won" + (f", {player.hand_count} in hand)." if player.hand_count else ").")
    if player.hand:
        line += f" Hand: {' '.join(player.hand)}."
    return f"{line} Has played {player.card or 'face down'}." if player.played else line
