"""What every form's game has: a start, a clock, scenes, people and Spaces.

Only what anyone sees, or finds by looking, is shown as written. All else waits for the end,
unless a beat retells it.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from generator.adventures.model import Clue, Draft, Feature, Person, Scene, Space
from generator.content.truth_shape import Fates
from generator.rolling.english import capital, slug
from generator.solo import rules
from generator.solo.model import (
    Ask,
    Choice,
    Die,
    Go,
    Holding,
    If,
    Row,
    Say,
    Step,
    Steps,
    Test,
    Visit,
    When,
    gain,
    has,
    lacks,
)
from generator.solo.reports import explained
from generator.solo.telling import SCENES, Teller
from generator.solo.voice import without_orders

START = "start"
HIRELING = "hireling"
_EXPENSES, _WAGE = 8, 5
# Where no beat says what a band of Suffer Fate does.
_FATES: dict[str, Steps] = {
    "waste": [rules.usage("down")],
    "complication": [rules.hinder()],
    "fear": [rules.fear(1)],
}


class Script(Teller, ABC):
    """`clues` gains each clue that can be found, after the name of its holder."""

    # Fields of the sheet that this form keeps in sight, beside the usual ones.
    watched: tuple[str, ...] = ()

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self.clues: list[tuple[str, str]] = []
        # A side trouble is written for a party, and its thing is the last in its Space.
        for side in self.a.sides:
            if side.at in self.spaces:
                del self.spaces[side.at].features[-1:]
        # Nor can any beat retell the things of a stock Space, which no truth knows of.
        for space in self.spaces.values():
            is_stocked = self.is_stocked(space)
            space.features = [thing for thing in space.features if is_stocked or thing.clue]

    def is_stocked(self, space: Space) -> bool:
        """Whether the things in a Space are the plot's own."""
        return space.marked

    @abstractmethod
    def write(self) -> None:
        """Adds every passage of this form. It starts with `clock`, and calls `open`."""

    @abstractmethod
    def walkthrough(self) -> list[str]:
        """The ids of the choices that someone who knew everything would take, in order."""

    def secrets(self) -> Iterable[tuple[str, str]]:
        """More texts that must wait for a flag, each after its flag."""
        return ()

    def found(self, holder: str, clue: Clue) -> Steps:
        """What follows from finding a clue."""
        return [gain("knows-twist")] if clue.conclusion == "twist" else []

    def holdings(self) -> list[Holding]:
        allies = (
            Holding(f"won-{who.id}", self.word("ally", name=who.name, role=who.role))
            for who in self.a.cast
        )
        own = super().holdings()
        others = (each for each in allies if all(each.flag != told.flag for told in own))
        return [Holding(HIRELING, self.word("hireling")), *own, *others]

    def clock(self, steps: Sequence[str] = ()) -> None:
        """The track of scenes, with an event at `clock/1` and so on. `steps` name its boxes."""
        events = self.a.truth.escalations
        self.deadline = max((event.scene for event in events), default=0)
        numbered = [self.word("scene-of", n=n, of=self.deadline) for n in range(self.deadline + 1)]
        self.track(SCENES, self.word("scenes"), steps or numbered)
        for number, event in enumerate(events, 1):
            if told := self.told(f"clock/{number}", event.text):
                self.on(SCENES, event.scene, [Say(capital(event.time), "heading"), *told])

    def answer(self, number: int) -> Steps:
        """One of the opposition's answers, counted from 1, with any choices that it gives."""
        at = f"answer/{number}"
        answers = self.a.truth.answers[number - 1 : number]
        told = [step for answer in answers for step in self.told(at, answer.text)]
        return [*told, Ask(self.offered(at))] if self.offered(at) else told

    def open(self, then: Steps) -> None:
        """The opening scenes and the job. `then` says how this form is played, and goes on."""
        a, job = self.a, self.word("job")
        openings = [scene for scene in a.scenes if scene.section == "opening"]
        ids = [*(scene.id for scene in openings), "job"]
        self.add(START, [rules.begin(), Go(self._prologue(ids[0]))])
        for scene, following in zip(openings, ids[1:], strict=True):
            onward = Choice(f"leave/{scene.id}", self.word("go-on"), [Go(following)])
            self.scene(scene, [onward])
        papers = (
            Say(" ".join(paper.lines).replace(" | ", ", "), "aloud", paper.title)
            for paper in a.handouts
        )
        hiring = [
            Choice("hire", self.word("hire", wage=_WAGE), [rules.coins(-_WAGE), gain(HIRELING)]),
            Choice("alone", self.word("alone"), []),
        ]
        steps = [
            *self.told("hook", a.operation.hook, "aloud"),
            *self.told("task", a.operation.task, "law", job),
            *self.told("pay", self.word("fee", pay=a.operation.pay), note=job),
            *self.told("rule", a.truth.rule, note=job),
            *(step for paper in papers for step in (Say(paper.note, "heading"), paper)),
            Say(self.word("expenses"), "rule"),
            rules.coins(_EXPENSES),
            explained("marks"),
            Say(self.word("hiring", wage=_WAGE), "rule"),
            Ask(hiring),
        ]
        self.add("job", [*steps, *then], job)
        self._fates()

    def _prologue(self, then: str) -> str:
        """A campaign's scenes, which come before the plot's own. Returns the first passage."""
        for scene in reversed(self.a.chapter.scenes if self.a.chapter else []):
            steps: list[Step] = [Say(self.voiced(scene.look), "aloud", scene.name)]
            # Any other scene's text tells the Spinner who its people really are.
            if scene.section == "scheme":
                steps.append(Say(self.voiced(scene.text), note=scene.name))
            steps += self.told(scene.id, note=scene.name)
            steps += [Ask(self.offered(scene.id))] if self.offered(scene.id) else []
            onward = Choice(f"leave/{scene.id}", self.word("go-on"), [Go(then)])
            then = self.add(scene.id, [*steps, Ask([onward])], scene.name)
        return then

    def scene(self, scene: Scene, exits: Sequence[Choice], more: Steps = ()) -> str:
        """A passage with the scene's id. `more` comes between its text and its choices."""
        steps = [
            *self.sight(scene),
            *self.told(scene.id, scene.text),
            *self._clues_of(scene.id, scene.name, scene.clues),
            *more,
            Ask([*self.things(scene), *self.offered(scene.id), *exits], repeats=True),
        ]
        return self.add(scene.id, steps, scene.name)

    def sight(self, place: Scene | Space) -> Steps:
        fixed = (thing.see for thing in place.features if not self._untaken(thing))
        loose = (
            If(when, [Say(self.voiced(thing.see), "aloud")])
            for thing in place.features
            if (when := self._untaken(thing))
        )
        return [*self.told(f"{place.id}/look", " ".join([place.look, *fixed]), "aloud"), *loose]

    def _untaken(self, thing: Feature) -> list[When]:
        """A beat removes a thing from its place by gaining `taken-` and its name."""
        flag = f"taken-{slug(thing.name)}"
        return [lacks(flag)] if self.is_given(flag) else []

    def things(self, place: Scene | Space) -> Iterator[Choice]:
        """A choice for each thing in bold. Its beats are at `place/its-name`."""
        for thing in place.features:
            at = f"{place.id}/{slug(thing.name)}"
            label = self.word("examine", thing=thing.name.lower())
            examined = self._examined(place, thing, at)
            yield Choice(at, label, examined, self._untaken(thing), once=True)
            yield from self.offered(at)
            if thing.test and not self.offered(at):
                yield self._tried(thing, at)

    def _examined(self, place: Scene | Space, thing: Feature, at: str) -> Steps:
        if not thing.clue:
            return self.told(at, thing.text)
        clue = Clue(thing.clue, f"{thing.see} {thing.text}", thing.fits)
        return [*self.clue(place.id, place.name, clue, thing.text), *self.told(at)]

    def _tried(self, thing: Feature, at: str) -> Choice:
        assert thing.test
        test = thing.test
        texts = {"success": test.success, "complication": test.complication, "miss": test.miss}
        outcomes = [self.told(f"{at}/{key}", capital(text)) for key, text in texts.items()]
        label = self.word("try", to=test.to) if test.to else self.word("use", thing=thing.name)
        label = self.tested(label, [test.skill])
        return Choice(f"{at}/test", label, [Test([test.skill.lower()], outcomes)], once=True)

    def clue(self, holder: str, heading: str, clue: Clue, news: str = "") -> Steps:
        """`news` is the part of it that has not just been seen. The journal gets the whole."""
        text = self.voiced(clue.text)
        if (heading, text) not in self.clues:
            self.clues.append((heading, text))
        said = [Say(text, "clue", heading)]
        if news:
            said = [Say(self.voiced(news), "clue"), Say(text, "noted", heading)]
        return [*said, *self.found(holder, clue)]

    def _clues_of(self, holder: str, heading: str, clues: Iterable[Clue]) -> list[Step]:
        return [step for clue in clues for step in self.clue(holder, heading, clue)]

    def person(
        self, who: Person, exits: Sequence[Choice], more: Steps = (), *, title: bool = True
    ) -> str:
        """A passage with their id. Winning them over is gaining the flag `won-` and their id."""
        called = self.word("person", name=who.name, role=who.role)
        choices = [*self._questions(who), *self._winning(who), *exits]
        steps = [
            *([] if title else [Say(called, "heading")]),
            *self.told(f"{who.id}/look", f"{who.look} {who.manner}".strip(), "aloud"),
            *self.told(f"{who.id}/line", f'"{who.line}"' if who.line else "", "speech"),
            *self.told(who.id),
            *more,
            Ask(choices, repeats=True),
        ]
        return self.add(who.id, steps, called if title else "")

    def _questions(self, who: Person) -> Iterator[Choice]:
        """Beats at `person/knows` say what they will tell, and what must be done first."""
        at = f"{who.id}/knows"
        gates = [beat for beat in self.beats(f"{who.id}/talks") if not beat.do]
        told = [*self.told(at, note=who.name), *self._clues_of(who.id, who.name, who.clues)]
        if told:
            label = self.word("question", name=self.name(who.id))
            when = [each for gate in gates for each in self.needs(gate)]
            yield Choice(at, label, told, when, once=True)

    def _winning(self, who: Person) -> list[Choice]:
        if (choices := self.offered(who.id)) or not who.favor:
            return choices
        won = self.gained(f"won-{who.id}")
        label = self.word("win-over", name=self.name(who.id))
        test = rules.trial("Diplomacy", won, won, ())
        return [Choice(f"{who.id}/win", label, [test], [lacks(f"won-{who.id}")], once=True)]

    def gained(self, flag: str) -> Steps:
        who = self.people.get(flag.removeprefix("won-")) if flag.startswith("won-") else None
        if not who:
            return super().gained(flag)
        at, gift = f"{who.id}/gives", self.word("gift", name=self.name(who.id), favor=who.favor)
        if at not in self.passages:
            # First, in case its own beats gain the flag again.
            self.add(at, [])
            self.add(at, [gain(flag), *self.told(at, who.favor and gift, note=who.name)])
        return [Visit(at)]

    def space(self, space: Space, choices: Sequence[Choice], more: Steps = ()) -> str:
        """A passage with the Space's id, which puts it on the map. `choices` hold its exits."""
        steps = [
            *self.sight(space),
            *self.told(space.id),
            explained("space"),
            *more,
            Ask([*self.things(space), *self.offered(space.id), *choices], repeats=True),
        ]
        return self.add(space.id, steps, capital(self.name(space.id)))

    def way_to(self, space: Space, to: str) -> str:
        """The label of an exit. It has the number of where it leads, and not its name."""
        way = next(way for way in self.a.exits(space) if way.to == to)
        said = way.name if way.heading in way.name else f"{way.heading} {way.name}"
        if way.heading in ("up", "down") and way.heading not in way.name:
            said = f"{way.name} {way.heading}"
        return self.word("exit", way=said, number=list(self.spaces).index(to) + 1)

    def explore(self, to: str, unless: Sequence[When] = (), supply: str = "torches") -> Steps:
        """Into a Space, with a test of Exploration the first time, if it is keyed."""
        if self.spaces[to] not in self.a.site.spaces:
            return [Go(to)]
        at, arrived = f"{to}/explore", [gain(f"been-{to}"), Go(to)]
        # A second try always arrives, or a Rogue with much Fear could miss forever.
        tried = [gain(f"been-{to}")]
        self.add(at, [rules.trial("Exploration", arrived, arrived, tried, supply=supply)])
        known = [If([each], [Go(to)]) for each in (has(f"been-{to}"), *unless)]
        return [*known, Visit(at)]

    def recovery(self) -> list[Choice]:
        """What a town offers to a Rogue who is hurt or afraid."""
        calming = [Say(self.a.settlement.peace, "aloud"), rules.calm(), self.count(SCENES)]
        dressing = [rules.cure(), self.count(SCENES)]
        choices = [
            rules.tending(),
            Choice("dress", self.word("dress"), dressing, [has("penalty")]),
            Choice("peace", self.word("peace"), calming, [has("fear")]),
        ]
        return [replace(choice, group=self.word("or-else")) for choice in choices]

    def _fates(self) -> None:
        rows = []
        for fate, band in zip(self.a.suffer_fate, Fates.__struct_fields__, strict=False):
            at = f"fate/{band}"
            if self.beats(at) or band not in _FATES:
                steps = self.told(at, fate.text)
            else:
                steps = [Say(without_orders(self.voiced(fate.text))), *_FATES[band]]
            steps += [Ask(self.offered(at))] if self.offered(at) else []
            rows.append(Row(fate.faces[0], fate.faces[-1], steps))
        self.add(rules.FATE, [Die(rows=rows, of="fate-die")])
