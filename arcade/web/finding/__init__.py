"""The pages that find a game: seeks, challenges, friends, and the notices on every page."""
