"""A known table, written in each layout and format, reads back with every cell and its odds."""

import csv
import io
import json
import random
from collections import Counter
from fractions import Fraction
from itertools import pairwise, product, zip_longest
from pathlib import Path

import pytest
import yaml
from openpyxl import Workbook

from generator.importing.readers import read_foreign
from generator.rolling.errors import Report

NOUNS = ["owl", "ferry", "lamp", "widow’s comb", "bell", "ewe", "key", "punt", "éclair", "moth"]
LOOKS = ["Wet", "Old", "Lame", "Pale", "Bent", "Gilt", "Mute", "Sour", "Torn", "Cold, dim"]
SEEDS = range(6)


def texts(chance, count):
    return chance.sample([f"{look} {noun}" for look, noun in product(LOOKS, NOUNS)], count)


def ranges(chance, count, sides):
    """The die's faces cut into ranges, each as it is printed and with its odds."""
    edges = [0, *sorted(chance.sample(range(1, sides), count - 1)), sides]
    dash = chance.choice("-–")
    return [
        (f"{low + 1}{dash}{high}" if high > low + 1 else str(high), Fraction(high - low, sides))
        for low, high in pairwise(edges)
    ]


def known(chance, count=None):
    """A die, its rows as (faces, text), and each text's odds."""
    count, sides = count or chance.choice([6, 8, 9]), chance.choice([12, 20, 100])
    pairs = list(zip(ranges(chance, count, sides), texts(chance, count), strict=True))
    rows = [[faces, text] for (faces, _), text in pairs]
    return f"d{sides}", rows, {text: odds for (_, odds), text in pairs}


def even(rows):
    return dict.fromkeys(rows, Fraction(1, len(rows)))


def side_by_side(groups, blank):
    return [
        [cell for row in rows for cell in row] for rows in zip_longest(*groups, fillvalue=blank)
    ]


# Each layout gives its grids, the first row of each a header, and the odds of each table.


def upright(chance):
    die, rows, odds = known(chance)
    return [[[die, "Find"], *rows]], [odds]


def folded_down(chance):
    die, rows, odds = known(chance)
    height = -(-len(rows) // chance.choice([2, 3]))
    groups = [rows[start : start + height] for start in range(0, len(rows), height)]
    header = chance.choice([[die, "Find"], ["", ""]])
    return [[header * len(groups), *side_by_side(groups, ["", ""])]], [odds]


def folded_across(chance):
    die, rows, odds = known(chance)
    header = chance.choice([[die, "Find"] * 2, [die, "Find", "", ""], [""] * 4])
    return [[header, *side_by_side([rows[::2], rows[1::2]], ["", ""])]], [odds]


def folded_without_faces(chance):
    names = texts(chance, 7)
    groups = [[[name, "2 pence"] for name in half] for half in (names[:4], names[4:])]
    return [[["Ware", "Cost"] * 2, *side_by_side(groups, ["", ""])]], [even(names)]


def numbered_cells(chance):
    _, rows, odds = known(chance, 6)
    cells = [[f"{faces}. {text}"] for faces, text in rows]
    return [[["", ""], *side_by_side([cells[:3], cells[3:]], [""])]], [odds]


def sideways(chance):
    die, rows, odds = known(chance)
    labels = chance.choice([[], [[die, "Find"]]])
    return [[list(line) for line in zip(*labels, *rows, strict=True)]], [odds]


def sideways_in_bands(chance):
    _, rows, odds = known(chance, 8)
    bands = [list(line) for half in (rows[:4], rows[4:]) for line in zip(*half, strict=True)]
    return [bands], [odds]


def two_dice_grid(chance):
    down, across = (
        ranges(chance, chance.choice([4, 6]), 6),
        ranges(chance, 3, chance.choice([6, 8])),
    )
    cells = iter(texts(chance, 18))
    grid, odds = [[chance.choice(["", "d6"]), *(faces for faces, _ in across)]], {}
    for faces, first in down:
        row = {next(cells): first * second for _, second in across}
        grid.append([faces, *row])
        odds |= row
    return [grid], [odds]


def two_dice_columns(chance):
    pairs = list(product(ranges(chance, 2, 6), ranges(chance, 3, 8)))
    rows = list(zip(pairs, texts(chance, 6), strict=True))
    grid = [[a * (n % 3 == 0), b, text] for n, (((a, _), (b, _)), text) in enumerate(rows)]
    return [[["d6", "d8", "Find"], *grid]], [{text: a * b for ((_, a), (_, b)), text in rows}]


def range_columns(chance):
    names, blank = texts(chance, 5), chance.choice(["—", "-", ""])
    columns = [
        dict(zip(met, ranges(chance, len(met), 20), strict=True))
        for met in (names[:3], names[1:], names[::2])
    ]
    grid = [[name, *(column.get(name, [blank])[0] for column in columns)] for name in names]
    odds = [{name: pair[1] for name, pair in column.items()} for column in columns]
    return [[["Met", "Moor", "Fen", "Town"], *grid]], odds


def continued(chance):
    die, rows, odds = known(chance)
    header = [die, "Find"]
    return [[header, *rows[:4]], [chance.choice([header, ["", ""]]), *rows[4:]]], [odds]


def listed_faces(chance):
    names, comma = texts(chance, 3), chance.choice([",", ", "])
    faces = chance.sample(range(1, 9), 8)
    shares = sorted(map(sorted, (faces[:3], faces[3:7], faces[7:])))
    rows = [[comma.join(map(str, own)), name] for own, name in zip(shares, names, strict=True)]
    odds = {name: Fraction(len(own), 8) for own, name in zip(shares, names, strict=True)}
    return [[["d8", "Find"], *rows]], [odds]


def d666(chance):
    faces = ["".join(digits) for digits in product("123456", repeat=3)]
    edges = [0, *sorted(chance.sample(range(6, 216, 6), 3)), 216]
    pairs = list(zip(pairwise(edges), texts(chance, 4), strict=True))
    rows = [[f"{faces[low]}-{faces[high - 1]}", text] for (low, high), text in pairs]
    odds = {text: Fraction(high - low, 216) for (low, high), text in pairs}
    return [[chance.choice([["d666", "Find"], ["", ""]]), *rows]], [odds]


def treasure(chance):
    coins, blank = ["Pence", "Groats", "Crowns"], chance.choice(["–", ""])
    grid, odds = [["d12", *coins]], {}
    for (faces, share), coin in zip(ranges(chance, 3, 12), chance.sample(coins, 3), strict=True):
        dice = f"{chance.randint(2, 4)}d6"
        grid.append([faces, *(dice if each == coin else blank for each in coins)])
        odds[f"{{{dice}}} {coin}"] = share
    return [grid], [odds]


def parallel_lists(chance):
    names = texts(chance, 9)
    lists = chance.sample([names[:4], names[4:7], names[7:]], 3)
    grid = [["Inn", "Host", "Guest"], *map(list, zip_longest(*lists, fillvalue=""))]
    return [grid], [{"{inn} · {host} · {guest}": 1}, *map(even, lists)]


def pipe_tables(grids):
    def table(grid):
        rows = [grid[0], ["---"] * len(grid[0]), *grid[1:]]
        return "".join(f"| {' | '.join(cells)} |\n" for cells in rows)

    return "## Finds\n\n" + "\n".join(map(table, grids))


def stacked(grids):
    return [row for grid in grids for row in (*grid, [])]


def parted_by(separator):
    def write(grids):
        text = io.StringIO()
        csv.writer(text, delimiter=separator).writerows(stacked(grids))
        return text.getvalue()

    return write


def workbook(grids):
    book, content = Workbook(), io.BytesIO()
    for row in stacked(grids):
        book.active.append([int(cell) if cell.isdigit() else cell or None for cell in row])
    book.save(content)
    return content.getvalue()


FORMATS = {
    "a.md": pipe_tables,
    "comma.csv": parted_by(","),
    "semicolon.csv": parted_by(";"),
    "tab.csv": parted_by("\t"),
    "a.tsv": parted_by("\t"),
    "tab.txt": parted_by("\t"),
    "a.xlsx": workbook,
}
GRID_LAYOUTS = [
    upright,
    folded_down,
    folded_across,
    folded_without_faces,
    numbered_cells,
    sideways,
    sideways_in_bands,
    two_dice_grid,
    two_dice_columns,
    range_columns,
    continued,
    listed_faces,
    d666,
    treasure,
    parallel_lists,
]


def read_back(path):
    """The odds of each table, and any warnings."""
    report = Report()
    ((contents, _),) = read_foreign({Path(path): True}, (), (), report)
    tables = []
    for table in contents.tables.values():
        tables.append(Counter())
        for row, ways in table.weights().items():
            tables[-1][row.text] += Fraction(ways, table.wheel.total)
    return list(map(dict, tables)), report.warnings


@pytest.mark.parametrize("layout", GRID_LAYOUTS)
@pytest.mark.parametrize("name", FORMATS)
def test_a_table_in_rows_of_cells_is_read_back(write, name, layout):
    for seed in SEEDS[:2] if name.endswith("xlsx") else SEEDS:
        grids, odds = layout(random.Random(f"{name} {seed}"))
        content = FORMATS[name](grids)
        path = write(name, content if isinstance(content, bytes) else content.encode())
        assert read_back(path) == (odds, []), grids


# Each of these gives a file's text, and the odds of each table.


def as_lines(layout, mark):
    def write(chance):
        grids, odds = layout(chance)
        rows = (row for grid in grids for row in grid[1:])
        lines = (
            " ".join(f"{a}{mark} {b}" for a, b in zip(r[::2], r[1::2], strict=True) if a)
            for r in rows
        )
        return f"{grids[0][0][0]} Finds\n\n" + "\n".join(lines), odds

    return write


def continued_list(chance):
    names = texts(chance, 6)
    lines = [f"{face}. {name}\n" for face, name in enumerate(names, 1)]
    return "".join(["# Finds\n", *lines[:3], "\n# Finds (continued)\n", *lines[3:]]), [even(names)]


def spaced_sideways(chance):
    _, rows, odds = known(chance)
    return "Finds\n" + "\n".join("   ".join(line) for line in zip(*rows, strict=True)), [odds]


def numbered_headings(chance):
    die, rows, odds = known(chance)
    sections = (f"## {faces}. {text}\n- Twine\n- Salt\n\n" for faces, text in rows)
    odds = {f"{text}: Twine; Salt": share for text, share in odds.items()}
    return f"# Finds\n\nRoll {die}.\n\n{''.join(sections)}", [odds]


def titled_groups(chance):
    ending = chance.choice([".", ""])
    rows = [text.replace(",", "") + ending for text in texts(chance, 9)]
    groups = {"Carters": rows[:2], "Monks": rows[2:6], "Thieves": rows[6:]}
    text = "\n\n".join("\n".join([title, *own]) for title, own in groups.items())
    return text, [even(own) for own in groups.values()]


def lines_under_an_id(chance):
    rows = texts(chance, 4)
    return "Some prose.\n\n" + "\n".join(rows) + chance.choice(["\n", " ", "\n\n"]) + "^a", [
        even(rows)
    ]


def ranged_rows(chance):
    die, rows, odds = known(chance)
    ends = [[int(end) for end in faces.replace("–", "-").split("-")] for faces, _ in rows]
    listed = [{"min": e[0], "max": e[-1], "text": r[1]} for e, r in zip(ends, rows, strict=True)]
    return {"name": "Finds", "dice": die, chance.choice(["rows", "results"]): listed}, [odds]


def json_rows(chance):
    table, odds = ranged_rows(chance)
    return json.dumps(table), odds


def datasworn(chance):
    table, odds = ranged_rows(chance)
    oracles = {"moor": {"contents": {"finds": table}}}
    return yaml.dump({"datasworn_version": "0.1.0", "oracles": oracles}), odds


def weighted(opening, row):
    def write(chance):
        weights = {text: chance.randint(1, 9) for text in texts(chance, 5)}
        total = sum(weights.values())
        lines = (row.format(text=text, weight=weight) for text, weight in weights.items())
        odds = {text: Fraction(weight, total) for text, weight in weights.items()}
        return "\n".join([opening, *lines]), [odds]

    return write


LINE_LAYOUTS = {
    "folded-down.txt": as_lines(folded_down, ""),
    "folded-down.md": as_lines(folded_down, "."),
    "folded-across.txt": as_lines(folded_across, ""),
    "listed-faces.txt": as_lines(listed_faces, ""),
    "listed-faces.md": as_lines(listed_faces, "."),
    "d666.txt": as_lines(d666, ""),
    "d666.md": as_lines(d666, "."),
    "continued.md": continued_list,
    "continued.txt": continued_list,
    "sideways.txt": spaced_sideways,
    "headings.md": numbered_headings,
    "headings.txt": numbered_headings,
    "groups.txt": titled_groups,
    "groups.csv": titled_groups,
    "block-id.md": lines_under_an_id,
    "rows.json": json_rows,
    "datasworn.yaml": datasworn,
    "perchance.txt": weighted("finds", "  {text}^{weight}"),
    "hex-describe.txt": weighted(";finds", "{weight},{text}"),
}


@pytest.mark.parametrize("name", LINE_LAYOUTS)
def test_a_table_in_lines_of_text_is_read_back(write, name):
    for seed in SEEDS:
        text, odds = LINE_LAYOUTS[name](random.Random(f"{name} {seed}"))
        assert read_back(write(name, text.encode())) == (odds, []), text
