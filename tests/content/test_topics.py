import pytest

from generator.content.shared_shapes import Line, Room, Thing
from generator.content.topics import screen_for, topics_of


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Neighbors lay **Arsenic**.", {"poison"}),
        ("The Poison Floor", {"poison"}),
        ("A rat's cobwebbed nest", {"rats", "spiders"}),
        ("A ration, a crate and a pirate's grating.", set()),
        ("A proud bloodline and a crucifix.", set()),
        ("A bloodhound, covered in blood.", {"blood"}),
        ("The child has since died.", {"harm to children"}),
        ("A child waves. The fern has died.", set()),
        ("{Clerk.he} killed {clerk.himself}.", {"suicide"}),
    ],
)
def test_topics_are_found_by_their_words(built_in, text, found):
    assert set(topics_of(built_in).found_in(text)) == found


def test_a_piece_passes_if_some_choice_within_it_is_clear(built_in):
    passes = screen_for(built_in, ["poison"]).passes
    clear, tainted = Thing("A **jar**.", "Jam."), Thing("A **jar**.", "Hemlock.")
    assert passes(Room("Larder", "Shelves.", [tainted, clear]))
    assert not passes(Room("Larder", "Shelves.", [tainted]))
    assert not passes(Room("Venom Store", "Shelves.", [clear]))
    assert not passes(Line("One sip is enough.", topics=["poison"]))
    assert passes(Line("Jam.", unless={"motif": ["poison"]}))


def test_a_pack_adds_topics_and_words(pack):
    tables = pack("""
        topic:
          fields: [words]
          add: [snakes, {text: poison, words: "foxglove*"}]
    """)
    found = topics_of(tables).found_in
    assert set(found("Snakes in the foxgloves.")) == {"snakes", "poison"}
    assert set(found("Arsenic.")) == {"poison"}


def test_a_pack_that_replaces_the_topics_loses_no_words(pack):
    tables = pack("topic: [poison, snakes]")
    assert not tables.warnings
    found = topics_of(tables.preferring("")).found_in("Snakes and arsenic.")
    assert set(found) == {"snakes", "poison"}


def test_no_heading_is_a_telltale_of_a_topic_that_shares_it(built_in):
    topics, rows = topics_of(built_in), built_in.table("topic").rows
    for row in rows:
        assert set(topics.found_in(row.fields["broadly"])) <= {row.text}
