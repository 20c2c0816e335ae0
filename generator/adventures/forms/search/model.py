"""A search has no structure but the clues, which lie with their holders."""

from generator.adventures.forms.play import Play


class Search(Play, tag="search"):
    pass
