# Content warnings.

topic:
  about: Matter that an adventure warns of, and that --avoid keeps out
  rows:
    - blood
    - body horror
    - burial alive
    - cannibalism
    - confinement
    - domestic abuse
    - drowning
    - fire
    - forced marriage
    - grave robbing
    - hanging
    - harm to animals
    - harm to children
    - insects
    - madness
    - mob violence
    - murder
    - plague
    - poison
    - rats
    - self-harm
    - spiders
    - starvation
    - suicide
    - torture
