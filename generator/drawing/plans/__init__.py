"""Engraved plans of places."""
