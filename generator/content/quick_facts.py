"""The facts that the quick commands settle, besides an adventure's. Their rows' `if` tests them."""

# Each takes its values from a book's table, named here, or from some fixed words.
QUICK_FACTS: dict[str, str | tuple[str, ...]] = {
    "position": "position",
    "trait": "trait",
    "motive": "motive",
    "reputation": "reputation",
    "quirk": "quirk",
    "interaction": "interaction",
    "offers": "offers",
    "age": ("young", "grown", "old"),
    "means": ("poor", "grand"),
    "met": ("at home",),
}
