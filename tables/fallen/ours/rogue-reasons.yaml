# Why a ready-made Rogue cares about this adventure. Players read these, so they give away nothing:
# never the site, the foe or the culprit. {townsperson} is one of the cast, but not the patron.

rogue-reason:
  about: "A ready-made Rogue's tie to the adventure, by Motivation"
  kind: reason
  rows:
    - {key: Debt, text: "{patron.full} has bought up your debts, and will burn one note for each day you spend on this."}
    - {key: Debt, text: "You wintered at {tavern} and left by the window. See this through and the slate is wiped."}
    - {key: Debt, text: "{townsperson.full} once paid your fine without asking your name. Now there is trouble at {townsperson.his} door."}
    - {key: Debt, text: "You borrowed your stake from half of {town}. They have stopped asking for it, which frightens you."}
    - {key: Debt, text: "Your creditor collects curiosities, and will take the {token} in part payment once this is over."}
    - {key: Debt, text: "{patron.full} pulled you out of a river, and has never once mentioned it. It is unbearable."}
    - {key: Honor, text: "You told {patron.full}, before witnesses and after brandy, that {patron.he} need only ever ask."}
    - {key: Honor, text: "You left {town} once when it needed you. They still have your chair at {tavern}."}
    - {key: Honor, text: "{townsperson.full} has called you a fraud in public. You mean to be thanked in the same room."}
    - {key: Honor, text: "You swore on the {token}, there being no scripture handy, to see this to its end."}
    - {key: Honor, text: "You took money to guard the road to {town}, and this happened anyway. You will not keep a fee unearned."}
    - {key: Honor, text: "Your father wronged {patron.full} and died pleased about it. You have come to put the name right."}
    - {key: Duty, text: "You promised a dying friend to look in on {patron.full}. You are two years late."}
    - {key: Duty, text: "You were found on the step of {tavern}, and {town} took turns to raise you. It is your turn."}
    - {key: Duty, text: "{townsperson.full} wrote to you every month for years. The last letter was one line long."}
    - {key: Duty, text: "Somebody must learn what the {token} means, and everyone else in the room looked at the floor."}
    - {key: Duty, text: "You were once sworn in as constable of {town}, for a fair day. Nobody remembered to swear you out."}
    - {key: Duty, text: "Your mother is buried at {town}. You promised her a quiet neighborhood."}
    - {key: Wealth, text: "{patron.full} named the fee without haggling. Where there is that much, there is more."}
    - {key: Wealth, text: "You won a quarter share in {tavern} at cards. It is worth nothing until this stops."}
    - {key: Wealth, text: "You have bet {townsperson.full} everything you own that you can settle this within the week."}
    - {key: Wealth, text: "You know a collector who would pay well for the {token}, and double with the true story attached."}
    - {key: Wealth, text: "You bought a house in {town}, unseen and very cheap. You have just found out why."}
    - {key: Wealth, text: "A printer has paid you in advance for The Horrors of {town}. So far you have the title."}
    - {key: Revenge, text: "{patron.full} knows where your enemy sleeps, and will tell you when this is done."}
    - {key: Revenge, text: "The place where you were born went the way {town} is going. Nobody answered for it. Somebody will for this."}
    - {key: Revenge, text: "{townsperson.full} hid you when you were hunted. Whoever troubles {townsperson.him} goes on your list."}
    - {key: Revenge, text: "You last felt as you do about the {token} on the night you lost everything. You trust the feeling."}
    - {key: Revenge, text: "Your enemy's trail goes cold at {tavern}, and nobody will talk of anything else until this is over."}
    - {key: Revenge, text: "They laughed you out of {town} once. You can think of nothing crueler than saving them."}
    - {key: Zeal, text: "You have dreamed three nights running of the {token}. You had not seen it until today."}
    - {key: Zeal, text: "{patron.full} heard you preach to an empty market, and stayed to the end. You do not abandon a congregation."}
    - {key: Zeal, text: "{townsperson.full} says that nothing can be done. You have given your life to contradicting that sentence."}
    - {key: Zeal, text: "You opened a gazetteer with your eyes shut and put a pin through {town}. The pin has never been wrong."}
    - {key: Zeal, text: "You announced at {tavern} that this trouble would prove your doctrine. It had better."}
    - {key: Zeal, text: "The great have written {town} off. You will show them what a few nobodies can do."}
