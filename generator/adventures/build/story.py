"""The parts told straight from the truth: what happened, the job, and how it can end."""

from generator.adventures.build.premise import Premise
from generator.adventures.build.writer import Writer, by_key
from generator.adventures.model import (
    Ending,
    Escalation,
    Fate,
    Handout,
    HiddenTruth,
    Operation,
    Question,
)
from generator.content.truth_shape import Fates, Paper

HANDOUTS = 2


def make_truth(writer: Writer, premise: Premise) -> HiddenTruth:
    truth, text = premise.truth, writer.text
    asked = truth.questions
    return HiddenTruth(
        id=truth.id,
        culprit=premise.culprit.id,
        twist=premise.twist.id,
        solution=premise.solution.id,
        story=writer.line("story", "story", truth.story),
        guilt=text("guilt", premise.culprit.story),
        turn=text("turn", premise.twist.story),
        rule=writer.line("rule", "rule", truth.rule),
        remedy=text("remedy", premise.solution.story),
        escalations=[
            Escalation(text("clock", step.time), writer.line(f"clock/{number}", "clock", step.text))
            for number, step in enumerate(truth.clock, 1)
        ],
        questions=[
            Question("where", text("questions", asked.where), "{Site}."),
            Question("who", text("questions", asked.who), text("questions", "{Culprit.full}.")),
            Question(
                "how", text("questions", asked.how), text("questions", premise.solution.answer)
            ),
        ],
    )


def make_operation(writer: Writer, premise: Premise) -> Operation:
    truth = premise.truth
    is_for = premise.side == "For"
    key, stakes = ("aid", truth.aid) if is_for else ("opposition", truth.opposition)
    return Operation(
        patron=truth.cast[0].id,
        hook=writer.line("operation/hook", "hook", truth.hook),
        task=writer.line("operation/task", "actions/task", premise.job.task),
        motivation=premise.motivation,
        pay=writer.text("operation/pay", by_key(truth.motivations.items(), premise.motivation)),
        deadline=writer.line("operation/deadline", "deadline", truth.deadline),
        withheld=writer.line("operation/withheld", "withheld", truth.withheld),
        side="for" if is_for else "from",
        stake=writer.line("operation/stake", key, stakes),
    )


def make_fates(writer: Writer) -> list[Fate]:
    bands = writer.recorder.tables.table("suffer-fate").rows
    return [
        Fate([band.low, band.high], writer.line(f"fates/{key}", f"fates/{key}", lines))
        for band, key in zip(bands, Fates.__struct_fields__, strict=False)
        for lines in [getattr(writer.truth.fates, key)]
    ]


def make_endings(writer: Writer, premise: Premise) -> list[Ending]:
    """The job done as hired, the trouble ended at its root, and the way that the twist opens."""
    endings = []
    for key, outcomes in [
        ("actions", premise.job.ending),
        ("solutions", premise.solution.ending),
        ("twists", premise.twist.ending),
    ]:
        path = f"endings/{key}"
        outcome = writer.recorder.option(path, writer.source(f"{key}/ending"), outcomes)
        texts = (outcome.name, outcome.text, outcome.price)
        endings.append(Ending(*(writer.text(path, text) for text in texts)))
    return endings


def make_handouts(writer: Writer) -> list[Handout]:
    recorder, papers = writer.recorder, writer.truth.handouts
    chosen: list[Paper] = []
    handouts = []
    for number in range(1, min(HANDOUTS, sum(map(recorder.allows, papers))) + 1):
        path = f"handouts/{number}"
        paper = recorder.option(path, writer.source("handouts"), papers, lambda p: p not in chosen)
        chosen.append(paper)
        lines = [writer.text(path, line) for line in paper.lines]
        handouts.append(Handout(writer.text(path, paper.title), paper.form, lines))
    return handouts
