import json

from msgspec.structs import replace

import generator
from generator.drawing.vectors import svg
from generator.publishing.formats import Publication
from generator.publishing.pictures import Pictures
from generator.publishing.portrait_handout import portrait_handout
from generator.publishing.print_options import PrintOptions


def with_first(draft, **changes):
    return replace(draft, cast=[replace(draft.cast[0], **changes), *draft.cast[1:]])


def test_a_face_owes_nothing_to_the_seed_or_the_secrets(draft_of):
    draft = draft_of()
    other = with_first(replace(draft, seed="heron"), secret="Has a scar and a false beard.")
    renamed = with_first(draft, name="Kit Marlow")
    first, same, different = (
        svg(Pictures(each).portrait(draft.cast[0].id)) for each in (draft, other, renamed)
    )
    assert first == same != different


def test_each_format_has_the_portraits_that_are_not_refused(draft_of):
    publication = Publication(with_first(draft_of(), portrait="none"))
    count = len(publication.draft.cast) - 1
    assert publication.html().count('class="portrait ') == count
    assert publication.print_html().count('class="figure portrait"') == count
    assert sum(name.startswith("portrait-") for name in publication.obsidian()) == count
    pages = json.loads(publication.foundry()["journal.json"])["pages"]
    assert sum('alt="A portrait"' in page["text"]["content"] for page in pages) == count


def test_the_players_sheet_has_only_names_and_first_trades(draft_of, read_pdf):
    draft = with_first(draft_of(), name="Kit Marlow", role="innkeeper and poisoner")
    (name, content), *others = portrait_handout(draft, PrintOptions(), "pdf", print).items()
    sheet = read_pdf(content)
    assert name == "hand-over-later/faces-on-meeting.pdf" and not others
    assert sheet.count("Kit Marlow") and sheet.count("innkeeper") and not sheet.count("poisoner")
    files = portrait_handout(draft, PrintOptions(), "md", print)
    assert len(files) == len(draft.cast)
    assert b"poisoner" not in files["hand-over-later/faces-on-meeting/kit-marlow.svg"]


def test_a_rolled_persons_card_has_a_portrait_and_their_story():
    for command in (generator.npc, generator.rival, generator.wanderer, generator.hireling):
        people = command(seed="owl")
        page = generator.card_page(people)
        assert page.count("<svg") == 1 and people[0].name in page and "<b>Wants:</b>" in page
        assert generator.card_page(command(seed="owl", bare=True)).count("<svg") == 1
