# The sentence that follows a threat's stat block, from worst to mildest. The figures behind it are in
# danger.yaml: they allow for no lesser foes and no Luck.

danger-wording:
  about: How an adventure says what an open fight would cost
  kind: wording
  rows:
    - {text: round, says: round}
    - {text: usually, says: in most fights}
    - {text: one-in, says: "in about one fight in {amount}"}
    - text: dire
      says: "Going by these stats alone, four Rank {rank} Rogues might all die in a fight to the finish. Someone would die {often}."
    - text: deadly
      says: "Going by these stats alone, four Rank {rank} Rogues should win a fight to the finish, but someone dies {often}."
    - text: grim
      says: "Going by these stats alone, four Rank {rank} Rogues win a fight to the finish in about {rounds}. Someone dies {often}."
    - text: risky
      says: "Going by these stats alone, four Rank {rank} Rogues win a fight to the finish in about {rounds}. Someone hits zero Health {often}."
    - text: bruising
      says: "Going by these stats alone, four Rank {rank} Rogues win a fight to the finish in about {rounds}. Someone loses a Rank {often}."
    - text: slight
      says: "Going by these stats alone, four Rank {rank} Rogues win a fight to the finish in about {rounds}, and seldom lose a Rank."
