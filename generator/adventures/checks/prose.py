"""What a reader would trip over in an adventure's words."""

import re
from collections import Counter

from generator.adventures.model import Draft
from generator.adventures.outline import (
    AFTER_THE_PLOT,
    BEFORE_THE_PLOT,
    FRONT,
    HANDOUTS,
    PREGENS,
    outline,
)
from generator.adventures.resolved import Adventure
from generator.rolling.english import with_article
from generator.rolling.markup import full_form
from generator.rolling.structs import texts_in

TOKEN_SECTIONS = 3
_SHORTEST_SENTENCE = 30
_SENTENCE_END = re.compile(r"(?<=[.?!])[\"”*]* +|\n")
_ARTICLE = re.compile(r"\b[Aa]n? [*\"“]*[A-Za-z0-9][\w,-]*")
_LEFTOVER = re.compile(
    r"[{}|]|\[\[|\]\]|  | [,.;:](?!\.)|[,;:][,;:.]|(?<!\.)\.\.(?!\.)|\b[Tt]he the\b"
)


def faults_of_craft(adventure: Adventure) -> list[str]:
    """What a reader would trip over."""
    faults: list[str] = []
    text = "\n".join(texts_in(sections(adventure)))
    if setting := adventure.record.request.setting:
        # These may be the user's own words, which are used as written.
        given = [setting.town, setting.tavern, setting.site]
        given += (own for p in setting.people for own in (p.name, p.trade, p.look, p.manner))
        for number, own in enumerate(given):
            if _LEFTOVER.search(own) or _ARTICLE.search(own):
                text = text.replace(own, f"name{number}")
    # Two sentences are not the same just because two people have the same pronouns.
    written = full_form("\n".join(texts_in(sections(adventure.draft))))
    sentences = Counter(s for s in _SENTENCE_END.split(written) if len(s) >= _SHORTEST_SENTENCE)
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
    texts = ("\n".join(texts_in(section)).lower() for section in sections(adventure))
    if token and sum(token in section for section in texts) < TOKEN_SECTIONS:
        faults.append(f"The {adventure.token} is in fewer than {TOKEN_SECTIONS} sections.")
    for space in adventure.site.spaces:
        names = [feature.name.lower() for feature in space.features]
        if not all(names) or len(set(names)) < len(names):
            faults.append(f"Each thing in {space.name} needs a bold name of its own.")
    return faults


def sections(adventure: Draft) -> list[list[object]]:
    """What each section holds. Handouts may quote the rest, and pregens repeat one another.

    A campaign's sections quote other adventures.
    """
    untold = (HANDOUTS, PREGENS, *BEFORE_THE_PLOT, AFTER_THE_PLOT)
    told = (section for section in outline(adventure) if section not in untold)
    return [section.content(adventure) for section in (*FRONT, *told)]
