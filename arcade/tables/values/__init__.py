"""The immutable values that a `Table` is made of, one concern to a module."""
