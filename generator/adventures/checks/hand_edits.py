"""What an edit to a saved file has probably broken by accident."""

from generator.adventures.checks.playability import cell_faults, faults_of_structure
from generator.adventures.checks.prose import sections
from generator.adventures.model import Draft
from generator.adventures.resolving import is_as_rolled, resolve
from generator.rolling.structs import texts_in


def slips_in_editing(draft: Draft) -> list[str]:
    """What an edit has probably broken by accident. None of it stops a render."""
    if is_as_rolled(draft):
        return []
    adventure = resolve(draft)
    site = adventure.site
    joined = {end for route in site.routes for end in (route.start, route.end)}
    slips = [
        f"No route leads to {space.name}. Add one under site.routes."
        for space in site.every_space
        if space.id not in joined and not space.entrance
    ]
    slips += cell_faults(adventure)
    slips += faults_of_structure(adventure)
    slips += (
        f"'[[' and ']]' don't pair up in '{text[:60]}'."
        for text in texts_in(sections(draft))
        if text.count("[[") != text.count("]]")
    )
    slips += (
        f"The text calls {person.name} '{fixed}' in plain words, which changing 'pronouns' leaves "
        "as they are. Edit those too."
        for person in (*adventure.cast, *adventure.mentioned)
        if (fixed := draft.fixed_pronouns.get(person.id, person.pronouns)) != person.pronouns
    )
    faces = [face for fate in draft.suffer_fate for face in range(fate.faces[0], fate.faces[1] + 1)]
    if sorted(faces) != list(range(1, len(faces) + 1)):
        slips.append("The faces under suffer_fate skip or repeat a number.")
    if draft.rank != draft.record.request.rank:
        slips.append("Changing 'rank' scales nothing: edit the stats under threat.blocks as well.")
    return slips
