"""Putting files on disk, over nobody's work."""
