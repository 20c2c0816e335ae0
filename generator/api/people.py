"""Rolling people, and the places where they gather."""

from functools import partial
from typing import TYPE_CHECKING, Unpack

from generator.api.quick import Common, series

if TYPE_CHECKING:
    from generator.games.fallen.tables.people import Hireling, Npc, Rival, Wanderer
    from generator.games.fallen.tables.shops import Shop
    from generator.games.fallen.tables.taverns import Tavern
    from generator.games.fallen.tables.towns import Town
    from generator.quick.series import Series


def npc(
    *, position: str = "", trait: str = "", motive: str = "", **common: Unpack[Common]
) -> "Series[Npc]":
    """People to meet. The arguments are the options of `fallen npc`."""
    from generator.games.fallen.tables.people import roll_npc
    from generator.quick.people import deepen_npc

    roll = partial(roll_npc, position=position, trait=trait, motive=motive)
    return series("npc", roll, deepen_npc, **common)


def rival(
    *, type: str = "", reputation: str = "", quirk: str = "", **common: Unpack[Common]
) -> "Series[Rival]":
    """People who cross the Rogues. The arguments are the options of `fallen rival`."""
    from generator.games.fallen.tables.people import roll_rival
    from generator.quick.people import deepen_rival

    roll = partial(roll_rival, type=type, reputation=reputation, quirk=quirk)
    return series("rival", roll, deepen_rival, **common)


def wanderer(
    *, type: str = "", interaction: str = "", **common: Unpack[Common]
) -> "Series[Wanderer]":
    """Meetings on the road. The arguments are the options of `fallen wanderer`."""
    from generator.games.fallen.tables.people import roll_wanderer
    from generator.quick.people import deepen_wanderer

    roll = partial(roll_wanderer, type=type, interaction=interaction)
    return series("wanderer", roll, deepen_wanderer, **common)


def hireling(*, type: str = "", trait: str = "", **common: Unpack[Common]) -> "Series[Hireling]":
    """Help for hire. The arguments are the options of `fallen hireling`."""
    from generator.games.fallen.tables.people import roll_hireling
    from generator.quick.people import deepen_hireling

    roll = partial(roll_hireling, type=type, trait=trait)
    return series("hireling", roll, deepen_hireling, **common)


def tavern(*, name: str = "", offers: str = "", **common: Unpack[Common]) -> "Series[Tavern]":
    """Taverns, with their company. The arguments are the options of `fallen tavern`."""
    from generator.games.fallen.tables.taverns import roll_tavern
    from generator.quick.haunts import deepen_tavern

    roll = partial(roll_tavern, name=name, offers=offers)
    return series("tavern", roll, deepen_tavern, **common)


def shop(*, type: str = "", **common: Unpack[Common]) -> "Series[Shop]":
    """Shops, with their keepers and stock. The arguments are the options of `fallen shop`."""
    from generator.games.fallen.tables.shops import roll_shop
    from generator.quick.haunts import deepen_shop

    return series("shop", partial(roll_shop, type=type), deepen_shop, **common)


def town(*, name: str = "", size: str = "", **common: Unpack[Common]) -> "Series[Town]":
    """Towns, each with a trouble. The arguments are the options of `fallen town`."""
    from generator.games.fallen.tables.towns import roll_town
    from generator.quick.towns import deepen_town

    return series("town", partial(roll_town, name=name, size=size), deepen_town, **common)
