"""The rules of every game: pure functions over frozen data, with no Django, clock or network."""
