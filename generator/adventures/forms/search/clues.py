"""Three clues to each conclusion, each put in a different place."""

from collections import Counter

from generator.adventures.build.writer import Writer
from generator.adventures.forms.search.premise import SearchPremise
from generator.adventures.forms.search.procedure import CLUES_TO_A_CONCLUSION
from generator.adventures.forms.search.site import SiteBuilder
from generator.adventures.model import Clue, Conclusion, Person, Waypoint
from generator.content import truth_shape
from generator.content.shared_shapes import Thing

_SIGNS = ("{trace}", "{sound}", "{sight}")


def place_clues(
    writer: Writer,
    premise: SearchPremise,
    cast: list[Person],
    waypoints: list[Waypoint],
    site: SiteBuilder,
) -> None:
    people = {person.id: person for person in cast}
    held: Counter[str] = Counter()
    sources: dict[Conclusion, tuple[str, list[truth_shape.Clue]]] = {
        "who": ("culprits/clues", premise.culprit.clues),
        "how": ("solutions/clues", premise.solution.clues),
        "where": ("where-clues", premise.truth.where_clues),
    }
    for conclusion, (source, clues) in sources.items():
        spaces: list[int] = []
        for path, clue in _choose(writer, conclusion, source, clues, held):
            if clue.at in ("site", "heart"):
                thing = Thing(clue.see, clue.text, rooms=clue.rooms)
                spaces.append(
                    site.plant(
                        path,
                        thing,
                        clue=conclusion,
                        not_in=spaces,
                        in_heart=clue.at == "heart",
                        is_secret=True,
                    )
                )
                continue
            # Only the first Waypoint is passed wherever the Rogues choose to go.
            holder = waypoints[0] if clue.at == "road" else people[writer.ids[clue.at]]
            holder.clues.append(Clue(conclusion, writer.text(path, clue.text)))


def _choose(
    writer: Writer, conclusion: str, source: str, clues: list[truth_shape.Clue], held: Counter[str]
) -> list[tuple[str, truth_shape.Clue]]:
    chosen: dict[str, truth_shape.Clue] = {}

    def holder(clue: truth_shape.Clue) -> str:
        return writer.ids[clue.at] if clue.at == "culprit" else clue.at

    def has_room(clue: truth_shape.Clue) -> bool:
        sharing = sum(holder(other) == holder(clue) for other in chosen.values())
        return clue not in chosen.values() and sharing < (2 if clue.at == "site" else 1)

    def is_unburdened(clue: truth_shape.Clue) -> bool:
        return clue.at == "site" or held[holder(clue)] < (1 if clue.at == "road" else 2)

    def is_disinterested(clue: truth_shape.Clue) -> bool:
        return holder(clue) != writer.ids["culprit"]

    def shows_a_new_sign(clue: truth_shape.Clue) -> bool:
        told = " ".join(other.text for other in chosen.values())
        return not any(sign in clue.text and sign in told for sign in _SIGNS)

    for number in range(1, CLUES_TO_A_CONCLUSION + 1):
        path = f"clues/{conclusion}/{number}"
        chosen[path] = writer.recorder.option(
            path,
            writer.source(source),
            clues,
            has_room,
            prefer=[is_disinterested, shows_a_new_sign, is_unburdened],
        )
        held[holder(chosen[path])] += 1
    return list(chosen.items())
