"""Tells people about their games by Web Push and mail, if they have asked for it."""
