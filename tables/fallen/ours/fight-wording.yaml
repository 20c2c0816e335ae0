# How `fallen fight` tells a fight. A row's `text` is what the rules ask for, and `says` has one or
# more ways to put it. A row that `opens` starts a new line; the others carry on the last.
# Words that start with a comma run on from the sentence before, and `joins` stands in for `says`
# after a row that is `unfinished`.

standard-party:
  about: The Rogues who fight unless others are described, in the form that --rogue takes
  rows:
    - weapon=sabre, armor=1, str=3, agi=2, wil=1, foc=0
    - weapon=musket+dagger, armor=1, foc=3, agi=2, wil=1, str=0
    - weapon=rapier, armor=1, agi=3, str=2, wil=1, foc=0
    - weapon=pistol+dagger, armor=1, wil=3, foc=2, str=1, agi=0

fight-wording:
  about: The sentences of a fight
  kind: wording
  rows:
    - {text: round, says: round}
    - {text: rogue, says: Rogue}
    - {text: plain-foe, says: Foe}
    - {text: the-foe, says: "the {name}"}
    - {text: title, says: "{Who} against {other}"}
    - {text: tactics, says: "The Rogues gang up on the weakest foe, and shoot when they have room."}
    - {text: tactics-flee-never, says: They fight to the end.}
    - {text: tactics-flee-zero, says: They flee once anyone is brought to zero.}
    - {text: tactics-flee-death, says: They flee once anyone dies.}
    - {text: tactics-luck, says: "At zero, a Rogue burns Luck: up to {what} of the dice."}
    - {text: tactics-using, says: "They attack with {what}."}
    - {text: tactics-ground, says: "The ground is {what}."}
    - {text: tactics-surprise, says: Shots in the first round are at +1 for surprise.}
    - {text: tactics-rain, says: Shots are at -1 for rain.}
    - {text: tactics-initiative, says: "Initiative is at {what}."}
    - {text: tactics-attacks, says: "Each foe acts {what} times a round."}

    - {text: round-party, says: "Round {amount}: the party leads (Initiative {face}{after})"}
    - {text: round-foes, says: "Round {amount}: the foes lead (Initiative {face}{after})"}
    - {text: round-party-seizes, says: "Round {amount}: the party leads, without a roll"}
    - {text: round-foes-seize, says: "Round {amount}: the foes lead, without a roll"}

    - {text: fear, opens: true, says: "**Fear {amount}.** Everyone tests Will at the sight of {foe}."}
    - text: fear-held
      says:
        - "{Rogue} stands firm ({total})."
        - "{Rogue} does not flinch ({total})."
        - "{Rogue} swallows, and stays ({total})."
        - "{Rogue} holds steady ({total})."
    - text: fear-miss
      says:
        - "{Rogue} goes white ({total}), and gains a Fear Token."
        - "{Rogue} starts to shake ({total}), and gains a Fear Token."
        - "{Rogue} can’t look away ({total}), and gains a Fear Token."
        - "{Rogue} forgets to breathe ({total}), and gains a Fear Token."

    # The Rogues' attacks.
    - text: blow-success
      opens: true
      says:
        - "{Rogue} steps in and drives the {weapon} home (Attack {total}): a Wound."
        - "{Rogue} finds an opening for the {weapon} (Attack {total}): a Wound."
        - "{Rogue} catches {foe} turning (Attack {total}): a Wound."
        - "{Rogue} puts everything behind the {weapon} (Attack {total}): a Wound."
        - "{Rogue} feints, and {foe} believes it (Attack {total}): a Wound."
    - text: blow-complication
      opens: true
      says:
        - "{Rogue} clips {foe} with the {weapon} (Attack {total}) for {amount} Harm."
        - "{Rogue} gets in a hurried blow at {foe} (Attack {total}) for {amount} Harm."
        - "{Rogue}’s {weapon} catches {foe} (Attack {total}) for {amount} Harm."
    - text: blow-armor
      opens: true
      says:
        - "{Rogue}’s {weapon} skids off {foe} (Attack {total}): Armor takes it all."
        - "{Rogue} hits {foe} (Attack {total}), but nothing gets through the Armor."
    - text: blow-miss
      opens: true
      says:
        - "{Rogue} goes for {foe} and finds only air (Attack {total})."
        - "{Rogue} slips, and the {weapon} goes wide of {foe} (Attack {total})."
        - "{Rogue} strikes where {foe} was a moment ago (Attack {total})."
    - text: shot-success
      opens: true
      says:
        - "{Rogue} takes a breath and fires the {weapon} (Attack {total}): a Wound."
        - "{Rogue}’s {weapon} roars, and the ball goes home (Attack {total}): a Wound."
        - "{Rogue} waits for a clear shot, and gets it (Attack {total}): a Wound."
    - text: shot-complication
      opens: true
      says:
        - "{Rogue} fires through the smoke at {foe} (Attack {total}) for {amount} Harm."
        - "{Rogue} snaps off a shot, and hits {foe} (Attack {total}) for {amount} Harm."
    - text: shot-armor
      opens: true
      says: "{Rogue}’s shot glances off {foe} (Attack {total}): Armor takes it all."
    - text: shot-miss
      opens: true
      says:
        - "{Rogue}’s {weapon} flashes in the pan (Attack {total})."
        - "{Rogue} fires at {foe}, and the ball sings off wide (Attack {total})."
        - "{Rogue} fires too soon, and misses {foe} (Attack {total})."
    - text: reloads
      opens: true
      says:
        - "{Rogue} reloads the {weapon}."
        - "{Rogue} bites a cartridge and reloads."
        - "{Rogue} rams home another ball."
    - {text: passes-through, opens: true, says: "{Rogue}’s attack goes through {foe} like smoke (Attack {total})."}
    - text: guards
      opens: true
      says:
        - "{Rogue} has nothing that can hurt {foe}, and draws it off the guns."
        - "{Rogue} shouts and waves to keep {foe} busy."
        - "{Rogue} stands between {foe} and the guns."
    - {text: turn-lost, opens: true, says: "{Rogue} can do nothing this turn."}
    - {text: still-held, opens: true, says: "{Rogue} struggles, and is still held (Strength {total})."}
    - {text: breaks-free, opens: true, says: "{Rogue} tears free (Strength {total})."}
    - {text: foe-health, says: ", leaving {health} Health at Rank {rank}."}
    - {text: foe-falls, says: ["{Foe} falls to Rank {rank}.", "{Foe} reels, down to Rank {rank}.", "{Foe} drops to Rank {rank}."]}
    - {text: foe-slain, says: ["**{Foe} goes down.**", "**{Foe} is finished.**", "**That is the end of {foe}.**"]}
    - {text: foe-escaped, says: "**{Foe} is gone.**"}
    - {text: foe-yielded, says: "**{Foe} yields.**"}

    # The foes' attacks.
    - text: defense-success
      opens: true
      says:
        - "{Foe} goes for {rogue}, who parries (Defense {total})."
        - "{Foe} lunges, and {rogue} turns it aside (Defense {total})."
        - "{Foe} rounds on {rogue}, who ducks under the blow (Defense {total})."
    - {text: riposte, says: The counterblow deals 1 Harm.}
    - {text: riposte-fails, says: [The counterblow does no Harm., The answering stroke does not get through.]}
    - text: defense-complication
      opens: true
      says:
        - "{Foe} catches {rogue} (Defense {total}) for {amount} Harm."
        - "{Foe} is on {rogue}, who twists half clear (Defense {total}) and takes {amount} Harm."
        - "{Foe} drives {rogue} back (Defense {total}) for {amount} Harm."
    - {text: defense-armor, opens: true, says: "{Foe} hits {rogue} (Defense {total}), but the Armor holds."}
    - text: defense-miss
      opens: true
      says:
        - "{Foe} bears {rogue} to the ground (Defense {total}): a Wound."
        - "{Foe} is too quick for {rogue} (Defense {total}): a Wound."
        - "{Foe} breaks through {rogue}’s guard (Defense {total}): a Wound."
    - {text: rogue-health, says: ", leaving {health} Health."}
    - {text: rogue-falls, says: "{Rogue} falls to Rank {rank}."}
    - {text: rogue-at-zero, says: "**{Rogue} is at zero.**"}
    - {text: luck, says: "Burning the Luck of {what} adds {face}."}
    - {text: zero-success, says: "{Rogue} refuses to die (Will {total}), and rises at Rank 4."}
    - {text: zero-complication, says: "{Rogue} clings to life (Will {total}), and rises at Rank 4."}
    - {text: zero-miss, says: "No strength is left (Will {total}). **{Rogue} dies.**"}
    - {text: injury, says: "Injury: *{what}.*"}
    - {text: suffer-fate, says: "Suffer Fate: *{what}.*"}

    # Abilities.
    - {text: power, opens: true, says: "**{name}.** {Foe} {what}."}
    - {text: power-again, opens: true, says: "**{name}** ({foe})."}
    - {text: resist-success, says: "{Rogue} resists ({what} {total})."}
    - {text: resist-near, unfinished: true, says: "{Rogue} falls short of a Success ({what} {total})."}
    - {text: resist-miss, unfinished: true, says: "{Rogue} gives way ({what} {total})."}
    - {text: evade-success, says: "{Rogue} gets clear ({what} {total})."}
    - {text: evade-near, unfinished: true, says: "{Rogue} falls short of a Success ({what} {total})."}
    - {text: evade-miss, unfinished: true, says: "{Rogue} is too slow ({what} {total})."}
    - text: takes-harm
      says: "{Rogue} takes {amount} Harm."
      joins: ", and takes {amount} Harm."
    - text: takes-fear
      says: "{Rogue} gains {amount} Fear Token."
      joins: ", and gains {amount} Fear Token."
    - text: loses-turn
      says: "{Rogue} loses a turn."
      joins: ", and loses a turn."
    - text: loses-turns
      says: "{Rogue} loses {amount} turns."
      joins: ", and loses {amount} turns."
    - text: condition
      says: "{Rogue} suffers {what}."
      joins: ", and suffers {what}."
    - text: next-attack
      says: "{Rogue} takes -{amount} on the next attack."
      joins: ", and takes -{amount} on the next attack."
    - {text: grudge, says: "{Rogue} will take +{amount} Harm from it."}
    - {text: grip, says: "{Rogue} will take {amount} Harm a round until it is struck."}
    - {text: grip-bites, opens: true, says: "{Foe} hangs on to {rogue} for {amount} Harm."}
    - text: loses
      says: "{Rogue} loses {what}."
      joins: ", and loses {what}."
    - text: no-shot
      says: "{Rogue} is too dizzy to shoot on the next attack."
      joins: ", and is too dizzy to shoot on the next attack."
    - text: held
      says: "{Rogue} is held fast."
      joins: ", and is held fast."
    - text: pushed
      says: "{Rogue} is driven out of melee."
      joins: ", and is driven out of melee."
    - {text: unloaded, says: "{Rogue} must reload."}
    - {text: armor, says: "Armor is now {amount}."}
    - {text: regains, says: "That is Rank {rank} again, with full Health."}
    - {text: heals, says: "That makes {health} Health at Rank {rank}."}
    - {text: next-harm, says: "Its next attack deals +{amount} Harm."}
    - {text: exposed, says: "The next attack on it is at +{amount}."}
    - {text: clumsy, says: "Defense against it is now at +{amount}."}
    - {text: fades, says: "Through the next round, only {what} can harm it."}
    - {text: lead-always, says: The foes will lead every round.}
    - {text: lead-never, says: It will never lead again.}
    - {text: lead-next, says: The foes will lead the next round.}
    - {text: arrives, says: "{Who} joins the fight, at Rank {rank}."}
    - {text: arrive, says: "{Who} join the fight, at Rank {rank}."}
    - {text: self-harm, says: "{Foe} suffers {amount} Harm too."}

    # Getting away, and the end.
    - {text: retreat, opens: true, says: "**The party has had enough.**"}
    - {text: hopeless, opens: true, says: "**Nothing that the party has can hurt {foe}.**"}
    - {text: flees, opens: true, says: ["{Rogue} runs for it (Flee {total}).", "{Rogue} gets away (Flee {total})."]}
    - {text: breaks-away, opens: true, says: "{Rogue} breaks away to get room for a shot (Flee {total})."}
    - {text: flee-miss, opens: true, says: "{Rogue} looks for a way out, and finds none (Flee {total})."}
    - {text: parting-blow, says: Leaving close combat costs 1 Harm.}
    - {text: ending-won, says: "The party wins in {rounds}."}
    - {text: ending-fled, says: "The party flees after {rounds}."}
    - {text: ending-lost, says: "Nobody is left alive after {rounds}."}
    - {text: ending-undecided, says: "After {rounds}, neither side can finish it."}
    - {text: one-dead, says: "{Who} is dead."}
    - {text: many-dead, says: "{Who} are dead."}
    - {text: wear, says: Roll the Gear die of each weapon and piece of armor that was used.}
    - {text: renown, says: "If this frees a settlement or fulfills a contract, the party gains {amount} renown."}
