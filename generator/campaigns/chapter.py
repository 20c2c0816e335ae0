"""Writes what a campaign adds around a plot: its scenes, its people's cards and its sign."""

from collections.abc import Callable

from msgspec.structs import replace

from generator.adventures import model as adventure
from generator.adventures.model import Chapter, Move, Scene
from generator.campaigns.casting import Company
from generator.campaigns.model import Person, Settlement
from generator.campaigns.pen import Pen, fixed, told, within_a_sentence
from generator.campaigns.recap import branches, gone_before, in_its_own_words, spoken_of
from generator.campaigns.scheming import Scheming
from generator.campaigns.story import Outcome, Story
from generator.content.campaign_shapes import Folk, Incident, Power
from generator.content.shared_shapes import Line
from generator.content.solo_shapes import Beat, Upshot
from generator.rolling.english import listed
from generator.rolling.markup import verbatim

_SCHEMERS = ("villain", "agent", "enforcer")


class ChapterWriter:
    """Once it has written, `met` has those to whom it gave a card."""

    def __init__(self, story: Story, scheming: Scheming, place: Settlement, truth: str) -> None:
        self._truth = truth
        self._story, self._scheming, self._place = story, scheming, place
        town, is_home = spoken_of(story, place.id), place is story.campaign.region.home
        tavern = fixed("other-tavern", quarter=town) if is_home else within_a_sentence(place.tavern)
        self._pen = scheming.pen.knowing(town=town, tavern=tavern)
        self._number = len(story.outcomes) + 1
        self._is_last = self._number == story.campaign.length
        self._memories = sum(len(episode.met) for episode in story.campaign.episodes)
        self._in_the_sign: list[Person] = []
        self._looking_back: list[Person] = []
        self._retold: list[tuple[Scene, Beat]] = []
        self.met: list[Person] = []

    def write(self, company: Company, busy: list[Person], rank: int, new: list[Person]) -> Chapter:
        story, patron = self._story, self._story.holder("patron")
        self._looking_back = [*filter(None, [company.bearer]), *company.fugitives]
        scenes = [self._price(company.bearer)] if company.bearer else []
        scenes += (self._return(person, turn) for turn, person in enumerate(company.fugitives))
        # The patron says where they are going, of which the visitors then speak.
        scenes.append(self._sending())
        scenes += (self._visit(person) for person in company.visitors)
        unplayed = (each.episode for each in story.outcomes[-1:] if not each.record)
        if any(ending.escaped for episode in unplayed for ending in episode.endings):
            scenes.insert(1, self._scene(self._pen.nth("return-unknown", Incident, self._number)))
        if not self._is_last:
            scenes.append(self._sign())
        self._in_the_sign = list(self.met)
        for number, scene in enumerate(scenes, 1):
            scene.id = f"chapter-scene-{number}"
        present = [company.bearer, *company.fugitives, *company.visitors, patron, *self.met]
        self.met = list({p.id: p for p in present if p and p not in busy}.values())
        return Chapter(
            campaign=verbatim(story.campaign.region.name),
            number=self._number,
            length=story.campaign.length,
            before=gone_before(story, self._place, self._truth, rank, new),
            branches=branches(story),
            scenes=scenes,
            solo=[replace(beat, at=scene.id) for scene, beat in self._retold],
            people=[self._card(person) for person in self.met if person.has_card],
            scheme=self._scheming.notes(self._number),
        )

    def memory(self, person: Person) -> str:
        """What they recall of their last meeting with the party, and of what followed it."""
        meetings = self._story.meetings(person)
        if not meetings:
            return ""
        last = meetings[-1]
        if person.id in self._story.escapes:
            last, table = self._story.outcomes[self._story.escapes[person.id] - 1], "escape"
        elif person.office in _SCHEMERS:
            table = "schemer"
        elif not last.ending:
            table = "unknown"
        else:
            table = "failure" if last.is_failure else "success"
        if person.id == last.episode.client:
            texts = [told("client", who=person.name, title=last.episode.title)]
        elif person.office == "patron" or person in self._looking_back:
            # Their scene shows how they take the past, and a second mood could contradict it.
            texts = [told("last-met", who=person.name, title=last.episode.title)]
        else:
            self._memories += 1
            line = self._pen.nth(f"memory-of-{table}", Line, self._memories)
            texts = [self._about(last).knowing(npc=person).say(line.text)]
        lost = (self._story.people[id] for id, n in self._story.deaths.items() if n >= last.number)
        mourned = [p.name for p in lost if p.office and p.office not in _SCHEMERS]
        if mourned and person.office == "patron":
            texts.append(told("mourns", who=person.name, names=listed(mourned)))
        return " ".join(texts)

    def _about(self, outcome: Outcome) -> Pen:
        there = spoken_of(self._story, outcome.episode.place)
        pen = self._pen.knowing(there=there, adventure=outcome.episode.title)
        if not (ending := outcome.ending):
            return pen.repeating(price=fixed("see-the-box"))
        price = told("price", text=in_its_own_words(ending))
        return pen.repeating(price=price)

    def _price(self, bearer: Person) -> Scene:
        outcomes = self._story.outcomes
        table = _price_table(outcomes[-1])
        turn = sum(_price_table(outcome) == table for outcome in outcomes[:-1])
        pen = self._about(outcomes[-1]).knowing(npc=bearer)
        return self._scene(pen.nth(table, Incident, turn), pen)

    def _return(self, person: Person, turn: int) -> Scene:
        story = self._story
        escape = story.outcomes[story.escapes[person.id] - 1]
        turn += sum(len(outcome.escaped) for outcome in story.outcomes[:-1])
        table = "return-of-a-schemer" if person.office in _SCHEMERS else "return-of-a-fugitive"
        if not person.has_card:
            table = "return-of-a-shadow"
        pen = self._about(escape).knowing(npc=person)
        return self._scene(pen.nth(table, Incident, turn), pen)

    def _visit(self, person: Person) -> Scene:
        """A thread of their own, unless they have run through it or been given another trade."""
        story, pen = self._story, self._pen.knowing(npc=person)
        turn = story.visits(person)
        if person.office == "villain":
            table = "villain-again" if turn else "villain-first"
            return self._scene(pen.nth(table, Incident, len(story.meetings(person))), pen)
        meetings = story.meetings(person)
        if meetings and person.id not in meetings[0].episode.visits:
            # A thread opens with meeting a stranger, and this one has been met in another way.
            turn += 1
        rows = [row.value for row in pen.tables.table("campaign-traveler").rows]
        powers: list[Power] = [row.value for row in pen.tables.table("campaign-faction").rows]
        folk: list[Folk] = [*rows, *(power.leader for power in powers)]
        own = next((each.visits for each in folk if each.trade == person.trade), [])
        if turn < len(own) and not person.succeeds and pen.passes(own[turn]):
            return self._scene(own[turn], pen)
        turn = sum(len(episode.visits) for episode in story.campaign.episodes) + len(person.name)
        return self._scene(pen.nth("any-visit", Incident, turn), pen)

    def _sending(self) -> Scene:
        story, number = self._story, self._number
        if self._is_last:
            table = "patron-last"
        elif not story.meetings(story.holder("patron")):
            table = "patron-new" if story.outcomes else "patron-first"
        else:
            table = "patron-after-failure" if story.outcomes[-1].is_failure else "patron-again"
        turn = story.failures if table == "patron-after-failure" else number
        scene = self._scene(self._pen.nth(table, Incident, turn))
        if news := self._scheming.news(number):
            scene.text = f"{scene.text} {fixed('news', news=news)}"
            self._retold.append((scene, Beat(text=fixed("news", news=news))))
        if self._is_last:
            found = (
                each for each in story.outcomes if not (each.record and each.record.missed_sign)
            )
            scene.moves = [self._sign_recalled(outcome) for outcome in found]
            self._retold += ((scene, Beat(text=f"**{m.move}:** {m.text}")) for m in scene.moves)
            unmasking = self._pen.say(self._scheming.scheme.unmasking)
            scene.moves.append(Move(fixed("label-unmasking"), unmasking))
            self._retold.append((scene, Beat(text=unmasking)))
        return scene

    def _sign_recalled(self, outcome: Outcome) -> Move:
        return Move(told("sign-from", title=outcome.episode.title), verbatim(outcome.episode.sign))

    def _sign(self) -> Scene:
        sign, say = self._scheming.sign(self._number), self._pen.say
        if sign.met:
            self.met.append(self._story.holder(sign.met))
        return Scene(
            id="",
            name=fixed("sign", name=say(sign.name)),
            section="scheme",
            look=say(sign.look),
            text=say(sign.text),
            secret=f"{say(sign.means)} {told('sign-where', place=self._place.name)}",
        )

    def _scene(self, incident: Incident, pen: Pen | None = None) -> Scene:
        say = (pen or self._pen).say
        scene = Scene(
            id="",
            name=say(incident.name),
            section="setting-out",
            look=say(incident.look),
            text=say(incident.text),
            moves=[Move(say(each.move), say(each.text)) for each in incident.moves],
        )
        self._retold += ((scene, _said(beat, say)) for beat in incident.solo)
        return scene

    def _card(self, person: Person) -> adventure.Person:
        """The lines of a plot's own people belonged to that plot, so they are left behind."""
        meetings = self._story.meetings(person)
        mood = verbatim(person.about)
        if meetings and not person.office:
            mood = told("as-before", who=person.name, title=meetings[0].episode.title)
        return adventure.Person(
            id=f"known-{person.id}",
            name=verbatim(person.name),
            pronouns=person.pronouns,
            role=verbatim(person.trade),
            age=person.age,
            look=verbatim(person.look),
            manner=verbatim(person.manner),
            mood=mood,
            line="" if meetings else verbatim(person.line),
            found=fixed("in-the-sign") if person in self._in_the_sign else "",
            wants=verbatim(person.wants),
            favor=verbatim(person.favor),
            remembers=self.memory(person),
            portrait=person.portrait,
            building="away",
        )


def _price_table(outcome: Outcome) -> str:
    return "price-of-failure" if outcome.is_failure else "price-of-success"


def _said(beat: Beat, say: Callable[[str], str]) -> Beat:
    def result(upshot: Upshot | None) -> Upshot | None:
        return upshot and replace(upshot, text=say(upshot.text))

    return replace(
        beat,
        text=say(beat.text),
        do=say(beat.do),
        success=result(beat.success),
        complication=result(beat.complication),
        miss=result(beat.miss),
    )
