"""Commands for developers: they write files that are committed."""
