"""NPCs, rivals, wanderers and hirelings, each ready to be played."""

from msgspec.structs import asdict

from generator.content.people_shapes import Trade
from generator.content.shared_shapes import Line
from generator.content.stock_shapes import Keyed
from generator.games.fallen.tables.names import extra_name
from generator.games.fallen.tables.people import Hireling, Npc, Rival, Wanderer
from generator.quick.portrayal import introduce, pick_for, portray
from generator.quick.writer import Writer
from generator.rolling.english import slug


class Person(Npc, frozen=True):
    """`favor` is what they do for Rogues who have won them over."""

    age: int
    trade: str
    look: str
    manner: str
    line: str
    want: str
    secret: str
    won_by: str
    rank: int
    favor: str


class FullRival(Rival, frozen=True):
    """`tell` is how the Quirk shows."""

    age: int
    trade: str
    look: str
    manner: str
    line: str
    want: str
    secret: str
    won_by: str
    rank: int
    tell: str


class FullWanderer(Wanderer, frozen=True):
    """`company` is what the Rogues see coming."""

    age: int
    trade: str
    look: str
    manner: str
    line: str
    want: str
    secret: str
    won_by: str
    rank: int
    company: str


class FullHireling(Hireling, frozen=True):
    """`limit` is the one thing that no pay will make them do."""

    age: int
    trade: str
    look: str
    manner: str
    line: str
    want: str
    secret: str
    won_by: str
    rank: int
    motive: str
    limit: str


def deepen_npc(
    writer: Writer, npc: Npc, trade: Trade | None = None, stories: str = "story"
) -> Person:
    """The trade follows from the Position, unless one is given."""
    introduce(
        writer, npc.name, npc.pronouns, position=npc.position, trait=npc.trait, motive=npc.motive
    )
    trade = trade or pick_for(writer, "trade", npc.position, Trade)
    portrayal = portray(writer, trade, voice=npc.trait, stories=stories, purpose=npc.motive)
    favors = [f for f in writer.fitting("favor", Keyed) if f.key.lower() == npc.position.lower()]
    favor = writer.text("favor", writer.deal("favor", "favor", favors).text) if favors else ""
    return Person(**asdict(npc), **portrayal, favor=favor)


def stranger(writer: Writer, position: str = "") -> Person:
    """Someone whom the book's rolls did not call for."""
    npc = Npc(
        *extra_name(writer.recorder),
        position=position or rolled(writer, "position"),
        trait=rolled(writer, "trait"),
        motive=rolled(writer, "motive"),
    )
    return deepen_npc(writer, npc)


def deepen_rival(writer: Writer, rival: Rival) -> FullRival:
    introduce(writer, rival.name, rival.pronouns, reputation=rival.reputation, quirk=rival.quirk)
    portrayal = portray(
        writer,
        pick_for(writer, "rival-trade", rival.type, Trade),
        voice=rival.reputation,
        voices="rival-",
        stories="rival-story",
        purpose=rival.type,
        secrets=writer.fitting("rival-secret", Line),
    )
    tells = writer.fitting("rival-tell", Line)
    tell = writer.text("tell", writer.deal("tell", "rival-tell", tells).text) if tells else ""
    return FullRival(**asdict(rival), **portrayal, tell=tell)


def deepen_wanderer(writer: Writer, wanderer: Wanderer) -> FullWanderer:
    introduce(
        writer,
        wanderer.name,
        wanderer.pronouns,
        trait=wanderer.trait,
        interaction=wanderer.interaction,
    )
    trade = pick_for(writer, "wanderer-trade", wanderer.type, Trade)
    portrayal = portray(
        writer,
        trade,
        voice=wanderer.trait,
        stories="wanderer-story",
        # The book's interactions are too long for ids, so these stories test theirs with `if`.
        purpose="errand",
        secrets=[
            *writer.fitting(f"wanderer-secret-{slug(wanderer.type)}", Line),
            *writer.fitting("wanderer-secret", Line),
        ],
    )
    company = writer.text("company", trade.company)
    return FullWanderer(**asdict(wanderer), **portrayal, company=company)


def deepen_hireling(writer: Writer, hireling: Hireling) -> FullHireling:
    motive = rolled(writer, "motive")
    introduce(
        writer,
        hireling.name,
        hireling.pronouns,
        position=hireling.type,
        trait=hireling.trait,
        motive=motive,
    )
    trade = pick_for(writer, "hireling-trade", hireling.type, Trade)
    portrayal = portray(writer, trade, voice=hireling.trait, stories="story", purpose=motive)
    limit = writer.text("limit", writer.pick("limit", "hireling-limit", Line).text)
    return FullHireling(**asdict(hireling), **portrayal, motive=motive, limit=limit)


def rolled(writer: Writer, id: str) -> str:
    """A roll on one of the book's tables that the book itself does not ask for."""
    return writer.text(id, writer.recorder.book(writer.path(id), id))
