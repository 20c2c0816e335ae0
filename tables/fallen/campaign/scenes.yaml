# The scenes that come before the plot in a campaign's adventures. All are in the home town.
# {there} is where the last adventure began, {town} is where this one does, and {npc} has the scene.
# An adventure may travel or share its town, so name it by its title, {adventure}, and never by {there}.
# Anyone may be the {npc} who brings a price, so give them no speech, skill or courage.
# {price} quotes the last ending for the reader. Nobody in a scene says it, since it may be a secret or
# fall on the Rogues alone, so each scene brings a grievance of its own that any ending could cause.

patron-first:
  about: "The patron sends a campaign's party out for the first time"
  kind: incident
  rows:
    - name: "The Patron's Offer"
      look: "{Patron.full} has taken the back room at {inn}, and has weighted a map with four mugs. \"Too many things are going wrong in this country at once. I want people who will go and look. You can start with {town}.\""
      text: "{Patron} will pay for their beds between adventures, and they keep whatever they earn. {Patron.he} asks one thing in return: to hear of anything odd that does not belong to the trouble in hand."
      solo:
        - {text: "{Patron} will pay for your bed between adventures, and you keep what you earn. In return, {patron.he} wants to hear of anything odd that has nothing to do with the trouble in hand."}
    - name: "A Bill Is Paid"
      look: "The landlord of {inn} says that your bill has been settled, and points to the corner. \"I am {patron.full},\" says the person there. \"I should like to go on paying it. Do you know {town}?\""
      text: "{Patron} has heard of trouble there, and wants it looked into. The Rogues keep whatever they earn. {Patron.he} suspects that something larger is afoot, and asks to hear of anything odd that does not belong to the trouble in hand."
      solo:
        - {text: "You may keep whatever you earn there. {Patron} suspects something larger, and wants to hear of anything odd that has nothing to do with the trouble in hand."}

patron-new:
  about: "A new patron takes over a campaign's party"
  kind: incident
  rows:
    - name: "The Empty Chair"
      look: "Someone else is sitting in your patron's chair at {inn}. \"I am {patron.full}. I was left a map, a list of your names and a note that says to trust you. The next place marked is {town}.\""
      text: "{Patron} offers the same terms as before. {Patron.he} asks how the old patron died, and what oddities the Rogues have found so far."
      solo:
        - {text: "The terms are as before. You tell {patron} how your last patron died, and what oddities you have found."}

patron-again:
  about: "The patron sends a campaign's party out again"
  kind: incident
  rows:
    - name: "Another Pin in the Map"
      look: "{Patron.full} has your last report spread out at {inn}. \"So much for that. Now, you have heard the talk about {town}. This morning I heard something worse.\""
      text: "{Patron} asks what they found last time that did not belong, and writes it on the edge of the map."
      solo:
        - {text: "You tell {patron} what you found last time that did not belong, and it goes on the edge of the map."}
    - name: "Breakfast with the Patron"
      look: "{Patron.full} arrives while you are still eating. \"Don't get up. Or rather, do. I have fresh news of {town}, and it is worse than the talk.\""
      text: "{Patron} asks whether the oddities that they keep finding have anything in common, and lets them guess without saying yes or no."
      solo:
        - {text: "{Patron} asks what all your oddities have in common, and listens to your guess without a yes or a no."}
    - name: "A Walk by the River"
      look: "{Patron.full} will not talk indoors today, and leads you along the river. \"I begin to distrust walls, and the post. Look into {town}, and tell me about it in person.\""
      text: "{Patron} has no proof of any spy. {Patron.he} asks whom the Rogues have come to trust, and whom they have not."
      solo:
        - {text: "{Patron} has no proof of any spy, but asks you to think hard about whom you have come to trust."}
    - name: "The Patron's Accounts"
      look: "{Patron.full} is adding up what you have cost. \"It is less than I feared, and I have feared a good deal. I think you are right about {town}.\""
      text: "{Patron} gives each Rogue 1 coin for expenses, and asks to hear again about the oddest thing that they have found."
      solo:
        - {text: "{Patron} finds a coin for your expenses.", coins: 1}
    - name: "A Late Call"
      look: "{Patron.full} knocks after midnight, fully dressed. \"I can't sleep for thinking about {town}. How soon can you start?\""
      text: "{Patron} feels sure that one person is behind the oddities, though not behind the troubles. {Patron.he} asks the Rogues for their best guess so far."
      solo:
        - {text: "{Patron} is sure by now that one person is behind all the oddities, and leaves you to lie awake guessing who."}

patron-after-failure:
  about: "The patron sends a campaign's party out after a failure"
  kind: incident
  rows:
    - name: "No Reproaches"
      look: "{Patron.full} has drawn a black ring on the map. \"I sent you, so it is mine as much as yours. Now there is a fresh trouble in {town}, and we may be in time for that.\""
      text: "{Patron} asks each Rogue what they would do differently. While everyone was watching that disaster, {patron.he} says, somebody else has been very busy."
      solo:
        - {text: "While everyone was watching that disaster, {patron} says, somebody else has been very busy."}
    - name: "A Cold Welcome"
      look: "{Patron.full} leaves you standing for some time. \"I have been writing letters of apology. There is a fresh trouble in {town}, and I should like not to write any more.\""
      text: "{Patron} relents if any Rogue takes the blame. {Patron.he} warns that honest people have lost heart, and that someone is taking advantage of it."
      solo:
        - {text: "You take the blame, and are given a chair. Honest people have lost heart, {patron} says, and somebody is making use of it."}

patron-last:
  about: "The patron and a campaign's party put the signs together"
  kind: incident
  rows:
    - name: "The Reckoning"
      look: "{Patron.full} locks the door of the back room at {inn}, and lays out everything that you have brought home. \"It is all one business, and it is about to be finished. Who is behind it? Where is it being done? And what can stop it?\""
      text: "Remind the players of the signs below, and let them agree on three answers. Two right answers give 1 mark at the start of the finale, and three give 2."
      solo:
        - {text: "Read over the signs that you have found, and make your three guesses."}

villain-first:
  about: "A campaign's party meets the villain, and doesn't know it"
  kind: incident
  rows:
    - name: "A Well-Wisher"
      look: "A stranger stops you outside {inn}, and gives the name of {villain.full}. \"I hear that you mean to make yourselves useful. I do hope you will let me know how you get on.\" {tell}"
      text: "{Villain} is the villain of the season, and has come to look them over. Play {villain.him} as a friend. {Villain.he} gives them 3 coins toward their expenses. Mention the habit once, lightly, because later signs point to it."
      solo:
        - {text: "{Villain} presses something on you for your expenses, and wishes you luck.", coins: 3}
    - name: "A Dropped Glove"
      look: "Someone hurries after you with a glove that is not yours, laughs at the mistake, and gives the name of {villain.full}. \"But you are the new investigators! How very reassuring.\" {tell}"
      text: "{Villain} is the villain of the season, and has come to look them over. Play {villain.him} as a friend. {Villain.he} stands them a good dinner. Mention the habit once, lightly, because later signs point to it."
      solo:
        - {text: "{Villain} stands you a good dinner, and has the leftovers wrapped for your journey.", usage: up}

villain-again:
  about: "A campaign's party meets the villain again"
  kind: incident
  rows:
    - name: "An Offer of Work"
      look: "{Villain.full} is waiting at {inn}. \"You look worn out. I know of a post abroad, with nothing to do and a view of the sea. Do think about it.\" {tell}"
      text: "{Villain} would like them out of the way, and the offer is real. If they refuse, {villain.he} asks kindly what they have found out. If they accuse {villain.him}, {villain.he} is hurt, and leaves."
      solo:
        - {text: "You say that you have work to finish here. {Villain} sighs, and asks kindly how it is coming along."}
    - name: "A Testimonial"
      look: "{Villain.full} has got up a subscription toward your expenses, and hands you a purse before a small crowd. \"And have you any notion who is behind these other oddities?\" {tell}"
      text: "The purse holds 6 coins. {Villain} knows that they are asking questions, and wants to know how close they are. If they accuse {villain.him}, the crowd takes {villain.his} side."
      solo:
        - {text: "You mumble something, and the crowd applauds.", coins: 6}

price-of-success:
  about: "The price of a campaign's last ending arrives"
  kind: incident
  rows:
    - name: "The Bill"
      look: "{Npc.full} brings you a paper from {there}, with thirty signatures. The signers say that the whole business lost them a week's work, and they have drawn up a bill."
      text: "The signers ask for 8 coins toward putting things right. {price}"
      solo:
        - {text: "The signers want 8 coins toward putting things right."}
        - {do: "Pay", text: "Word gets about, and the baker won't take your money.", price: 8, usage: up}
        - {do: "Refuse", text: "The paper is nailed to the door of {inn}, and people stare.", hinder: true}
      moves:
        - {move: "If they pay", text: "Word of it gets about, and their first test of Diplomacy in this adventure has advantage."}
        - {move: "If they refuse", text: "The paper is nailed to the door of {inn}, and that test has disadvantage."}
    - name: "Somebody Who Left"
      look: "{Npc.full} brings in a girl of sixteen with a bundle. \"I'm from {there},\" she says, \"and you owe me a place.\""
      text: "She spoke up for the Rogues, and her master turned her out for it. She wants work, and to hear why they chose as they did. {price}"
      solo:
        - {text: "She spoke up for you, and her master turned her out for it."}
        - {do: "Find her work", text: "She becomes the maid at {inn}, and packs your bag very well.", usage: up}
        - {do: "Send her away", text: "She tells her story at every door, and the shops give you short measure.", usage: down}
      moves:
        - {move: "If they find her work", text: "She becomes the maid at {inn}, and packs their bags so well that Ud starts a step higher."}
        - {move: "If they send her away", text: "She tells her story at every door in the street. They pay double for supplies this time."}
    - name: "The Inquiry"
      look: "{Npc.full} gets to you just ahead of a clerk with a writing desk. \"It concerns your last piece of work,\" says the clerk. \"Somebody has complained.\""
      text: "The complaint is that the Rogues settled the matter with no warrant. The clerk knows only the gossip, and needs one name to write down as responsible. {price}"
      solo:
        - {text: "The complaint is that you acted with no warrant. The clerk needs a name to hold responsible."}
        - {do: "Give your own", text: "You are fined, and sleep well.", coins: -5}
        - {do: "Blame somebody else (Diplomacy)", test: [diplomacy], success: {text: "He writes it down, and goes away."}, miss: {text: "He doubles the fine.", coins: -10}}
      moves:
        - {move: "If a Rogue gives their own", text: "The fine is 5 coins. That Rogue sleeps well, and may cancel the first Fear Token of this adventure."}
        - {move: "If they blame another", text: "Test Diplomacy. On a Miss the fine is 10 coins. Either way, the person whom they named hears of it."}
    - name: "The Puppet Show"
      look: "{Npc.full} tries to steer you away from the market. A puppet booth is playing your last adventure, and the puppets with the big noses are you."
      text: "The play is made from gossip, and blames them for all that went amiss. The crowd has begun to recognize them. {price}"
      solo:
        - {text: "The play blames you for everything, and heads begin to turn."}
        - {do: "Tell your side (Diplomacy)", test: [diplomacy], success: {text: "The hat is passed for you.", coins: 4}, miss: {text: "They prefer the puppets."}}
        - {do: "Slip away", text: "The play goes on tour ahead of you.", hinder: true}
      moves:
        - {move: "If they tell their side", text: "Test Diplomacy. Unless it is a Miss, the hat is passed for them, and brings 4 coins."}
        - {move: "If they leave, or break the booth", text: "The play tours ahead of them, and their first test of Diplomacy in this adventure has disadvantage."}
    - name: "A Parcel with No Note"
      look: "{Npc.full} hands you a parcel from {there}. It holds a door key, a child's drawing of you, and a stone."
      text: "The carrier's message is that people there are divided over what the Rogues did, and could not agree what to send. {price}"
      solo:
        - {text: "People there are divided over what you did, and could not agree what to send."}
        - {do: "Write back", text: "The key turns out to be for a room in {there}, which will always be kept for you."}
        - {do: "Send no answer", text: "Another stone comes every week."}
      moves:
        - {move: "If they write back", text: "Ask what they say. The key is to a room in {there} that will always be kept for them, as a Place of Peace."}
        - {move: "If they do not", text: "Another stone comes every week."}
    - name: "The Sermon"
      look: "{Npc.full} brings word that a preacher from {there} is in the pulpit, and has taken you for his text."
      text: "He preaches that every deliverance is paid for by somebody. Afterward he asks them who paid for this one, and whether they would choose the same again. {price}"
      solo:
        - {text: "Every deliverance is paid for by somebody, the preacher says. He asks whether you would choose the same again."}
        - {do: "Answer honestly", text: "He blesses you, and would have done so for either answer."}
        - {do: "Say nothing", text: "You dream of it that night.", fear: 1}
      moves:
        - {move: "If they answer honestly", text: "He blesses them, whichever the answer, and each may cancel one Fear Token in this adventure."}
        - {move: "If they will not answer", text: "The one who argued hardest for that ending dreams of it, and starts with a Fear Token."}

    - name: "Two Letters"
      look: "{Npc.full} lays two letters on your table. Both are from one house in {there}. The wife writes that you did right, and the husband that you didn't. They have stopped speaking."
      text: "The couple ask the Rogues to say whether it could have been ended better. {price}"
      solo:
        - {text: "The couple ask you whether it could have been ended better."}
        - {do: "Own to a doubt", text: "They make it up, and send you a ham.", usage: up}
        - {do: "Stand by it all", text: "She sends you a little money, and he moves to his brother's.", coins: 3}
      moves:
        - {move: "If they own to a doubt", text: "The couple make it up, and send a ham. Ud starts a step higher."}
        - {move: "If they stand by it all", text: "The wife sends 3 coins, and the husband moves to his brother's."}
    - name: "The Chronicler"
      look: "{Npc.full} has brought an old woman with a large book. \"I keep the chronicle of {there},\" she says. \"I have left you half a page.\""
      text: "She has heard what the Rogues did, and wants one sentence on who was the worse for it. {price}"
      solo:
        - {text: "She wants one sentence, on who was the worse for what you did."}
        - {do: "Tell her truly", text: "She blots it, and lets you read the older pages."}
        - {do: "Say that nobody was", text: "She reads that aloud at {inn}, and the shops give you short measure.", usage: down}
      moves:
        - {move: "If they tell her truly", text: "She lets them read the older pages, which gives advantage on one test of Lore in this adventure."}
        - {move: "If they say that nobody was", text: "She writes that down too, and reads it aloud at {inn}. They pay double for supplies this time."}

price-of-failure:
  about: "The price of a campaign's last failure arrives"
  kind: incident
  rows:
    - name: "The Cart"
      look: "{Npc.full} calls you out to the yard of {inn}. A family from {there} is sitting on a cart, with everything that they own. None of them will look at you."
      text: "They left home after the Rogues failed, and have nowhere to sleep. {price}"
      solo:
        - {text: "They left home after you failed, and have nowhere to sleep."}
        - {do: "Give up your bed", text: "You spend a stiff night in the stable, and the grandmother feeds you in the morning.", harm: 1, pierces: true, usage: up}
        - {do: "Go back indoors", text: "The cart is still there when you leave."}
      moves:
        - {move: "If the Rogues give up their beds", text: "Each starts this adventure with 1 Harm. The grandmother gives them a charm that turns one Miss into a Complication."}
        - {move: "If they do not", text: "The cart is still there when they come home."}
    - name: "Someone Who Was There"
      look: "{Npc.full} comes to warn you, a moment too late. A young man is in the doorway with a cudgel. \"I'm from {there},\" he says, \"and you're going to listen.\""
      text: "He told all his neighbors to trust the Rogues, and wants to know why they failed. He is Rank 4. {price}"
      solo:
        - {text: "He told all his neighbors to trust you, and wants to know why you failed."}
        - {do: "Hear him out", text: "He drops the cudgel, and lets {npc} take him to find a bed."}
        - {do: "Argue", text: "He hits you once, and the town is on his side.", harm: 2}
      moves:
        - {move: "If they hear him out", text: "He drops the cudgel, and asks to be of use. He will carry one message anywhere, at any time."}
        - {move: "If they argue", text: "He strikes once, for 2 Harm, and the town is on his side."}
    - name: "The Collection"
      look: "{Npc.full} is with you at {inn} when a hat comes around. The woman who holds it stops short. \"It's for {there}. I wasn't going to ask you.\""
      text: "The room goes quiet. Everyone has heard that the Rogues failed. {price}"
      solo:
        - {text: "The whole room knows that you failed."}
        - {do: "Give handsomely", text: "The talk starts again, and a jug is sent over.", price: 6}
        - {do: "Give little or nothing", text: "Nobody will sell you supplies.", usage: down}
      moves:
        - {move: "If they give 6 coins or more", text: "The talk starts again, and somebody sends over a jug."}
        - {move: "If they give less", text: "Nobody will sell them supplies, and Ud starts a step lower."}
    - name: "The Thing Left Behind"
      look: "{Npc.full} hands you a glove of your own, which the carrier has brought from {there}. Whoever found it wants nothing of yours in the house."
      text: "{Npc} asks what went wrong. {price}"
      solo:
        - {text: "{Npc} asks you what went wrong."}
        - {do: "Swear to do better", text: "{Npc} looks at you, and seems to believe it."}
        - {do: "Say nothing", text: "You can't bring yourself to put it on.", fear: 1}
      moves:
        - {move: "If a Rogue swears to do better", text: "That Rogue has advantage on one roll made to save someone else in this adventure."}
        - {move: "If nobody speaks", text: "The glove's owner starts with a Fear Token."}

return-of-a-fugitive:
  about: "Someone who escaped comes back"
  kind: incident
  rows:
    - name: "Someone in Your Room"
      look: "Your door is unlocked. {Npc.full} is sitting on the bed with a pistol."
      text: "{Npc} fears what the Rogues may know and tell, and wants a signed paper saying that they have no charge to bring. The pistol deals 2 Harm."
      solo:
        - {text: "{Npc} wants a signed paper, saying that you have no charge to bring."}
        - {do: "Sign it", text: "{Npc} leaves a few coins on the bed, and goes to show the paper in {there}.", coins: 6}
        - {do: "Refuse, and grab for the pistol (Agility)", test: [agility], success: {text: "You hold {npc} until the constable comes."}, miss: {text: "{Npc} fires, and leaves by the window.", harm: 2}}
      moves:
        - {move: "If they sign", text: "{Npc} leaves 6 coins, and owes them a good turn. The paper will be shown in {there}."}
        - {move: "If they refuse or attack", text: "{Npc} fires, and makes for the window. A Success at Agility catches {npc.him} for the constable."}
    - name: "The Guest Book"
      look: "Someone is asking the landlord of {inn} about you, and turns around. It is {npc.full}."
      text: "A stranger has written to {npc}, threatening to rake up the events of *{adventure}* unless {npc.he} reports on the Rogues. The letters are sealed with {mark}. This is the villain's doing."
      solo:
        - {text: "A stranger has written, threatening to rake up the past unless {npc} reports on you."}
        - {do: "Promise to let the past lie", text: "{Npc} shows you the letter, which is sealed with {mark}."}
        - {do: "Give chase (Agility)", test: [agility], success: {text: "You catch {npc}, with a letter that is sealed with {mark}."}, miss: {text: "{Npc} is gone again."}}
      moves:
        - {move: "If they promise to let the past lie", text: "{Npc} shows a letter, and will report whatever they like."}
        - {move: "If they give chase", text: "A Success at Agility catches {npc.him} for the constable, with the letter. Otherwise {npc.he} is gone again."}
    - name: "The Lawsuit"
      look: "A bailiff hands you a writ. Across the street stands {npc.full}, on the arm of a lawyer."
      text: "{Npc} has come to town openly, and is suing them for slander. The witnesses are too far away to be called. The lawyer will settle for 8 coins."
      solo:
        - {text: "You are being sued for slander."}
        - {do: "Fight it in court (Lore or Diplomacy)", test: [lore, diplomacy], success: {text: "{Npc} is arrested in the courtroom."}, miss: {text: "You lose, with costs.", coins: -12}}
        - {do: "Promise {npc} in private that you won't follow", text: "{Npc} only wanted to stop running, and drops the suit."}
      moves:
        - {move: "If they fight it", text: "Test Lore or Diplomacy. A Success has {npc} arrested in court. Otherwise they pay the 8 coins, or 12 on a Miss."}
        - {move: "If they talk to {npc} alone", text: "{Npc.he} only wants to stop running. {Npc.he} drops the suit for their promise not to follow, and owes them a good turn."}
    - name: "Under Another Name"
      look: "The landlord of {inn} calls a guest by a name that you don't know. The guest sees you, and goes white. It is {npc.full}."
      text: "{Npc} is in town for a night on private business, under a false name, and had hoped not to meet anyone who remembers *{adventure}*. {Npc.he} begs them to say nothing."
      solo:
        - {text: "{Npc} is in town for one night, and begs you to say nothing."}
        - {do: "Keep quiet", text: "In return, you are warned that a stranger has been asking which room is yours."}
        - {do: "Call the constable, and give chase (Agility)", test: [agility], success: {text: "You catch {npc} for the constable.", coins: 6}, miss: {text: "{Npc} is gone again."}}
      moves:
        - {move: "If they keep quiet", text: "{Npc} owes them a good turn, and warns that a stranger has been asking which room is theirs."}
        - {move: "If they speak up", text: "{Npc} runs. A Success at Agility catches {npc.him}, and the constable pays 6 coins if they can give good reason to hold {npc.him}."}
    - name: "A Present"
      look: "A bottle of good wine is brought to your table. Across the room, {npc.full} raises a glass to you, and starts for the door."
      text: "{Npc} has not forgiven them for their meddling in *{adventure}*. The wine is doctored, and whoever drinks it starts this adventure with 2 Harm. The cork has plainly been drawn before."
      topics: [poison]
      solo:
        - {text: "You notice that the cork has been drawn before, and leave the wine alone."}
        - {do: "Give chase (Agility)", test: [agility], success: {text: "You catch {npc} for the constable."}, miss: {text: "{Npc} is gone again."}}
        - {do: "Call for a truce (Diplomacy)", test: [diplomacy], success: {text: "{Npc} knocks the bottle over, and sits down to talk."}, miss: {text: "The door swings shut."}}
      moves:
        - {move: "If they give chase", text: "A Success at Agility catches {npc.him} for the constable. Otherwise {npc.he} is gone again."}
        - {move: "If they call for a truce", text: "With a Success at Diplomacy, {npc.he} knocks the bottle over and sits down to talk."}

return-of-a-shadow:
  about: "Someone who escaped, and may not be human, is glimpsed again"
  kind: incident
  rows:
    - name: "Under the Window"
      look: "Late at night, a shape is standing under the lamp opposite {inn}. You have seen it before. It is {npc.full}."
      text: "{Npc} has followed the Rogues home, and does nothing but watch. If they go out peaceably, {npc.he} leaves them a keepsake, which cancels one Fear Token, and is not seen again. If they go armed, {npc.he} is gone before they cross the street."
      solo:
        - {do: "Go out peaceably", text: "{Npc} leaves you a keepsake, and is not seen again."}
        - {do: "Go out armed", text: "The street is empty before you have crossed it."}
    - name: "Asked For"
      look: "The landlord of {inn} is pale. \"Something stopped outside last night, and looked up at your window.\" He describes {npc.full}."
      text: "{Npc} is passing through, and will be at the edge of town until dawn. If the Rogues go and say farewell, each may cancel one Fear Token in this adventure. Otherwise they never learn where {npc.he} went."
      solo:
        - {text: "Your visitor is passing through, and will be at the edge of town until dawn."}
        - {do: "Go, and say farewell", text: "You come home easier in your mind."}
        - {do: "Stay in", text: "You never learn where {npc} went."}

return-of-a-schemer:
  about: "A villain or a lieutenant who escaped comes back"
  kind: incident
  rows:
    - name: "Out of Reach"
      look: "A closed carriage slows beside you, and the blind goes up. It is {npc.full}. \"You came very near, that time. I should not come so near again.\""
      text: "{Npc} has four armed outriders (Rank 6), and offers the Rogues 20 coins to leave the region. The carriage drives on after one answer. {Npc.he} keeps out of sight from now on, unless a sign says otherwise."
      solo:
        - {text: "Four armed riders look on while {npc} offers you 20 coins to leave the region. You refuse, and the blind comes down."}
    - name: "From the Far Bank"
      look: "Someone hails you from a boat in the middle of the river. It is {npc.full}, looking very well."
      text: "{Npc} has come to show that their last meeting changed nothing, and asks how much they know. {Npc.he} answers one question truly for each that they answer, but will not say who, where or how."
      solo:
        - {text: "{Npc} calls out that your last meeting changed nothing, and asks how much you know. You give nothing away, and the boat drifts on."}

return-unknown:
  about: "Whoever may have escaped from an unplayed adventure comes back"
  kind: incident
  rows:
    - name: "If Someone Got Away"
      look: "Late at night, a shape is standing under the lamp opposite {inn}. You know it at once."
      text: "Play this only if someone escaped from the last adventure. The fugitive has nowhere else to go, and wants a promise not to be hunted. If it is given, the Rogues may cancel the cost of one roll in the season's last finale. If not, a Success at Agility makes a capture."
      solo:
        - {text: "By the time that you have found a light, there is nobody there. You lie awake, thinking of your last adventure."}
    - name: "If Someone Got Away"
      look: "Your room has been searched. Whoever did it is still behind the door, and you have met before."
      text: "Play this only if someone escaped from the last adventure. The fugitive has been sent by an unknown employer, whose letter is sealed with {mark}. A Success at Agility makes a capture, and wins the letter."
      solo:
        - {text: "By the time that you have found a light, there is nobody there. You lie awake, thinking of your last adventure."}

# What someone recalls of their last meeting with the party, which was at the time of {adventure}.
# A line may give an opinion, but no deed or tie that the players could know to be false.
memory-of-success:
  about: "What someone remembers of a campaign's party, after a success"
  kind: campaign-line
  rows:
    - "{Npc} last saw the Rogues at the time of *{adventure}*, and thinks that they did as well as anyone could."
    - "{Npc} has been defending what the Rogues did in *{adventure}*, to anyone who will listen."
    - "{Npc} knows how things ended in *{adventure}*, and would have chosen differently, but says so only if asked."
    - "{Npc} has heard the story of *{adventure}* many times, and it improves with each."
    - "{Npc} did not expect the Rogues to survive *{adventure}*, and is glad to have been wrong."
    - "{Npc} still thinks about *{adventure}*, and asks whether the Rogues do."
    - "{Npc} remembers something that one Rogue said at their last meeting, and quotes it back. Ask that player what it was."
memory-of-failure:
  about: "What someone remembers of a campaign's party, after a failure"
  kind: campaign-line
  rows:
    - "{Npc} knows that the Rogues failed in *{adventure}*, and does not hold it against them."
    - "{Npc} has heard the Rogues blamed for *{adventure}*, and would like to hear their side."
    - "{Npc} is still troubled by *{adventure}*, and wonders whether the Rogues really did all that they could."
    - "{Npc} thinks that nobody could have done better in *{adventure}*, and says so too often."
memory-of-unknown:
  about: "What someone remembers of a campaign's party, however things went"
  kind: campaign-line
  rows:
    - "{Npc} has heard two accounts of what happened in *{adventure}*, and asks which is true."
    - "{Npc} last saw the Rogues at the time of *{adventure}*, and treats them as they treated {npc.him} then."
    - "{Npc} still thinks about *{adventure}*, and asks whether the Rogues do."
    - "{Npc} knows how things ended in *{adventure}*, and asks whether they would do the same again."
memory-of-escape:
  about: "What someone remembers of escaping a campaign's party"
  kind: campaign-line
  rows:
    - "{Npc} remembers the Rogues from *{adventure}*, and is not sure how much they found out."
    - "{Npc} went free after *{adventure}*, and has wondered ever since whether the Rogues will let it rest."
memory-of-schemer:
  about: "What a villain or a lieutenant remembers of a campaign's party"
  kind: campaign-line
  rows:
    - "{Npc} last met the Rogues at the time of *{adventure}*, and has had a report of them every week since."
    - "{Npc} met the Rogues at the time of *{adventure}*, and has not yet decided whether they are harmless."
    - "{Npc} has made a point of learning all about the Rogues' part in *{adventure}*."

# A long season puts these between its scheme's own.
any-sign:
  about: "A sign that any scheme can have"
  kind: sign
  rows:
    - {name: "The Watcher", look: "A boy has been behind you at three corners. He is writing on his cuff.", text: "He is paid by post to report where the Rogues go. His orders are sealed with {mark}, and the last packet had {trace} in it.", gist: "A boy was paid to follow the Rogues. His orders were sealed with {mark}, and came with {trace}.", means: "The seal is the scheme's. The other thing comes from the habit of {villain.full}, and so tells who."}
    - {name: "The Lame Horse", look: "A riderless horse is cropping the roadside. Its saddlebag is stamped with {mark}.", text: "The bag is empty but for {dirt}. If it is let go, the horse sets off in the direction of {home}, and takes a side track before it gets there.", gist: "A stray horse, marked with {mark}, carried {dirt}. It made for a side track off the road to {home}.", means: "The horse is from {lair}, so this tells where."}
    - {name: "The One Who Left", look: "A laborer sees you, and tries to hide a brass token stamped with {mark}.", text: "He was taken blindfolded to work somewhere for a month, and ran away. He never saw his employer. He shook {dirt} out of his blanket every night, and once swept up {trace}.", gist: "A runaway laborer had worked in a place with {dirt}. His employer had left behind {trace}.", means: "He worked at {lair}, for {villain.full}. This tells both where and who."}
    - {name: "The Date", look: "A new almanac lies forgotten on a bench. Its cover is stamped with {mark}.", text: "The days are being crossed off toward one that is ringed, some way ahead. Beside it is written *{home}*. The page is marked with {trace}.", gist: "An almanac, stamped with {mark}, was counting the days to something at {home}. In it was {trace}.", means: "It was dropped by a messenger of {villain.full}, whose habit it shows. The ringed day is that of the last adventure."}
