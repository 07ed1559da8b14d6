"""The look-ahead that the bots of the two-seat board games share."""
