"""Engraved plans of places."""

from generator.drawing.plans.locator import draw_locator
from generator.drawing.plans.plan import Key, Mark, Plan, Route, numbered
from generator.drawing.plans.sheet import draw_plan
from generator.drawing.plans.table_map import TableMap, draw_table_map, table_levels

__all__ = [
    "Key",
    "Mark",
    "Plan",
    "Route",
    "TableMap",
    "draw_locator",
    "draw_plan",
    "draw_table_map",
    "numbered",
    "table_levels",
]
