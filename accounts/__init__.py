"""Users, their agents, and the `Player` that seats, lines and results point at."""
