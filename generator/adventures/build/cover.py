"""The cover. It lies on the table, so it follows from the truth's list and from no secret roll."""

from typing import get_args

from generator.adventures.build.writer import Writer
from generator.adventures.model import Cover
from generator.content.cover_words import (
    SAFE_DESIGNS,
    SETTLEMENT,
    Design,
    Hour,
    read_design,
    settlement_landmark,
)
from generator.content.truth_shape import Weather

# Against 1 for a design that suits any truth.
_WEIGHT_OF_FIRST, _WEIGHT_OF_OWN = 160, 40


def make_cover(writer: Writer) -> Cover:
    recorder, truth = writer.recorder, writer.truth
    weights = _designs(writer)
    names = {str(design): weight for design, weight in weights.items()}
    recorder.dealer.spread("cover/subject", lambda name: ("composition", name.split()[0]))
    design = read_design(recorder.weighted("cover/subject", "covers", names))
    landmark = design.subject
    if design.composition != "landscape":
        # Named with the composition, so that a batch's interiors, say, have different views.
        views = {
            f"{design.composition} before {each.subject}": 1
            for each in weights
            if each.composition == "landscape"
        }
        landmark = recorder.weighted("cover/landmark", "views", views).split()[-1]
    return Cover(
        landmark=landmark,
        weather=recorder.one_of("cover/weather", "weathers", truth.weathers or get_args(Weather)),
        hour=recorder.one_of("cover/hour", "hours", truth.cover_hours or get_args(Hour)),
        composition=design.composition,
        subject=design.subject,
    )


def _designs(writer: Writer) -> dict[Design, int]:
    weights = dict.fromkeys(SAFE_DESIGNS, 1)
    for index, text in enumerate(writer.truth.covers):
        weights[read_design(text)] = _WEIGHT_OF_OWN if index else _WEIGHT_OF_FIRST
    home = Design("landscape", settlement_landmark(writer.truth.land == "city"))
    return {
        home if design.subject == SETTLEMENT else design: weight
        for design, weight in weights.items()
        if set(design.topics).isdisjoint(writer.request.avoid)
    }
