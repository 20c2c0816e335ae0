import pytest

from generator.catalog import load_tables

NOTE = """\
    ---
    title: The Moor
    ---
    # The Moor

    Do this:

    1. Roll.
    2. Despair.

    ## Weather

    | d6 | Sky | Travel |
    |:--|---|--:|
    | **1–5** | Fog \\| mist | *half* |
    | 6 | {sun|moon} | full |
    |   |   |   |

    ## People

    |   |   |
    |---|---|
    | **d2** | **Name** |
    | 1 | Abel |
    | 2 | Bess |

    d2 | Name
    ---|---
    1 | Cole
    2 | Dora

    ```
    | d1 | Example |
    |---|---|
    | 1 | not a table |
    ```

    > | dice: 1d2 | Met |
    > |---|---|
    > | 1 | `dice: 2d1` hares<br>&amp; a [[Dogs\\|dog]] |
    > | 2 | `dice: [[#^beast]]` |
    ^met

    - owl
    - owl

    ^beast
"""


def test_tables_are_found_among_prose(read):
    found = read("moor.md", NOTE)
    assert (found.ids, found.warnings) == (["weather", "name", "name-2", "met", "beast"], "")
    assert found.gives("weather") == {"Fog | mist", "{sun|moon}"}
    assert [row.fields["travel"] for row in found.tables[0].rows] == ["*half*", "full"]
    assert found.gives("name") | found.gives("name-2") == {"Abel", "Bess", "Cole", "Dora"}
    assert found.gives("met") == {"2 hares & a dog", "owl"}


def test_a_note_of_lists_alone_is_read(read):
    found = read("a.md", "# Sky\n1. Sun\n\n   at last\n2. Fog\n\n# Road\n* Mud\n* Ice\n")
    assert (found.gives("sky"), found.gives("road")) == ({"Sun at last", "Fog"}, {"Mud", "Ice"})


def test_a_table_without_faces_has_even_odds(read):
    assert read("a.md", "| Beast |\n|---|\n| owl |\n| fox |\n").gives() == {"owl", "fox"}


def test_a_link_to_another_note_is_followed_if_that_is_loaded(read, write):
    alone = read("vault/a.md", "| dice: 1d1 | X |\n|-|-|\n| 1 | `dice: [[Wild Things#^beast]]` |\n")
    assert alone.gives() == {"beast"}
    assert "a.md:3" in alone.warnings
    write("vault/Wild Things.md", "- owl\n^beast\n")
    assert load_tables("vault").roll("x")[0].text == "owl"


FOLK = "\n\n| Name | Trade |\n|-|-|\n| Tib | dyer |\n| Hob | |\n^folk\n\n- cork\n^junk\n"


@pytest.mark.parametrize(
    ("cell", "texts"),
    [
        ("`dice: 2[[a#^junk]]`", {"cork, cork"}),
        ("`dice: 1d2[[a^junk]]`", {"cork", "cork, cork"}),
        ("a `dice: [[a^folk]]\\|Trade`", {"a dyer"}),
        ("`dice: [[a^folk]]|Name|nodice`", {"Tib", "Hob"}),
        ("`dice: [[a^folk]]\\|xy`", {"Tib", "Hob", "dyer"}),
        ("a dice: [[a^junk]] floats", {"a cork floats"}),
    ],
)
def test_dice_rollers_counts_columns_and_bare_links(read, cell, texts):
    found = read("a.md", f"| dice: 1d1 | Met |\n|-|-|\n| 1 | {cell} |\n^met{FOLK}")
    assert (found.gives("met"), found.warnings) == (texts, "")


def test_dice_rollers_d66(read):
    found = read("a.md", "| dice: 1d66% | X |\n|-|-|\n| 11-36 | a |\n| 41-66 | b |\n")
    assert (found.table.wheel.total, found.odds["a"], found.warnings) == (36, 0.5, "")


@pytest.mark.parametrize("name", ["a.md", "a.txt"])
@pytest.mark.parametrize("stats", ["3 HP, 9 STR, bite (d2)", "**HD** 2, claws d2"])
def test_bullets_under_a_stat_line_are_no_table(read, name, stats):
    found = read(name, f"# Sky\n- sun\n- fog\n\n# Hound\n{stats}\n- Hates bells.\n- Limps.\n")
    assert found.ids == ["sky"]


def test_nested_bullets_belong_to_their_row(read):
    assert read("a.md", "- Kit\n  - rope\n- Owl\n").gives() == {"Kit (rope)", "Owl"}


def test_a_row_below_a_blank_header_is_no_heading(read):
    assert read("a.md", "| | |\n|-|-|\n| owl | hoots |\n| fox | barks |\n").gives() == {
        "owl",
        "fox",
    }


def test_two_d6_over_headings_from_11_are_digits(read):
    rows = "".join(f"## {a}{b}. Kit {a}{b}\n" for a in range(1, 7) for b in range(1, 7))
    found = read("a.md", f"# Kits\n### How\nRoll 2d6.\n{rows}")
    assert (found.ids, found.table.die, found.warnings) == (["kits"], "d66", "")


SIGNS = "| {} | Mood | Beast |\n|-|-|-|\n| 1 | Glad | Owl |\n| 2 | Sad | Ewe |\n"


@pytest.mark.parametrize(
    "text", ["Roll for each column.\n\n" + SIGNS.format("d2"), SIGNS.format("2d2")]
)
def test_parallel_lists_give_one_from_each(fallen, write, text):
    write("a.md", text)
    outcome = fallen("roll a.md -s x -n 4 --unique")
    every = {f"{mood} · {beast}" for mood in ("Glad", "Sad") for beast in ("Owl", "Ewe")}
    assert (set(outcome.out.splitlines()), outcome.err) == (every, "")
    assert set(fallen("roll a.md#beast -s x -n 20").out.split()) == {"Owl", "Ewe"}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.md", SIGNS.format("d2"), "one list or several"),
        ("a.md", "".join(f"# {n}. Part\n- x\n" for n in range(1, 5)), "chapters or a table's rows"),
        ("a.md", "- owl\n\n<table><td>fox</td></table>", "in HTML is not read"),
        ("a.txt", "Ann\nBess\nCat\n\nDan\nEli\nFinn\n", "titles or rows"),
        ("a.txt", "1 2 3\nold owl lame fox ewe\n", "where this line's cells end"),
    ],
)
def test_a_layout_in_doubt_names_the_cause(fallen, write, name, text, cause):
    assert cause in fallen(f"roll {write(name, text)} -s x").err
