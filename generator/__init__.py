"""Adventures and content for Fallen. docs/python.md describes this interface."""

from generator.api.adventures import adventure, load_adventure
from generator.api.batches import anthology, batch, series
from generator.api.campaigns import (
    campaign_book,
    campaign_gazetteer,
    campaign_new,
    campaign_next,
    campaign_record,
    campaign_show,
    campaign_text,
)
from generator.api.cards import card_drawings, card_page, write_cards
from generator.api.characters import albion_character, bdp_character, rogue
from generator.api.curiosities import (
    creature,
    esoterica,
    pamphlet,
    treasure,
)
from generator.api.people import hireling, npc, rival, shop, tavern, town, wanderer
from generator.api.places import (
    encounter,
    journey,
    location,
    operation,
    room,
)
from generator.api.plan_files import location_page, write_locations
from generator.api.publishing import pdf, solo_faults, write
from generator.api.rendering import render
from generator.api.revising import explain, reroll
from generator.api.rules import albion_test, incant, loyalty, test, usage
from generator.api.tables import load_tables
from generator.api.violence import duel, fight
from generator.rolling.errors import UserError
from generator.version import VERSION as __version__

__all__ = [
    "UserError",
    "__version__",
    "adventure",
    "albion_character",
    "albion_test",
    "anthology",
    "batch",
    "bdp_character",
    "campaign_book",
    "campaign_gazetteer",
    "campaign_new",
    "campaign_next",
    "campaign_record",
    "campaign_show",
    "campaign_text",
    "card_drawings",
    "card_page",
    "creature",
    "duel",
    "encounter",
    "esoterica",
    "explain",
    "fight",
    "hireling",
    "incant",
    "journey",
    "load_adventure",
    "load_tables",
    "location",
    "location_page",
    "loyalty",
    "npc",
    "operation",
    "pamphlet",
    "pdf",
    "render",
    "reroll",
    "rival",
    "rogue",
    "room",
    "series",
    "shop",
    "solo_faults",
    "tavern",
    "test",
    "town",
    "treasure",
    "usage",
    "wanderer",
    "write",
    "write_cards",
    "write_locations",
]
