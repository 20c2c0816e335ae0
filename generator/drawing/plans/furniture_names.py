"""Which piece of furniture a phrase in a room's key names."""

from generator.drawing.plans.furniture import PIECES

# Other words by which a key may call a piece.
_ALSO = {
    "altar": "shrine reliquary",
    "arms": "pike musket halberd weapon",
    "barrel": "keg butt",
    "bench": "settle",
    "body": "corpse",
    "bones": "bone skull skeleton",
    "candle": "lamp lantern candlestick",
    "cannon": "gun",
    "cart": "wagon barrow handcart",
    "cask": "tun hogshead",
    "cauldron": "pot copper kettle",
    "chains": "chain manacle shackle fetter",
    "chest": "strongbox coffer trunk casket safe",
    "coach": "carriage hearse",
    "cot": "bunk",
    "crate": "box bale",
    "fire": "brazier bonfire pyre",
    "gallows": "gibbet scaffold",
    "gear": "wheel cog machine engine clockwork",
    "grating": "grate drain",
    "hay": "straw",
    "lectern": "book ledger register",
    "logs": "log woodpile firewood",
    "mirror": "portrait painting tapestry",
    "oven": "furnace kiln forge stove",
    "pillar": "column",
    "pit": "hole oubliette",
    "pool": "cistern tank pond",
    "press": "wardrobe cupboard cabinet",
    "rubble": "stone rock",
    "sacks": "sack",
    "shelf": "shelve bookcase bookshelve",
    "spinet": "harpsichord virginal",
    "statue": "bust idol armor",
    "still": "alembic retort",
    "tomb": "sarcophagus",
    "urns": "urn jar",
    "trapdoor": "hatch trap",
    "tub": "bath basin",
    "winch": "windlass hoist",
}
_BY_WORD = {word: name for name, others in _ALSO.items() for word in others.split()}


def piece_named(phrase: str) -> str | None:
    """The piece that a phrase names, if any. Only its head noun counts: a bell rope is a rope."""
    head = "".join(phrase.lower().split(" of ")[0].replace("-", " ").split()[-1:])
    for word in (head, head.removesuffix("s"), head.removesuffix("es")):
        if name := word if word in PIECES else _BY_WORD.get(word):
            return name
    return None
