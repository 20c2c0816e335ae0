# The sentence that follows a threat's stat block, from worst to mildest. Each has at most 23 words
# when filled. The figures behind it are in danger.yaml.

danger-wording:
  about: How an adventure says what an open fight would cost
  kind: wording
  rows:
    - {text: round, says: round}
    - {text: usually, says: in most fights}
    - {text: one-in, says: "one fight in {amount}"}
    - text: dire
      says: "Minions aside, four Rank {rank} Rogues attacking head-on without Luck may all die, and lose someone {often}."
    - text: deadly
      says: "Minions aside, four Rank {rank} Rogues attacking head-on without Luck should win, but bury someone {often}."
    - text: grim
      says: "Minions aside, four Rank {rank} Rogues attacking head-on without Luck win in about {rounds}; someone dies {often}."
    - text: risky
      says: "Minions aside, four Rank {rank} Rogues attacking head-on win in about {rounds}; someone hits zero Health {often}."
    - text: bruising
      says: "Minions aside, four Rank {rank} Rogues attacking head-on win in about {rounds}; someone loses a Rank {often}."
    - text: slight
      says: "Minions aside, four Rank {rank} Rogues attacking head-on win in about {rounds} and seldom lose a Rank."
