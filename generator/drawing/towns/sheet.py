"""A town plan on its sheet, with a title, a lettered key and a scale."""

from collections.abc import Sequence
from string import ascii_uppercase

import numpy as np

from generator.drawing.maps.layout import FRAME
from generator.drawing.maps.marks import rectangle
from generator.drawing.maps.trim import draw_frame
from generator.drawing.picture import Picture
from generator.drawing.plans import border
from generator.drawing.plans.pen import Pen
from generator.drawing.plans.plan import Key
from generator.drawing.plans.tokens import Token, draw_tokens
from generator.drawing.towns.engraving import engrave
from generator.drawing.towns.ground import Ground
from generator.drawing.towns.siting import ONE_OF_EACH, Address, site_lots
from generator.places.town_model import FEET_IN_A_CELL, HALF_HEIGHT, HALF_WIDTH, TownPlan
from generator.rolling.streams import Stream

# I and O would pass for numbers.
_LETTERS = [letter for letter in ascii_uppercase if letter not in "IO"]


def draw_town(
    plan: TownPlan, title: str, addresses: Sequence[Address], seed: str, width: float = 124
) -> Picture:
    """It is as tall as its key needs: about half a page. What finds no room is left out."""
    scale = (width - 2 * FRAME) / (2 * HALF_WIDTH)
    pen, ground = Pen(scale, Stream(seed).at("town")), Ground(plan)
    addresses = [each for each in addresses if each.building != "away"][: len(_LETTERS)]
    buildings: list[str] = list(ONE_OF_EACH)
    homes = []
    for address in addresses:
        is_shared = address.building in ONE_OF_EACH
        homes.append(buildings.index(address.building) if is_shared else len(buildings))
        buildings += [address.building] * (not is_shared)
    lots = site_lots(pen, ground, buildings)
    lettered = [home for home in dict.fromkeys(homes) if lots[home]]
    keys = [
        Key(address.building, lettered.index(home), address.name, address.target)
        for address, home in zip(addresses, homes, strict=True)
        if home in lettered
    ]
    keys.sort(key=lambda key: key.number)
    left, right, top = FRAME, width - FRAME, FRAME + border.PLAIN_HEADING
    table, bottom = border.key_table(keys, right - left), top + 2 * HALF_HEIGHT * scale
    foot = bottom + table.height
    picture = Picture(width, round(foot + border.FOOT_LINE + FRAME + 0.4, 1))
    origin = np.array([width / 2, (top + bottom) / 2])
    engrave(pen, ground, [lot for lot in lots if lot])
    pen.print_on(picture, origin)
    # Whatever ran off the map is trimmed away.
    whole = rectangle(0, 0, width, picture.height)
    picture.fill([whole, rectangle(left, top, right, bottom)[::-1]], "white")
    tokens = []
    for number, home in enumerate(lettered):
        if lot := lots[home]:
            low, high = np.reshape(lot.outline.bounds, (2, 2)) * scale + origin
            reach = (lot.sort.piece.depth / 2 if lot.sort else 2) * scale + 1.7
            x, y = (lot.middle * scale + origin + lot.back * reach).clip(
                (left + 2.5, top + 2.5), (right - 2.5, bottom - 2.5)
            )
            target = next((key.target for key in keys if key.number == number and key.target), "")
            tokens.append(Token("stairs", _LETTERS[number], x, y, target))
            picture.areas.append((target, rectangle(*low, *high)))
    draw_tokens(picture, tokens, (left, top, right, bottom), [])
    border.draw_heading(picture, (left, FRAME, right, top), plan.size, title, 0)
    border.draw_key(picture, table, left, bottom, right, _LETTERS.__getitem__)
    border.draw_foot(
        picture, [[]], (left, foot, right, picture.height - FRAME), scale / FEET_IN_A_CELL
    )
    draw_frame(picture)
    return picture
