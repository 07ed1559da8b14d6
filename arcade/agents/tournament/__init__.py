"""`arcade tournament`: many players over several games, with ratings. Each table is an `arcade match`."""
