"""A mystery: one of a few suspects is guilty, and the traces that they left show which."""
