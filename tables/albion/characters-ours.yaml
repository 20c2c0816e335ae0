# What Albion leaves to the table: looks, histories, spells, patrons and mishaps. All of it is ours.

albion-pc-look:
  about: How a character looks and behaves
  rows:
    - "Wears a toga over tweeds, and feels the draft in both."
    - "In deep mourning, for nobody yet."
    - Has woad to the eyebrows and a very correct umbrella.
    - "Is thin, damp and punctual."
    - Wears a stovepipe hat in which something is wintering.
    - Has the profile of an emperor on a much-used coin.
    - "Is pink, stout and entirely without fear of cattle."
    - "Dresses for dinner, wherever it is caught."
    - Has ink on one cuff and an older stain on the other.
    - "Wears a laurel wreath, for the headaches."
    - "Looks like the sole survivor of something, and is asked about it."
    - Keeps a monocle for looking at things that are not there.
    - Wears a shooting jacket with a pocket for each god.
    - Is beautifully brought up and covered in burrs.
    - Has a torc that will not come off and a cravat that will not stay on.
    - "Smells of camphor and, before rain, of incense."
    - "Has a firm handshake, and counts the fingers afterward."
    - "Goes in galoshes, with the tread of a legion."
    - "Has been struck by lightning, and parts the hair accordingly."
    - Wears the scarf of a college that sank.
    - "Has a mild, attentive face, like a sheep at a lecture."
    - Carries a calling card with one corner burned.
    - "Is weather-beaten on one side, from standing at a particular window."
    - Wears a family heirloom that has to be fed.

albion-pc-mark:
  about: How a bloodline shows
  fields: [of]
  rows:
    - {of: Briton, text: "Your chieftaincy is {four hills and a grievance|an island at high tide|mostly bog, by choice}, and you are not on speaking terms with its {badgers|herons|ponies}."}
    - {of: Briton, text: "You were fostered by {otters|rooks|a family of hares}, and still have the accent."}
    - {of: Briton, text: Your tattoos record a lawsuit with a forest. It is going well.}
    - {of: Changeling, text: "Your shadow is {a season behind|somebody else’s|better dressed}, and milk turns to look at you."}
    - {of: Changeling, text: "Your parents kept the receipt, which is an oak leaf."}
    - {of: Changeling, text: "You have {a fox’s ears|a cow’s tail|moth-dust on your eyelids}, which nobody has been rude enough to notice."}
    - {of: Deep One, text: "You have gills under a high collar, and blink {sideways|once a day|only to be polite}."}
    - {of: Deep One, text: "You take after the {pike|eel|anglerfish} side of the family, chiefly in the smile."}
    - {of: Deep One, text: Your fingers are webbed and your letters from Grandmother arrive wet.}
    - {of: Nephilim, text: "You stand {6|7} feet {2d4+2} inches, and have two aching knobs where the wings would go."}
    - {of: Nephilim, text: "You stand 7 feet {d10+1} inches. Church bells hum as you pass."}
    - {of: Nephilim, text: "You stand 6 feet {d4+7} inches, and are thought the runt at home."}
    - {of: New Londoner, text: "You glow enough to read by, though only {footnotes|bad news|other people’s letters}."}
    - {of: New Londoner, text: "You grew up {nine|twelve|thirty} streets below daylight, and find the sky unfinished."}
    - {of: New Londoner, text: Your teeth tick faintly in the presence of a secret.}
    - {of: Roman, text: "Your pulse is {ceremonial|four to the hour|kept for best}, and your ancestors still come to breakfast."}
    - {of: Roman, text: "You are cool to the touch, and flies treat you as a prospect."}
    - {of: Roman, text: "You died briefly at {six|school|your own wedding}, as is customary."}
    - {of: Tiefling, text: "Your horns are {filed to fit a hat|curled like a ram’s|coming in late}, and your tea never gets cold."}
    - {of: Tiefling, text: Your great-grandfather was a quartermaster of Hell. You still get the regimental newsletter.}
    - {of: Tiefling, text: "You have one hoof, and scorch the pillow when you dream."}

albion-pc-reference:
  about: Why Dame Aggorath thought of this character
  rows:
    - "Recovered the Bishop of Greyshire from a barrow, and most of him was the Bishop."
    - "Came third in the cheese-rolling, and was the only one to ask what was chasing the cheese."
    - Owes the Knights Squamous for one boat.
    - Spent a night in an oubliette and was remembered.
    - "Wrote to the newspaper about the noises, with diagrams."
    - "Was to have been sacrificed at a house party, and made such a good fourth at whist."
    - "Has been to Rope Crown Hill on a picnic, and came back with the same number of people."
    - Served two years as under-gardener to a man-eating maze.
    - Is the Dame’s godchild. She does not say which god.
    - Was sent down from university for answering a rhetorical summoning.
    - "Collected the rates from the restless dead, and got them."
    - "Applied for a post as a clerk, and ticked the wrong box."
    - "Has no next of kin, which saves on postage."
    - Once returned a cursed ring to the shop and obtained a refund.
    - "Was engaged to one of the vanished scholars, and wants to know if it still stands."
    - Gave evidence against a river.
    - Has read the Knights’ last six reports and sent in the misprints.
    - "Was found in a sealed tomb, eating a sandwich, and has never explained."
    - Drove the night omnibus in New Londinium and requires something quieter.
    - "Comes recommended by three persons of quality, two of them living."
    - Put down a rising in the churchyard with a rake and a firm tone.
    - "Was prophesied, though only in an appendix."
    - "Sold the Dame a horse, and has been offered this as the alternative."
    - Happened to be standing nearest.

albion-pc-spell:
  about: "A first-level spell of English Magic, and its gist"
  fields: [rule]
  rows:
    - {text: Bless, rule: A friend’s next venture goes a little better than it deserves.}
    - {text: Charm Person, rule: One person takes you for an old and dear acquaintance.}
    - {text: Command, rule: One word of yours is obeyed before the hearer can think.}
    - {text: Comprehend Languages, rule: "You follow any speech or script, including the asides."}
    - {text: Cure Light Wounds, rule: "A hurt closes under your hand, for d6 HP."}
    - {text: Detect Evil, rule: Ill will nearby smells to you of boiled cabbage.}
    - {text: Detect Magic, rule: Enchanted things show a rim of frost.}
    - {text: Enlarge, rule: "A creature or object grows by half, regardless of the ceiling."}
    - {text: Faerie Fire, rule: "Cold flame outlines whatever you point at, seen or unseen."}
    - {text: Feather Fall, rule: What is falling does so at its leisure.}
    - {text: Floating Disc, rule: "An unseen tea tray follows you, and bears a pony’s load."}
    - {text: Hold Portal, rule: A door declines to open.}
    - {text: Identify, rule: "An object tells you what it is for, at length."}
    - {text: Light, rule: Something shines like a good lamp until you leave.}
    - {text: Magic Missile, rule: A dart of spite finds its mark for d6 damage.}
    - {text: Mending, rule: A small broken thing forgets the incident.}
    - {text: Message, rule: A whisper goes to anyone in sight and waits for an answer.}
    - text: Protection from Evil
      rule: Summoned and unholy things cannot quite bring themselves to touch you.
    - {text: Purify Food and Drink, rule: "A meal becomes wholesome, though no nicer."}
    - {text: Sanctuary, rule: Foes overlook you for as long as you behave.}
    - {text: Shield, rule: The air before you turns arrows.}
    - {text: Sleep, rule: A few creatures drop off as if at a sermon.}
    - {text: Turn Undead, rule: The dead recall an engagement elsewhere.}
    - {text: Unseen Servant, rule: "An invisible footman fetches and carries, and judges."}

albion-pc-patron:
  about: "The other party to a Pact, its domains, and what offends it"
  fields: [nature, domains, offense]
  rows:
    - text: Sulis of the Hot Springs
      nature: a goddess
      domains: "Springs, Curses, Healing, Steam, Stolen Goods, Lead"
      offense: leaving a theft unreported
    - text: The Dowager Under the Hill
      nature: a fairy
      domains: "Sleep, Hospitality, Lost Time, Music, Mushrooms, Gold"
      offense: refusing anything offered on a plate
    - text: "Marchosias, Retired"
      nature: a demon
      domains: "Fire, Wolves, Drill, Smoke, Sieges, Old Wounds"
      offense: suggesting that the invasion failed
    - text: Terminus
      nature: a god
      domains: "Boundaries, Stones, Locks, Measures, Roads, Endings"
      offense: taking a shortcut
    - text: Jenny Greenteeth
      nature: a fairy
      domains: "Ponds, Weeds, Drowning, Reflections, Eels, Fog"
      offense: pulling anyone out of the water without asking her
    - text: Gloriana
      nature: a goddess
      domains: "Secrets, Radiance, Libraries, Decay, Sight, Cities"
      offense: saying that you would rather not know
    - text: The Master of the Wild Hunt
      nature: a fairy
      domains: "Hounds, Pursuit, Storms, Horns, Terror, Night"
      offense: shutting a gate behind you
    - text: Nodens Silverhand
      nature: a god
      domains: "Dreams, Silver, Tides, Nets, Limbs, Depths"
      offense: waking a sleeper
    - text: The Comptroller of Flies
      nature: a demon
      domains: "Vermin, Contracts, Rot, Whispers, Debts, Swarms"
      offense: signing anything unread
    - text: Old Mother Rennet
      nature: a goddess
      domains: "Milk, Mold, Caves, Cattle, Patience, Preservation"
      offense: cutting off the rind
    - text: The Yellow Gentleman of Hali
      nature: a demon
      domains: "Masks, Theater, Madness, Black Stars, Tatters, Lakes"
      offense: leaving before the second act
    - text: Wayland
      nature: a god
      domains: "Iron, Forges, Horses, Wings, Chains, Revenge"
      offense: blaming your tools
    - text: Lord Hawthorn
      nature: a fairy
      domains: "Thorns, Hedges, Blossom, Paths, Birds, Luck"
      offense: bringing flowers indoors
    - text: Cloacina
      nature: a goddess
      domains: "Drains, Cleansing, Tunnels, Rats, Floods, Lost Things"
      offense: holding your nose

albion-pc-book:
  about: A book on a random subject
  rows:
    - "Barrows of Greyshire, and Who Is In"
    - The Young Person’s Guide to Entrails
    - Cheeses That Have Killed
    - Etiquette for the Recently Exhumed
    - A Walking Tour of Carcosa
    - "Hell’s Campaign in the Midlands, volume two"
    - Knots for Clergymen
    - On the Drainage of Sacred Groves
    - One Hundred Things to Do with an Eel
    - "Fairy Law of Contract, abridged"
    - The Care of Sacrificial Silver
    - Moths I Have Known

albion-pc-soul:
  about: Whose soul is in the bottle
  rows:
    - "a tax assessor’s, still assessing"
    - "a centurion’s, who wants to know the date"
    - somebody’s aunt’s
    - "a minor poet’s; keep it corked"
    - a spaniel’s
    - "labeled with your name, in error, you hope"
    - "a curate’s, good in parts"
    - "a highwayman’s, gone rather flat"

albion-pc-mishap:
  about: "A suggestion for the cost of a partial success, or the sequel to a failure"
  fields: [of]
  rows:
    - {of: partial, text: It takes much longer than you said it would.}
    - {of: partial, text: It is extremely loud.}
    - {of: partial, text: "Something you are carrying breaks, spills or leaves."}
    - {of: partial, text: "It hurts: take d6 damage."}
    - {of: partial, text: "You are seen, by someone who knows your family."}
    - {of: partial, text: "It works, but will not work twice."}
    - {of: partial, text: You end up on the wrong side of it from your friends.}
    - {of: partial, text: "A small god notices, and will want thanking."}
    - {of: failure, text: The nearest dead person takes an interest.}
    - {of: failure, text: The floor proves to have been a ceiling.}
    - {of: failure, text: "The light goes out, and somebody says thank you."}
    - {of: failure, text: You take d6 damage and lose what you were holding.}
    - {of: failure, text: "It does the opposite, thoroughly."}
    - {of: failure, text: The way back is no longer where you left it.}
    - {of: failure, text: You have agreed to something.}
    - {of: failure, text: Your evidence is eaten.}
