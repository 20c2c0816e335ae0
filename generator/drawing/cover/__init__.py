"""Covers and ornaments in the manner of a wood engraving."""
