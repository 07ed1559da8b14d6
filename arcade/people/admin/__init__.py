"""The staff's pages."""

from arcade.people.admin import accounts, moderation, site_rules

__all__ = ["accounts", "moderation", "site_rules"]
