# yaml-language-server: $schema=pack.schema.json
# Tables of your own. Try: fallen roll catch --tables THIS-FOLDER

# A plain list. This one is a d4.
fish:
  - eel
  - pike
  - tench
  - old carp

# Faces, on any dice. Braces roll another table, dice, or a choice.
catch:
  about: What comes up on the line
  die: 2d6
  rows:
    2-5: "{A fish}, {thrashing|already dead}."
    6-9: "{d4+1} {fish.plural}, on the one hook."
    10-12: "A purse of {2d6} coins, with the hand still on it."

# A built-in table's id replaces that table. Delete this to have the book's taverns back.
tavern:
  - The Three Eels
  - The Short Measure
  - The Wheel and Weir
  - The Honest Miller
