from generator.publishing.formats import Publication
from generator.publishing.print_options import PrintOptions


def test_the_spinners_markdown_has_the_handouts_and_its_makers(draft_of):
    publication = Publication(
        draft_of(), options=PrintOptions(author="A. Crane", imprint="Owl Press")
    )
    text, handouts = publication.markdown(), publication.view.adventure.handouts
    assert "\n\nBy A. Crane · Owl Press\n\n" in text
    assert handouts
    for handout in handouts:
        assert f"### {handout.title}\n" in text
        assert handout.lines[-1] in text
