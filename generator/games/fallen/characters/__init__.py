"""Rogues, the player characters."""
