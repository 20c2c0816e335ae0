"""Tests, and the other small rolls of play."""
