"""Whole adventures: building, checking, saving and rerolling them."""
