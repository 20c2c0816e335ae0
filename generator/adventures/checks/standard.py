"""What a truth lacks of the standard that the built-in ones are held to. See docs/truths.md."""

from collections.abc import Iterator

from generator.adventures.resolved import Adventure


def shortfalls(adventure: Adventure) -> Iterator[str]:
    """None of these stops an adventure being made: a user's truth may do without."""
    truth, endings = adventure.truth, adventure.endings
    counts = [
        ("steps in its history", len(adventure.history), 5, 8),
        ("people", len(adventure.cast), 3, 7),
        ("obvious moves", len(adventure.moves), 6, 99),
        ("answers from the opposition", len(truth.answers), 3, 3),
        ("endings that are not failures", sum(not each.is_failure for each in endings), 3, 99),
    ]
    for what, count, least, most in counts:
        if not least <= count <= most:
            yield f"It has {count} {what}, and should have {'more' if count < least else 'fewer'}."
    parts = {
        "an opening scene": any(scene.section == "opening" for scene in adventure.scenes),
        "a summary for the small layouts": truth.summary,
        "a finale": adventure.finale,
        "an ending for failure": any(ending.is_failure for ending in endings),
        "'pacing' for its clock": truth.pacing,
        "a trace for each step of its history": all(step.trace for step in adventure.history),
        "something that each event 'changes'": all(event.changes for event in truth.escalations),
        "someone who argues for each ending": all(e.by or e.is_failure for e in endings),
        "sources for its twist": not truth.twist
        or any(clue.conclusion == "twist" for clue in adventure.clues),
    }
    yield from (f"It lacks {what}." for what, present in parts.items() if not present)
    for person in adventure.cast:
        if not (person.knows and (person.lie or person.belief) and person.won and person.favor):
            yield f"'{person.id}' needs 'knows', 'won', 'gives', and a 'lie' or a 'belief'."
