# What rivals are after, and what they hide.

rival-story-hunter:
  about: "Why the Rogues are crossed, for the rival “hunter”"
  kind: story
  rows:
    - matter: "the beast"
      want: "{npc} has tracked one creature for two years, and believes that the Rogues are about to blunder in and kill it first. {Npc.he} means to send them the wrong way."
      secrets:
        - "{npc} has had it in {npc.his} sights three times, and could not fire. {Npc.he} does not know what {npc.he} would do without it."
        - "The creature follows {npc}, and not the other way round. Wherever {npc.he} stays for a week, people die."
      won_by: "Leave the last shot to {npc.him}."
    - matter: "the price on your heads"
      want: "Someone has offered {npc} 50 coins for one of the Rogues, alive. {Npc.he} intends to let them finish their present job first, and take them when they are tired."
      secrets:
        - "The description fits a Rogue only roughly. {npc} knows that it is the wrong person, and thinks that the client will not notice."
        - "The client has died, and {npc} has not yet heard that there is nobody left to pay."
      won_by: "Save {npc.his} life, or make a better offer in cash."
    - matter: "my ruined season"
      want: "{npc} blames the Rogues for ruining a month’s trapping, and means to take every bounty in the district before they can, until they leave."
      secrets:
        - "{npc} has been breeding the very creatures that {npc.he} is paid to kill, and two have got out."
        - "{npc}’s eyesight is failing, and {npc.he} sprang the traps {npc.himself} by stumbling into them."
      won_by: "Ask {npc.him} to teach you something, and be a good pupil."
    - matter: "the duke’s trophy"
      want: "A duke will give a pension to whoever brings him the strangest head by midwinter. {npc} follows the Rogues because they find strange things, and means to step in at the kill."
      secrets:
        - "{npc} has a head ready, sewn together from three animals, and it has started to mutter."
        - "The duke has hinted that a human head would do, if it were odd enough, and {npc} has been looking at one of the Rogues."
      won_by: "Give {npc.him} a trophy that you could have sold."
    - matter: "the death of my best hound"
      want: "{npc}’s best hound was killed by something that the Rogues stirred up and left alive. {Npc.he} wants them to come and finish it, and {npc:means} to use them as the bait."
      secrets:
        - "{npc} shot the hound {npc.himself}, by mistake, in the dusk."
        - "The hound came back three days later, and {npc} keeps it chained in a barn. It is not quite a hound now."
      won_by: "Admit the fault, and come to see the grave."

rival-story-soldier:
  about: "Why the Rogues are crossed, for the rival “soldier”"
  kind: story
  rows:
    - matter: "my orders concerning you"
      want: "{npc} has orders to seize whatever the Rogues find, in the name of the Crown. {Npc.he} lets them take the risks, and {npc:waits} at the way out with a receipt."
      secrets:
        - "The orders are forged. {npc} was dismissed in the spring, and {npc.his} soldiers do not know it."
        - "{npc}’s colonel holds {npc.his} gambling debts, and keeps everything that is seized."
      won_by: "Give {npc.him} something that will look well in a report."
    - matter: "my promotion"
      want: "The Rogues once cleared up in a night a matter that {npc} had been besieging for a month. {Npc.he} means to beat them to the next one, whatever it costs in soldiers."
      secrets:
        - "{npc} lost nine soldiers in that month, and reported them as deserters so that no inquiry would be held."
        - "{npc}’s family has told {npc.him} not to come home without a promotion."
      won_by: "Praise {npc.him} to a superior officer."
    - matter: "this case of desertion"
      want: "{npc} is sure that one of the Rogues deserted from {npc.his} regiment, and turns up wherever they go to question their friends."
      secrets:
        - "{npc} helped the real deserter to escape, and needs someone else to fill the place in the records."
        - "The deserter saw what {npc} did after a certain surrender, and is the last witness living."
      won_by: "Find out what became of the real deserter, and tell {npc.him} privately."
    - matter: "the peace of this district"
      want: "{npc} thinks that armed amateurs get people killed, and means to have the Rogues disarmed, licensed or marched over the county line."
      secrets:
        - "{npc} was a Rogue once, and is the only one of that company who came back."
        - "{npc} is paid by a local smuggler to keep inquisitive people away from a certain ruin."
      won_by: "Get some bystanders to safety when you could have chased the prize."
    - matter: "the army’s specimen"
      want: "{npc} has been sent to capture something unnatural for use in the war, and needs it alive. {Npc.he} will stop the Rogues from destroying any monster that they find."
      secrets:
        - "{npc} has delivered one already, and has seen what it did to the fort. {Npc.he} is obeying because they have {npc.his} brother."
        - "{npc} has been taking a tincture made from the last specimen, and no longer needs to sleep."
      won_by: "Show {npc.him}, close up, what such a thing does to a village."

rival-story-holy-mercenary:
  about: "Why the Rogues are crossed, for the rival “holy mercenary”"
  kind: story
  rows:
    - matter: "the state of your souls"
      want: "{npc} believes that one of the Rogues is possessed, and has been paid in advance to deal with it. {Npc.he} is following them to find out which."
      secrets:
        - "It is {npc} who is possessed, and the thing inside {npc.him} is looking for a better lodging."
        - "{npc} has been wrong twice before, and both of those people died."
      won_by: "Submit to one of {npc.his} tests with good grace."
    - matter: "the Church’s property"
      want: "{npc} claims for the Church anything old or holy that the Rogues find, and has a bishop’s warrant to take it by force."
      secrets:
        - "The bishop sells what {npc} brings him. {npc} has just found one such relic in a pawnshop window."
        - "{npc} is hoping that one of the relics will cure {npc.his} daughter, and tries each on her before handing it in."
      won_by: "Return something sacred to its place without being asked."
    - matter: "my vow"
      want: "{npc} has vowed to destroy a hundred unholy things, and has reached ninety-one. {Npc.he} regards each one that the Rogues kill as stolen from {npc.him}."
      secrets:
        - "{npc} has vowed to die after the hundredth, and has lately been letting some get away."
        - "At least a dozen of the ninety-one were only odd old people, and {npc} has begun to see them at night."
      won_by: "Stand back and let {npc.him} have one."
    - matter: "my trade in these parts"
      want: "{npc} charges villages 40 coins to be rid of their horrors, and the Rogues are spoiling the market. {Npc.he} is telling everyone that they are heretics."
      secrets:
        - "{npc} has an accomplice who goes ahead with a sheet and some phosphorus. {Npc.he} has never met a real horror."
        - "Every coin goes to an orphanage, which will close if {npc} misses one payment."
      won_by: "Offer {npc.him} a partnership, with {npc.his} name first."
    - matter: "the broken seal"
      want: "{npc}’s order guarded a sealed door for three centuries, and {npc.he} believes that the Rogues broke the seal. {Npc.he} wants them brought back to stand trial."
      secrets:
        - "{npc} was on watch that night, and was asleep."
        - "{npc} opened the door {npc.himself}, years ago, and found nothing behind it. {Npc.he} cannot let the order learn that."
      won_by: "Go with {npc.him} of your own free will, and look at the door."

rival-story-treasure-hunter:
  about: "Why the Rogues are crossed, for the rival “treasure hunter”"
  kind: story
  rows:
    - matter: "the other half of the map"
      want: "{npc} has half of a map, and is convinced that the Rogues have the rest. {Npc.he} will search their rooms, bribe their hirelings and get to every ruin a day ahead."
      secrets:
        - "{npc} has sold shares in the treasure to eleven people, a quarter each."
        - "{npc}’s half is tattooed on a piece of skin, and its owner is still alive and looking for {npc.him}."
      won_by: "Let {npc.him} go through your baggage, and then offer to help with the search."
    - matter: "that hoard"
      want: "{npc} spent three years locating a hoard that the Rogues then walked into by accident. {Npc.he} means to take their next prize from under their noses, and leave a note."
      secrets:
        - "{npc} had reached the hoard first, and was too frightened to go in."
        - "{npc} cannot read old scripts. A servant does all the real work, and is thinking of changing sides."
      won_by: "Say in public that {npc.he} made the discovery."
    - matter: "the seventh key"
      want: "{npc} has six of the seven keys to a dead king’s vault, and the last lies wherever the Rogues are going next. {Npc.he} will trade, cheat or bring the roof down to get it."
      secrets:
        - "{npc}’s partner is shut inside the vault, and was still answering knocks a month ago."
        - "Each key has cost {npc} one of {npc.his} companions, and {npc.he} believes that the seventh will need a death too."
      won_by: "Hand over something that {npc.he} needs, and name no price."
    - matter: "my client’s collection"
      want: "{npc} buys for a collector who pays double for anything that the Rogues want. {Npc.he} turns up at every sale and every tomb with a fatter purse."
      secrets:
        - "{npc} has never seen the client, whose letters are delivered in the night and smell of earth."
        - "{npc} keeps the real pieces and sends the client copies, and the client has just asked {npc.him} to dinner."
      won_by: "Warn {npc.him} of a trap that you could have let {npc.him} walk into."
    - matter: "the gold mask"
      want: "{npc} took a gold mask from a tomb, and has had vile luck ever since. {Npc.he} means to get the Rogues to steal it from {npc.him}, since it cannot be given away."
      secrets:
        - "The mask is harmless. {npc}’s valet has been arranging the accidents."
        - "{npc} has tried the mask on, and each time it is harder to take off."
      won_by: "Offer to help carry it back to the tomb."

rival-story-social-elite:
  about: "Why the Rogues are crossed, for the rival “social elite”"
  kind: story
  rows:
    - matter: "my wager"
      want: "{npc} has bet 200 coins that the Rogues will be dead or disgraced by the end of the season, and is not above helping matters along."
      secrets:
        - "{npc} does not have 200 coins, or even 20. Everything that {npc.he} wears is on credit."
        - "{npc} has come to admire them, and keeps a scrapbook of their doings."
      won_by: "Find a way for {npc.him} to call off the bet without losing face."
    - matter: "that insult"
      want: "One of the Rogues once failed to recognize {npc} in the street. {Npc.he} has since seen to it that no good house, tailor or banker will receive them."
      secrets:
        - "{npc} was born in a scullery, and thought that the Rogue was pretending not to know {npc.him} from those days."
        - "{npc} is so bored that this feud is the only thing that gets {npc.him} out of bed."
      won_by: "Apologize in front of people who matter."
    - matter: "my little enterprise"
      want: "{npc} has hired a band of handsome adventurers in matching coats, and sends them after every job that the Rogues take. {Npc.he} gives the newspapers the story in advance."
      secrets:
        - "They are actors, and the last real job killed two of them. {npc} has replaced them with lookalikes."
        - "{npc} longs to go along, and practices with a sword in the attic every night."
      won_by: "Invite {npc.him} to come on a real expedition, and give {npc.him} something to carry."
    - matter: "my family’s private business"
      want: "{npc} thinks that the Rogues have learned something about {npc.his} family, and means to discredit them before they can tell it. They have no idea what it is."
      secrets:
        - "{npc}’s father died four years ago, and still comes down to dinner."
        - "The family fortune comes from a ship that was sunk for the insurance, with the crew aboard."
      won_by: "Learn the secret, and then plainly do nothing with it."
    - matter: "the improvement of this neighborhood"
      want: "{npc} is buying up the district to make a fashionable spa, and cannot have talk of horrors. {Npc.he} pays witnesses to forget, and {npc:has} the Rogues arrested as frauds."
      secrets:
        - "{npc} knows just what is in the spring, and has been drinking it. {Npc.he} is a good deal older than {npc.he} looks."
        - "Three of the builders have vanished, and {npc} is still drawing their wages so that nobody will ask."
      won_by: "Deal with one horror so quietly that nobody hears of it."

rival-story-past-acquaintance:
  about: "Why the Rogues are crossed, for the rival “past acquaintance”"
  kind: story
  rows:
    - matter: "our last job"
      want: "{npc} was once left behind by one of the Rogues when a job went wrong, and paid for it with two years in prison. {Npc.he} wants them to know how it feels."
      secrets:
        - "The job went wrong because {npc} had informed on it, and the constables arrested {npc.him} anyway."
        - "{npc} had a child just before the prison, and has lost track of it. That is what {npc.he} cannot forgive."
      won_by: "Say that you are sorry, and add no excuse."
    - matter: "that old debt"
      want: "{npc} says that one of the Rogues owes {npc.him} 30 coins from the old days, and collects it by getting to their employers first and taking the advance."
      secrets:
        - "{npc} knows that the debt was paid. It is the only excuse that {npc.he} has for keeping in touch."
        - "{npc} owes ten times as much to someone terrible, and has given the Rogue’s name as surety."
      won_by: "Spend an evening talking over old times, and pay for the drink."
    - matter: "our old contest"
      want: "{npc} came second to one of the Rogues in everything when they were younger. {Npc.he} now takes up whatever they attempt, in order to do it first."
      secrets:
        - "{npc} has made a bargain with something to be sure of winning, and the first payment is due."
        - "The Rogue only ever won because {npc} held back, out of love, and was never thanked."
      won_by: "Lose to {npc.him} fairly at something, and take it well."
    - matter: "your return home"
      want: "{npc} has promised a Rogue’s family to bring them home, and will wreck any job, friendship or reputation that keeps them on the road."
      secrets:
        - "The family is all dead, since the winter, and {npc} has not found a way to say it."
        - "The family has promised {npc} a share of the inheritance, if the Rogue comes home unfit to manage it."
      won_by: "Write a long letter home, and let {npc.him} carry it."
    - matter: "this business of your name"
      want: "{npc} has been passing as one of the Rogues in the next county, and doing rather well. {Npc.he} wants the original to retire, or at least to keep out of the way."
      secrets:
        - "{npc} has got engaged under that name, and the wedding is on Saturday."
        - "Under that name {npc} has sworn to kill a monster by the new moon, and is terrified."
      won_by: "Get {npc.him} out of a scrape without telling anyone who {npc.he} really is."

rival-story-any:
  about: "Why the Rogues are crossed, for a rival that has no table of its own"
  kind: story
  rows:
    - matter: "the job that we both want"
      want: "{npc} has been hired for the same work as the Rogues, and only the first to finish will be paid. {Npc.he} means to see that they start late."
      secrets:
        - "{npc} has never done such work before, and is copying whatever the Rogues do."
        - "The employer has told {npc} that the Rogues are not meant to come back."
      won_by: "Offer to split the fee before you know who is ahead."
    - matter: "the reputation that you are getting"
      want: "People have begun to speak of the Rogues where they used to speak of {npc}. {Npc.he} wants to see them fail, in front of a crowd."
      secrets:
        - "The deed that made {npc} famous was done by a servant, who now wants money."
        - "{npc} is ill, and wants one more success to be remembered by."
      won_by: "Ask for {npc.his} advice in public, and follow it."

rival-secret:
  about: "A rival's secret, which may follow from a Reputation or a Quirk"
  kind: sentence
  rows:
    - text: "{npc} faints at the sight of {npc.his} own blood, and has arranged never to be wounded."
      if: {reputation: ["Cruel and determined"]}
    - text: "{npc} visits an old nurse every Sunday, and is terrified that she will hear how {npc.he} behaves."
      if: {reputation: ["Cruel and determined"]}
    - text: "The worst story told of {npc} is untrue. {Npc.he} spread it {npc.himself}, and the supposed victim lives abroad on {npc.his} money."
      if: {reputation: ["Cruel and determined"]}
    - text: "{npc}’s servants have agreed among themselves to kill {npc.him}, and are only waiting for a lonely stretch of road."
      if: {reputation: ["Cruel and determined"]}
    - text: "{npc} has felt nothing at all since a fever three years ago, and keeps trying stronger things."
      if: {reputation: ["Cruel and determined"]}
    - text: "{npc} was once a bonded servant, and the owner’s mark is still on {npc.his} shoulder. The owner is alive."
      if: {reputation: ["Cruel and determined"]}
    - text: "{npc} spared one enemy, years ago, and that person now knows where {npc.he} sleeps."
      if: {reputation: ["Cruel and determined"]}
    - text: "A fortune-teller said that {npc} would die on the day that {npc.he} first gave up on anything."
      if: {reputation: ["Cruel and determined"]}
    - text: "{npc} takes laudanum every night to stop the dreams, and cannot be woken between one and four."
      if: {reputation: ["Cruel and determined"]}
    - text: "{npc} has a child at a boarding school under another name, and would give up anything to keep it hidden."
      if: {reputation: ["Cruel and determined"]}
    - text: "{npc} is engaged to three people in this county, and has borrowed from all of their fathers."
      if: {reputation: ["Charming and deceitful"]}
    - text: "{npc} has used so many names that {npc.he} had to look up the real one, and found it on a gravestone."
      if: {reputation: ["Charming and deceitful"]}
    - text: "{npc} once told the Rogues the exact truth, at some risk, and is hurt that they did not believe it."
      if: {reputation: ["Charming and deceitful"]}
    - text: "{npc}’s charm comes from a ring, and without it people cannot remember {npc.him} from one minute to the next."
      if: {reputation: ["Charming and deceitful"]}
    - text: "{npc} reports every week to the secret police, and has been padding the reports with the Rogues’ names."
      if: {reputation: ["Charming and deceitful"]}
    - text: "{npc} sleeps in a hayloft, and spends every coin on laundry and tips."
      if: {reputation: ["Charming and deceitful"]}
    - text: "{npc}’s letters of introduction were all taken from a traveler who died in the next bed at an inn."
      if: {reputation: ["Charming and deceitful"]}
    - text: "{npc} cannot lie while a church bell is ringing, and always knows what time it is."
      if: {reputation: ["Charming and deceitful"]}
    - text: "{npc} has fallen in love with one of the Rogues, and has no idea how to say something that is so."
      if: {reputation: ["Charming and deceitful"]}
    - text: "{npc}’s old accomplice is out of prison, and is going from town to town with a likeness and a razor."
      if: {reputation: ["Charming and deceitful"]}
    - text: "The patron whom {npc} serves has already agreed to hand {npc.him} over to the law when the work is done."
      if: {reputation: ["Loyal and destructive"]}
    - text: "{npc}’s patron died a year ago. {Npc.he} goes on carrying out the last instructions, because nobody has told {npc.him} to stop."
      if: {reputation: ["Loyal and destructive"]}
    - text: "One of {npc}’s fires killed a sleeping servant, and {npc.he} sends the family money without a name."
      if: {reputation: ["Loyal and destructive"]}
    - text: "{npc} swore an oath to a Rogue’s mother long ago, and would have to obey if the Rogue ever found out and asked."
      if: {reputation: ["Loyal and destructive"]}
    - text: "{npc} is nearly deaf from explosions, and has misheard {npc.his} most important order."
      if: {reputation: ["Loyal and destructive"]}
    - text: "{npc} has taken the blame for a crime that {npc.his} lieutenant committed, and the lieutenant is about to do it again."
      if: {reputation: ["Loyal and destructive"]}
    - text: "{npc} has sworn lifelong service to two different people, who have just gone to law with each other."
      if: {reputation: ["Loyal and destructive"]}
    - text: "{npc} keeps forty pounds of powder under the bed, at the same inn where the Rogues are staying."
      if: {reputation: ["Loyal and destructive"]}
    - text: "{npc} builds tiny, perfect models of every building that {npc.he} has destroyed, and weeps over them."
      if: {reputation: ["Loyal and destructive"]}
    - text: "{npc}’s followers stay only because {npc.his} mother pays them to."
      if: {reputation: ["Loyal and destructive"]}
    - text: "{npc} has been told the date of {npc.his} death, which is two years off, and believes that nothing can hurt {npc.him} until then."
      if: {reputation: ["Controlling and risk-taking"]}
    - text: "{npc}’s last plan killed everyone else who was in it. {Npc.he} has gone over it every night since, and can find no mistake."
      if: {reputation: ["Controlling and risk-taking"]}
    - text: "{npc} has staked {npc.his} family’s house on the present venture, and they are still living in it, unaware."
      if: {reputation: ["Controlling and risk-taking"]}
    - text: "{npc} freezes completely when something happens that {npc.he} has not planned for."
      if: {reputation: ["Controlling and risk-taking"]}
    - text: "All of {npc}’s plans come from the notebook of a dead partner, and there are two pages left."
      if: {reputation: ["Controlling and risk-taking"]}
    - text: "{npc} has been paying one of the Rogues’ friends for news of them since the spring."
      if: {reputation: ["Controlling and risk-taking"]}
    - text: "{npc} has a bad heart, and the doctor has said that any great shock will finish {npc.him}."
      if: {reputation: ["Controlling and risk-taking"]}
    - text: "{npc} is heavily insured, and the relation who stands to collect keeps suggesting new exploits."
      if: {reputation: ["Controlling and risk-taking"]}
    - text: "At home {npc} is ruled entirely by an elderly aunt, who thinks that {npc.he} works in a bank."
      if: {reputation: ["Controlling and risk-taking"]}
    - text: "{npc} arranges the dangers in advance, with hired help, and the help has not been paid."
      if: {reputation: ["Controlling and risk-taking"]}
    - "{npc} is deep in debt, and one more failure will finish {npc.him}."
    - "{npc} has a letter from the Rogues’ last employer, offering to pay for their silence or their deaths."
    - text: "The duck’s head unscrews, and holds enough poison for a dinner party."
      if: {quirk: ["Uses a cane with a golden duck head"]}
    - text: "The cane is the badge of a secret society. {npc} took it from a dead man, and keeps being given passwords."
      if: {quirk: ["Uses a cane with a golden duck head"]}
    - text: "{npc} cannot stand for a minute without the cane, and has made it look like an affectation."
      if: {quirk: ["Uses a cane with a golden duck head"]}
    - text: "The duck speaks to {npc} when they are alone, and its advice has been getting worse."
      if: {quirk: ["Uses a cane with a golden duck head"]}
    - text: "The duck is gilded lead. {npc} pawned the real one, which was only lent to {npc.him}."
      if: {quirk: ["Uses a cane with a golden duck head"]}
    - text: "{npc} lost {npc.his} shadow at cards, and keeps to the shade while {npc.he} saves up for another game."
      if: {quirk: ["Compulsive gambler"]}
    - text: "{npc} has bet heavily on the Rogues to win, and is trying to lose without its showing."
      if: {quirk: ["Compulsive gambler"]}
    - text: "{npc} has not lost a throw since Easter, and is sick with dread about what is being saved up."
      if: {quirk: ["Compulsive gambler"]}
    - text: "{npc} once staked a younger brother’s indenture and lost, and is trying to buy him back."
      if: {quirk: ["Compulsive gambler"]}
    - text: "{npc}’s dice were cut from a hanged man’s knuckles, and must be thrown every hour or they scream."
      if: {quirk: ["Compulsive gambler"]}
    - text: "The poems are by a prisoner whom {npc} keeps in comfort and will not allow to be released."
      if: {quirk: ["Always finely dressed, recites poetry"]}
    - text: "The verses are a code, and someone within earshot is always taking them down."
      if: {quirk: ["Always finely dressed, recites poetry"]}
    - text: "{npc} has a terrible stammer, which leaves {npc.him} only when {npc.he} speaks in verse."
      if: {quirk: ["Always finely dressed, recites poetry"]}
    - text: "{npc} wrote the anonymous satire for which a printer is now in jail."
      if: {quirk: ["Always finely dressed, recites poetry"]}
    - text: "The high collars hide a line of stitches that goes all the way round."
      if: {quirk: ["Always finely dressed, recites poetry"]}
    - text: "The smock was {npc.his} father’s, and {npc} has sworn to wear it until the family’s farm is bought back."
      if: {quirk: ["Wears farmer’s clothing"]}
    - text: "{npc} took the clothes from a scarecrow, which has been seen on the road behind {npc.him}, in its shirt."
      if: {quirk: ["Wears farmer’s clothing"]}
    - text: "{npc} is the heir to a great title, and is hiding from the relations who would like to inherit it."
      if: {quirk: ["Wears farmer’s clothing"]}
    - text: "{npc} has a small farm that nobody knows of, and would drop everything if it were threatened."
      if: {quirk: ["Wears farmer’s clothing"]}
    - text: "A farmer changed clothes with {npc} one night as a kindness, and was shot in {npc.his} place."
      if: {quirk: ["Wears farmer’s clothing"]}
    - text: "No Incantation has ever worked for {npc}. {Npc.he} fakes them with chemicals and thread."
      if: {quirk: ["Obsessed with magic"]}
    - text: "{npc} worked one Incantation, once, on a sister, and has been looking ever since for the way to undo it."
      if: {quirk: ["Obsessed with magic"]}
    - text: "One of {npc}’s amulets is real, and its maker can hear everything that is said near it."
      if: {quirk: ["Obsessed with magic"]}
    - text: "{npc} has promised {npc.his} body, after death, to a sorcerer who is growing impatient."
      if: {quirk: ["Obsessed with magic"]}
    - text: "{npc} is slowly turning to wood from the feet up, and has got as far as the knees."
      if: {quirk: ["Obsessed with magic"]}
    - text: "{npc} says that the scar came from a saber. It came from a low beam in a dairy."
      if: {quirk: ["Scar across forehead"]}
    - text: "{npc} cut the scar {npc.himself}, to get rid of a thief’s brand."
      if: {quirk: ["Scar across forehead"]}
    - text: "{npc} remembers nothing from before the wound, and has taken {npc.his} whole history on trust from a servant."
      if: {quirk: ["Scar across forehead"]}
    - text: "A surgeon put something in through that cut, and {npc} can feel it move when a monster is near."
      if: {quirk: ["Scar across forehead"]}
    - text: "One of the Rogues gave {npc.him} the scar, in the dark, and has never known who it was."
      if: {quirk: ["Scar across forehead"]}
    - text: "{npc}’s landscapes are plans of forts, with the guns shown as cows."
      if: {quirk: ["Outdoor painter"]}
    - text: "The same small figure appears in every picture that {npc} paints, closer each time. {Npc.he} does not put it there."
      if: {quirk: ["Outdoor painter"]}
    - text: "Whatever {npc} paints falls into ruin within the year, and {npc.he} has begun a group portrait of the Rogues."
      if: {quirk: ["Outdoor painter"]}
    - text: "One of {npc}’s sketches shows a murder going on in the distance, and the murderer has heard about it."
      if: {quirk: ["Outdoor painter"]}
    - text: "{npc} would give up the whole rivalry for one sincere word of praise for the pictures."
      if: {quirk: ["Outdoor painter"]}
    - text: "The goose is {npc}’s elder brother, and {npc} is in no hurry to have the curse lifted."
      if: {quirk: ["Walks a large goose on a leash"]}
    - text: "The goose swallowed a famous ruby two years ago, and {npc} has grown too fond of it to do the obvious thing."
      if: {quirk: ["Walks a large goose on a leash"]}
    - text: "The goose inherited a fortune from {npc}’s aunt, and {npc.he} has the use of the money only while it lives."
      if: {quirk: ["Walks a large goose on a leash"]}
    - text: "The goose screams when the dead are near, and {npc} has not dared to sleep without it for years."
      if: {quirk: ["Walks a large goose on a leash"]}
    - text: "This is the fourth goose. {npc}’s servants keep replacing them, and {npc.he} pretends not to notice."
      if: {quirk: ["Walks a large goose on a leash"]}
    - "{npc} was hired to watch the Rogues by someone they think of as a friend."
    - "{npc} once paid a doctor, without a word, when one of the Rogues lay sick, and would die rather than admit it."
    - "{npc} is wanted for murder in another country, and an officer from there has just arrived."
    - "{npc} has a double, who makes the public appearances and has begun to have ideas."
    - "Something bit {npc} on {npc.his} last expedition, and {npc.he} now locks {npc.himself} in on certain nights."
    - "{npc}’s backers have given {npc.him} until the end of the month, and have already chosen a replacement."
    - "{npc} is a Rogue’s half-sibling, and has the letters that prove it."
    - "{npc} is afraid of the dark, and pays a servant to sit by the bed with a lamp."
    - "{npc} left a companion to die in a cave, and has lately been getting notes in that companion’s hand."
    - "{npc} has been stealing the Rogues’ letters from the post, and has answered some of them."
    - "A blackmailer takes half of all that {npc} earns, over something that {npc.he} did at sixteen."
    - "{npc} would like to retire and keep bees, but too many people depend on {npc.him} for wages."
    - "{npc} died for a quarter of an hour last winter, and was sent back with an errand that {npc.he} has not done."
    - "{npc} cannot swim, and has twice given up a chase at a river, pleading other business."
    - "{npc}’s closest servant is a spy for a third party, who means to rob both sides at the end."
    - "{npc} knows who really sent the Rogues on their present job, and why they are not expected back."
    - "{npc}’s famous courage comes out of a flask, and {npc.he} is nearly at the end of the supply."
    - "{npc} has left everything to one of the Rogues in {npc.his} will, having nobody else who knows {npc.him} so well."
    - "{npc} sold {npc.his} name to something in a wood, and the one that {npc.he} uses now is borrowed from a tombstone."
    - "{npc} set a trap for the Rogues last month, and it killed a stranger."
    - "{npc} has a spouse in a madhouse, who is perfectly sane and has just escaped."
    - "{npc} is losing {npc.his} memory, and writes the Rogues’ names inside {npc.his} hat."
    - "{npc}’s right arm has been numb since a fall in the spring, and {npc.he} has been avoiding any real fight."
    - "{npc} has been offered a pardon for an old crime, on condition of delivering the Rogues to the law."
    - "{npc} visits a grave every month under another name, and goes there alone and unarmed."
    - "{npc} copied the Rogues’ map while they slept, and made one mistake that will lead {npc.him} into a bog."
    - "{npc} has been secretly asked to join the Rogues’ worst enemy, and is frightened by what {npc.he} was shown."
    - "{npc} got {npc.his} start by robbing the body of a benefactor, and still uses the dead man’s watch."
    - "Everyone who has worked for {npc} for more than a year has died, and {npc.he} does not know why."
    - "{npc} has twice sent the Rogues an unsigned warning, because {npc.he} cannot bear for anyone else to beat them."
    - "{npc}’s mother believes that {npc.he} and the Rogues are dear friends, and is on her way to visit them."
    - "{npc} carries a key that {npc.he} swallowed once to keep it from the Rogues, and has never found its lock."
