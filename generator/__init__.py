"""Adventures and content for Fallen. docs/python.md describes this interface."""

from generator.api.adventures import adventure, load_adventure
from generator.api.batches import anthology, batch, series
from generator.api.people import hireling, npc, rival, shop, tavern, town, wanderer
from generator.api.places import encounter, journey, location, operation, room
from generator.api.publishing import pdf, write
from generator.api.rendering import render
from generator.api.revising import explain, reroll
from generator.api.tables import load_tables
from generator.api.things import creature, esoterica, pamphlet, treasure
from generator.rolling.errors import UserError
from generator.version import VERSION as __version__

__all__ = [
    "UserError",
    "__version__",
    "adventure",
    "anthology",
    "batch",
    "creature",
    "encounter",
    "esoterica",
    "explain",
    "hireling",
    "journey",
    "load_adventure",
    "load_tables",
    "location",
    "npc",
    "operation",
    "pamphlet",
    "pdf",
    "render",
    "reroll",
    "rival",
    "room",
    "series",
    "shop",
    "tavern",
    "town",
    "treasure",
    "wanderer",
    "write",
]
