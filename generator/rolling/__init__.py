"""Dice, seeded streams, tables and phrases. Knows no game."""
