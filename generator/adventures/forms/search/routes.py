"""What joins the Spaces: the kind and name of each route."""

from generator.adventures.build.writer import Writer
from generator.adventures.forms.search.premise import SearchPremise
from generator.adventures.model import Route
from generator.content.stock_shapes import Passage, Way
from generator.places.site_grid import FloorPlan


def space_id(index: int) -> str:
    return f"space-{index + 1}"


def make_routes(
    writer: Writer, premise: SearchPremise, plan: FloorPlan, key_at: str
) -> list[Route]:
    """Only the loops are ever hard going, but for a Steal, which locks every way to the heart."""
    recorder = writer.recorder
    stream = recorder.stream("site/routes")
    ways: list[Way] = [stream.pick(["open", "climb"]), "secret"]
    ways += stream.shuffled(["one-way", "locked", "climb"])
    if stream.chance(0.3) and len(plan.extras) > 1:
        ways[1], ways[2] = ways[2], ways[1]
    kinds: dict[tuple[int, int], Way] = dict.fromkeys(plan.trunk, "open")
    kinds |= zip(plan.extras, ways, strict=False)
    passages = recorder.available("passage", Passage)
    used: set[str] = set()
    routes = []
    for (start, end), way in sorted(kinds.items()):
        ends = space_id(start), space_id(end)
        path = f"site/routes/{start + 1}-{end + 1}"
        if end == plan.heart and premise.action == "Steal":
            routes.append(Route(*ends, writer.text(path, premise.job.gate), "locked", key=key_at))
            continue
        passage = recorder.stock(
            path,
            "passage",
            (passage for passage in passages if passage.way == way),
            prefer=[lambda passage: passage.text not in used],
        )
        used.add(passage.text)
        name, note = (writer.text(path, text) for text in (passage.text, passage.note))
        routes.append(Route(*ends, name, way, note))
    return routes
