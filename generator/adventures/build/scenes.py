"""Scenes away from the site, and the clues that a truth puts with a holder of its choosing."""

from collections.abc import Sequence

from generator.adventures.build.writer import Writer
from generator.adventures.model import Clue, Conclusion, Draft, Move, Scene, Space
from generator.content import truth_shape
from generator.content.scene_shapes import Episode, Gambit
from generator.content.shared_shapes import Thing
from generator.rolling.errors import UserError


def make_scenes(writer: Writer, section: str, episodes: Sequence[Episode]) -> list[Scene]:
    """One scene for each id among the episodes that apply, to be printed in that section."""
    return [
        _scene(writer, section, episode)
        for episode in writer.one_each(f"scenes/{section}", section, episodes)
    ]


def make_moves(writer: Writer, path: str, gambits: Sequence[Gambit]) -> list[Move]:
    return [
        Move(writer.text(path, gambit.move), writer.text(path, gambit.text))
        for gambit in writer.every(gambits)
    ]


def plant(
    writer: Writer,
    draft: Draft,
    clue: truth_shape.Clue,
    conclusion: Conclusion,
    fits: Sequence[str] = (),
) -> None:
    """Gives a clue to its holder. With a `see`, it is a thing in that scene or Space."""
    at, path = writer.id_of(clue.at), f"clues/{conclusion}"
    holder = next((holder for holder in draft.holders if holder.id == at), None)
    if holder is None:
        raise UserError(f"In the truth '{writer.truth.id}', no '{clue.at}' is here to hold a clue.")
    if isinstance(holder, Space) or (isinstance(holder, Scene) and clue.see):
        feature = writer.feature(path, Thing(clue.see, clue.text))
        feature.clue, feature.fits = conclusion, list(fits)
        holder.features.append(feature)
    else:
        holder.clues.append(Clue(conclusion, writer.text(path, clue.text), list(fits)))


def _scene(writer: Writer, section: str, episode: Episode) -> Scene:
    path = f"scenes/{section}/{episode.id}"
    return Scene(
        id=episode.id,
        name=writer.text(path, episode.name),
        section=section,
        look=writer.text(path, episode.look),
        text=writer.text(path, episode.text),
        secret=writer.text(path, episode.secret),
        features=[writer.feature(path, thing) for thing in writer.every(episode.things)],
        moves=make_moves(writer, path, episode.moves),
        building=episode.building or ("house" if section == "scenes" else "away"),
    )
