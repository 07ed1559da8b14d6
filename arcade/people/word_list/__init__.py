"""The operator's list of words that are refused in talk and names."""

from arcade.people.word_list.matching import holds

__all__ = ["holds"]
