"""Albion, by jacinto: its rules, and the things that it rolls."""
