import pickle

import pytest

from generator.publishing.formats import Publication
from generator.publishing.print_options import PrintOptions, print_options, read_print_options
from generator.rolling.errors import UserError

DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"><path d="M0 0h4v4z"/></svg>'


def read_options(**typed):
    return print_options(read_print_options(typed))


@pytest.fixture
def themed(draft_of, tmp_path):
    """A short publication in a user's theme that has only the files given."""

    def make(files):
        folder = tmp_path / "mine"
        folder.mkdir()
        for name, text in files.items():
            (folder / name).write_text(text, encoding="utf-8")
        look = read_options(theme=str(folder), edition="players")
        return Publication(draft_of("owl", "one-page"), options=look)

    return make


def test_a_theme_overrides_only_the_files_it_has(themed, read_pdf):
    rules = '{% set rules = {"fallen": [("House rule", "Owls *always* know.")]} %}'
    style = 'h2::after { content: " Hoot" url(dot.svg) }'
    publication = themed({"rules.html.j2": rules, "extra.css": style, "dot.svg": DOT})
    pdf = read_pdf(publication.pdf)
    assert pdf.count("The Rules in Brief Hoot") == pdf.count("Owls always know") == 1
    assert "❦" in pdf.texts[0] and publication.warnings == []


def test_a_theme_reads_nothing_outside_its_folder(themed, tmp_path):
    (tmp_path / "dot.svg").write_text(DOT)
    publication = themed({"extra.css": "h2::after { content: url(../dot.svg) }"})
    assert publication.pdf.startswith(b"%PDF")
    assert "only the files in its theme's folder" in publication.warnings[0]


@pytest.mark.parametrize(
    ("template", "complaint"),
    [
        ("\n{{ a.__class__.__mro__ }}", r"players.html.j2:2: .*unsafe"),
        ("\n\n{% if %}", r"players.html.j2:3: "),
        ("{{ view.adventure.truth }}", r"players.html.j2:1: 'view' is undefined"),
    ],
)
def test_a_faulty_template_is_the_users_error(themed, template, complaint):
    with pytest.raises(UserError, match=complaint):
        themed({"players.html.j2": template}).text("print-html")


def test_options_are_forgiven_or_explained():
    look = read_options(theme="Stark", layout="TRIFOLD", paper="Letter", author=" Ann \n Onym ")
    assert look == PrintOptions(theme="stark", layout="trifold", paper="letter", author="Ann Onym")
    assert pickle.loads(pickle.dumps(look)) == look
    assert look.suited_size == "short"
    with pytest.raises(UserError, match="Did you mean 'chapbook'"):
        read_options(theme="chapbok")
    with pytest.raises(UserError, match="Did you mean 'booklet'"):
        read_options(layout="buklet")
