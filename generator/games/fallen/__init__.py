"""Fallen, by Perplexing Ruins."""
