"""The commands for the author of a game: `arcade new-game` and `arcade check-game`."""
