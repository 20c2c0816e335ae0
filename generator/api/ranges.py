"""The numbers that the rules' options may be, at the command line and from Python alike."""

from generator.rolling.errors import UserError

RANGES = {
    "modifier": (-20, 20),
    "bonus": (-20, 20),
    "luck": (0, 4),
    "fear_tokens": (0, 20),
    "rank": (4, 20),
    "health": (1, 20),
    "armor": (0, 9),
    "foe_rank": (4, 20),
    "foe_health": (1, 20),
    "foe_armor": (0, 9),
    "foe_fear": (0, 9),
    "uses": (1, 200),
    "dark": (0, 4),
    "light": (0, 4),
    "dark_level": (0, 4),
    "light_level": (0, 4),
    "diplomacy": (0, 9),
    "days": (1, 100),
    "rogues": (1, 12),
    "initiative": (-6, 6),
    "attacks": (1, 6),
    "attribute": (-9, 9),
}


def check_ranges(**numbers: int | None) -> None:
    """None stands for a number that was not given."""
    for name, number in numbers.items():
        least, most = RANGES[name]
        if number is not None and not (isinstance(number, int) and least <= number <= most):
            what = name.replace("_", " ")
            raise UserError(
                f"For {what}, give a whole number from {least} to {most}, not {number!r}."
            )
