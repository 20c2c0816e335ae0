"""The terms of Albion's rules."""

ATTRIBUTES = ("Strength", "Constitution", "Dexterity", "Intelligence", "Wisdom", "Charisma")
SKILLS = ("Burglary", "Bushcraft", "Linguistics", "Lore", "Medicine", "Repair")
OTHER_ROLLS = ("Hit Dice", "Bad Things")
JARGON = r"d?\d+ damage|HP|HD|Hit Dic?e"
