"""Changing one part of a saved adventure, and keeping the rest."""
