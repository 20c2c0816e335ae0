"""A heist: case a house, get in, take the prize between the rounds, and get away."""
