import re

import numpy as np
import pytest

from generator.drawing.faces import draw_portrait
from generator.drawing.faces.portraits import BOOK, FILES
from generator.drawing.picture import UNITS_PER_MM
from generator.drawing.vectors import svg
from generator.games.likeness import Sitter, likeness_of
from generator.rolling.fixed_words import fixed_words

TABLE = fixed_words("portraits")


def test_every_piece_that_the_table_names_is_drawn():
    outfits = [
        outfit
        for trade in TABLE["trades"].values()
        for outfit in (*trade["men"], *trade.get("women", ()))
    ]
    traits = re.findall(r"(\w+)=(\S+)", " ".join([*outfits, *TABLE["looks"].values()]))
    for outfit in outfits:
        traits += zip(("coat", "collar", "hair", "hat"), outfit.split(), strict=False)
    for slot, names in set(traits):
        for name in set(names.split("|")) - {"-", "any", "wig"} if slot in FILES else ():
            assert BOOK.piece(f"{FILES[slot]}/{name}")


@pytest.mark.parametrize("pronouns", ["he", "she"])
def test_each_trade_is_small_printable_and_inside_its_oval(pronouns):
    drawings = set()
    for number, trade in enumerate(TABLE["trades"].values()):
        sitter = Sitter(f"Kit Marlow{number}", pronouns, 6 + 2 * number, trade["words"])
        portrait = draw_portrait(likeness_of(sitter))
        middle = np.array([portrait.width, portrait.height]) * UNITS_PER_MM / 2
        for layer in portrait.layers:
            assert np.hypot(*(layer.points / middle - 1).T).max() < 1
            assert not 0 < layer.width < 0.09
        drawings.add(svg(portrait))
    assert len(drawings) == len(TABLE["trades"]) and max(map(len, drawings)) < 40_000
