"""Adventures and content for Fallen. docs/python.md describes this interface."""

from generator.api.adventures import adventure, load_adventure, render
from generator.api.tables import load_tables
from generator.rolling.errors import UserError
from generator.version import VERSION as __version__

__all__ = ["UserError", "__version__", "adventure", "load_adventure", "load_tables", "render"]
