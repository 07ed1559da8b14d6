"""Finding a game: seeks, challenges, following, and the inbox that tells each player about them."""
