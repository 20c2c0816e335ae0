"""Tracery grammars: symbols become tables, and saved symbols become named results."""

import re
from collections.abc import Iterator
from typing import Any

from generator.importing.found import Entry, Found, Link, Source, Words
from generator.rolling import limits
from generator.rolling.english import with_comma
from generator.rolling.phrases import Part, Reference

_STEPS = {
    "capitalize": "capital",
    "capitalizeAll": "capitals",
    "a": "article",
    "s": "plural",
    "firstS": "first-plural",
    "ed": "past",
    "comma": "comma",
    "uppercase": "upper",
    "lowercase": "lower",
}
_SIGN = re.compile(r"\\.|[\[\]#,]", re.DOTALL)
_ESCAPE = re.compile(r"\\(.)", re.DOTALL)
_MODIFIER = re.compile(r"\.([^.(]*+(?:\([^()]*+\))?)")
_REPLACE = re.compile(r"replace\([^(),{}|\\]{1,100},[^(),{}|\\]{0,100}\)")
_SAVED = re.compile(r"\[([^\[\]#:]++):")
_KEY = re.compile(r'"((?:[^"\\]|\\.)*+)"(\s*+:)?', re.DOTALL)
_MOST_MODIFIERS = 10
_UNUSED = "_"


def is_grammar(document: dict[str, Any]) -> bool:
    """Settings files map names to text too, but have no lists of rules and no symbols."""
    values = list(document.values())
    rules = (rule for value in values for rule in (value if isinstance(value, list) else [value]))
    return all(isinstance(rule, str | int | float) for rule in rules) and (
        "origin" in document
        or (any(isinstance(v, list) for v in values) and not {"$schema", "version"} & {*document})
        or any(tag in document for value in values for tag in str(value).split("#")[1:-1])
    )


def read_tracery(grammar: dict[str, Any], text: str, source: Source) -> list[Found]:
    source.limit_tables(len(grammar))
    rules = {key: value if isinstance(value, list) else [value] for key, value in grammar.items()}
    source.limit_rows(max(map(len, rules.values())))
    source.limit(sum(map(len, rules.values())), limits.FILE_LINES, "rows in a file")
    source.limit(text.count("#") // 2 + text.count("["), limits.FILE_PHRASES, "rolls in a file")
    saved = {name for rows in rules.values() for rule in rows for name in _SAVED.findall(str(rule))}
    reader = _Grammar(set(grammar), saved, source)
    lines = _lines_of_keys(text, source)
    tables = []
    for symbol, listed in rules.items():
        reader.line = line = lines.get(symbol, 1)
        # A symbol with no rules is a place for what is saved, and gives nothing until then.
        entries = [Entry(reader.rule(str(rule)), line) for rule in listed or [""]]
        tables.append(Found([symbol], line, entries))
    return tables + reader.holders


def _lines_of_keys(text: str, source: Source) -> dict[str, int]:
    lines: dict[str, int] = {}
    line, position = 1, 0
    for key in (match for match in _KEY.finditer(text) if match[2]):
        line += text.count("\n", position, key.start())
        position = key.start()
        if key[1] in lines:
            source.warn(line, f"'{key[1]}' is also on line {lines[key[1]]}; only this one counts.")
        lines[key[1]] = line
    return lines


class _Grammar:
    """`holders` are the tables made to hold what an action saves."""

    def __init__(self, symbols: set[str], saved: set[str], source: Source) -> None:
        self.symbols = symbols | saved
        self.saved = saved
        self.source = source
        self.line = 1
        self.holders: list[Found] = []

    def rule(self, text: str, depth: int = 0) -> Words:
        if "#" not in text and "[" not in text and "\\" not in text:
            return text
        tags = text.count("#") // 2 + text.count("[")
        self.source.limit(tags, limits.PHRASE_BRACES, "tags and actions in a rule", self.line)
        parts: list[Part | Link] = []
        for opening, body in _sections(text):
            if opening == "#":
                parts += self._tag(body, depth + 1)
            elif opening == "[":
                parts += self._action(body, depth + 1)
            else:
                parts.append(_ESCAPE.sub(r"\1", body))
        return parts

    def _tag(self, body: str, depth: int) -> list[Part | Link]:
        sections = list(_sections(body))
        actions = [text for opening, text in sections if opening == "["]
        parts = [part for action in actions for part in self._action(action, depth)]
        main = "".join(text for opening, text in sections if not opening)
        if not main:
            return parts or ["##"]
        symbol = main.partition(".")[0]
        if not symbol or symbol not in self.symbols:
            self.source.warn(self.line, f"There is no symbol '{symbol[:40]}', so it stays as text.")
            return [*parts, f"#{main}#"]
        parts += self._modified(symbol, _MODIFIER.findall(main, len(symbol)))
        # What a tag saves lasts only as long as the tag.
        for action in actions:
            if (saved := _SAVED.match(f"[{action}")) and not action.endswith(":POP"):
                parts.append(_forgotten(saved[1]))
        return parts

    def _modified(self, symbol: str, modifiers: list[str]) -> list[Part]:
        self.source.limit(len(modifiers), _MOST_MODIFIERS, "modifiers on a symbol", self.line)
        steps = []
        before = after = ""
        for modifier in modifiers:
            if modifier == "comma" and after:
                after = with_comma(after)
            elif modifier in _STEPS or _REPLACE.fullmatch(modifier):
                steps.append(_STEPS.get(modifier, modifier))
            elif modifier == "inQuotes":
                before, after = f'"{before}', f'{after}"'
            else:
                self.source.warn(self.line, f"The modifier '{modifier[:40]}' is passed over.")
        flags: dict[str, bool] = {}
        for last in ("capital", "article"):
            if flags.setdefault(last, steps[-1:] == [last]):
                steps.pop()
        reference = Reference(
            symbol, steps=tuple(steps), article=flags["article"], capital=flags["capital"]
        )
        return [part for part in (before, reference, after) if part]

    def _action(self, body: str, depth: int) -> list[Part | Link]:
        self.source.limit(depth, limits.PHRASE_DEPTH, "actions within one another", self.line)
        saved = _SAVED.match(f"[{body}")
        if not saved:
            return self._saving(_UNUSED, body, depth) if "#" in body else [f"[{body}]"]
        name, rules = saved[1], body[saved.end() - 1 :]
        if rules == "POP":
            return [_forgotten(name)]
        options = _options(rules)
        if len(options) == 1:
            return self._saving(name, rules, depth)
        # Each option is expanded now, and every use of the name picks among them afresh.
        parts: list[Part | Link] = []
        rows: list[Words] = []
        for number, option in enumerate(options, 1):
            rows.append(self.rule(option, depth) if "#" not in option else "")
            if "#" in option:
                slot = f"{name} {len(self.holders)} option {number}"
                parts += self._saving(slot, option, depth)
                rows[-1] = [Reference(slot)]
        return [*parts, Reference(self._holder(name, rows), binding=name, silent=True, verb="from")]

    def _saving(self, name: str, rule: str, depth: int) -> list[Part | Link]:
        words = self.rule(rule, depth)
        match words:
            case [Reference() as only] if (
                only == Reference(only.name) and only.name not in self.saved
            ):
                table = only.name
            case _:
                table = self._holder(name, [words])
        return [Reference(table, binding=name, silent=True)]

    def _holder(self, name: str, rows: list[Words]) -> str:
        key = f"{name} saved {len(self.holders) + 1}"
        self.holders.append(Found([key], self.line, [Entry(row, self.line) for row in rows]))
        self.source.limit_tables(len(self.holders))
        return key


def _forgotten(name: str) -> Reference:
    return Reference(name, binding=name, silent=True, verb="forget")


def _sections(text: str) -> Iterator[tuple[str, str]]:
    """Each tag or action, after the sign that opens it, and the text between them."""
    opening, start, depth = "", 0, 0
    for sign in _SIGN.finditer(text):
        char = sign[0]
        opens = not opening and char in "#["
        depth = max(0, depth + (char == "[") - (char == "]"))
        if opens or (opening and not depth and char == ("#" if opening == "#" else "]")):
            if opening or sign.start() > start:
                yield opening, text[start : sign.start()]
            opening, start = char if opens else "", sign.end()
    if rest := opening + text[start:]:
        yield "", rest


def _options(rules: str) -> list[str]:
    options, start, depth, in_tag = [], 0, 0, False
    for sign in _SIGN.finditer(rules):
        depth += (sign[0] == "[") - (sign[0] == "]")
        in_tag ^= sign[0] == "#"
        if sign[0] == "," and not (depth or in_tag):
            options.append(rules[start : sign.start()])
            start = sign.end()
    return [*options, rules[start:]]
