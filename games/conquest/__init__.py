"""Conquest."""
