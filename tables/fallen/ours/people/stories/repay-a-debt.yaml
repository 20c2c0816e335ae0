# Stories for one Motive. A `matter` must read well after “about”.

story-repay-a-debt:
  about: "What someone wants and hides, for the Motive “repay a debt”"
  kind: story
  rows:
    - matter: "my debt to the widow"
      want: "A ferryman drowned while getting {npc} to the bank. {Npc.he} has saved 20 coins for the widow, who will not open the door to {npc.him}, and {npc:wants} a way to make her take it."
      secrets:
        - "The ferryman had said that the river was too high, and {npc} offered him double to cross."
        - "The widow is glad to be rid of her husband, and is afraid that {npc} saw her loosen the planks."
      won_by: "Think of a way to give her the money that lets her keep her pride."
    - matter: "my losses at cards"
      want: "{npc} owes 35 coins to a gaming house, which will send two men on Friday to break {npc.his} fingers. {Npc.he} has 20, and {npc:wants} help either finding the rest or getting more time."
      secrets:
        - "{npc} has had the whole sum twice already, and each time went back to the tables with it."
        - "The house has offered to forget the debt if {npc} brings it some well-armed strangers who will not be missed."
      won_by: "Hold {npc.his} purse for {npc.him}, and refuse to give it back when {npc.he} begs."
    - matter: "my bargain at the crossroads"
      want: "When {npc} lay dying of a fever, a stranger at the crossroads sold {npc.him} seven more years. They are up next week, and {npc.he} wants company when {npc.he} goes to pay."
      secrets:
        - "The price was the first person to shake {npc.his} hand on the last day. {npc} has started wearing mittens."
        - "{npc} does not know what the price is. {Npc.he} was too ill to listen, and simply said yes."
      won_by: "Promise to stand beside {npc.him}, whatever comes up the road."
      unless: {age: "young"}
    - matter: "the poor box"
      want: "As a child, {npc} stole 4 coins from a church poor box. {Npc.he} has worked out the interest at 31, and {npc:wants} help breaking in to put it back unseen."
      secrets:
        - "A servant girl was whipped and dismissed for the theft. She now begs at that church door, and {npc} cannot look at her."
        - "{npc} stole the 31 coins too, last week, from someone who has noticed."
      won_by: "Treat the matter as seriously as {npc.he} does."
    - matter: "this talk of witchcraft"
      want: "An old woman once hid {npc} from the soldiers for a whole winter. Now her neighbors are calling her a witch, and {npc} wants her got safely out of the village before market day."
      secrets:
        - "She is a witch, and she did do what they say to the cattle."
        - "It was {npc} who started the talk, by telling a funny story about her in a tavern."
      won_by: "Be polite to the old woman, who will be very rude to you."
      unless: {age: [old]}
    - matter: "my father’s debts"
      want: "{npc}’s father died owing money to twenty-three people, and {npc} has paid twenty-two. The last is written down only as “the Gentleman in the Well,” and {npc.he} wants help finding him."
      secrets:
        - "{npc} has found the well already. The voice in it said that the debt was not money, and asked how old {npc.he} is now."
        - "The father is not dead. {npc} found him living comfortably in the next county, and has gone on paying out of shame."
      won_by: "Pay a small debt of your own promptly, without being reminded."
      unless: {means: [poor]}
    - matter: "my friend’s sentence"
      want: "A friend took the blame for something that {npc} did, and has been in the county jail for two years. He has begun to cough, and {npc} wants him out before winter."
      secrets:
        - "One signed confession would free him tomorrow. {npc} has written it, and carries it everywhere."
        - "{npc} has been living with the friend’s sweetheart since the spring, and has not thought how to tell him."
      won_by: "Take a parcel in to the prisoner, and bring back an honest report."
      unless: {age: "young"}
    - matter: "the soldier’s ring"
      want: "A dying soldier gave {npc} his last water, and asked {npc.him} to take a ring home to his mother. {npc} has got within five miles of the house, and cannot face it alone."
      secrets:
        - "{npc} pawned the ring long ago. The one in {npc.his} pocket is a copy, and not a good one."
        - "The mother is blind, and {npc} has called once already. The old woman mistook the visitor for her lost child, and still has not been told the truth."
      won_by: "Go with {npc.him}, and do the knocking."
    - matter: "the sealed box"
      want: "An unknown friend paid for {npc}’s schooling, and has now written to ask one favor in return: a sealed box must be carried to the abbey by Sunday. {npc} wants an escort."
      secrets:
        - "{npc} has listened at the box, and something inside it is breathing."
        - "{npc} has lost the box. The one that {npc.he} is carrying holds a brick, and {npc.he} hopes to be robbed on the way."
      won_by: "Do not ask what is in the box."
      unless: {age: [old], means: [grand]}
    - matter: "the doctor’s bill"
      want: "A doctor saved {npc}’s life and would take no fee, but said that he might need something someday. He has now asked for a fresh corpse by Tuesday, and {npc} has no idea how one is got."
      secrets:
        - "The doctor has hinted that if nothing else can be found, {npc} will do."
        - "The doctor wants it for his dead wife, who needs a new pair of hands. {npc} has met her."
      won_by: "Find a way to satisfy the doctor that harms nobody living."
