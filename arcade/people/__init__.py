"""Moderation and the care of accounts: bans, reports, the word list, renaming, export and deletion."""
