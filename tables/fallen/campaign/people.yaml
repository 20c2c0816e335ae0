# The people who recur in a campaign. Their visits take place in the home town, in this order.
# No visit assumes what the Rogues did about the one before.

campaign-patron:
  about: "The patron of a campaign"
  kind: folk
  rows:
    - {trade: "retired judge", age: 68, look: "A gouty foot rests on a pile of law books.", manner: "Hears everyone out with closed eyes, and then sums up.", line: "I spent thirty years on what could be proved. I should like to spend the rest on what happened.", wants: "To see right done in the places that the law never reaches.", favor: "A sealed letter, which gives advantage on one test of Diplomacy with an official."}
    - {trade: "newspaper printer", age: 51, look: "Ink has worked into every crease of a broad, tired face.", manner: "Interrupts to ask how names are spelled.", line: "I can't pay much, but I can see that you're described as tall.", wants: "To know what is going on before anyone else does.", favor: "A handbill printed overnight, saying whatever the Rogues like."}
    - {trade: "county coroner", age: 57, look: "A rusty black coat smells faintly of camphor.", manner: "Speaks gently, and eats sandwiches at unsuitable moments.", line: "I only ever meet people when it's too late. You might get there sooner.", wants: "Fewer inquests.", favor: "A coroner's warrant, which gets the Rogues through one door that is closed to the public."}
    - {trade: "insurance broker", age: 46, look: "Two pairs of spectacles hang over a very neat waistcoat.", manner: "Quotes the odds on everything, and is upset when they come true.", line: "I have insured half this country against misfortune, so it is cheaper to prevent it.", wants: "One quarter with no claims.", favor: "Replaces one piece of lost gear after each adventure."}

# These must seem harmless, and suit any scheme.
campaign-villain:
  about: "The villain of a campaign"
  kind: folk
  rows:
    - {trade: "governor of the almshouse", age: 54, look: "Plain gray wool sets off a fresh, attentive face.", manner: "Remembers everyone's name, and asks after their families.", line: "One does what one can. It is surprising how much that turns out to be.", wants: "To be thought well of, until it no longer matters."}
    - {trade: "land agent", age: 49, look: "Good boots and a shabby hat suggest someone with nothing to prove.", manner: "Laughs easily, and lets other people finish their sentences.", line: "I have been all over this country, and I do believe that it could be better run.", wants: "To be thought well of, until it no longer matters."}
    - {trade: "antiquary", age: 61, look: "A soft white fringe surrounds a pink and hopeful face.", manner: "Seems vague, but never needs to be told anything twice.", line: "Do go on. I collect old things, and I so seldom hear of new ones.", wants: "To be thought well of, until it no longer matters."}
    - {trade: "town treasurer", age: 43, look: "A slight stoop and darned cuffs speak of long, honest hours.", manner: "Apologizes for taking up people's time.", line: "I'm nobody, really. I only see where everything goes.", wants: "To be thought well of, until it no longer matters."}

campaign-successor:
  about: "Someone who takes over from one of a campaign's dead"
  kind: folk
  rows:
    - {trade: "attorney", age: 38, look: "A black armband is pinned to a coat of the latest cut.", manner: "Speaks quickly, and checks everything in a notebook.", line: "I have been through the papers. There are a great many papers."}
    - {trade: "corn merchant", age: 55, look: "Heavy eyebrows meet over a broken nose.", manner: "Says little, and stands too close.", line: "I didn't ask for this. I'll do it, though."}
    - {trade: "surveyor", age: 33, look: "A sunburned face sits above a collar that is too big.", manner: "Keeps beginning to quote the dead, and stopping.", line: "I was only ever meant to hold the other end of things."}
    - {trade: "bookseller", age: 62, look: "A knitted muffler goes three times around a thin neck.", manner: "Is dry, exact and in no hurry.", line: "We were friends for thirty years, and I find that I have inherited the quarrels."}
    - {trade: "horse dealer", age: 45, look: "A gold tooth shows in a weathered face.", manner: "Shakes hands for too long, while looking people over.", line: "Same terms as before, and don't tell me they were better."}

campaign-traveler:
  about: "Someone whom a campaign's party will keep meeting"
  kind: folk
  rows:
    - trade: "night guard"
      age: 50
      trait: Frightened
      look: "A rattling lantern hangs from a belt hung with lucky charms."
      manner: "Jumps at small noises, and is too frightened to finish a sentence."
      line: "I only took up nights because I couldn't sleep for, what was that?"
      wants: "A post where nothing ever happens."
      favor: "Lends a dark lantern, and knows which streets are empty at any hour."
      visits:
        - name: "A Noise in the Cellar"
          look: "Somebody backs into you outside {inn}, and screams. \"Oh, it's people. There's a, in the cellar, I'm paid to go and, would you?\""
          text: "This is {npc.full}, a guard for hire. The noise is a goose. {Npc} is won over by anyone who goes down first and does not laugh."
          solo:
            - {text: "This is {npc.full}, a guard for hire. You go down first, and find a goose. You manage not to laugh, and have made a friend."}
        - name: "Lessons in Courage"
          look: "{Npc.full} is standing at the churchyard gate with a watch. \"Four minutes. Yesterday it was three. How do you, when you go in places, how do you?\""
          text: "{Npc} wants one piece of real advice, and will remember it word for word. A Rogue who admits to being afraid starts this adventure with advantage on the first test against Fear."
          solo:
            - {text: "You admit that you are often afraid too. {Npc} writes it down, and stays for a fifth minute."}
        - name: "The Medal"
          look: "{Npc.full} is wearing a small tin star, and looks ill. \"I fainted on a burglar. They think I, and there's to be a dinner.\""
          text: "{Npc} asks whether to confess, and will do as the Rogues say. Either way {npc.he} gives them the 5 coins of reward."
          solo:
            - {text: "{Npc} will go to the dinner, but can't bear to keep the reward, and gives it to you.", coins: 5}
    - trade: "coach driver"
      age: 23
      trait: Loyal
      look: "A hopeful face sticks out of a greatcoat made for someone larger."
      manner: "Hums ballads, and thinks the best of everybody."
      line: "I've had a duke in the back, you know. He was sick just like anyone."
      wants: "To be known on every road, as the owner of a fine coach."
      favor: "A free ride on any road of the map, which halves the hours and saves the roll of Ud."
      visits:
        - name: "A Wheel in the Gutter"
          look: "A coach lies tilted outside {inn}. Its driver is apologizing to the horse."
          text: "This is {npc.full}, who will be dismissed if the mail is late. Lifting the coach takes a test of Strength, and wins {npc.him} over even on a Miss."
          solo:
            - {text: "The driver is {npc.full}, who will be dismissed if the mail is late. You put your shoulder to the wheel, and are thanked all the way down the street."}
        - name: "A Share in a Coach"
          look: "{Npc.full} leads you to a shed, and pulls a sheet off half a coach. \"The other half's only six coins!\""
          text: "{Npc} has been sold it by a man who seemed very nice. The Rogues can give the 6 coins, or frighten the seller into handing over the rest."
          solo:
            - {do: "Pay for the other half", text: "{Npc} hugs you, and then the coach.", price: 6}
            - {do: "Go and frighten the seller", text: "He finds that the price covered both halves after all."}
        - name: "The Naming"
          look: "{Npc.full} has a whole coach at last, in two colors, and is waiting beside it with a paintbrush."
          text: "{Npc} asks the Rogues to name it, and will paint whatever they say. From now on they hear that name on every road."
          solo:
            - {text: "You are asked to name it. {Npc} paints the first thing that you say, and you will hear it on every road from now on."}
    - trade: "undertaker"
      age: 47
      trait: Anxious
      look: "A long, damp face hangs under a hat wound with crape."
      manner: "Rambles, mostly about varnish."
      line: "I don't wish anyone ill, naturally, but one does notice a cough."
      wants: "To get out of debt without anybody having to die."
      favor: "Lends mourning clothes, in which nobody is ever asked their business."
      visits:
        - name: "A Fitting"
          look: "Someone in black has been following you along the street with a tape. \"Don't mind me. It's only that I heard what you do for a living.\""
          text: "This is {npc.full}, who offers each Rogue a funeral in advance for 1 coin. {Npc.he} is won over by the first customer."
          solo:
            - {text: "This is {npc.full}, an undertaker, who sells funerals in advance."}
            - {do: "Buy one", text: "You are the first customer, and are promised the good varnish.", price: 1}
            - {do: "Say that you feel quite well", text: "\"They all do,\" says {npc}."}
        - name: "Nobody to Follow"
          look: "{Npc.full} is pushing a plain coffin up the hill alone. \"There's no family, you see, and I do think there ought to be somebody behind it.\""
          text: "The dead man was a tramp. Walking behind him takes an hour. Each Rogue who does so may cancel the first Fear Token of this adventure."
          solo:
            - {text: "The dead man was a tramp. You walk behind him to the top of the hill, and feel the better for it."}
        - name: "The Bailiff's Inventory"
          look: "{Npc.full} is sitting on a coffin in the street, while a bailiff chalks a number on it."
          text: "{Npc} has buried too many paupers for nothing, and is 8 coins short this quarter. The Rogues can pay, or shame the bailiff with a test of Diplomacy. Otherwise {npc.he} carries on from a shed."
          solo:
            - {text: "{Npc} has buried too many paupers for nothing, and is 8 coins short."}
            - {do: "Pay the debt", text: "The bailiff rubs out his number.", price: 8}
            - {do: "Shame the bailiff (Diplomacy)", test: [diplomacy], success: {text: "He remembers who buried his mother, and goes."}, miss: {text: "{Npc} will have to carry on from a shed."}}
    - trade: "peddler"
      age: 41
      look: "Ribbons, spoons and mousetraps swing from a pack as tall as a door."
      manner: "Answers every question with a price."
      line: "News is free with any purchase. Good news is extra."
      wants: "To keep the family together, and its stock in one place."
      favor: "Has any one ordinary item in the pack, at the usual price."
      visits:
        - name: "Half of a Pair"
          look: "A peddler is showing one brass candlestick to everybody in {inn}. \"Not for sale. Have you seen the other?\""
          text: "This is {npc.full}, whose brother went off with its twin nine years ago. {Npc.he} is won over by a promise to keep an eye open."
          solo:
            - {text: "This is {npc.full}, whose brother took the other one nine years ago. You promise to keep an eye open."}
        - name: "The Pawn Ticket"
          look: "{Npc.full} puts two brass candlesticks on your table, and does not look happy. \"One's mine, and one was my brother's. Found it in a pawnshop. He'd never have pawned it.\""
          text: "{Npc} cannot read the ticket, and is ashamed to say so. It gives the brother's address as the debtors' prison, and his debt as 7 coins."
          solo:
            - {text: "You read the ticket aloud, since {npc} can't. The brother is in the debtors' prison, for 7 coins. {Npc} starts counting spoons."}
        - name: "Two Packs"
          look: "{Npc.full} comes down the street, quarreling happily with a thin man who has the same nose."
          text: "The brother's debt has been paid, by {npc} unless the Rogues did it. He has already lost some spoons. Each Rogue may take one ordinary item from the pack as a gift."
          solo:
            - {text: "The brother is out of prison at last. To celebrate, {npc} fills your bag from the pack.", usage: up}
    - trade: "traveling tooth drawer"
      age: 36
      look: "A necklace of molars hangs over a stained yellow waistcoat."
      manner: "Is loud and cheerful, and looks at mouths instead of eyes."
      line: "Painless! I've never felt a thing."
      wants: "To be taken seriously as a surgeon."
      favor: "Dresses wounds, and gives a salve that heals 2 Harm once."
      visits:
        - name: "Hold His Legs"
          look: "A blacksmith runs past you with a string hanging out of his mouth. \"Stop that man!\" shouts someone with pincers. \"He's only half done!\""
          text: "This is {npc.full}. The smith can be caught with a test of Agility, or talked back with Diplomacy. Either wins {npc} over."
          solo:
            - {text: "The pincers belong to {npc.full}, a tooth drawer."}
            - {do: "Catch the smith, or talk him back (Agility or Diplomacy)", test: [agility, diplomacy], success: {text: "The tooth comes out, and {npc} is your friend for life."}, miss: {text: "The smith is over the bridge and away."}}
        - name: "The Examination"
          look: "{Npc.full} is reading an anatomy book aloud at {inn}. \"The College sits next month. Ask me a bone.\""
          text: "{Npc} knows them all, but freezes when spoken to in a grand voice. A Rogue who plays the examiner for an evening learns enough for advantage on one test of Healing."
          solo:
            - {text: "You play the examiner all evening, in your grandest voice, until {npc} stops freezing at the sound of it."}
        - name: "A Brass Plate"
          look: "{Npc.full} is polishing a very small brass plate on that yellow waistcoat."
          text: "{Npc} has passed, in last place, but means to go on drawing teeth at fairs. {Npc.he} offers to treat one Rogue's Injury for nothing."
          solo:
            - {text: "{Npc} has passed, in last place, and insists on taking your pulse for nothing."}
    - trade: "mapmaker"
      age: 29
      look: "Wet stockings and a measuring wheel go with a badly peeling nose."
      manner: "Counts paces aloud, and holds up a finger until reaching a round number."
      line: "Four thousand and six. Sorry. Did you know that this town is in the wrong place?"
      wants: "To finish the first true map of the region."
      favor: "A sketch of the country ahead, which gives advantage on one test of Venture."
      visits:
        - name: "The Other End of the Chain"
          look: "A stranger hands you the end of a chain, says, \"Don't move,\" and walks away around a corner."
          text: "This is {npc.full}, who comes back in half an hour. {Npc.he} is won over if anyone is still holding it."
          solo:
            - {text: "Half an hour later the stranger comes back, and is delighted to find you still holding it. This is {npc.full}, a mapmaker."}
        - name: "Taken for a Spy"
          look: "{Npc.full} is in the stocks, and is using the time to measure the market place by eye."
          text: "{Npc} was caught sketching a bridge. The constable wants 3 coins, or two householders' word. The Rogues will do, with a test of Diplomacy."
          solo:
            - {text: "{Npc} was caught sketching a bridge."}
            - {do: "Pay the fine", text: "{Npc} asks for one more minute, to finish.", price: 3}
            - {do: "Vouch for {npc} (Diplomacy)", test: [diplomacy], success: {text: "The constable unlocks the stocks."}, miss: {text: "The constable takes your name too. {Npc} is let out at dusk."}}
        - name: "A Blank to Fill"
          look: "{Npc.full} unrolls a sheet across your breakfast. One small hill on it has no name."
          text: "{Npc} asks the Rogues to name the hill after someone whom they could not save. It will be on every map from now on."
          solo:
            - {text: "{Npc} lets you name it after someone whom you could not save. The name will be on every map from now on."}
    - trade: "ballad singer"
      age: 33
      look: "A patched red cloak covers a fiddle with three strings."
      manner: "Tries out rhymes for whatever has just been said."
      line: "Could you do something that rhymes with orange? No? Then try not to go there."
      wants: "To write one song that outlives its singer."
      favor: "Sings their praises ahead of them, for advantage on their first test of Diplomacy in a new place."
      visits:
        - name: "In Want of a Subject"
          look: "A singer outside {inn} is being pelted with cabbage stalks. \"They've heard all my dead people. You look as though you might do something.\""
          text: "This is {npc.full}, who asks each Rogue how they would like to be described. {Npc.he} is won over by a straight answer."
          solo:
            - {text: "This is {npc.full}, who asks how you would like to be described, and is pleased to get a straight answer."}
        - name: "The First Verse"
          look: "{Npc.full} is singing about you to a fair crowd. In this version one of you is a coward, because it rhymed."
          text: "Pick a Rogue. {Npc} will change the line for a better rhyme, which the players must supply. Otherwise children sing it at that Rogue all season."
          solo:
            - {text: "The coward is you. You can't think of a better rhyme, and the children have already learned it."}
        - name: "Stolen"
          look: "{Npc.full} is weeping in the street, while a baker's boy goes by whistling."
          text: "The boy is whistling {npc}'s song about the Rogues, and says that it is hundreds of years old. {Npc} has never been so happy, and buys them dinner."
          solo:
            - {text: "The tune is {npc}'s song about you, and the boy swears that it is hundreds of years old. {Npc} is weeping for joy, and buys you dinner."}
    - trade: "ratcatcher"
      age: 58
      look: "A ferret looks out of one sleeve of a moleskin coat."
      manner: "Is blunt with people, and talks baby talk to the ferret."
      line: "Every house has two front doors. You only use the big one."
      wants: "To see the trade carried on."
      favor: "Lends the ferret, which will carry a string or fetch a key through any small hole, once."
      visits:
        - name: "Up the Sleeve"
          look: "Something warm runs up inside your coat. \"Stand still,\" says a voice. \"She only bites if she's surprised.\""
          text: "This is {npc.full}, with a ferret called Duchess. {Npc.he} is won over by any Rogue who hands her back kindly."
          solo:
            - {text: "It is a ferret called Duchess. You hand her back gently to {npc.full}, the ratcatcher, who approves of you."}
        - name: "An Apprentice"
          look: "{Npc.full} is holding a small, filthy girl by the collar. \"Found this in my traps, eating the bait. What do I do with it?\""
          text: "The girl has no home, and the ferret likes her. {Npc} wants to be talked into keeping her, and will do so in the end regardless."
          solo:
            - {text: "The girl has no home, and the ferret likes her. You talk {npc} into keeping her, which is not hard."}
        - name: "The First Tail"
          look: "{Npc.full} stands by, scowling with pride, while a small, clean girl shows you a matchbox."
          text: "She is {npc}'s apprentice, and it holds her first catch. She offers it to the Rogue who looks most in need of luck. It lets that Rogue reroll one die, once."
          solo:
            - {text: "The matchbox holds the apprentice's first catch. She gives it to you, because you look as though you need the luck."}

campaign-faction:
  about: "A faction in a campaign, with its leader"
  kind: faction
  rows:
    - name: "The Carriers' Company"
      about: "It owns every wagon on the roads, and wants them safe, open and free of tolls."
      help: "A wagon turns up where it is needed, and cancels the cost of one roll in the finale."
      leader:
        trade: "head of the Carriers' Company"
        age: 52
        look: "A whip is tucked under one arm of a caped coat."
        manner: "Shouts as though across a yard, even indoors."
        line: "I don't care who's right! I care who's in the road!"
        wants: "To have nothing delay a wagon."
        visits:
          - name: "A Word for the Carriers"
            look: "A wagon pulls up across your path. \"You're the ones who go looking for trouble! Well, my drivers would like to know where it is!\""
            text: "This is {npc.full}, of the Carriers' Company. {Npc.he} asks for a true account of the danger in {town} afterward, leaving nobody's name out, and will pay 3 coins for it."
            solo:
              - {text: "This is {npc.full}, of the Carriers' Company, who pays you in advance for a true account of {town}.", coins: 3}
          - name: "The Unmarked Parcel"
            look: "{Npc.full} drops a parcel on your table. \"Take that with you! It's paid no toll, so don't wave it about!\""
            text: "It is tea, to be left on the step of {tavern}. That earns 3 coins. A Rogue who is searched while carrying it is fined 5."
            solo:
              - {text: "It is only tea, to be left on the step of {tavern}. You are paid for your trouble.", coins: 3}
          - name: "A Driver's Widow"
            look: "{Npc.full} speaks quietly for once. \"One of mine went under his own wheel. I can't do the telling. I'd shout.\""
            text: "{Npc} asks a Rogue to break it to the widow, who lives two streets away. No test is needed. Ask the player what they say."
            solo:
              - {text: "You walk two streets, and tell the widow yourself. {Npc} waits at the corner, hat in hand."}
    - name: "The Lamplit Chapter"
      about: "These clergy record every unnatural thing in the region, and would rather lock one up than destroy it."
      help: "A canon blesses them, and each Rogue may cancel one Fear Token."
      leader:
        trade: "dean of the Lamplit Chapter"
        age: 66
        look: "A small lamp burns on a chain over a snuff-stained cassock."
        manner: "Whispers, and writes down the answers."
        line: "We do not say monster. We say accession."
        wants: "A specimen of everything."
        visits:
          - name: "An Empty Jar"
            look: "A cleric with a lamp is waiting on your stairs, holding an empty jar. \"If you should meet anything unusual, a small piece would do.\""
            text: "This is {npc.full}, of the Lamplit Chapter. {Npc.he} will pay 4 coins for any relic of the trouble in {town}, and will not say what the Chapter does with such things."
            solo:
              - {text: "This is {npc.full}, of the Lamplit Chapter, whose clergy collect unnatural things. You take the jar, and are not told what it is all for."}
          - name: "A Statement for the Archive"
            look: "{Npc.full} has brought a clerk and a ream of paper. \"Only the worst moment, please. In your own words.\""
            text: "{Npc} asks one Rogue to describe the most frightening thing that they have seen. In return the archive gives advantage on one test of Lore in this adventure."
            solo:
              - {text: "You describe the most frightening thing that you have seen. The clerk asks how to spell it."}
          - name: "A Jar Is Missing"
            look: "{Npc.full} has a bandaged hand. \"One of our accessions has got out. It is about so big, and it can say a few words.\""
            text: "It is under the bed in the Rogues' own room, and begs not to be sent back. {Npc} asks only to have it returned. If kept, it eats candles and is of no use at all."
            solo:
              - {text: "You find it under your own bed, begging not to be sent back."}
              - {do: "Return it", text: "{Npc} screws the lid down, and thanks you in a whisper."}
              - {do: "Keep it", text: "It eats candles, and is of no use at all."}
    - name: "The Friendly Society"
      about: "Laborers pay it a penny a week against sickness. It has begun to ask why they get sick, which alarms their masters."
      help: "A dozen members turn out with their tools, and give advantage on one roll in the finale."
      leader:
        trade: "secretary of the Friendly Society"
        age: 39
        look: "Two fingers are missing from the hand that holds the subscription book."
        manner: "Is patient and stubborn, and puts everything to a vote."
        line: "We're not against anybody. We only keep count."
        wants: "To have the poor asked before things are done to them."
        visits:
          - name: "A Penny a Week"
            look: "Someone with an account book sits down at your table. \"When gentlefolk have an adventure, it's generally our members that get carried home.\""
            text: "This is {npc.full}, of the Friendly Society. {Npc.he} asks the Rogues to bring back the name of every working person who is hurt in {town}, so that the families can be paid."
            solo:
              - {text: "This is {npc.full}, of the Friendly Society. You promise to note any laborer who is hurt in {town}, so that the family can be paid."}
          - name: "The Cash Box"
            look: "{Npc.full} comes in by the back door, with something heavy under a shawl. \"The constable's searching our rooms tonight.\""
            text: "{Npc} asks the Rogues to keep the Society's box for the night. It holds 40 coins and has no lock. {Npc.he} comes for it at dawn, and counts them."
            solo:
              - {text: "It is the Society's cash box. You hide it up your chimney until the search is over, and {npc} counts every coin afterward."}
          - name: "The Vote"
            look: "{Npc.full} has forty laborers waiting in the yard of {inn}. \"It's been moved that you're on our side. Would you speak to the motion?\""
            text: "{Npc} asks one Rogue to say whose side they are on. Any honest answer carries the vote, and a flattering one loses it."
            solo:
              - {text: "You tell them honestly whose side you are on, and the motion is carried."}
    - name: "The Bench of Landowners"
      about: "Six old families own most of the region, and want its troubles ended without any talk."
      help: "They lend fresh horses and a gamekeeper, who takes one Wound in a Rogue's place."
      leader:
        trade: "chair of the Bench of Landowners"
        age: 71
        look: "Muddy tweeds and a magnificent ring are followed by three spaniels."
        manner: "Addresses the Rogues by whatever names come to mind."
        line: "We have had horrors here since the Conquest, and never found it necessary to mention them."
        wants: "To keep the region out of the newspapers."
        visits:
          - name: "A Matter of Discretion"
            look: "Three spaniels come into {inn}, followed by their owner. \"You are the people who poke into things. Quite right. One needn't go on about it afterward.\""
            text: "This is {npc.full}, of the Bench of Landowners. {Npc.he} asks the Rogues to tell no outsider what they find in {town}, and will pay 5 coins for their silence."
            solo:
              - {text: "This is {npc.full}, of the Bench of Landowners, who wants no outsider to hear what you find in {town}."}
              - {do: "Promise silence", text: "A purse is left on the table, as if by accident.", coins: 5}
              - {do: "Promise nothing", text: "The spaniels are called away."}
          - name: "Fourteen at Table"
            look: "{Npc.full} looks you up and down. \"We are thirteen at dinner. One of you will do. Don't talk about your work.\""
            text: "The Rogue who goes tests Diplomacy. Anything but a Miss obliges {npc}, and the Rogue comes home with a cold fowl, which restores Ud by a step."
            solo:
              - {do: "Go to dinner (Diplomacy)", test: [diplomacy], success: {text: "You come home with a cold fowl.", usage: up}, miss: {text: "You mention your work, and a lady has to be carried out."}}
              - {do: "Decline", text: "They make do with a spaniel."}
          - name: "The Youngest"
            look: "{Npc.full} has told the spaniels to be quiet, for once. \"My grandchild wants to be one of you. Has bought a sword. I should like it discouraged.\""
            text: "The grandchild is fifteen, and is listening at the door. {Npc} asks the Rogues to tell one true story, leaving nothing out."
            solo:
              - {text: "The grandchild is listening at the door. You tell one true story, with nothing left out, and the sword goes back to the shop."}
    - name: "The Night Boats"
      about: "These smugglers work the river and the coast. They know who is moving what, and dislike competition."
      help: "They supply whatever three pieces of ordinary gear the Rogues ask for, at any moment."
      leader:
        trade: "captain of the Night Boats"
        age: 44
        look: "A tarred pigtail hangs over a remarkably fine silk collar."
        manner: "Is very friendly, and always sits facing the door."
        line: "I'm in fish. It's wonderful what you find in a fish."
        wants: "To keep the revenue officers looking elsewhere."
        visits:
          - name: "Brandy for Nothing"
            look: "A keg has appeared in your room. Its owner is sitting on it. \"A present. I like to be on terms with people who are out at night.\""
            text: "This is {npc.full}, of the Night Boats. {Npc.he} asks the Rogues to chalk a fish on the door of {tavern} if they see no revenue officers about."
            solo:
              - {text: "This is {npc.full}, of the Night Boats, who are smugglers. You agree to chalk a fish on the door of {tavern}, if no revenue officers are about."}
          - name: "An Alibi"
            look: "{Npc.full} sits down, dripping wet, and picks up a hand of cards. \"I've been here since six.\" Someone knocks."
            text: "It is a revenue officer. {Npc} asks to be backed up, which takes a test of Diplomacy. If they refuse, {npc.he} leaves by the window and bears no grudge."
            solo:
              - {text: "It is a revenue officer."}
              - {do: "Swear to the story (Diplomacy)", test: [diplomacy], success: {text: "The officer looks at the puddle, and goes away."}, miss: {text: "The officer looks at the puddle, and {npc} leaves by the window."}}
              - {do: "Stay out of it", text: "{Npc} leaves by the window, and bears no grudge."}
          - name: "A Passenger"
            look: "{Npc.full} is not smiling. \"I've a lad who has talked to the revenue. The crew want him in the river. I'd sooner he was just gone.\""
            text: "{Npc} asks the Rogues to put the boy on the morning coach, dressed as their servant. It costs 2 coins."
            solo:
              - {do: "Put the boy on the morning coach, as your servant", text: "He is over the border by noon.", price: 2}
              - {do: "Say that you can't help", text: "{Npc} nods, and goes to try somebody else."}

any-visit:
  about: "A scene with anyone whom a campaign's party may meet at home"
  kind: incident
  rows:
    - name: "Supper"
      look: "{Npc.full} has taken a table at {inn}, and has ordered for all of you."
      text: "{Npc} asks each Rogue what they will do when they give up this life. A Rogue who answers truly has shared something with a companion, which is a milestone."
      solo:
        - {text: "{Npc} asks what you will do when you give up this life. You are still talking when the candles go out."}
    - name: "A Letter to Carry"
      look: "{Npc.full} catches you at the door, out of breath, with a letter."
      text: "It is for an old friend, in care of {tavern}. {Npc} asks them to leave it there, and offers 2 coins."
      solo:
        - {text: "It is to be left at {tavern}, for an old friend. {Npc} pays the postage to you.", coins: 2}
    - name: "A Bad Dream"
      look: "{Npc.full} has had a bad dream about you, and holds out something small."
      text: "{Npc} gives one Rogue a pierced coin on a string, and asks to have it back. It lets its wearer reroll one die, once."
      solo:
        - {text: "It is a pierced coin on a string. {Npc} wants it back, and so you will have to come home."}
    - name: "Questions Have Been Asked"
      look: "{Npc.full} draws you into a doorway with a warning. Somebody has been paying to know where you go."
      text: "It was a hired child, who knows nothing more. {Npc} asks what to say next time, and will pass on any lie that the Rogues choose."
      solo:
        - {text: "The questions came from a hired child, who knew nothing more. You agree on a lie for {npc} to tell next time."}
    - name: "A Small Loan"
      look: "{Npc.full} has been waiting for you at {inn}, and has ordered nothing."
      text: "{Npc} has had a bad month, and asks to borrow 4 coins. {Npc.he} will repay 5 when they come home."
      solo:
        - {text: "{Npc} has had a bad month."}
        - {do: "Help out", text: "{Npc} can't speak for a moment.", price: 4}
        - {do: "Say that you are short too", text: "You talk about the weather instead."}
    - name: "A Wager"
      look: "{Npc.full} shows you the wall of {inn}, where figures have been chalked under your names."
      text: "The regulars are betting on whether all the Rogues will come back. {Npc} has staked 6 coins that they will, and offers them half of the winnings."
      solo:
        - {text: "The regulars are betting on whether you will come back. {Npc} is the only one who says that you will."}
