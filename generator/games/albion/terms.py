"""The terms of Albion's rules."""

ATTRIBUTES = ("Strength", "Constitution", "Dexterity", "Intelligence", "Wisdom", "Charisma")
SKILLS = ("Burglary", "Bushcraft", "Linguistics", "Lore", "Medicine", "Repair")
JARGON = r"d?\d+ damage|HP|HD|Hit Dic?e"
