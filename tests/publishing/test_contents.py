"""Every format sets the same blocks."""

import re

import pytest
from msgspec.json import encode
from msgspec.structs import replace

from generator.publishing.blocks import of_kind
from generator.publishing.compositor import Compositor
from generator.publishing.contents import contents
from generator.publishing.formats import Publication
from generator.publishing.print_options import PrintOptions
from generator.publishing.view import View

MARK = re.compile(r"Mark\d+x")


def written(draft, format):
    files = Publication(draft).files(format)
    return "".join(text.decode() for name, text in files.items() if not name.endswith(".png"))


def one_page(draft):
    request = replace(draft.record.request, size="one-page")
    return replace(draft, record=replace(draft.record, request=request))


@pytest.mark.parametrize("format", ["md", "html", "print-html", "obsidian", "foundry"])
@pytest.mark.usefixtures("blank_pictures")
def test_every_part_is_set_once(laden, format):
    marks = MARK.findall(encode(laden).decode())
    assert len(marks) > 40
    assert sorted(MARK.findall(written(laden, format))) == sorted(marks)


@pytest.mark.parametrize("format", ["html", "print-html"])
@pytest.mark.usefixtures("blank_pictures")
def test_a_summary_stands_for_the_whole_and_links_only_to_what_it_has(laden, format):
    truth = replace(laden.truth, rule="It waits at {forge} and in {room-0}.")
    text = written(one_page(replace(laden, truth=truth)), format)
    assert "Briefly told." in text and laden.history[0].text not in text
    targets = set(re.findall(r'<a [^>]*href="#([^"]+)"', text))
    assert "shed" in targets <= set(re.findall(r' id="([^"]+)"', text))


@pytest.mark.usefixtures("blank_pictures")
def test_a_summary_fits_a_mini(laden, read_pdf):
    publication = Publication(laden, options=PrintOptions(layout="mini"))
    pdf = read_pdf(publication.pdf)
    assert (pdf.count("Briefly told"), pdf.count("after scene 8"), publication.warnings) == (
        1,
        1,
        [],
    )


@pytest.mark.usefixtures("blank_pictures")
def test_a_card_taller_than_its_page_runs_on_and_the_rest_is_still_made_up(laden, read_pdf):
    moves = [replace(laden.moves[0], text=f"Step{n}x " + "and on " * 30) for n in range(30)]
    scenes = [replace(laden.scenes[0], moves=moves), laden.scenes[1]]
    publication = Publication(replace(laden, scenes=scenes))
    pdf = read_pdf(publication.pdf)
    pages = [pdf.pages_with(f"Step{n}x") for n in range(30)]
    assert pages == sorted(pages) and pages[0] < pages[-1] and {*map(len, pages)} == {1}
    assert publication.warnings == []
    # Only make-up takes the running foot off the colophon's page.
    assert "☙" in pdf.texts[-3] and "☙" not in pdf.texts[-2]


def test_markdown_has_the_figures_that_play_needs_beside_it(laden):
    files = Publication(laden).files("md", "mine-")
    (page,) = (text.decode() for name, text in files.items() if name.endswith(".md"))
    assert re.findall(r"!\[.*\]\((.*)\)", page) == ["mine-map.svg"] == list(files)[1:]
    assert {"foe", "journey"} < {each.id for each in of_kind(contents(View(laden)), "figure")}


def test_ids_are_kept_apart_and_empty_blocks_are_dropped():
    compositor = Compositor()
    add = compositor.functions()
    for _ in range(2):
        add["section"]("Factions", id="factions")
        add["card"]("faction", "guild", "The Guild", caller=lambda: add["fact"]("Price", ""))
    ids = [block.id for section in compositor.sections for block in section.walk()]
    assert ids == ["factions", "guild", "factions-2", "guild-2"]
