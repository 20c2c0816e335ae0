# The powers and quirks of odd things found under the hill.

albion-relic-power:
  about: "What an odd treasure does, for an Esoterica verb"
  kind: keyed
  rows:
    - {key: "Demonstrate", text: "Set on any device, it shows the last thing done with it."}
    - {key: "Affirm", text: "Oaths sworn on it bind for a day, as if made to a changeling."}
    - {key: "Solve", text: "Tapped on a lock, it says in Latin where the key is."}
    - {key: "Bewitch", text: "Whoever is handed it must make polite conversation for one minute."}
    - {key: "Labor", text: "Left overnight with a saucer of milk, it mends one item."}
    - {key: "Testify", text: "It repeats the last thing said near it under oath or in anger."}
    - {key: "Journey", text: "Its bearer walks dead straight at double speed, like a Roman."}
    - {key: "Peer", text: "Held to the eye, it shows any place as it was before the invasion."}
    - {key: "Locate", text: "On a thread, it swings toward the nearest cheese, corpse or exit, in that order."}
    - {key: "Warrant", text: "Minor officials take it for whatever document they asked for, once each."}
    - {key: "Illumine", text: "It sheds a light that only its holder and the dead can see."}
    - {key: "Terrify", text: "Once a day, it makes the sound of a foe's mother arriving."}
    - {key: "Detain", text: "Laid on a threshold, it makes the next comer wait to be announced."}
    - {key: "Devour", text: "It eats one spell a day, and is sick on Sundays."}
    - {key: "Denounce", text: "It coughs when anyone within ten feet uses a false name."}
    - {key: "Unfold", text: "It opens out into a ten-foot ladder, with some persuasion."}
    - {key: "Interpret", text: "Held in the mouth, it lets you speak with fish and Deep Ones."}
    - {key: "Traverse", text: "Its bearer can walk on mud, bog or custard as on pavement."}
    - {key: "Invoke", text: "Once, it summons a very minor god, who will hold something for you."}
    - {key: "Poison", text: "It curdles any drink within a yard, and turns poisoned ones blue."}
    - {key: "Regain", text: "Slept on, it sets one more HD to 6."}
    - {key: "Burn", text: "It lights anything that its holder has sincerely insulted."}
    - {key: "Trade", text: "Once a day, it changes places with any teacup-sized thing in sight."}
    - {key: "Stifle", text: "Squeezed, it silences a room for as long as you hold your breath."}
    - {key: "Exorcise", text: "Shown to the restless dead, it reminds them of an appointment elsewhere."}
    - {key: "Hover", text: "It stays wherever it is let go, and bears a child's weight."}
    - {key: "Repose", text: "Whoever lies holding it is dead to all examination, for an hour."}
    - {key: "Embolden", text: "It gives +1 to any roll that a friend has just advised against."}
    - {key: "Rain", text: "Wrung, it brings on drizzle, even indoors."}
    - {key: "Banish", text: "A devil touched with it must go home and fetch a form."}

albion-relic-quirk:
  about: "An odd treasure's drawback, for an Esoterica adjective"
  kind: keyed
  rows:
    - {key: "Mute", text: "Its owner cannot pronounce the word *help*."}
    - {key: "Superstitious", text: "It will not work until it has been wished good morning."}
    - {key: "Skeptical", text: "It fails in front of anyone with a degree."}
    - {key: "Unstable", text: "On any double 1 it is a frog for an hour."}
    - {key: "Fraudulent", text: "It is stamped *Property of the Emperor*, and Romans can read."}
    - {key: "Enthusiastic", text: "It sometimes goes off early, from keenness."}
    - {key: "Haughty", text: "It must be carried in a better pocket than anything else."}
    - {key: "Wounded", text: "It bleeds a little on the anniversary of something."}
    - {key: "Alarmed", text: "It screams if it is dropped."}
    - {key: "Painful", text: "Each use costs 1 HP and an eyelash."}
    - {key: "Loyal", text: "Its last owner is dead, and calls on Thursdays to see it."}
    - {key: "Tragic", text: "Its bearer weeps at brass bands."}
    - {key: "Selfish", text: "It pushes other valuables out of the bag."}
    - {key: "Venerable", text: "It needs a nap after each use."}
    - {key: "Substantial", text: "It weighs as much as a piece of armor."}
    - {key: "Hearty", text: "Its owner needs two dinners to be satisfied."}
    - {key: "Merry", text: "It giggles at funerals and during ambushes."}
    - {key: "Deceased", text: "The dead take its bearer for a relation."}
    - {key: "Unpleasant", text: "It smells of low tide, and soon so do you."}
    - {key: "Ecclesiastic", text: "Druids are obliged to confiscate it."}
    - {key: "Secretive", text: "It hides when wanted: allow a round to find it."}
    - {key: "Unscrupulous", text: "It is on hire from Hell, at a shilling a use."}
    - {key: "Fragile", text: "The touch of iron stops it until moonrise."}
    - {key: "Noisy", text: "It hums the Imperial anthem, and Romans stand."}
    - {key: "Identical", text: "A fairy has the other one, and wants the pair."}
