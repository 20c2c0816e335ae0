"""A season of adventures in one region, which remembers what the players did."""
