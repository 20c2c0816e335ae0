"""A search: find out where to go, who is guilty and how to end it, from three clues to each.

It is the form of any truth that names no other.
"""
