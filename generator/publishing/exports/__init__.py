"""Adventures for other programs."""
