"""The site, and the places that it may be mistaken for."""

from generator.adventures.build.writer import Writer
from generator.adventures.checks.place_names import unlike
from generator.adventures.model import Place
from generator.content.stock_shapes import Landmark
from generator.rolling.markup import verbatim

DECOYS = 2


def site_and_decoys(writer: Writer, site: Landmark) -> list[Place]:
    recorder = writer.recorder
    landmarks = {"site": site}
    others = recorder.available("landmark", Landmark)
    for number in range(1, DECOYS + 1):
        taken = [landmark.where.lower() for landmark in landmarks.values()]
        others = [other for other in others if other.where.lower() not in taken]
        id = f"place-{number}"
        landmarks[id] = recorder.stock(f"settlement/{id}", "landmark", others)
    places: list[Place] = []
    for id, landmark in landmarks.items():
        path = "landmark" if id == "site" else f"settlement/{id}"
        is_free = unlike(writer.request.settings, *(place.name for place in places))
        name = recorder.one_of(f"{path}/name", "landmark/names", landmark.names, prefer=[is_free])
        name = verbatim(writer.request.settings.get(id, name))
        places.append(Place(id, name, writer.text(f"nearby/{id}", landmark.blurb)))
    return recorder.stream("nearby").shuffled(places)
