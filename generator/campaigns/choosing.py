"""Which plots can come next, and where on the map each would be."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from generator.adventures.forms.registry import DEFAULT_FORM
from generator.campaigns.model import Campaign, Episode, Settlement
from generator.content.truth_shape import Truth
from generator.rolling.streams import Stream

MOST_RUMORS = 3
# How well a settlement would do for a plot, from best to worst.
_SUITS, _RUMORED_OF_ANOTHER, _UNLIKE, _HAS_HAD_A_PLOT = range(4)


class Lead(NamedTuple):
    trouble: str
    truth: Truth
    place: Settlement


class _Demerits(NamedTuple):
    """Against a plot's coming next, the gravest first."""

    repeats_form: bool
    forces_a_repeat: bool
    uses_up_choices: bool
    misfit: int
    is_search: bool
    is_unheard_of: bool


def leads(
    campaign: Campaign,
    episodes: Sequence[Episode],
    plots: Sequence[tuple[str, Truth]],
    last_form: str,
    stream: Stream,
    pool: Sequence[Truth],
) -> list[Lead]:
    """The best of the unused `plots` to follow these episodes, each in a place of its own.

    `pool` has those that the rest of the season can draw on.
    """
    used = {episode.truth for episode in episodes}
    unused = [(trouble, truth) for trouble, truth in plots if truth.id not in used]
    forms = Counter(truth.form for truth in pool if truth.id not in used)
    still_to_come = campaign.length - len(episodes) - 2
    rumored = {rumor.place: rumor.truth for episode in episodes for rumor in episode.rumors}
    rumored = {place: truth for place, truth in rumored.items() if truth not in used}
    visited = {episode.place for episode in episodes}
    places = stream.shuffled(p for p in campaign.region.settlements if p.size != "city")

    def misfit(truth: Truth, place: Settlement) -> int:
        if place is campaign.region.home:
            return _SUITS if truth.shares_town else _HAS_HAD_A_PLOT + 1
        if place.id in visited:
            return _HAS_HAD_A_PLOT
        if rumored.get(place.id) == truth.id:
            return _SUITS
        if not _suits(truth, place):
            return _UNLIKE
        return _RUMORED_OF_ANOTHER if place.id in rumored else _SUITS

    def place_for(truth: Truth) -> Settlement:
        home = campaign.region.home
        return min(
            places, key=lambda p: (misfit(truth, p), rumored.get(p.id) != truth.id, p is not home)
        )

    def demerits(lead: Lead) -> _Demerits:
        truth = lead.truth
        left = forms - Counter([truth.form])
        # With a plot to spare, there are two rumors to choose from right to the end.
        spare = Counter(form for form, _ in left.most_common()[-1:])
        return _Demerits(
            bool(episodes) and truth.form == episodes[-1].form,
            not _can_alternate(left, truth.form, still_to_come, last_form),
            not _can_alternate(left - spare, truth.form, still_to_come, last_form),
            misfit(truth, lead.place),
            truth.form == DEFAULT_FORM,
            rumored.get(lead.place.id) != truth.id,
        )

    unused = stream.shuffled(unused)
    chosen: list[Lead] = []
    while unused and places and len(chosen) < MOST_RUMORS:
        lead = min((Lead(trouble, t, place_for(t)) for trouble, t in unused), key=demerits)
        # A second rumor may be the worse for its place, but a third is only worth having if not.
        telling = 2 if len(chosen) == 1 else 4
        if chosen and demerits(lead)[:telling] > demerits(chosen[0])[:telling]:
            break
        chosen.append(lead)
        unused.remove((lead.trouble, lead.truth))
        places.remove(lead.place)
    return chosen


def _suits(truth: Truth, place: Settlement) -> bool:
    size = "ward" if truth.land == "city" else truth.settlement_size or "village"
    if truth.settlement_plans and place.layout not in truth.settlement_plans:
        return False
    if place.layout == "harbor" and not truth.settlement_plans:
        return False
    return place.size == size or {place.size, size} == {"hamlet", "village"}


def _can_alternate(forms: Counter[str], before: str, count: int, after: str) -> bool:
    """Whether `count` of these plots can go between two forms, with no form twice running."""
    if count == 0:
        return before != after
    turns = {form: (count + 1 - (form == before) - (form == after)) // 2 for form in forms}
    return sum(min(forms[form], most) for form, most in turns.items()) >= count
