import pytest

from generator.rolling.pronouns import form_for, plural_verb


@pytest.mark.parametrize(
    "pair",
    [
        "is are", "was were", "has have", "doesn't don't", "goes go", "tries try", "dies die",
        "unties untie", "misses miss", "watches watch", "aches ache", "dozes doze", "uses use",
        "tiptoes tiptoe", "pays pay", "went went", "can can", "as as", "thus thus",
    ],
)  # fmt: skip
def test_a_verb_follows_they(pair):
    verb, plural = pair.split()
    assert plural_verb(verb) == plural


@pytest.mark.parametrize(
    ("forms", "words"),
    [
        ("wife", ["husband", "wife", "spouse"]),
        ("Son", ["Son", "Daughter", "Child"]),
        ("husband's/wife's", ["husband's", "wife's", "spouse's"]),
        ("His/Her", ["His", "Her", "Their"]),
        ("actor/actress/player", ["actor", "actress", "player"]),
        ("goes", ["goes", "goes", "go"]),
    ],
)
def test_a_word_follows_its_person(forms, words):
    assert [form_for(each, forms.split("/")) for each in ("he", "she", "they")] == words


@pytest.mark.parametrize(
    ("phrase", "said"),
    [
        ("{X.he} never really thinks.", "They never really think."),
        ("{X.he}'s ill, and {x.he}'s been bled.", "They're ill, and they've been bled."),
        ("{X.he} sighs and {x:goes}.", "They sigh and go."),
        ("{X.he} hid {x.his} face, and is sorry.", "They hid their face, and are sorry."),
        ("{X.he} sells hats, and boots.", "They sell hats, and boots."),
        ("{X.he} lies. Tom knows, and says so.", "They lie. Tom knows, and says so."),
        ("Tom knows {x.he} lies, and says so.", "Tom knows they lie, and says so."),
        ("{X} thinks.", "Ash thinks."),
    ],
)
def test_verbs_agree_in_a_table(pack, phrase, said):
    tables = pack(f"""
        person: {{fields: [pronouns], rows: [{{text: Ash, pronouns: they}}]}}
        line: ["{{let x = person}}{phrase}"]
    """)
    assert tables.roll("line")[0].text == said
