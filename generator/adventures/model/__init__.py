"""An adventure, as it is saved. docs/saved-files.md describes the file."""

from generator.adventures.model.campaign import DRAWN_JOINT, Chapter, Note, Returning, Setting
from generator.adventures.model.draft import FORMAT, AnyPlay, Cover, Draft, Handout
from generator.adventures.model.features import Clue, Conclusion, Feature, Move, Scene, Test
from generator.adventures.model.finale import Finale, Odds, Preparation, Task
from generator.adventures.model.people import Named, Person, Tie
from generator.adventures.model.record import MOST_PREGENS, MOST_SPACES, Record, Request, Size
from generator.adventures.model.site import Route, Site, Space, SpaceTable
from generator.adventures.model.story import (
    Answer,
    Ending,
    Escalation,
    Face,
    Fate,
    HiddenTruth,
    Operation,
    PastEvent,
    Question,
    SideTrouble,
    Threat,
)
from generator.adventures.model.surroundings import (
    MOST_WAYPOINTS,
    Journey,
    Place,
    Rumor,
    Settlement,
    Waypoint,
)

__all__ = [
    "DRAWN_JOINT",
    "FORMAT",
    "MOST_PREGENS",
    "MOST_SPACES",
    "MOST_WAYPOINTS",
    "Answer",
    "AnyPlay",
    "Chapter",
    "Clue",
    "Conclusion",
    "Cover",
    "Draft",
    "Ending",
    "Escalation",
    "Face",
    "Fate",
    "Feature",
    "Finale",
    "Handout",
    "HiddenTruth",
    "Journey",
    "Move",
    "Named",
    "Note",
    "Odds",
    "Operation",
    "PastEvent",
    "Person",
    "Place",
    "Preparation",
    "Question",
    "Record",
    "Request",
    "Returning",
    "Route",
    "Rumor",
    "Scene",
    "Setting",
    "Settlement",
    "SideTrouble",
    "Site",
    "Size",
    "Space",
    "SpaceTable",
    "Task",
    "Test",
    "Threat",
    "Tie",
    "Waypoint",
]
