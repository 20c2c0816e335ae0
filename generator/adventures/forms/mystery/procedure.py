"""A mystery's sections, its pace, and what must hold of its clues and its cards."""

from collections import Counter
from collections.abc import Iterator

from generator.adventures import outline
from generator.adventures.forms.mystery.deduction import (
    Held,
    fewest_holders,
    giveaways,
    holders_of,
    left_by,
    linchpins,
)
from generator.adventures.forms.mystery.model import FEWEST_SUSPECTS, MOST_SUSPECTS, Mystery
from generator.adventures.forms.procedure import Pace, Procedure, fields_of_play
from generator.adventures.model import Draft
from generator.adventures.outline import Section, scenes_in
from generator.adventures.resolved import Adventure

# How many times as many words one suspect's secret, lie, motive or scene may have as another's.
_LIKE_LENGTH = 2.5
_ACCUSATION = 1


INQUIRY = Section("inquiry", fields_of_play("dossiers"))
CLUES = Section("clues", fields_of_play("marks"), "clues", ("marks", "grid", "web"))
LEADS = Section("leads", lambda a: [scenes_in(a, "leads")], "scenes/leads")
ACCUSING = Section("accusing", fields_of_play("caught", "mistaken"))


class MysteryProcedure(Procedure[Mystery]):
    sections = (
        outline.TRUTH,
        outline.OPENING,
        outline.OPERATION,
        outline.HISTORY,
        INQUIRY,
        CLUES,
        outline.CLOCK,
        outline.PEOPLE,
        LEADS,
        outline.SCENES,
        ACCUSING,
        outline.MOVES,
        outline.SETTLEMENT,
        outline.RUMORS,
        outline.SIDES,
        outline.JOURNEY,
        outline.SITE,
        outline.THREAT,
        outline.FINALE,
        outline.FATE,
        outline.ENDINGS,
        outline.HANDOUTS,
        outline.PREGENS,
    )

    def faults(self, adventure: Adventure, play: Mystery) -> Iterator[str]:
        suspects = set(play.suspects)
        if not FEWEST_SUSPECTS <= len(suspects) == len(play.suspects) <= MOST_SUSPECTS:
            yield f"A mystery needs from {FEWEST_SUSPECTS} to {MOST_SUSPECTS} different suspects."
        elif not suspects <= {person.id for person in adventure.cast}:
            yield "Every suspect must be in the cast."
        elif adventure.truth.culprit not in suspects:
            yield "The culprit is not among the suspects."
        else:
            names = {holder.id: holder.name for holder in adventure.holders}
            yield from _clue_faults(adventure, play, names)
            yield from _mark_faults(adventure, play)
            yield from _card_faults(adventure, play, names)

    def pace(self, draft: Draft, play: Mystery) -> Pace:
        """A thorough party visits all holders but one, which is sure to be enough."""
        clues = _shown(play)
        closing = _ACCUSATION + play.scenes_to_finale
        holders = holders_of(clues)
        visits = {
            *holders,
            *(person.id for person in draft.cast),
            *(scene.id for scene in draft.scenes if scene.section != "opening"),
        }
        fewest = fewest_holders(play.suspects, clues)
        return Pace(
            quickest=fewest + closing,
            thorough=max(len(holders) - 1, fewest + 1) + closing,
            everything=len(visits) + closing,
        )


def _shown(play: Mystery) -> list[Held]:
    return [(at, side.who) for at, side in play.traces]


def _planted(adventure: Adventure) -> list[Held]:
    return [(clue.at, clue.fits) for clue in adventure.clues if clue.conclusion == "who"]


def _clue_faults(adventure: Adventure, play: Mystery, names: dict[str, str]) -> Iterator[str]:
    """It reasons from the clues that players can find, and not from the grid."""
    suspects, clues = play.suspects, _planted(adventure)
    for holder in giveaways(suspects, clues):
        yield f"The clues of {names[holder]} alone leave fewer than two suspects."
    left = left_by(suspects, clues)
    if left != {adventure.truth.culprit}:
        who = ", ".join(names[id] for id in suspects if id in left) or "nobody"
        yield f"All the clues together leave {who}, and should leave only the culprit."
        return
    for holder in linchpins(suspects, clues):
        yield f"A party that misses {names[holder]} is left with more than one suspect."


def _mark_faults(adventure: Adventure, play: Mystery) -> Iterator[str]:
    for mark in play.marks:
        if sorted(id for side in mark.sides for id in side.who) != sorted(play.suspects):
            signs = "' or '".join(side.sign for side in mark.sides)
            yield f"Each suspect must have just one of the marks '{signs}'."
    grid, found = (
        sorted((at, sorted(fits)) for at, fits in clues)
        for clues in (_shown(play), _planted(adventure))
    )
    if grid != found:
        yield "The marks and the clues disagree about who holds a clue, or whom it fits."


def _card_faults(adventure: Adventure, play: Mystery, names: dict[str, str]) -> Iterator[str]:
    if sorted(dossier.suspect for dossier in play.dossiers) != sorted(play.suspects):
        yield "Each suspect needs one dossier."
        return
    cards = [person for person in adventure.cast if person.id in play.suspects]
    for part, texts in {
        "a secret": [card.secret for card in cards],
        "a lie": [card.lie for card in cards],
        "a motive": [dossier.motive for dossier in play.dossiers],
        "an 'if accused'": [card.accused for card in cards],
    }.items():
        lengths = [len(text.split()) for text in texts]
        if not min(lengths) or max(lengths) > _LIKE_LENGTH * min(lengths):
            yield f"Every suspect needs {part} of about the same length."
    held = Counter(at for at, _ in _planted(adventure))
    if len({held[id] for id in play.suspects}) > 1:
        yield "One suspect holds more clues than another, which singles them out."
    evidence = Counter(clue.at for clue in adventure.clues if clue.conclusion == "lie")
    for dossier in play.dossiers:
        evidence[dossier.broken_at] -= 1
        if evidence[dossier.broken_at] < 0:
            yield f"The evidence that breaks the lie of {names[dossier.suspect]} is missing."


PROCEDURE = MysteryProcedure()
