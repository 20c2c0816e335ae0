# Wording for the `operation` and `pamphlet` commands.

small-task:
  about: Each action of an Operation, in words that lead up to the NPC's name
  fields: [from, for]
  rows:
    - {text: Steal, from: Steal from, for: Carry out a theft for}
    - {text: Rescue, from: Rescue someone from, for: Rescue someone for}
    - {text: Capture, from: Make a capture in spite of, for: Make a capture for}
    - {text: Revolt, from: Raise a revolt against, for: Raise a revolt for}
    - {text: Punish, from: Punish, for: Punish someone for}
    - {text: Track, from: Follow a trail to, for: Follow a trail for}

small-prize:
  about: Something worth stealing
  rows:
    - a locked ledger
    - a saint’s jawbone
    - a signed confession
    - the only copy of a will
    - a ring of church keys
    - a veiled portrait
    - a physician’s casebook
    - a small, heavy coffin

small-captive:
  about: Someone worth rescuing
  rows:
    - a sleepwalking heir
    - the only witness
    - a midwife who knows too much
    - an unwilling bride
    - a printer’s apprentice
    - a child who speaks in Latin
    - a condemned poacher
    - an old servant

small-quarry:
  about: Someone worth hunting
  rows:
    - an unfrocked priest
    - a deserter
    - a body snatcher
    - a seller of false relics
    - a runaway steward
    - a poisoner
    - an informer
    - a man who was hanged last spring

small-pamphlet:
  about: What a Pamphlet looks like
  rows:
    - A penny sermon, with two words pricked out in pinholes.
    - A gallows ballad whose last verse is not in the usual edition.
    - An almanac for a year that has not come yet.
    - A quack’s handbill, warm to the touch.
    - Four leaves sewn with gray hair.
    - A playbill, written over in brown ink.
    - A seditious tract, printed backward.
    - A child’s primer, open at a letter that nobody knows.
    - A funeral card with the name left blank.
    - A sheet of music that is damp in any weather.
