"""A campaign's region, as its map is drawn. It shows nothing that players may not see."""

from generator.campaigns.model import HEIGHT, WIDTH, Region
from generator.drawing.maps.region import Chart, Spot, draw_region
from generator.drawing.picture import Picture
from generator.rolling.fixed_words import worded


def region_map(region: Region, width: float = 124, height: float = 172) -> Picture:
    spots = [
        Spot(
            place.id,
            place.name,
            "home" if place is region.home else place.size,
            *_share(place.at),
            is_harbor=place.layout == "harbor",
        )
        for place in region.settlements
        if not place.within
    ]
    spots += (Spot(s.id, s.name, s.sight, *_share(s.at), is_site=True) for s in region.sites)
    chart = Chart(
        title=region.name,
        spots=spots,
        roads=[(road.start, road.end, road.hours) for road in region.roads],
        river=[_share(point) for point in region.river],
        is_sea_east=region.coast == "east",
        legend=worded("campaign", "legend"),
        north=worded("maps", "north"),
    )
    return draw_region(chart, width, height)


def _share(point: list[int]) -> tuple[float, float]:
    return min(1, point[0] / WIDTH), point[1] / HEIGHT
