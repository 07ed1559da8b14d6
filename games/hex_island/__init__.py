"""Hex Island."""
