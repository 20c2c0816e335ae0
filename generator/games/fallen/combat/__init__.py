"""Duels and fights."""
