"""An adventure's drawings. Each is drawn once, when a format first asks for it."""

from functools import cached_property

from generator.adventures.model import Draft
from generator.drawing import cover, maps
from generator.drawing.picture import Picture
from generator.publishing.view import View
from generator.rolling.english import capital


class Pictures:
    def __init__(self, draft: Draft) -> None:
        self._view = View(draft)
        self._adventure = self._view.adventure

    @cached_property
    def scene(self) -> cover.Scene:
        adventure = self._adventure
        scene = adventure.cover
        return cover.Scene(
            scene.landmark, scene.weather, scene.hour, adventure.seed, adventure.settlement.city
        )

    @cached_property
    def plan(self) -> maps.SitePlan:
        site = self._adventure.site
        return maps.SitePlan(
            title=capital(self._view.site.name),
            family=site.family,
            nature=site.nature.lower(),
            seed=self._adventure.seed,
            spaces=tuple(
                maps.PlanSpace(
                    space.id,
                    number,
                    space.name,
                    space.room.lower(),
                    (space.cell[0], space.cell[1]),
                    space.entrance,
                    space.side or "",
                )
                for number, space in enumerate(site.spaces, 1)
            ),
            routes=tuple(maps.PlanRoute(r.start, r.end, r.way, r.name) for r in site.routes),
        )

    @cached_property
    def site_map(self) -> Picture:
        return maps.draw_site_map(self.plan)
