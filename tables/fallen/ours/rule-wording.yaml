# How `test`, `usage`, `duel` and `loyalty` word their results. A row's `text` is what the rules
# ask for, and `says` has one or more ways to put it.

rule-wording:
  about: The sentences of tests, Usage dice, duels and loyalty
  kind: wording
  rows:
    - {text: roll, says: roll}
    - {text: check, says: check}

    - {text: term-bonus, says: bonus}
    - {text: term-penalty, says: penalty}
    - {text: term-half-rank, says: half its Rank}
    - {text: term-fear, says: its Fear}
    - {text: term-tokens, says: Fear Tokens}
    - {text: luck-burned, says: "**Luck:** each Ability whose die you burned is +0 until tomorrow."}
    - {text: rolled, says: "**{name}** ({die}: {face}): {what}"}
    - {text: fear-tokens, says: "**Fear Tokens:** you now have {amount}."}
    - {text: healed, says: "**Heal {amount} Health.**"}
    - {text: you-wounded, says: "**You take a Wound,** and drop a Rank."}
    - {text: you-harmed, says: "**You take {amount} Harm.**"}
    - {text: you-armored, says: "**You take {amount} Harm** ({total} before Armor)."}
    - {text: you-at-zero, says: "You are at zero: test Will to live."}
    - {text: foe-wounded, says: "**The foe takes a Wound,** and drops a Rank."}
    - {text: foe-harmed, says: "**The foe takes {amount} Harm.**"}
    - {text: foe-armored, says: "**The foe takes {amount} Harm** ({total} before Armor)."}
    - {text: foe-at-zero, says: It is out of the fight.}
    - {text: stands, says: "That leaves Rank {rank}, with {health} Health."}

    - {text: usage, says: "**Usage die** (d{die}):"}
    - {text: gear, says: "**Gear die** (d{die}):"}
    - {text: usage-rolled, says: "**Usage die** (d{die}: {face}):"}
    - {text: gear-rolled, says: "**Gear die** (d{die}: {face}):"}
    - {text: die-holds, says: "It stays at d{after}."}
    - {text: die-rises, says: "It steps up to d{after}."}
    - {text: die-drops, says: "It steps down to d{after}."}
    - {text: usage-ends, says: That was the last of it.}
    - {text: gear-ends, says: It breaks past all mending.}
    - {text: usage-ended, says: Used up}
    - {text: gear-ended, says: Broken}
    - {text: usage-odds, says: "A d{die} Usage die after {amount}"}
    - {text: gear-odds, says: "A d{die} Gear die after {amount}"}
    - {text: die-lasts, says: "On average it lasts {amount} rolls."}

    - {text: loyalty-sum, says: "**{name}:** {face}, with Diplomacy {amount}, makes {total}. It takes {after}."}
    - {text: loyalty-any, says: "**{name}:** {face}. It takes a {after} on any die."}
    - {text: loyalty-sure, says: "The {who} needs no check, and stays for as long as you pay."}
    - text: loyalty-stays
      says:
        - The {who} grumbles, and stays.
        - The {who} takes a long look at the road, and stays.
        - The {who} stays, for want of a better offer.
    - text: loyalty-leaves
      says:
        - The {who} is gone before anyone thinks to look.
        - The {who} leaves, and does not say goodbye.
        - The {who} remembers urgent business elsewhere, and leaves.
    - {text: loyalty-odds, says: "The {who} after {amount}"}
    - {text: stays, says: Stays}
    - {text: leaves, says: Leaves}

    - {text: challenger, says: the challenger}
    - {text: challenged, says: the rival}
    - {text: duel-blades, says: "{Who} against {other}, hand to hand"}
    - {text: duel-firearms, says: "{Who} against {other}, with firearms"}
    - {text: duel-life, says: "Life Points: {who} {amount}, {other} {total}."}
    - {text: duel-score, says: "*{Who} {amount}, {other} {total}.*"}
    - text: duel-hit
      says:
        - "{Who} gets under the guard, {total} to {amount}."
        - "{Who} feints low and strikes high, {total} to {amount}."
        - "{Other} overreaches, and {who} strikes, {total} to {amount}."
        - "{Who} drives {other} back a step, {total} to {amount}."
        - "{Other} is a moment late, and {who} lands a blow, {total} to {amount}."
        - "{Who} waits for the opening and takes it, {total} to {amount}."
    - text: duel-tie
      says:
        - Both strike at once, {total} all.
        - Neither gives ground, and both are hit, {total} all.
    - {text: duel-first, says: "{Who} is quicker, with {amount} on the d4 to {total}."}
    - {text: duel-together, says: "Both d4s show {total}, and the two shots sound as one."}
    - {text: duel-shot-hits, says: "{Who} fires, and hits {other}: the d6’s {face} beats {total}."}
    - {text: duel-shot-misses, says: "{Who} fires, and misses: the d6’s {face} does not beat {total}."}
    - {text: duel-death, says: "**{Who} wins.** {Other} is dead."}
    - {text: duel-honor, says: "**{Who} wins.** {Other} takes 1 Harm, and honor is satisfied."}
    - {text: duel-both-death, says: "**Both lose.** The seconds send for two coffins."}
    - {text: duel-both-honor, says: "**Both lose.** Each takes 1 Harm, and honor is satisfied."}
    - {text: duel-neither, says: "**Neither is hit.** The seconds may call it settled, or reload."}
    - {text: duel-wins, says: "{Who} wins"}
    - {text: duel-both-lose, says: Both lose}
    - {text: duel-both-miss, says: Neither is hit}
