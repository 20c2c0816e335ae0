"""Creatures: from the Bestiary, from Hit Dice, or made."""
