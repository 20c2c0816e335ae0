"""The factions of a rising for one: meeting them, paying them, and who comes on the day."""

from collections.abc import Iterator

from generator.adventures.forms.rising.model import Faction, Rising
from generator.adventures.model import Draft, Person, Scene
from generator.content.solo_shapes import Beat
from generator.rolling.english import capital, listed
from generator.solo.model import (
    Ask,
    Change,
    Choice,
    Do,
    Go,
    If,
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
from generator.solo.script import Script
from generator.solo.telling import SCENES

TOWN = "town"
STRENGTH, JOINED = "pledged", "joined"
# Flags: the informer is unmasked, and the informer kept a faction from the rising.
UNMASKED, BETRAYED = "knows-culprit", "betrayed"
# A flag: a wrong accusation has had no apology.
OFFENSE = "offense"


class Muster(Script):
    """A leader's id follows each of these flags: met-, won-, lost-, hit-, mended-, accused-."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        assert isinstance(self.a.play, Rising)
        self.rising = self.a.play
        self.factions = self.rising.factions
        self.culprit = self.a.truth.culprit
        self.errands = [scene for scene in self.a.scenes if scene.section == "errands"]

    def beats(self, at: str) -> list[Beat]:
        """The number of factions varies, so a plot counts only its own preparations."""
        head, _, rest = at.partition("/")
        if head != "preparation":
            return super().beats(at)
        number, slash, part = rest.partition("/")
        own = int(number) - len(self.factions)
        if own > 0 or not self.a.finale:
            return super().beats(f"{head}/{own}{slash}{part}")
        deed = self.a.finale.preparations[int(number) - 1]
        helps = Beat(at=at, text=self.word("helps", text=deed.text, task=deed.task))
        return [helps] if part else []

    def unused(self) -> list[str]:
        """A plot has beats for more grudges than hold in any one rising."""
        return [at for at in super().unused() if "/mend/" not in at]

    def about(self, faction: Faction, key: str, **blanks: object) -> str:
        """One of the fixed words, with the blanks that a faction fills."""
        return self.word(
            key,
            faction=faction.name,
            Faction=capital(faction.name),
            leader=self.name(faction.leader),
            name=self.people[faction.leader].name,
            strength=faction.strength,
            price=self.name(faction.errand),
            other=self.rising.name_of(faction.grudge.against),
            **blanks,
        )

    def scene_ends(self) -> Steps:
        return [self.count(SCENES), Go(TOWN)]

    def weakened(self, by: int) -> Step:
        fallen = Say(self.word("fallen"), "rule", values=[STRENGTH])
        return Do(self.word("weakened", by=by), [Change(STRENGTH, -by), fallen])

    def _winning(self, who: Person) -> list[Choice]:
        """Only its price wins a faction."""
        return [] if who.id in self.rising.leaders else super()._winning(who)

    def _rivals(self, faction: Faction) -> list[Faction]:
        return [f for f in self.factions if f.errand == faction.errand and f is not faction]

    def meeting(self, faction: Faction) -> Choice:
        who, grudge = self.people[faction.leader], faction.grudge
        rivals = listed([each.name for each in self._rivals(faction)])
        terms = [
            self.about(faction, "leads", text=faction.text),
            self.word("price", text=self.voiced(who.won)),
            *([self.about(faction, "contested", rivals=rivals)] if rivals else []),
            self.about(faction, "grudge-holds" if grudge.holds else "grudge", text=grudge.text),
        ]
        guarded = [has(f"accused-{who.id}"), has(UNMASKED)]
        more = [
            gain(f"met-{who.id}"),
            If(guarded, [Say(self.about(faction, "guarded"))]),
            *(Say(text, note=capital(faction.name)) for text in terms),
        ]
        self.person(who, [Choice(f"leave/{who.id}", self.word("back"), self.scene_ends())], more)
        return Choice(
            who.id,
            self.about(faction, "meet"),
            [Go(who.id)],
            [lacks(f"met-{who.id}"), lacks(f"lost-{who.id}")],
            group=self.word("leaders"),
        )

    def errand(self, scene: Scene) -> Iterator[Choice]:
        """Its beats gain `won-` and its id. It is on offer once a leader has asked for it."""
        askers = [each for each in self.factions if each.errand == scene.id]
        got = f"won-{scene.id}"
        payments = [self._payment(each) for each in askers]
        empty = [Say(self.word("empty-handed", price=self.name(scene.id)), "rule")]
        deliver = [If([has(got)], [Ask(payments)], empty), *self.scene_ends()]
        self.scene(scene, [Choice(f"leave/{scene.id}", self.word("deliver"), deliver)])
        for faction in askers:
            yield Choice(
                f"fetch/{faction.leader}",
                self.about(faction, "fetch"),
                [Go(scene.id)],
                [has(f"met-{faction.leader}"), lacks(got)],
                is_secret=True,
                group=self.word("errands"),
            )

    def _payment(self, faction: Faction) -> Choice:
        id, rivals = faction.leader, self._rivals(faction)
        steps: list[Step] = [
            Say(self.about(faction, "joins"), "law"),
            self.count(STRENGTH, faction.strength),
            *self._if_hit(faction, Say(self.word("was-hit"), "rule"), self.weakened(1)),
            *self.gained(f"won-{id}"),
        ]
        for rival in rivals:
            steps += [gain(f"lost-{rival.leader}"), Say(self.about(rival, "lost-faction"), "rule")]
        label = self.about(faction, "pay-one" if rivals else "pay-price")
        return Choice(f"pay/{id}", label, [*steps, self.count(JOINED)], [has(f"met-{id}")])

    def _if_hit(self, faction: Faction, *steps: Step) -> Steps:
        is_target = any(each.leader == faction.leader for each in self.rising.reprisals)
        return [If([has(f"hit-{faction.leader}")], steps)] if is_target else []

    def reprisals(self) -> None:
        events = self.a.truth.escalations
        for reprisal, event in zip(self.rising.reprisals, events, strict=False):
            id = reprisal.leader
            cost = self.word("reprisal", faction=self.rising.name_of(id))
            struck = [
                Say(f"{reprisal.text} {cost}", note=self.word("reprisals")),
                gain(f"hit-{id}"),
                If([has(f"won-{id}")], [self.weakened(1)]),
            ]
            spared = [Say(self.word("no-reprisal"), "rule")]
            self.on(SCENES, event.scene, [If([has(UNMASKED)], spared, struck)])

    def mending(self, faction: Faction) -> Choice:
        """The beat at `leader/mend/other` has the test, and those at `mend` are other ways."""
        id, against = faction.leader, faction.grudge.against
        mended = [gain(f"mended-{id}"), Say(self.about(faction, "mended"), "law")]
        failed = [Say(self.word("unmended"), "rule")]
        pleading = Beat(at="", do=self.word("plead"), test=["diplomacy"])
        beat = next(iter(self.beats(f"{id}/mend/{against}")), pleading)
        test = Test([skill.lower() for skill in beat.test], [mended, mended, failed])
        ways = [Choice(f"mend/{id}/test", beat.do, [test])]
        for way in self.offered("mend"):
            ways.append(Choice(f"mend/{id}/{way.id}", way.label, [*way.then, *mended], way.when))
        at = self.add(
            f"{id}/mending",
            [Say(faction.grudge.text), Ask(ways), *self.scene_ends()],
            self.word("peacemaking"),
        )
        when = [has(f"met-{id}"), *map(lacks, (f"mended-{id}", f"lost-{id}", f"lost-{against}"))]
        label, group = self.about(faction, "mend"), self.word("errands")
        return Choice(f"mend/{id}", label, [Go(at)], when, is_secret=True, group=group)

    def offended(self, faction: Faction) -> list[When]:
        return [has(OFFENSE), has(f"accused-{faction.leader}")]

    def _sulking(self, faction: Faction) -> list[When]:
        return [has(f"won-{faction.grudge.against}"), lacks(f"mended-{faction.leader}")]

    def standing(self, faction: Faction) -> Step:
        """What the player knows of whether a faction will come."""
        id = faction.leader
        told: list[Step] = [Say(self.about(faction, "standing"), "rule")]
        if faction.grudge.holds:
            told.append(If(self._sulking(faction), [Say(self.about(faction, "will-sulk"), "law")]))
        told.append(If(self.offended(faction), [Say(self.about(faction, "will-resent"), "law")]))
        return If([has(f"won-{id}")], told)

    def turnout(self, faction: Faction) -> Step:
        """Each faction's is a veiled passage, so that a gamebook doesn't mark the informer's."""
        id = faction.leader

        def absent(key: str, *more: Step) -> Steps:
            restored = Do(self.word("already-lost"), [Change(STRENGTH, 1)])
            loss = [*self._if_hit(faction, restored), self.weakened(faction.strength)]
            return [*more, Say(self.about(faction, key, text=self.rising.betrayal)), *loss]

        steps: Steps = [gain(f"came-{id}"), Say(self.about(faction, "comes"))]
        if id == self.culprit:
            steps = [If([has(UNMASKED)], steps, absent("misled", gain(BETRAYED)))]
        if faction.grudge.holds:
            steps = [If(self._sulking(faction), absent("sulks", gain(f"sulked-{id}")), steps)]
        steps = [If(self.offended(faction), absent("resents", gain("resented")), steps)]
        return If([has(f"won-{id}")], [Visit(self.add(f"{id}/turnout", steps, is_veiled=True))])
