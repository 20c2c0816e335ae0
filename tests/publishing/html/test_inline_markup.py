import pytest

from generator.publishing.html.display_type import fitted, opening, title_lines
from generator.publishing.html.inline_markup import as_html, as_plain, linked_view


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("A **brass** *key*", "A <strong>brass</strong> <em>key</em>"),
        ("\"It's 'late',\" she said", "“It’s ‘late’,” she said"),
        ('*"Run."* Take -1', "<em>“Run.”</em> Take −1"),
        ("<b>*x*</b> &amp; co", "&lt;b&gt;<em>x</em>&lt;/b&gt; &amp;amp; co"),
        ("*a* [b](c) ![d](e) `f`", "<em>a</em> [b](c) ![d](e) `f`"),
        ("# *1.* {{ 7 }}\n\n- two", "# <em>1.</em> {{ 7 }} - two"),
        ("snake_case_name, 2 * 3 * 4", "snake_case_name, 2 * 3 * 4"),
        ("stray \ue000marks\ue002", "stray marks"),
    ],
)
def test_only_emphasis_is_markup(text, html):
    assert as_html(text) == html


def test_mentions_become_links_or_vanish(draft_of):
    view = linked_view(draft_of())
    person = view.adventure.cast[0]
    tie = person.tie
    assert f'<a class="to-person" href="#{tie.to}">' in as_html(tie.text)
    assert not set(as_plain(tie.text)) & set("\ue000\ue001\ue002<*")


@pytest.mark.parametrize(
    ("title", "lines"),
    [
        ("The *Captain*'s Pay", ("The", "Captain’s", "Pay")),
        ("What They *Threw Away*", ("What They", "Threw Away", "")),
        ("A Starless Night", ("A", "Starless", "Night")),
        ("", ("", "", "")),
    ],
)
def test_a_title_parts_at_its_chief_word(title, lines):
    assert title_lines(title) == lines


def test_only_a_plain_letter_makes_an_initial():
    assert opening("Half the village has gone.") == ("H", "alf the village", " has gone.")
    assert opening('"Half" of it').initial == opening("**Half** of it").initial == ""


def test_display_type_shrinks_to_fit_but_stays_legible():
    assert fitted("OWL", 120, 30, 40) == 40
    assert 8 < fitted("UNCOMPROMISINGLY", 120, 30, 60) < 40
    assert fitted("word " * 200, 120, 30, 60) == 8
