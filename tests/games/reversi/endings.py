"""Endgames, and their values by a plain search that shares nothing with the bot's but the moves."""

from random import Random

from games.bitboards import single_bits
from games.reversi.bitboard import flips, placements
from games.reversi.game import GAME
from games.selfplay import playout, random_player
from tests.games import board_games


def ending(empties, seed):
    """The position with that many empty squares in a random game, or None if it ended sooner."""
    states = [turn.step.state for turn in playout(GAME, [random_player(GAME)] * 2, seed)]
    return states[60 - empties] if len(states) > 61 - empties else None


def final_lead(mine, theirs, alpha, beta):
    squares = placements(mine, theirs)
    if not squares:
        over = not placements(theirs, mine)
        return mine.bit_count() - theirs.bit_count() if over else -final_lead(theirs, mine, -beta, -alpha)
    flipped = {square: flips(mine, theirs, square) for square in single_bits(squares)}
    replies = [(theirs ^ discs, mine | discs | square) for square, discs in flipped.items()]
    for reply in sorted(replies, key=lambda reply: placements(*reply).bit_count()):
        alpha = max(alpha, -final_lead(*reply, -beta, -alpha))
        if alpha >= beta:
            break
    return alpha


def hard_is_exact(state):
    seat = state.turn
    after = board_games.move(
        GAME, state, GAME.bot(board_games.turn_view(GAME, state), "high", Random(1))
    ).state
    lead = -final_lead(after.discs[1 - seat], after.discs[seat], -64, 64)
    return final_lead(state.discs[seat], state.discs[1 - seat], lead, lead + 1) == lead
