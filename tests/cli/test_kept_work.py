"""No command destroys a file, or an edit, that it didn't make."""

import json
import shutil
from pathlib import Path

import pytest

MINE = "\nA line of my own.\n"


def add_line(path):
    path.write_text(path.read_text() + MINE)


def holding_mine():
    return sorted(p for p in Path().rglob("*") if p.is_file() and MINE.encode() in p.read_bytes())


@pytest.fixture
def folder(fallen):
    return Path(fallen("adventure -s owl -f json -o campaign").out.split()[0]).parent


@pytest.mark.parametrize("command", ["render {folder}", "adventure -s owl -o campaign"])
@pytest.mark.parametrize("has_record", [True, False])
def test_an_edit_is_kept_and_the_fresh_file_is_made(fallen, folder, command, has_record):
    (path,) = folder.glob("*-owl.json")
    fresh = path.read_bytes()
    for copies in (1, 2):
        add_line(path)
        if not has_record:
            (folder / ".fallen.json").unlink()
        outcome = fallen(f"{command.format(folder=folder)} -f json")
        assert path.read_bytes() == fresh and len(holding_mine()) == copies
        assert Path(outcome.err.split()[-1]) in holding_mine()


def test_our_own_files_are_replaced_in_their_folder_without_a_word(fallen, folder):
    suggested = fallen(f"reroll {folder} patron").err.rpartition("fallen ")[2]
    before = next(folder.glob("*-owl.json")).read_bytes()
    assert fallen(f"{suggested} -f json").err == ""
    assert next(folder.glob("*-owl.json")).read_bytes() != before
    assert not Path("output").exists() and not (folder / "earlier").exists()


def test_a_file_that_is_only_named_like_ours_stays(fallen, folder):
    (folder / "notes-owl.md").write_text(MINE)
    fallen(f"reroll {folder} title")
    assert "notes-owl" not in fallen(f"render {folder} -f json").err
    assert holding_mine() == [folder / "notes-owl.md"]


def test_two_saved_files_share_a_folder(fallen):
    for seed in ("owl", "crow"):
        Path(f"{seed}.yaml").write_text(fallen(f"adventure -s {seed} -f yaml -o -").out)
        assert fallen(f"render {seed}.yaml -f md").err == ""
    assert len(list(Path().glob("*.md"))) == len(list(Path().glob("*map.svg"))) == 2


def test_a_batch_keeps_edits_to_its_files_and_listings(fallen, monkeypatch):
    monkeypatch.setattr("generator.publishing.pdf.anthology.bind_anthology", lambda *_: b"Book")
    line = "batch -s w -n 1 -f html --anthology"
    fallen(line)
    edited = [*Path("output").glob("*-w.*"), *Path("output").glob("*/*.html")]
    for path in edited:
        add_line(path)
    outcome = fallen(f"{line} --author Ann")
    assert len(edited) == len(holding_mine()) == 4
    assert all(str(path) in outcome.err for path in holding_mine())
    assert all(MINE not in path.read_text() for path in edited)


@pytest.mark.parametrize(
    "line", ["rogue -s owl -f md -o party", "tables export tavern -o t.md --force", "tables new p"]
)
def test_sheets_and_tables_keep_edits(fallen, line):
    add_line(Path(fallen(line).out.split()[0]))
    fallen(line)
    assert len(holding_mine()) == 1


def test_a_record_or_link_cannot_reach_outside_its_folder(fallen, folder):
    Path("diary.md").write_text(MINE)
    origin = {"owner": "adventure.yaml", "kind": "x", "title": "old", "draft": "old"}
    sets = [{"origin": origin, "digests": {"../../diary.md": ""}}]
    (folder / ".fallen.json").write_text(json.dumps({"sets": sets}))
    (folder / "map.svg").symlink_to(Path("diary.md").resolve())
    assert fallen(f"render {folder} -f md").status == 0
    assert Path("diary.md").read_text() == MINE
    (folder / "players").symlink_to(Path.cwd())
    assert "leads out" in fallen(f"render {folder} -f json --edition players").err


def page(fallen, folder, options=""):
    return fallen(f"render {folder} -f print-html -o - {options}").out


def test_print_options_are_remembered_until_changed_or_cleared(fallen, folder):
    saved = (folder / "adventure.yaml").read_bytes()
    fallen(f"render {folder} -f json --author 'Ann Onym' --paper letter --edition players")
    text = page(fallen, folder)
    assert "Ann Onym" in text and "pages letter spinner" in text and "--seed" in text
    assert (folder / "adventure.yaml").read_bytes() == saved
    copy = fallen(f"render {folder} -f json --author '' -o copy").out.split()[0]
    assert "Ann Onym" not in page(fallen, copy) and "pages letter" in page(fallen, copy)
    fallen(f"render {folder} -f json --forget")
    assert "pages a4" in page(fallen, folder)


def test_a_plain_render_remakes_each_layout_that_the_folder_has(fallen, folder, monkeypatch):
    monkeypatch.setattr("generator.publishing.formats.Publication.pdf", b"Zine")

    def pdfs(options=""):
        made = fallen(f"render {folder} -f pdf {options}").out.split()[1:]
        return [name.rpartition("-")[2] for name in made]

    assert pdfs("--layout booklet") == pdfs() == ["booklet.pdf"]
    assert pdfs("--layout pages") == ["owl.pdf"]
    assert pdfs() == ["owl.pdf", "booklet.pdf"]
    next(folder.glob("*-booklet.pdf")).unlink()
    assert pdfs() == ["owl.pdf"]


def test_a_theme_of_ones_own_travels_with_the_folder(fallen, folder):
    Path("mine").mkdir()
    Path("mine/provenance.html.j2").write_text("<p>Hoot</p>")
    fallen(f"render {folder} -f json --theme mine")
    shutil.rmtree("mine")
    assert "Hoot" in page(fallen, folder.rename("moved"))


@pytest.mark.parametrize("theme", ["../../outside", "{outside}", "link", "holds-a-link"])
def test_a_strangers_folder_names_no_theme_outside_itself(fallen, folder, theme):
    outside = Path("outside").resolve()
    outside.mkdir()
    (folder / "link").symlink_to(outside)
    (folder / "holds-a-link").mkdir()
    (folder / "holds-a-link/extra.css").symlink_to(outside / "diary")
    options = {"adventure.yaml": {"theme": theme.format(outside=outside)}}
    (folder / ".fallen.json").write_text(json.dumps({"options": options}))
    assert "outside the folder" in fallen(f"render {folder} -f json").err
    assert fallen(f"render {folder} -f json --forget").status == 0
