"""`arcade bot`: keeps a player online at a site."""
