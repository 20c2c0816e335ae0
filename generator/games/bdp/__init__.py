"""Block, Dodge, Parry, by Lars Huijbregts / Dice Goblin Games. Its data is in tables/bdp/."""
