"""The finale, with a goal that makes it hard unprepared and likely once prepared."""

from generator.adventures.build.writer import Writer
from generator.adventures.finale_odds import PARTY, fair_goal, odds_of
from generator.adventures.model import Finale, Odds, Preparation, Task


def make_finale(writer: Writer) -> Finale | None:
    if not writer.truth.finale:
        return None
    climax = writer.recorder.option("finale", writer.source("finale"), writer.truth.finale)

    def text(phrase: str) -> str:
        return writer.text("finale", phrase)

    finale = Finale(
        name=text(climax.name),
        start=text(climax.start),
        look=text(climax.look),
        secret=text(climax.secret),
        weakness=text(climax.weakness),
        progress=text(climax.progress),
        goal=1,
        per_rogue=0,
        rounds=list(map(text, climax.rounds)),
        tasks=[
            Task(text(task.name), task.skill.title(), text(task.text), text(task.cost))
            for task in writer.every(climax.tasks)
        ],
        preparations=[
            Preparation(text(edge.text), writer.id_of(edge.at), text(edge.task), edge.marks)
            for edge in writer.every(climax.preparations)
        ],
        win=text(climax.win),
        loss=text(climax.loss),
        odds=Odds(0, 0),
    )
    set_goal(writer, finale)
    return finale


def set_goal(writer: Writer, finale: Finale) -> None:
    """A form that changes the preparations calls this again."""
    game, rank = writer.game, writer.request.rank
    finale.goal = fair_goal(finale, game, rank)
    finale.per_rogue = round(finale.goal / PARTY)
    finale.odds = odds_of(finale, game, rank)
