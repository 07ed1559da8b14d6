"""Asks a language model for a move. It imports no Django, so both the site and `arcade match` use it."""
