"""Site maps, journey maps and diagrams."""

from generator.drawing.maps.journey import draw_journey_map
from generator.drawing.maps.plans import (
    JourneyStop,
    PlanRoute,
    PlanSpace,
    SitePlan,
    WebConclusion,
    WebHolder,
    WebPerson,
)
from generator.drawing.maps.site import draw_miniature, draw_site_map
from generator.drawing.maps.web import draw_web

__all__ = [
    "JourneyStop",
    "PlanRoute",
    "PlanSpace",
    "SitePlan",
    "WebConclusion",
    "WebHolder",
    "WebPerson",
    "draw_journey_map",
    "draw_miniature",
    "draw_site_map",
    "draw_web",
]
