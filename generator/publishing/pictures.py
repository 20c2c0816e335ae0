"""An adventure's drawings. Each is drawn once at any one size, when a format first asks for it.

Sizes are millimetres. Left out, they are those of the zine, so that all formats share a drawing.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property
from importlib import import_module
from operator import call
from types import ModuleType

from generator.adventures.model import Draft
from generator.drawing import covers, maps, plans
from generator.drawing.covers import Scene
from generator.drawing.picture import Picture
from generator.publishing.blocks import Block
from generator.publishing.briefing import open_ground
from generator.publishing.html.inline_markup import as_plain
from generator.publishing.print_options import PrintOptions
from generator.publishing.site_plans import players_plan, rooms_of, spinners_plan
from generator.publishing.view import View
from generator.rolling.english import capital
from generator.rolling.fixed_words import worded

# On each paper: the measure of the text, and the heights of the cover and the site map.
_SIZES = {"a4": (124, 132, 180), "letter": (115.7, 139, 186)}
# An entrance is drawn only when it has a name; this one letters nothing.
_NAMELESS = " "


class Pictures:
    """In the players' edition, the settlement is drawn wherever the site would be."""

    def __init__(self, draft: Draft, options: PrintOptions | None = None) -> None:
        options = options or PrintOptions()
        self._view = View(draft)
        self._adventure = self._view.adventure
        self._avoid = tuple(self._adventure.record.request.avoid)
        self._settlement = "nearby" if self._adventure.settlement.city else "small-village"
        self._for_players = options.edition == "players"
        self._width, self._cover_height, self._map_height = _SIZES[options.paper]
        self._once: Callable[..., Picture] = cache(call)
        self._place = self._adventure.site.plan
        self._is_brief = draft.record.request.size == "one-page" or options.is_one_sheet

    def figure(self, block: Block, **size: float) -> Picture:
        """What a figure among the blocks stands for."""
        drawn: Picture = getattr(self, block.style)(**{**block.value, **size})
        return drawn

    def cover(self, width: float = 0, height: float = 0) -> Picture:
        size = width or self._width + 4, height or self._cover_height
        return self._once(covers.draw_cover, self._scene, *size)

    def headpiece(self, width: float = 0, height: float = 28) -> Picture:
        return self._once(covers.draw_headpiece, self._scene, width or self._width, height)

    def settlement(self, width: float = 0, height: float = 38) -> Picture:
        scene = replace(self._scene, landmark=self._settlement, weather="clear", hour="dawn")
        return self._once(covers.draw_cover, scene, width or self._width, height)

    def tailpiece(self, width: float = 60, height: float = 30, variant: int = 0) -> Picture:
        return self._once(
            covers.draw_tailpiece, f"{self._scene.seed}/{variant}", width, height, self._avoid
        )

    def initial(self, size: float = 17) -> Picture:
        return self._once(covers.draw_initial_block, self._scene.seed, size)

    def moon(self, step: int, steps: int, size: float = 13) -> Picture:
        return self._once(covers.draw_clock_moon, step, steps, size)

    def site_map(self, width: float = 0, height: float = 0, plain: bool = False) -> Picture:
        if self._for_players:
            return self.players_map(width, height, plain)
        size = width or self._width, height or self._map_height
        if self._place:
            return self._once(self._draw_plan, self._spinners_plan, *size)
        return self._once(maps.draw_site_map, self._plan, *size, plain)

    def players_map(self, width: float = 0, height: float = 0, plain: bool = False) -> Picture:
        """It has no names, but its shapes tell what kind of place the site is."""
        size = width or self._width, height or self._map_height
        if self._for_players:
            return self.settlement(*size)
        if self._place:
            return self._once(self._draw_plan, self._players_plan, *size)
        drawn = self._once(maps.draw_site_map, self._open_plan, *size, plain)
        return replace(drawn, labels=[replace(label, target="") for label in drawn.labels])

    def miniature(self, space_id: str, size: float = 20) -> Picture:
        if self._place:
            return plans.draw_locator(
                self._place, rooms_of(self._view, self._place)[space_id], size
            )
        return self._once(maps.draw_miniature, self._plan, space_id, size)

    def journey(self, width: float = 0, height: float = 45) -> Picture:
        adventure, town = self._adventure, self._adventure.settlement
        stops = tuple(
            maps.JourneyStop(stop.id, as_plain(stop.name), stop.place.lower())
            for stop in adventure.journey.waypoints
        )
        route = as_plain(town.name), stops, self._site_name
        size = width or self._width, height
        return self._once(maps.draw_journey_map, *route, adventure.seed, town.city, *size)

    def diagram(self, width: float = 0, **arguments: object) -> Picture:
        """The form's own."""
        if self._for_players:
            return self.settlement(width)
        return self._once(self._diagrams.draw, self._view, width or self._width, **arguments)

    @cached_property
    def _diagrams(self) -> ModuleType:
        return import_module(f"generator.publishing.diagrams.{self._adventure.form}")

    @property
    def _site_name(self) -> str:
        return as_plain(capital(self._view.site.name))

    @staticmethod
    def _draw_plan(plan: Callable[[], plans.Plan], width: float, height: float) -> Picture:
        """A plan can't be the key of a cache, but the method that makes it can."""
        return plans.draw_plan(plan(), width, height)

    def _spinners_plan(self) -> plans.Plan:
        assert self._place
        overlays = getattr(self._diagrams, "overlays", lambda _: ())(self._view)
        plan = spinners_plan(self._view, self._place, overlays)
        return replace(plan, others=()) if self._is_brief else plan

    def _players_plan(self) -> plans.Plan:
        assert self._place
        return players_plan(self._view, self._place)

    @cached_property
    def _scene(self) -> Scene:
        scene, city = self._adventure.cover, self._adventure.settlement.city
        landmark = self._settlement if self._for_players else scene.landmark
        return Scene(landmark, scene.weather, scene.hour, self._adventure.seed, city, self._avoid)

    @cached_property
    def _plan(self) -> maps.SitePlan:
        site = self._adventure.site
        return maps.SitePlan(
            title=self._site_name,
            family=site.family,
            nature=site.nature.lower(),
            seed=self._adventure.seed,
            spaces=tuple(
                maps.PlanSpace(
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
                maps.PlanRoute(route.start, route.end, route.way, as_plain(route.name))
                for route in site.routes
            ),
        )

    @cached_property
    def _open_plan(self) -> maps.SitePlan:
        ids, routes = open_ground(self._adventure.site)
        return replace(
            self._plan,
            title=worded("maps", "players-title"),
            spaces=tuple(
                replace(space, name="", entrance=space.entrance and _NAMELESS)
                for space in self._plan.spaces
                if space.id in ids
            ),
            routes=tuple(maps.PlanRoute(route.start, route.end, route.way) for route in routes),
        )
