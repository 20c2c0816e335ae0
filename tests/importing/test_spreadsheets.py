from fractions import Fraction

import pytest

from generator import UserError

SHEET = 'd6,Find,Worth\n1-3,"Rope, tarred",2\n4–5,Widow’s café token,1\n6,Key,9\n'
ROWS = [(1, 3, "Rope, tarred"), (4, 5, "Widow’s café token"), (6, 6, "Key")]


def parted_by(separator):
    return SHEET.replace(",", separator).replace(f"{separator} ", ", ")


@pytest.mark.parametrize(
    "saved",
    [
        SHEET,
        parted_by(";"),
        parted_by("\t"),
        "sep=;\n" + parted_by(";"),
        "Cellar finds,,\n,,\n" + SHEET + ",,\n",
        "Cellar finds\nMade on a Tuesday\n\n" + parted_by(";"),
        "Details,,Values\n" + SHEET,
        'Worth,Find,d6\n2,"Rope, tarred",1-3\n1,Widow’s café token,4-5\n9,Key,6\n',
        SHEET.replace("\n", "\n\n"),
        SHEET.replace("\n", ",,\n"),
        "," + SHEET.replace("\n", "\n,"),
        SHEET.replace("6,Key", "d6,Find,Worth\n6.0,Key"),
        SHEET.replace("\n", "\r\n").encode("utf-8-sig"),
        SHEET.replace("\n", "\r").encode(),
        SHEET.encode("cp1252"),
        parted_by("\t").encode("utf-16"),
        'Find,Worth,Roll\n"Rope, tarred",2,1-3\nWidow’s café token,1,4 or 5\nKey,9,6\n',
        'From,To,Find,Worth\n1,3,"Rope, tarred",2\n4,5,Widow’s café token,1\n6,6,Key,9\n',
    ],
)
def test_how_a_sheet_was_saved_changes_nothing(read, saved):
    found = read("finds.csv", saved)
    assert (found.ids, found.rows, found.table.die, found.warnings) == (["find"], ROWS, "d6", "")
    assert [row.fields for row in found.table.rows] == [{"worth": worth} for worth in "219"]


@pytest.mark.parametrize(
    "shares", [("9", "1"), ("90%", "10%"), ("0,9", "0,1"), ("4.5", "5E-01"), ("9 000", "1000")]
)
def test_weights_are_kept_exactly(read, shares):
    found = read("sky.csv", "Sky;Weight\ncalm;{}\nsquall;{}\nnever;0\n".format(*shares))
    assert found.odds == {"calm": Fraction(9, 10), "squall": Fraction(1, 10), "never": 0}


@pytest.mark.parametrize("top", ["", "Name\n", "Beasts\n", "Of the moor\n\nResult\n"])
def test_one_column_loses_no_row_to_a_header(read, top):
    assert read("beasts.csv", top + "owl\nfox, lame\nhare\n").gives() == {
        "owl",
        "fox, lame",
        "hare",
    }


def test_a_total_is_no_row_and_a_doubtful_weight_is_refused(read):
    assert read("a.csv", "Sky,Odds\ncalm,3\ngale,1\nTotal,4\n").gives() == {"calm", "gale"}
    with pytest.raises(UserError, match=r"a.csv:2: '1,200' could be thousands"):
        read("a.csv", 'Sky,Odds\ncalm,"1,200"\ngale,1\n')


def test_an_index_beside_weights_and_a_weapons_range_are_not_faces(read):
    assert read("a.csv", "id,Sky,Weight\n1,calm,9\n2,gale,1\n").odds["calm"] == Fraction(9, 10)
    assert read("a.csv", "Arm,Range\nbow,30\nsling,20\n").rows == [(1, 1, "bow"), (2, 2, "sling")]


def test_prices_are_not_faces(read):
    found = read("shop.csv", "Item,Cost\nrope,2\nlamp,5\nmule,30\n")
    assert found.rows == [(1, 1, "rope"), (2, 2, "lamp"), (3, 3, "mule")]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("1,a rope, tarred\n2,a key\n", "a.csv:2: This row has more cells"),
        ('1,"Halt\n2,Run\n', "a.csv:2: A quotation mark"),
    ],
)
def test_a_row_that_is_not_quoted_right_is_refused_at_its_line(read, rows, cause):
    with pytest.raises(UserError, match=cause):
        read("a.csv", f"d2,Find\n{rows}")


@pytest.mark.parametrize("separator", ";\t")
def test_a_comma_in_every_row_is_not_taken_for_the_separator(read, separator):
    found = read("a.csv", f"1{separator}rope, tarred\n2{separator}key, bent\n")
    assert found.gives() == {"rope, tarred", "key, bent"}


def test_a_row_without_its_text_borrows_none(read, fallen):
    rows = "".join(f"{face},Find {face},{face}0 pence\n" for face in range(1, 6))
    found = read("a.csv", f"d6,Find,Worth\n{rows}6,,a groat\n")
    assert (found.rows[-1][2], "a.csv:7" in found.warnings) == ("Worth: a groat", True)
    assert "groat" not in fallen("roll a.csv#find -s x -n 50").out


def test_a_blank_row_does_not_cut_a_table_of_range_columns(read):
    found = read("a.csv", "Met,Moor,Fen\nowl,1-2,\n\nfox,3,1-3\newe,4,4\n")
    assert (found.ids, found.gives("fen")) == (["moor", "fen"], {"fox", "ewe"})


def test_lists_of_sentences_may_be_parallel(read):
    rows = (
        "The well has run dry since 1702,A stranger asks the way\nThe miller lies,\nBells ring,\n"
    )
    assert read("a.csv", f"Rumor,Hook\n{rows}").ids == ["a", "rumor", "hook"]


def test_tables_of_different_layouts_share_a_sheet(read):
    found = read("a.csv", "d2,Sky,\n1,sun,\n2,fog,\n,,\nRoad,,\n1,2,3-4\nmud,ice,dust\n")
    assert (found.gives("sky"), found.gives("road")) == ({"sun", "fog"}, {"mud", "ice", "dust"})


def test_slips_warn_and_leave_a_usable_table(read):
    found = read("a.csv", "d6,Find\n1,rope\nZ,lamp\n3,key\n3,comb\n,of bone\n4,\n")
    assert found.gives() == {"rope", "lamp", "key; comb of bone"}
    for warning in ("a.csv:3", "several rows for 3", "no row for 4-6", "a.csv:6", "a.csv:7"):
        assert warning in found.warnings


def test_a_range_turned_into_a_date_is_refused_at_its_line(read):
    with pytest.raises(UserError, match=r"a.csv:2: '3-Jan'.*as text"):
        read("a.csv", "d6,Find\n3-Jan,rope\n4,key\n")


def test_tables_may_stand_above_or_beside_one_another(read):
    assert read("a.csv", "d2,Sky\n1,sun\n2,fog\n\nd2,Road\n1,mud\n2,ice\n").ids == ["sky", "road"]
    assert read("a.csv", "d2,Sky,d2,Road\n1,sun,1,mud\n2,fog,2,ice\n").ids == ["sky", "road"]
    folded = read("a.csv", "d4,Sky,d4,Sky\n1,sun,3,hail\n2,fog,4,rain\n")
    assert [text for *_, text in folded.rows] == ["sun", "fog", "hail", "rain"]


@pytest.mark.parametrize(
    ("die", "low", "high", "odds"),
    [
        ("d100", "01–20", "21-00", Fraction(1, 5)),
        ("d100", "00-19", "20-99", Fraction(1, 5)),
        ("d100", "01 - 99", "00", Fraction(99, 100)),
        ("d10", "1 to 9", "0", Fraction(9, 10)),
        ("d20", "10 or less", "11+", Fraction(1, 2)),
        ("2d6", "2", "3-12", Fraction(1, 36)),
        ("d66", "11-36", "41-66", Fraction(1, 2)),
        ("d66", "1-6", "7-66", Fraction(1, 11)),
    ],
)
def test_faces_as_books_print_them(read, die, low, high, odds):
    found = read("a.csv", f"{die},Result\n{low},low\n{high},high\n")
    assert (found.odds["low"], found.warnings) == (odds, "")


def test_braces_and_backslashes_stay_text(read):
    assert read("a.tsv", "d1\tX\n1\t{theme} \\ {{ 7*7 }}\n").gives() == {"{theme} \\ {{ 7*7 }}"}


@pytest.mark.parametrize(
    ("header", "others", "count"),
    [
        ("Beast,Mood", "Dull Fey Glad Meek Sly Wan", 3),
        ("Beast,Young", "Apelet Batling Catling Dogling Eft Foxling", 1),
        ("Symptoms,Cures", "Wan Sly Dull Meek Fey Glad", 1),
    ],
)
def test_columns_are_parted_only_on_evidence(read, header, others, count):
    pairs = zip(["Ape", "Bat", "Cat", "Dog", "Eel", "Fox"], others.split(), strict=True)
    rows = "".join(f"{face},{a},{b}\n" for face, (a, b) in enumerate(pairs, 1))
    assert len(read("a.csv", f"d6,{header}\n{rows}").ids) == count
