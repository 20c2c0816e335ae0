"""Lists without numbers, in which each line or bullet is a row."""

from generator.importing.faces import die_in, is_stat_line
from generator.importing.found import BULLET, Entry, Found, Source, id_for
from generator.importing.lists.lines import Line, run_on, title_in
from generator.rolling.dice import parse_dice


def is_bulleted(lines: list[Line]) -> bool:
    return 2 * sum(bool(BULLET.match(line.text)) for line in lines) >= len(lines)


def plain_lists(lines: list[Line], titles: set[int], source: Source) -> list[Found]:
    """`titles` has the numbers of the lines that are known to be titles."""
    has_bullets = is_bulleted(lines)
    tables = [Found([], 1, [])]
    wrapped: list[Line] = []
    under_stats = set()
    for index, line in enumerate(lines):
        bullet = BULLET.match(line.text)
        entries = tables[-1].entries
        if has_bullets and not bullet and entries and not (line.after_gap or is_marked(line)):
            wrapped.append(line)
            continue
        run_on(tables[-1], wrapped)
        wrapped = []
        if not bullet and (has_bullets or line.number in titles or _is_title(lines, index, source)):
            if entries:
                tables.append(Found([], line.number, []))
                source.limit_tables(len(tables))
            tables[-1].names.append(title_in(line.text))
            if has_bullets and is_stat_line(line.text):
                under_stats.add(tables[-1].line)
        else:
            entries.append(Entry(line.text[bullet.end() if bullet else 0 :], line.number))
    run_on(tables[-1], wrapped)
    if not tables[-1].entries and tables[-1].names:
        source.warn(lines[-1].number, "This looks like a title, but no rows follow it.")
    # Bullets under a stat line are notes on the creature.
    return [found for found in tables if found.line not in under_stats]


def is_marked(line: Line) -> bool:
    return line.text.endswith(":") or line.text.lstrip("#").startswith(" ")


def _is_title(lines: list[Line], index: int, source: Source) -> bool:
    line = lines[index]
    if index + 1 == len(lines):
        return False
    if is_marked(line) and (not index or line.after_gap or line.text[0] == "#"):
        return True
    if index > 1:
        return False
    # "d4 wolves" is a row, but not if the die has a face for each line below.
    die = die_in(line.text) if len(line.text) < 80 else ""
    if die and parse_dice(die).sides == len(lines) - index - 1:
        return True
    if index or len(lines) < 3:
        return False
    if id_for(line.text) == id_for(source.stem):
        return True
    if lines[1].after_gap and not any(other.after_gap for other in lines[2:]):
        source.warn(
            line.number, "This line is taken for a title, as a blank line follows it alone."
        )
        return True
    return False
