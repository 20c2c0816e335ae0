import re

import pytest

from generator.publishing.pdf.anthology import bind_anthology
from generator.publishing.print_options import PrintOptions
from generator.publishing.view import View
from generator.rolling.errors import UserError


@pytest.fixture(scope="module")
def drafts(draft_of):
    return [draft_of(seed, "one-page") for seed in ("owl", "crow")]


def test_contents_bookmarks_and_links_lead_into_each_adventure(drafts, read_pdf):
    pdf = read_pdf(bind_anthology(drafts, PrintOptions(layout="press"), "Two *Birds*", pytest.fail))
    reader, starts = pdf.reader, pdf.pages_with("An adventure for Fallen")
    numbers = {page.indirect_reference.idnum: n for n, page in enumerate(pdf.pages, 1)}

    def links(number):
        found = pdf.pages[number - 1].get("/Annots", [])
        return {numbers[link.get_object()["/Dest"][0].idnum] for link in found}

    assert reader.metadata.title == "Two Birds" and len(pdf.pages) % 4 == 0
    assert [start % 2 for start in starts] == [1, 1] and links(2) == set(starts)
    assert [int(n) for n in re.findall(r"\d+", pdf.texts[1]) if int(n) in starts] == starts
    marks = [mark for mark in reader.outline if not isinstance(mark, list)]
    assert [pdf.letters(mark.title) for mark in marks[1:-1]] == [
        pdf.letters(View(d).title) for d in drafts
    ]
    (rules,) = pdf.pages_with("The Rules in Brief")
    assert [reader.get_destination_page_number(mark) + 1 for mark in marks] == [2, *starts, rules]
    index = pdf.pages_with("asking or looking is enough")[1]
    cited = {int(n) for n in re.findall(r"p\.\s*(\d+)", pdf.texts[index - 1])}
    assert cited and cited <= links(index) and min(links(index)) > starts[1]
    assert re.search(rf"☙\s*{starts[1] + 1}\s*❧", pdf.texts[starts[1]])


def test_a_players_booklet_is_the_same_each_time(drafts, read_pdf):
    look = PrintOptions(layout="booklet", edition="players", theme="plain")
    book = bind_anthology(drafts[:1], look, "", pytest.fail)
    assert book == bind_anthology(drafts[:1], look, "")
    pdf = read_pdf(book)
    assert pdf.size() == (297, 210) and len(pdf.pages) % 2 == 0
    assert pdf.count("Miscellany") and not pdf.count("--seed owl")
    assert pdf.count("The Rules in Brief") == 1


def test_one_sheet_cannot_hold_a_book(drafts):
    with pytest.raises(UserError, match="booklet"):
        bind_anthology(drafts, PrintOptions(layout="mini"), "Birds")
