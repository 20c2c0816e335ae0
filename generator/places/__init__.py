"""The shapes of places, as plain integer geometry."""
