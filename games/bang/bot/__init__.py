"""BangArena's house bot. It works out who is probably on its side, then scores each card it holds."""
