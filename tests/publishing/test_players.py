import json
import re

import pytest
from msgspec.structs import replace

from generator.publishing.briefing import brief
from generator.publishing.files.folders import publish
from generator.publishing.formats import Publication
from generator.publishing.print_options import PrintOptions
from generator.publishing.view import View
from generator.rolling.errors import UserError

SEED = "zyzzyva"
FORMATS = ["md", "json", "html", "print-html", "pdf"]


@pytest.fixture(scope="module")
def draft(draft_of):
    """Every secret says "hush", so that a leak can't pass for a word in a handout."""
    draft = draft_of(SEED, site="Hush Hall", title="The Owl")
    site = draft.site
    spaces = [
        replace(space, name=f"Hush {space.name}", entrance=space.entrance and "hush gate")
        for space in site.spaces
    ]
    routes = [replace(route, name="hush way") for route in site.routes]
    return replace(
        draft,
        pitch="Something is wrong in {town}.",
        subtitle="Hush",
        handouts=[replace(draft.handouts[0], title="Accounts", form="ledger", lines=["Eggs | 2d"])],
        truth=replace(draft.truth, id="hush"),
        site=replace(site, spaces=spaces, routes=routes),
    )


def test_no_file_holds_a_secret_or_takes_a_spinners_name(draft, read_pdf, tmp_path):
    spinners = set(publish(Publication(draft), ["md", "json"], tmp_path))
    publication = Publication(draft, options=PrintOptions(edition="players", layout="booklet"))
    files = list(publish(publication, FORMATS, tmp_path))[1:]
    assert len(files) == 6 and not spinners & set(files) and publication.warnings == []
    ids = [f'[#"/]{part.id}"' for part in (*draft.cast, *draft.site.spaces)]
    secrets = re.compile("|".join(["hush", SEED, "--seed", draft.record.tables, *ids]), re.I)
    for path in files:
        if path.suffix == ".pdf":
            pdf = read_pdf(path.read_bytes())
            text = "".join([*pdf.texts, str(pdf.reader.metadata), *pdf.reader.named_destinations])
        else:
            text = re.sub(r"base64,[\w+/=]+", "", path.read_text(encoding="utf-8"))
        assert not secrets.search(path.name + text), path.name
        assert path.suffix == ".svg" or "Eggs" in text


def test_the_map_omits_secret_routes_and_what_only_they_reach(draft):
    site = draft.site
    hidden = next(space for space in site.spaces if not space.entrance)
    routes = [
        replace(route, way="secret" if hidden.id in (route.start, route.end) else "open")
        for route in site.routes
    ]
    edited = replace(draft, site=replace(site, routes=routes))
    number, briefing = site.spaces.index(hidden) + 1, brief(View(edited).adventure)
    assert {route.way for route in briefing.routes} <= {"open"}
    publication = Publication(edited, options=PrintOptions(edition="players"))
    numbers = [space["number"] for space in json.loads(publication.json())["spaces"]]
    labels = {label.text for label in publication.pictures.site_map().labels}
    assert number not in numbers and "Secret" not in labels
    assert {label for label in labels if label.isdigit()} == set(map(str, numbers))


@pytest.mark.parametrize(("layout", "sides"), [("mini", 1), ("trifold", 2)])
def test_it_fills_one_sheet_whatever_the_adventures_size(printed, layout, sides):
    publication, pdf = printed(edition="players", layout=layout)
    assert len(pdf.pages) == sides
    assert all(pdf.count(handout.title) for handout in publication.briefing.handouts)


def test_the_saved_file_has_no_players_edition(draft):
    with pytest.raises(UserError, match="every secret"):
        Publication(draft, options=PrintOptions(edition="players")).text("yaml")
