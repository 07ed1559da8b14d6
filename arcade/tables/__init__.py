"""Rooms, seats, the log, clocks and presence, and the one path by which they change."""
