"""Seats that the server plays: house bots and models."""
