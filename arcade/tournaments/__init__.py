"""What the site stores and shows of its tournaments. The use cases are in `arcade.actions.tournaments`."""
