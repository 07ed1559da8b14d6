"""The staff's pages."""

from arcade.people.admin import accounts, moderation

__all__ = ["accounts", "moderation"]
