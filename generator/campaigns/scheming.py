"""The villain's scheme as it stands in one adventure, and the sign of it that can be found."""

from generator.adventures.model import Note
from generator.campaigns.founding import scheme_of
from generator.campaigns.pen import Pen, fixed, told, within_a_sentence
from generator.campaigns.recap import introduced
from generator.campaigns.story import Story
from generator.content.campaign_shapes import Sign
from generator.rolling.english import counted

# More would put the finale out of reach.
_MOST_MARKS_LOST = 2


class Scheming:
    """`pen` can speak of the scheme's people and places as they now are."""

    def __init__(self, pen: Pen, story: Story) -> None:
        self._story = story
        campaign = story.campaign
        self.scheme = scheme = scheme_of(pen, campaign.scheme)
        self.pen = pen.knowing(
            patron=story.holder("patron"),
            villain=story.holder("villain"),
            agent=story.holder("agent"),
            enforcer=story.holder("enforcer"),
            home=campaign.region.home.name,
            inn=within_a_sentence(campaign.region.home.tavern),
            lair=campaign.region.places[campaign.lair].name,
        ).defining(tell=scheme.tell, mark=scheme.mark, dirt=scheme.dirt, trace=scheme.trace)

    def stage(self, number: int) -> int:
        return self._story.stage(number, len(self.scheme.stages))

    def sign(self, number: int) -> Sign:
        """A short season has the first of the scheme's own. A long one has others between them."""
        signs = list(filter(self.pen.passes, self.scheme.signs)) or self.pen.deck("any-sign", Sign)
        wanted = self._story.campaign.length - 1
        for turn in range(wanted - len(signs)):
            signs.insert(2 + 2 * turn, self.pen.nth("any-sign", Sign, turn))
        return signs[number - 1]

    def news(self, number: int) -> str:
        """What has changed at home since the adventure before."""
        stages = self.scheme.stages[self._stage_before(number) : self.stage(number)]
        return " ".join(self.pen.say(stage.news) for stage in stages if self.pen.passes(stage.news))

    def notes(self, number: int) -> list[Note]:
        story, say, scheme = self._story, self.pen.say, self.scheme
        villain, agent, enforcer = (
            introduced(story.holder(office)) for office in ("villain", "agent", "enforcer")
        )
        people = told("schemers", villain=villain, agent=agent, enforcer=enforcer)
        stage, before = self.stage(number), self._stage_before(number)
        has_failed = bool(story.outcomes) and story.outcomes[-1].is_failure
        is_last = number == story.campaign.length
        progress = [
            fixed("hastened") if has_failed and stage > before else "",
            *(say(each.text) for each in scheme.stages[min(before, stage - 1) : stage]),
            fixed("still") if stage == before and not is_last else "",
            fixed("ready") if is_last else "",
        ]
        mark = fixed("mark", mark=say(scheme.mark))
        notes = [
            Note(fixed("label-aim"), f"{people} {say(scheme.aim)} {say(scheme.weakness)} {mark}"),
            Note(fixed("label-stage", stage=stage), " ".join(filter(None, progress))),
        ]
        if number < story.campaign.length:
            return [*notes, Note(fixed("label-early"), say(scheme.early))]
        return [*notes, *self._reckoning()]

    def _stage_before(self, number: int) -> int:
        return self.stage(number - 1) if number > 1 else 0

    def _reckoning(self) -> list[Note]:
        """What the season has won and lost for its finale."""
        story, notes = self._story, []
        lost = min(_MOST_MARKS_LOST, story.failures)
        if len(story.played) < len(story.outcomes):
            notes.append(Note(fixed("label-head-start"), fixed("head-start-unknown")))
        elif lost:
            failed, marks = counted(story.failures, "adventure"), counted(lost, "mark")
            text = fixed("head-start", failed=failed, marks=marks)
            notes.append(Note(fixed("label-head-start"), text))
        for faction in story.campaign.factions:
            if story.visits(leader := story.people[faction.leader]):
                text = told("faction-help", leader=leader.name, help=faction.help)
                notes.append(Note(told("label-plain", text=faction.name), text))
        for id, number in story.escapes.items():
            # Someone without a trade may be a corpse or a beast, and tells no tales.
            if (person := story.people[id]).trade and not person.office:
                title = story.outcomes[number - 1].episode.title
                text = told("old-score", who=person.name, title=title)
                notes.append(Note(fixed("label-old-score"), text))
        return notes
