"""The keyed site: its Spaces as they are printed, and the plot's things planted in them."""

from collections.abc import Collection

from generator.adventures.build.features import BOLD
from generator.adventures.build.writer import Writer, by_key
from generator.adventures.forms.search.layout import Layout, lacking_skills, path_of, skills_of
from generator.adventures.forms.search.premise import SearchPremise
from generator.adventures.forms.search.routes import make_routes, space_id
from generator.adventures.model import Conclusion, Feature, Site, Space, SpaceTable
from generator.content.shared_shapes import Thing

# Smaller sites have no room for anything but what the plot needs.
_ROOM_FOR_EXTRAS = 5
_FORK = 3


class SiteBuilder:
    def __init__(self, writer: Writer, premise: SearchPremise) -> None:
        self._writer = writer
        self._premise = premise
        recorder = writer.recorder
        self._layout = layout = Layout(writer, premise)
        self._rooms, self._set_pieces = layout.rooms, layout.set_pieces
        self._middle = range(1, layout.heart)
        self._job_at = self._job_place()
        self._name_places()
        self._planted: list[list[Feature]] = [[] for _ in self._rooms]
        self.relic = self.evidence = ""
        job = recorder.option("job", writer.source("actions/thing"), premise.job.thing)
        self._planted[self._job_at].append(writer.feature("job", job))

    @property
    def heart(self) -> int:
        return self._layout.heart

    def plant(
        self,
        path: str,
        thing: Thing,
        *,
        clue: Conclusion | None = None,
        not_in: Collection[int] = (),
        in_heart: bool = False,
        is_secret: bool = False,
    ) -> int:
        """Puts a thing in one of the emptiest Spaces, of a Room Type that suits it if possible."""
        index = self.heart if in_heart else self._emptiest(path, thing, not_in, is_secret)
        feature = self._writer.feature(path, thing)
        feature.clue = clue
        self._planted[index].append(feature)
        return index

    def station(self, path: str) -> str:
        """A Space for someone to be found in."""
        ids = [space_id(index) for index in self._middle]
        return self._writer.recorder.one_of(path, "spaces", ids)

    def finish(self) -> Site:
        writer, premise = self._writer, self._premise
        truth = premise.truth
        if premise.twist and (evidence := premise.twist.evidence):
            self.evidence = space_id(self.plant("evidence", evidence, is_secret=True))
        if self.heart + 1 >= _ROOM_FOR_EXTRAS:
            self._plant_relic()
            self._plant_signs()
        seating = self._layout.seating
        spaces = [self._space(index) for index in range(len(self._rooms))]
        return Site(
            where=premise.where,
            nature=premise.nature,
            family=premise.ground.family,
            theme=premise.theme,
            ground=writer.text("site/ground", premise.ground.text),
            rule=writer.text("site/rule", by_key(truth.themes.items(), premise.theme)),
            motif=premise.motif,
            omen=writer.text("site/omen", by_key(truth.motifs.items(), premise.motif)),
            spaces=spaces[: self.heart + 1],
            rooms=spaces[self.heart + 1 :],
            routes=make_routes(writer, premise, seating, spaces, space_id(self._job_at)),
            plan=seating.plan,
        )

    def _job_place(self) -> int:
        """Each action puts its own thing where it makes the map matter, keyed room or not."""
        layout = self._layout
        from_heart = layout.steps_from_heart()
        rooms = [index for index in range(1, len(self._rooms)) if index != self.heart]

        def exits(index: int) -> int:
            return len(layout.neighbors(index))

        places = {
            "Steal": max(self._middle, key=lambda index: (from_heart[index], index)),
            "Rescue": 0,
            "Capture": min(rooms, key=from_heart.__getitem__),
            "Revolt": layout.back,
            "Track": max(rooms, key=lambda index: min(exits(index), _FORK)),
        }
        return places.get(self._premise.action, min(reversed(self._middle), key=exits))

    def _name_places(self) -> None:
        layout = self._layout
        ways = sorted(layout.neighbors(self._job_at), key=layout.steps_from_heart().__getitem__)
        places = {"front": 0, "back": layout.back, "heart": self.heart}
        places |= {"onward": ways[0], "astray": ways[-1]}
        self._writer.ids |= {name: space_id(index) for name, index in places.items()}

    def _load(self, index: int) -> int:
        return len(self._planted[index]) + (index in self._set_pieces)

    def _emptiest(self, path: str, thing: Thing, not_in: Collection[int], is_secret: bool) -> int:
        places = {space_id(index): index for index in range(self.heart) if index not in not_in}
        # Nobody leaves their secrets at the front door, if there is room within.
        avoids_front = is_secret and self.heart + 1 >= _ROOM_FOR_EXTRAS
        within = [index for index in places.values() if index or not avoids_front]
        least = min(map(self._load, within), default=0)
        suited = {type.lower() for type in thing.rooms}
        chosen = self._writer.recorder.one_of(
            f"site/placing/{path}",
            "spaces",
            list(places),
            prefer=[
                lambda id: not self._has_its_like(places[id], thing),
                lambda id: places[id] in within and self._load(places[id]) == least,
                lambda id: self._rooms[places[id]].room.lower() in suited,
            ],
        )
        return places[chosen]

    def _has_its_like(self, index: int, thing: Thing) -> bool:
        there: list[Thing | Feature] = [*self._rooms[index].things, *self._planted[index]]
        names = BOLD.findall(" ".join(other.see for other in there).lower())
        return any(name in names for name in BOLD.findall(thing.see.lower()))

    def _plant_relic(self) -> None:
        writer = self._writer
        relic = writer.recorder.option("relic", writer.source("relics"), self._premise.truth.relics)
        index = self.plant("relic", Thing(relic.see, ""))
        feature = self._planted[index][-1]
        if relic.powers:
            feature.text = writer.keyed("relic/power", "esoterica-verb", relic.powers)[1]
        else:
            power = writer.rolled_custom("relic/power", "esoterica-verb", "relic-power")
            quirk = writer.rolled_custom("relic/quirk", "esoterica-adjective", "relic-quirk")
            feature.text = f"{power} {quirk}"
        self.relic = f"{feature.name}: {{{space_id(index)}}}."

    def _plant_signs(self) -> None:
        """One sign of the threat, and more until the truth has marked half of the site."""
        recorder, signs = self._writer.recorder, self._premise.truth.signs
        used: list[Thing] = []
        while len(used) < sum(map(recorder.allows, signs)) and (
            not used or 2 * sum(map(self._is_marked, range(self.heart + 1))) <= self.heart
        ):
            path = f"threat/signs/{len(used) + 1}"
            source = self._writer.source("signs")
            used.append(recorder.option(path, source, signs, lambda sign: sign not in used))
            self.plant(path, used[-1])

    def _is_marked(self, index: int) -> bool:
        return index == self.heart or self._load(index) > 0

    def _room_for_own(self, index: int) -> int | None:
        """How many of its own things a Space keeps, beside those planted in it."""
        planted = len(self._planted[index])
        if index >= self.heart:
            return None
        if index in self._set_pieces and path_of(index) in self._writer.rerolled:
            return None
        if index in self._set_pieces or planted < 2:
            return 1 if planted else 2
        # Several of the plot's things take over a stock Space, unless its own has a wanted skill.
        kept = (
            room
            for at, room in enumerate(self._rooms)
            if at < index or at in (self.heart, *self._set_pieces) or len(self._planted[at]) < 2
        )
        return int(not lacking_skills(kept).isdisjoint(skills_of(self._rooms[index])))

    def _space(self, index: int) -> Space:
        writer, room, path = self._writer, self._rooms[index], path_of(index)
        things = [thing for thing in room.things if writer.recorder.allows(thing)]
        things = things[: self._room_for_own(index)]
        writer.recorder.topics.update(topic for thing in things for topic in thing.topics)
        own, planted = [writer.feature(path, thing) for thing in things], self._planted[index]
        is_the_truths = index in (self.heart, *self._set_pieces)
        space = Space(
            id=space_id(index),
            name=writer.text(path, room.name),
            look=writer.text(path, room.look),
            on_plan=self._layout.on_plan[index],
            room=room.room or {0: "Landmark", self.heart: "Heart"}.get(index, ""),
            detail=room.detail,
            marked=self._is_marked(index),
            features=own + planted if is_the_truths else planted + own,
        )
        if room.table and (is_the_truths or not planted):
            passes = writer.recorder.passes
            rows = [writer.text(path, row) for row in room.table.rows if passes(row)]
            if len(rows) > 1 and passes(room.table.name):
                space.table = SpaceTable(writer.text(path, room.table.name), rows)
        return space
