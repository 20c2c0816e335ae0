"""What the map of a site that has no real plan is drawn from: its Spaces on a coarse grid."""

from dataclasses import replace

from generator.drawing.maps import PlanRoute, PlanSpace, SitePlan
from generator.publishing.briefing import open_ground
from generator.publishing.html.inline_markup import as_plain
from generator.publishing.site_plans import site_name
from generator.publishing.view import View
from generator.rolling.fixed_words import worded

# An entrance is drawn only when it has a name; this one letters nothing.
_NAMELESS = " "


def sketch_of(view: View) -> SitePlan:
    site = view.adventure.site
    return SitePlan(
        title=site_name(view),
        family=site.family,
        nature=site.nature.lower(),
        seed=view.adventure.seed,
        spaces=tuple(
            PlanSpace(
                space.id,
                number,
                as_plain(space.name),
                space.room.lower(),
                (space.cell[0], space.cell[1]),
                as_plain(space.entrance),
                space.side or "",
            )
            for number, space in enumerate(site.spaces, 1)
        ),
        routes=tuple(
            PlanRoute(route.start, route.end, route.way, as_plain(route.name))
            for route in site.routes
        ),
    )


def players_sketch(view: View) -> SitePlan:
    whole, (ids, routes) = sketch_of(view), open_ground(view.adventure.site)
    return replace(
        whole,
        title=worded("maps", "players-title"),
        spaces=tuple(
            replace(space, name="", entrance=space.entrance and _NAMELESS)
            for space in whole.spaces
            if space.id in ids
        ),
        routes=tuple(PlanRoute(route.start, route.end, route.way) for route in routes),
    )
