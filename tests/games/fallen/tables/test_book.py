"""The book's tables, against figures typed from the book."""

from importlib.resources import files

import pytest
import yaml

# id: sides of the die, number of rows, and what some faces give.
BOOK = {
    "place-of-peace": (6, 6, {1: "Cathedral", 3: "Comfy inn", 6: "Anonymous bustle of a city"}),
    "place-of-disturbance": (6, 6, {2: "Deep forest", 4: "Solitary cave", 5: "Palace"}),
    "rogue-motivation": (6, 6, {1: "Debt", 4: "Wealth", 6: "Zeal"}),
    "first-name": (20, 20, {1: "Beatrice", 10: "Algerna", 13: "Athelstane", 20: "Fabian"}),
    "surname": (12, 12, {1: "Brilliana", 6: "Dirtsvile", 9: "Aldelbarth", 12: "Arrowsby"}),
    "injury": (4, 4, {1: "Lighter Wound", 2: "Shocked", 3: "Broken Bone", 4: "Gaping Wound"}),
    "lighter-wound": (6, 6, {1: "Head", 2: "Stomach", 6: "Eye"}),
    "broken-bone": (4, 4, {1: "Arm", 3: "Head", 4: "Rib"}),
    "gear": (20, 20, {1: "Rope", 11: "Horse", 17: "Venison jerky", 20: "Rags"}),
    "weapon": (10, 10, {1: "Dagger", 4: "Pole arm", 8: "Rifle", 10: "Smith’s hammer"}),
    "protection": (8, 8, {1: "Unfashionable helmet", 2: "Buff coat", 8: "Sturdy boots"}),
    "random-item": (4, 4, {1: "Nothing", 2: "Random Pamphlet", 4: "Random Trinket"}),
    "initiative": (6, 2, {3: "Foes take lead", 4: "Party takes lead"}),
    "venture-complication": (6, 2, {4: "Suffer Fate", 5: "No further event"}),
    "suffer-fate": (10, 6, {}),
    "incantation": (6, 6, {}),
    "incantation-1": (6, 6, {1: "Ashen", 3: "Decay", 6: "Ghost"}),
    "incantation-2": (6, 6, {1: "Illuminate", 3: "Ward", 6: "Summon"}),
    "incantation-3": (6, 6, {1: "Carve", 3: "Darkness", 6: "Swarm"}),
    "incantation-4": (6, 6, {1: "Shroud", 3: "Web", 6: "Dream"}),
    "incantation-5": (6, 6, {1: "Claw", 3: "Silence", 6: "Rot"}),
    "incantation-6": (6, 6, {1: "Mind", 3: "Bone", 6: "Hold"}),
    "curse": (6, 6, {1: "Exchanged", 3: "Dark Tidings", 4: "Rift Sick", 6: "Seared"}),
    "journey-type": (4, 4, {1: "Disquieting", 2: "Perilous", 3: "Foreboding", 4: "Portentous"}),
    "in-the-wild": (20, 20, {1: "Statue", 6: "Lighthouse", 14: "Swamp", 20: "Bridge"}),
    "in-the-city": (20, 20, {1: "Cemetery", 10: "Stables", 19: "Atelier", 20: "Stables"}),
    "theme": (10, 10, {1: "Haunted", 7: "Decomposed", 10: "Sacrificial"}),
    "nature": (10, 10, {1: "Ruin", 4: "Catacomb", 10: "Estate"}),
    "room-type": (12, 12, {2: "Ritual / Shrine", 9: "Pit / Tunnel", 12: "Pool / Well"}),
    "detail": (20, 20, {3: "Caliginous / Markings / Charming", 20: "Marble / Hearth / Dead"}),
    "tavern": (10, 10, {1: "The Black Humors", 5: "Warick’s Tavern", 10: "The Raven’s Den"}),
    "offers": (4, 4, {1: "Cider, ale, and light fare", 2: "Cider and gossip"}),
    "position": (12, 12, {1: "Noble", 9: "Tradesperson", 12: "Pilgrim"}),
    "trait": (20, 20, {1: "Haughty", 10: "Disfigured", 14: "Fatalistic", 20: "Strong"}),
    "motive": (12, 12, {1: "Seek the truth", 7: "Repay a debt", 12: "Protect a community"}),
    "wanderer": (10, 10, {1: "Relic Merchant", 6: "Soldiers", 10: "Highway Rogue"}),
    "interaction": (8, 8, {}),
    "hireling": (8, 8, {1: "Escaped criminal", 5: "Clergyperson", 8: "Alchemist"}),
    "rival": (6, 6, {1: "Hunter", 3: "Holy Mercenary", 6: "Past Acquaintance"}),
    "reputation": (4, 4, {1: "Cruel and determined", 4: "Controlling and risk-taking"}),
    "quirk": (8, 8, {2: "Compulsive gambler", 8: "Walks a large goose on a leash"}),
    "action": (6, 6, {1: "Steal", 4: "Revolt", 6: "Track"}),
    "from-or-for": (6, 2, {1: "From", 3: "From", 4: "For", 6: "For"}),
    "operation-motivation": (6, 6, {1: "for monetary reward", 6: "to find a cure"}),
    "where": (12, 12, {1: "Old windmill / mountain pass", 12: "Small village / harbor"}),
    "what": (12, 12, {1: "Several disappearances", 6: "Merciless tyrant", 8: "Spreading illness"}),
    "esoterica-noun": (100, 100, {1: "Séance", 36: "Relick", 72: "Mysteria", 100: "Nobility"}),
    "esoterica-adjective": (100, 100, {5: "Telepathic", 10: "Telepathy", 100: "Ghostly"}),
    "esoterica-verb": (100, 100, {1: "Demonstrate", 26: "Devour", 86: "Devour", 100: "Dictate"}),
    "treasure": (8, 8, {1: "Jewelry", 4: "Coin & Stones", 6: "Elixirs", 8: "Miscellaneous"}),
    "treasure-jewelry": (4, 4, {1: "Ring", 4: "Earring"}),
    "treasure-vessel": (4, 4, {1: "Powder box", 4: "Chalice"}),
    "treasure-weapon": (4, 4, {1: "Dagger", 3: "Pistol", 4: "Whip"}),
    "treasure-coin": (4, 4, {1: "2d6 coin", 2: "2d6 x 2 coin", 4: "d4 diamonds"}),
    "treasure-armor": (4, 4, {1: "Hat", 4: "Boots"}),
    "elixir": (10, 10, {1: "Twilight Honey", 4: "Slug Brew", 10: "Fungal Root Grease"}),
    "treasure-miscellaneous": (10, 10, {1: "Bone", 4: "Brass construction", 10: "Candle"}),
    "creature-base": (10, 10, {1: "Wolf", 5: "Wraith", 10: "Vampire"}),
    "creature-feature-1": (10, 10, {1: "Frost", 4: "Metallic", 10: "Skeletal"}),
    "creature-feature-2": (10, 10, {1: "Antlers", 8: "Eyeless", 10: "Speech"}),
    "creature-origin": (10, 10, {1: "from a curse", 9: "from Nature", 10: "from humans"}),
    "creature-acts": (10, 10, {1: "Aggressive", 6: "Wounded", 10: "Stealthy"}),
    "creature-seeks": (10, 10, {1: "Blood", 6: "Uncertain", 10: "Power"}),
}


@pytest.mark.parametrize("id", BOOK)
def test_die_rows_and_faces(tables, id):
    sides, rows, samples = BOOK[id]
    table = tables.table(id)
    assert (table.die, len(table.rows)) == (f"d{sides}", rows)
    assert table.about
    faces = [(face, row.text) for row in table.rows for face in range(row.low, row.high + 1)]
    assert [face for face, _ in faces] == list(range(1, sides + 1))
    assert {face: text.split(":")[0] for face, text in faces if face in samples} == samples


def test_these_are_all_the_books_tables():
    folder = files("generator.tables") / "fallen" / "book"
    ids = {id for file in folder.iterdir() for id in yaml.safe_load(file.read_text("utf-8"))}
    assert len(BOOK) == 63
    assert ids == {*BOOK, "bestiary"}


@pytest.mark.parametrize(
    ("id", "field", "column"),
    [
        ("gear", "cost", "2 5 1 3 4 1 1 1 2 4 10 2 4 1 2 5 1 1 6 1"),
        ("weapon", "harm", "d4 d6 d6 d6 d8 d6 d4 d10 d6 d6"),
        ("weapon", "cost", "2 6 3 4 8 4 3 12 5 3"),
        ("protection", "armor", "1 1 1 1 1 2 2 1"),
        ("protection", "cost", "4 2 1 5 1 5 7 2"),
        ("offers", "cost", "1 2 4 8"),
        ("hireling", "cost", "0 2 3 4 5 6 7 8"),
        ("journey-type", "waypoints", "d4+1 d6+1 d8+2 d10+3"),
        ("incantation", "side", "Dark Light Dark Light Dark Light"),
    ],
)
def test_fields(tables, id, field, column):
    assert [row.fields[field] for row in tables.table(id).rows] == column.split()


def test_suffer_fate_has_the_books_bands(tables):
    bands = [(row.low, row.high) for row in tables.table("suffer-fate").rows]
    assert bands == [(1, 1), (2, 4), (5, 6), (7, 7), (8, 9), (10, 10)]


def test_gear_with_a_usage_die(tables):
    faces = [row.low for row in tables.table("gear").rows if "usage-die" in row.tags]
    assert faces == [3, 5, 8, 9, 12, 13, 14, 15, 17, 20]


@pytest.mark.parametrize(("id", "results"), [("room-type", 24), ("detail", 60), ("where", 24)])
def test_a_row_with_alternatives_gives_one(tables, id, results):
    texts = {result.text for result in tables.roll(id, "either", 1500)}
    assert len(texts) == results
    assert not any("/" in text for text in texts)
