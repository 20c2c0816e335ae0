"""Adventures and content for Fallen."""
