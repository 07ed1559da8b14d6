"""BangArena."""
