"""What must hold of an adventure before it is handed over."""

import re
from collections import Counter
from collections.abc import Iterator

from generator.adventures.clues import CLUES_TO_A_CONCLUSION
from generator.adventures.model import Draft, Route
from generator.adventures.resolved import Adventure
from generator.adventures.resolving import is_as_rolled, resolve, texts_in
from generator.rolling.english import with_article

TOKEN_SECTIONS = 3
_SHORTEST_SENTENCE = 30
_SENTENCE_END = re.compile(r"(?<=[.?!])[\"”*]* +|\n")
_ARTICLE = re.compile(r"\b[Aa]n? [*\"“]*[A-Za-z0-9][\w,-]*")
_LEFTOVER = re.compile(
    r"[{}|]|\[\[|\]\]|  | [,.;:](?!\.)|[,;:][,;:.]|(?<!\.)\.\.(?!\.)|\b[Tt]he the\b"
)


def faults_of_play(adventure: Adventure) -> list[str]:
    """What would stop the adventure being run."""
    return [*_site_faults(adventure), *_clue_faults(adventure), *_cast_faults(adventure)]


def slips_in_editing(draft: Draft) -> list[str]:
    """What an edit has probably broken by accident. None of it stops a render."""
    if is_as_rolled(draft):
        return []
    adventure = resolve(draft)
    site = adventure.site
    joined = {end for route in site.routes for end in (route.start, route.end)}
    slips = [
        f"No route leads to {space.name}. Add one under site.routes."
        for space in site.spaces
        if space.id not in joined and not space.entrance
    ]
    slips += _cell_faults(adventure)
    slips += _clue_faults(adventure)
    slips += (
        f"'[[' and ']]' don't pair up in '{text[:60]}'."
        for text in texts_in(_sections(draft))
        if text.count("[[") != text.count("]]")
    )
    faces = [face for fate in draft.suffer_fate for face in range(fate.faces[0], fate.faces[1] + 1)]
    if sorted(faces) != list(range(1, len(faces) + 1)):
        slips.append("The faces under suffer_fate skip or repeat a number.")
    if draft.rank != draft.record.request.rank:
        slips.append("Changing 'rank' scales nothing: edit the stats under threat.blocks as well.")
    return slips


def faults_of_craft(adventure: Adventure) -> list[str]:
    """What a reader would trip over."""
    faults: list[str] = []
    text = "\n".join(texts_in(_sections(adventure)))
    sentences = Counter(s for s in _SENTENCE_END.split(text) if len(s) >= _SHORTEST_SENTENCE)
    faults += (f"'{sentence}' is said twice." for sentence, count in sentences.items() if count > 1)
    faults += (
        f"'{words}' has the wrong article."
        for words in _ARTICLE.findall(text)
        if with_article(words.partition(" ")[2]) != words[0].lower() + words[1:]
    )
    typed = "".join(adventure.record.request.settings.values())
    faults += (
        f"There is a slip in '{text[max(0, slip.start() - 30) : slip.end() + 20]}'."
        for slip in _LEFTOVER.finditer(text)
        if slip[0][0] not in typed.replace(" ", "")
    )
    token = adventure.token.lower()
    sections = ("\n".join(texts_in(section)).lower() for section in _sections(adventure))
    if sum(token in section for section in sections) < TOKEN_SECTIONS:
        faults.append(f"The {adventure.token} is in fewer than {TOKEN_SECTIONS} sections.")
    spaces = adventure.site.spaces
    if 2 * sum(space.marked for space in spaces) < len(spaces):
        faults.append("The truth marks fewer than half of the Spaces.")
    for space in spaces:
        names = [feature.name.lower() for feature in space.features]
        if not all(names) or len(set(names)) < len(names):
            faults.append(f"Each thing in {space.name} needs a bold name of its own.")
    return faults


def _sections(adventure: Draft) -> list[object]:
    town, site = adventure.settlement, adventure.site
    return [
        [adventure.title, adventure.subtitle, adventure.pitch],
        adventure.truth,
        adventure.operation,
        [town.text, town.peace, town.nearby, town.rumors, adventure.cast],
        adventure.journey,
        [site.ground, site.rule, site.omen, site.spaces],
        adventure.threat,
        adventure.suffer_fate,
        [adventure.endings, adventure.treasure, adventure.milestones],
    ]


def _site_faults(adventure: Adventure) -> Iterator[str]:
    site = adventure.site
    entrances = [space.id for space in site.spaces if space.entrance]
    if len(entrances) < 2:
        yield "The site needs two entrances."
    pairs = {frozenset((route.start, route.end)) for route in site.routes}
    if len(pairs) < len(site.routes) or any(len(pair) < 2 for pair in pairs):
        yield "Two routes join the same Spaces, or one leads nowhere."
    if len(pairs) < len(site.spaces):
        yield "The site has no loop."
    if len({space.name for space in site.spaces}) < len(site.spaces):
        yield "Two Spaces share a name."
    yield from _cell_faults(adventure)
    reached = _reached(site.routes, entrances[:1])
    for space in site.spaces:
        if space.id not in reached:
            yield f"{space.name} can't be reached without a test, or its key is behind its lock."


def _cell_faults(adventure: Adventure) -> Iterator[str]:
    cells = Counter(tuple(space.cell) for space in adventure.site.spaces)
    yield from (f"Two Spaces have the cell {list(cell)}." for cell, n in cells.items() if n > 1)


def _reached(routes: list[Route], starts: list[str]) -> set[str]:
    """The Spaces that can be walked to with no test, using the keys found on the way."""
    reached = set(starts)
    while more := {
        end
        for route in routes
        if route.way == "open" or route.key in reached
        for start, end in [(route.start, route.end), (route.end, route.start)]
        if start in reached and end not in reached
    }:
        reached |= more
    return reached


def _clue_faults(adventure: Adventure) -> Iterator[str]:
    inside = {space.id for space in adventure.site.spaces}
    inside |= {person.id for person in adventure.cast if person.at}
    clues = adventure.clues
    for question in adventure.truth.questions:
        places = {clue.at for clue in clues if clue.conclusion == question.conclusion}
        if question.conclusion == "where":
            places -= inside
        if len(places) < CLUES_TO_A_CONCLUSION:
            yield f"'{question.question}' has clues in only {len(places)} places."


def _cast_faults(adventure: Adventure) -> Iterator[str]:
    ids = {person.id for person in adventure.cast}
    for person in adventure.cast:
        if person.tie.to == person.id or person.tie.to not in ids:
            yield f"{person.name} is tied to nobody."
    first_names = Counter(p.name.partition(" ")[0] for p in (*adventure.cast, *adventure.mentioned))
    yield from (f"Two people are called {name}." for name, n in first_names.items() if n > 1)
