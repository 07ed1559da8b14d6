"""The site. It never names a particular game."""
