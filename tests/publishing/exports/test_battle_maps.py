"""Universal VTT files, and Foundry's Scenes."""

import json
from base64 import b64decode
from io import BytesIO
from pathlib import Path

import pytest
import shapely
from msgspec.structs import replace
from PIL import Image

from generator.adventures.saving import load_saved
from generator.places.views import without_secrets
from generator.publishing.formats import Publication
from generator.publishing.print_options import PrintOptions

OLD_FILE = Path(__file__).parents[2] / "adventures" / "format-1.yaml"


def exported(draft, format="vtt"):
    return {Path(name).name: data for name, data in Publication(draft).files(format).items()}


def line(points):
    return shapely.LineString([(point["x"], point["y"]) for point in points])


@pytest.fixture(params=["a real plan", "a sketch"])
def draft(request, laden):
    if request.param == "a real plan":
        return laden
    old = load_saved(OLD_FILE).draft
    site = old.site
    routes = [replace(site.routes[0], way="locked", key=site.spaces[0].id), *site.routes[1:]]
    return replace(old, site=replace(site, routes=routes))


def test_each_storey_has_a_picture_on_its_grid_with_walls_and_doors(draft):
    storeys = list(map(json.loads, exported(draft).values()))
    assert len(storeys) == (len(without_secrets(draft.site.plan).storeys) if draft.site.plan else 1)
    assert any(storey["portals"] for storey in storeys)
    for storey in storeys:
        size, pixels = storey["resolution"]["map_size"], storey["resolution"]["pixels_per_grid"]
        image = Image.open(BytesIO(b64decode(storey["image"])))
        assert (image.format, image.size) == ("PNG", (size["x"] * pixels, size["y"] * pixels))
        walls = shapely.union_all(list(map(line, storey["line_of_sight"])))
        assert shapely.box(0, 0, size["x"], size["y"]).contains(walls)
        for portal in storey["portals"]:
            door = line(portal["bounds"])
            assert walls.distance(door.centroid) > 0.1
            assert all(walls.distance(end) < 0.2 for end in door.boundary.geoms)


def test_secrets_leave_no_trace(laden):
    site = laden.site
    routes = [route for route in site.routes if route.way != "secret"]
    open_site = replace(site, plan=without_secrets(site.plan), routes=routes)
    assert open_site.plan != site.plan
    assert exported(replace(laden, site=open_site)) == exported(laden)


def test_each_scene_has_its_picture_and_the_locked_door(draft):
    files = exported(draft, "foundry")
    scenes = [json.loads(data) for name, data in files.items() if name.startswith("scene-")]
    for scene in scenes:
        image = Image.open(BytesIO(files[Path(scene["background"]["src"]).name]))
        assert image.size == (scene["width"], scene["height"])
        assert draft.seed not in scene["background"]["src"]
    locks = sum(route.way == "locked" for route in draft.site.routes)
    assert sum(wall.get("ds") == 2 for scene in scenes for wall in scene["walls"]) == locks > 0


def test_the_players_folder_gets_no_battle_map(laden):
    publication = Publication(laden, options=PrintOptions(edition="players"))
    assert {Path(name).parts[0] for name in publication.files("vtt")} == {"hand-over-later"}
    assert [Path(name).name for name in publication.files("foundry")] == ["journal.json"]
