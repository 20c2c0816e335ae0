"""The parts told straight from the truth: what happened, the job, and how it can end."""

from itertools import chain, count
from typing import Any

from generator.adventures.build.premise import Premise
from generator.adventures.build.writer import Writer, by_key
from generator.adventures.forms.procedure import Pace
from generator.adventures.model import (
    Answer,
    Ending,
    Escalation,
    Fate,
    Handout,
    HiddenTruth,
    Operation,
    PastEvent,
)
from generator.content.truth_shape import Fates, Outcome, Paper, Twist
from generator.games.game import Ability

HANDOUTS = 2


def make_truth(writer: Writer, premise: Premise[Any]) -> HiddenTruth:
    truth, text, twist = writer.truth, writer.text, premise.twist
    return HiddenTruth(
        id=truth.id,
        twist=twist.id if twist else "",
        story=writer.line("story", "story", truth.story),
        turn=text("turn", twist.story) if twist else "",
        rule=writer.line("rule", "rule", truth.rule),
        pacing=writer.line_if_any("clock/pacing", "pacing", truth.pacing),
        escalations=[
            Escalation(
                text("clock", step.time),
                writer.line(f"clock/{number}", "clock", step.text),
                step.scene,
                writer.id_of(step.changes),
            )
            for number, step in enumerate(truth.clock, 1)
        ],
        answers=[
            Answer(text("clock", answer.after), text("clock", answer.text))
            for answer in writer.every(truth.answers)
        ],
        summary=[
            Ability(text("summary", part.label), text("summary", part.text))
            for part in writer.every(truth.summary)
        ],
    )


def set_clock(events: list[Escalation], pace: Pace) -> None:
    """So that the quickest party crosses one event, and a thorough one two."""
    first = max(1, pace.quickest - 1)
    second = (pace.quickest + pace.thorough + 1) // 2
    for event, scene in zip(events, chain([first, second], count(pace.thorough + 1)), strict=False):
        event.scene = event.scene or scene


def make_history(writer: Writer) -> list[PastEvent]:
    return [
        PastEvent(*(writer.text("history", text) for text in (step.date, step.text, step.trace)))
        for step in writer.every(writer.truth.history)
    ]


def make_operation(writer: Writer, premise: Premise[Any]) -> Operation:
    truth = writer.truth
    is_for = premise.side == "For"
    key, stakes = ("aid", truth.aid) if is_for else ("opposition", truth.opposition)
    errand = by_key(truth.actions.items(), premise.action)
    return Operation(
        patron=truth.cast[0].id,
        hook=writer.line_if_any("operation/hook", "hook", truth.hook),
        task=writer.line("operation/task", "actions/task", errand.task),
        motivation=premise.motivation,
        pay=writer.text("operation/pay", by_key(truth.motivations.items(), premise.motivation)),
        deadline=writer.line_if_any("operation/deadline", "deadline", truth.deadline),
        withheld=writer.line_if_any("operation/withheld", "withheld", truth.withheld),
        side="for" if is_for else "from",
        stake=writer.line_if_any("operation/stake", key, stakes),
    )


def make_fates(writer: Writer) -> list[Fate]:
    bands = writer.recorder.tables.table("suffer-fate").rows
    return [
        Fate([band.low, band.high], writer.line(f"fates/{key}", f"fates/{key}", lines))
        for band, key in zip(bands, Fates.__struct_fields__, strict=False)
        for lines in [getattr(writer.truth.fates, key)]
    ]


def make_endings(writer: Writer, twist: Twist | None) -> list[Ending]:
    """The truth's own and the one that its twist opens, with any failure last."""
    endings = [
        make_ending(writer, "endings", outcome, f"ending-{number}")
        for number, outcome in enumerate(writer.every(writer.truth.endings), 1)
    ]
    if twist and twist.ending:
        path = "endings/twists"
        outcome = writer.recorder.option(path, writer.source("twists/ending"), twist.ending)
        endings.append(make_ending(writer, path, outcome, "twist"))
    return sorted(endings, key=lambda ending: ending.is_failure)


def make_ending(writer: Writer, path: str, outcome: Outcome, id: str) -> Ending:
    """`id` serves if the outcome has none of its own."""
    return Ending(
        name=writer.text(path, outcome.name),
        text=writer.text(path, outcome.text),
        price=writer.text(path, outcome.price),
        id=outcome.id or id,
        how=writer.text(path, outcome.how),
        by=writer.id_of(outcome.by),
        plea=writer.text(path, outcome.plea),
        is_failure=outcome.failure,
        sequel=writer.text(path, outcome.sequel),
        dead=list(map(writer.id_of, outcome.dead)),
        escaped=list(map(writer.id_of, outcome.escaped)),
    )


def make_handouts(writer: Writer) -> list[Handout]:
    recorder, papers = writer.recorder, writer.truth.handouts
    chosen: list[Paper] = []
    handouts = []
    for number in range(1, min(HANDOUTS, sum(map(recorder.allows, papers))) + 1):
        path = f"handouts/{number}"
        paper = recorder.option(path, writer.source("handouts"), papers, lambda p: p not in chosen)
        chosen.append(paper)
        lines = [writer.text(path, line) for line in paper.lines]
        title, given = writer.text(path, paper.title), writer.text(path, paper.given)
        handouts.append(Handout(title, paper.form, lines, given))
    return handouts
