from generator.content.catalog import load_tables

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
