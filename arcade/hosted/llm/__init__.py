"""Asking a language model for a move. It imports no Django: tables and `arcade match` both use it."""
