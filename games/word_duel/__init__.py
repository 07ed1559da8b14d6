"""Word Duel."""
