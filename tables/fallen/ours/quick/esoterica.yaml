# What each Esoterica word comes to in a title, hook, rumor or answer. The rows with no key serve
# the words that a pack adds.

esoterica-affair:
  about: For each Esoterica noun, a piece of news and the errand that follows from it
  kind: affair
  rows:
    - news: "At a séance last week, the spirit that answered was of a man who is still alive."
      errand: "find that man before anything happens to him"
      title: "The Séance at Mrs. Gault's"
      key: Séance
    - news: "Something knocks three times on one door each night, and the next day someone in that house falls ill."
      errand: "sit up behind the next door and open it"
      title: "Three Knocks at Midnight"
      key: Knock
    - news: "The old doctor burned thirty years of research on the night he died, but one notebook is missing from the ashes."
      errand: "find the notebook and bring it back unread"
      title: "The Doctor's Last Research"
      key: Research
    - news: "Half the town has bought shares in a silver mine that does not exist."
      errand: "catch the seller before he reaches the coast"
      title: "The Silver Mine Fraud"
      key: Fraud
    - news: "The clergyman refuses to bury the late squire, and will not say why."
      errand: "open the squire's coffin and see what is wrong"
      title: "The Clergyman Who Would Not Bury"
      key: Clergyman
    - news: "Everyone who eats the new baker's bread sees the same house standing on the empty common."
      errand: "eat the bread and go into the house"
      title: "The House That Was Not There"
      key: Hallucination
    - news: "A drummer is heard on the moor at night, and old soldiers are leaving their beds to follow him."
      errand: "bring the old soldiers home"
      title: "The Drummer of the Lost Regiment"
      key: Drummer
    - news: "All the silver in the parish turned black on the night that the new tenant came to the hall."
      errand: "get into the hall and learn what the tenant is"
      title: "The Black Silver"
      key: Silver
    - news: "The town council has taken to asking a spirit how to vote, and the spirit always favors one landlord."
      errand: "find out how the trick is worked"
      title: "The Table-Turners"
      key: Spiritism
    - news: "Three toll keepers in a row have fled from a ghost that counts the money."
      errand: "spend a night there and ask it what is owed"
      title: "The Haunting of the Toll House"
      key: Haunting
    - news: "A professor believes that the drowned can be revived after a week, and is advertising for a volunteer."
      errand: "stop the poor man who has answered the advertisement"
      title: "The Professor's Wager"
      key: Hypothesis
      topics: [drowning]
    - news: "A girl of nine has begun to speak in the voice of a murdered peddler, and is about to name the killer."
      errand: "keep her alive until she does"
      title: "The Child Who Spoke for the Dead"
      key: Mediumship
      topics: [murder]
    - news: "A scientist has put up an iron mast on the hill, and has been buying fresh corpses before every storm."
      errand: "break into his workshop before the next thunder"
      title: "The Lightning Catcher"
      key: Scientist
    - news: "An investigator came from the capital to look into the orphanage, and has not been seen since."
      errand: "find him, or at least his report"
      title: "The Man from the Ministry"
      key: Investigator
    - news: "The caretaker of the empty manor buys food for twelve every week."
      errand: "find out whom he is feeding"
      title: "The Caretaker's Keys"
      key: Caretaker
    - news: "A crystal in the pawnshop window shows a woman beating on the inside of it."
      errand: "steal the crystal and let her out"
      title: "The Face in the Crystal"
      key: Crystal
    - news: "The baron's new bride has never lifted her veil, and her own mother says that the voice is wrong."
      errand: "find out who is under the veil"
      title: "The Bride in the Gray Veil"
      key: Veil
    - news: "A weaver has lain in a trance for a month, muttering directions to somewhere underground."
      errand: "follow the directions to their end"
      title: "The Sleeper of Mill Lane"
      key: Trance
    - news: "The schoolmaster wakes each morning with muddy boots and no memory of the night."
      errand: "follow him after dark"
      title: "The Two Mr. Harkers"
      key: Dissociation
      topics: [madness]
    - news: "A spiritist promised to send his wife a message after his death, and it has come: “Dig me up.”"
      errand: "open the grave tonight"
      title: "The Spiritist's Widow"
      key: Spiritist
      topics: [grave robbing]
    - news: "The hangman's rope has broken three times on the same prisoner, and he is to be shot on Friday instead."
      errand: "prove that he is innocent by then"
      title: "The Hand on the Rope"
      key: Intervention
      topics: [hanging]
    - news: "The mechanical chess player at the fair has begun spelling out “help” with the pieces."
      errand: "get the machine open"
      title: "The Marvel of the Fair"
      key: Marvel
    - news: "Two different men have arrived in town, and each claims to be the royal commissioner."
      errand: "find out which one is the impostor"
      title: "The Commissioner's Visit"
      key: Commissioner
    - news: "Each time the Chase family vault is unsealed, the coffins are found to have moved."
      errand: "let yourselves be sealed in with them for a night"
      title: "The Disturbance in the Vault"
      key: Disturbance
    - news: "The air in the lower valley has turned yellow, and the birds have left it."
      errand: "go up the stream and find the cause"
      title: "The Valley That Turned Sour"
      key: Environment
    - news: "A gray lady appears on the town hall stairs every noon, and points at the same piece of wall."
      errand: "open the wall without the mayor's knowing"
      title: "The Lady on the Stairs"
      key: Manifestation
    - news: "The chemist analyzed the dead mayor's medicine, and left town that same night."
      errand: "find the chemist and bring him back to testify"
      title: "What the Chemist Found"
      key: Analysis
    - news: "The long-lost heir has come home, and the only one who doubts him is the family dog."
      errand: "find out who he really is"
      title: "The False Heir"
      key: Deception
    - news: "A ropewalker set out across the gorge in a mist, and did not arrive at the other end or fall."
      errand: "go out along the rope after her"
      title: "The Rope Across the Gorge"
      key: Feat
    - news: "A spectre stops travelers at the ford, looks into each face, and says, “Not you.”"
      errand: "find the person it is waiting for"
      title: "The Spectre at the Ford"
      key: Spectre
    - news: "Three strangers with the same name have taken rooms at the inn, each summoned by the same letter."
      errand: "find out who sent the letters"
      title: "Three Men Named Webb"
      key: Coincidence
    - news: "A crate has come for a man who died last year, and the apparatus inside it has started ticking."
      errand: "take it back to its maker before it stops"
      title: "The Brass Apparatus"
      key: Apparatus
    - news: "The old confessor has begun to talk in his sleep, and several people want him silenced."
      errand: "get him safely to the monastery"
      title: "The Confessor's Burden"
      key: Confessor
    - news: "Every copy of the new almanac has an extra page, which lists next month's deaths."
      errand: "warn the first person on the list"
      title: "The Thirteenth Page"
      key: Text
    - news: "A woman was found on the road with no memory, and two families both claim her."
      errand: "find out who she is"
      title: "The Woman with No Name"
      key: Identity
    - news: "The saint's jawbone was stolen from the church, and has been heard preaching in the woods."
      errand: "bring it back before the bishop's visit"
      title: "The Saint's Jaw"
      key: Relick
    - news: "Six girls at the lace school fall into fits whenever a certain gentleman rides by."
      errand: "find out what they know about him"
      title: "The Shaking Sickness"
      key: Convulsion
    - news: "The lawyer's partner has not been seen for ten years, but still signs letters from the locked back office."
      errand: "get into that office"
      title: "The Silent Partner"
      key: Colleague
    - news: "A detective was pulled from the river with a list of five names in his boot, and four are crossed out."
      errand: "reach the fifth person first"
      title: "The Detective's Last Case"
      key: Detective
      topics: [murder]
    - news: "The miller was buried at the crossroads as a suicide, but his farewell note is in someone else's writing."
      errand: "find out who wrote it"
      title: "The Grave at the Crossroads"
      key: Suicide
      topics: [suicide]
    - news: "The rectory has one more window outside than it has inside, and last night there was a light in it."
      errand: "find the way into that room"
      title: "The Bricked-Up Window"
      key: Rectory
    - news: "A ship has lain off the harbor for a month under the plague flag, but someone rows out to it every night."
      errand: "get aboard and see what it really carries"
      title: "The Plague Ship"
      key: Plague
      topics: [plague]
    - news: "A miser has left his fortune to whoever can answer a riddle, and two people who came close have vanished."
      errand: "guard the third, who thinks that she has it"
      title: "The Miser's Riddle"
      key: Riddle
    - news: "A blind woman who has never been wrong says that the bridge will fall on market day."
      errand: "find out who means to make it fall"
      title: "The Blind Woman's Warning"
      key: Clairvoyance
    - news: "The sequel to a scandalous memoir is at the printer's, and it names everyone."
      errand: "steal the manuscript before it is set in type"
      title: "The Second Volume"
      key: Sequel
    - news: "The judge has been selling verdicts, and his clerk has run off with the list of prices."
      errand: "find the clerk before the judge's men do"
      title: "The Judge's Price"
      key: Corruption
    - news: "A farmer says that an angel has come down in his barn, and he is charging a penny to see it."
      errand: "find out what it is, and set it free"
      title: "The Angel in the Barn"
      key: Visitation
    - news: "The only midwife has been arrested for witchcraft, and the magistrate's own wife is near her time."
      errand: "get her out of the jail tonight"
      title: "The Midwife's Arrest"
      key: Arrest
    - news: "Each Sunday, a true accusation is found nailed to the church door."
      errand: "catch the writer before next Sunday"
      title: "The Writing on the Church Door"
      key: Accusation
    - news: "Somebody changed every sign and house number in the town in a single night."
      errand: "find out which house they were trying to hide"
      title: "The Street That Moved"
      key: Mystification
    - news: "A perfumer sells an essence that takes off ten years, and her apprentices are all looking very old."
      errand: "get the apprentices away from her"
      title: "The Essence of Youth"
      key: Essence
    - news: "Bottles full of pins and hair have been dug up under seven doorsteps."
      errand: "find out who buried them, and against what"
      title: "The Witch Bottle"
      key: Witchcraft
    - news: "A knight of eighty has ridden off to kill a dragon, and something has really been burning the hill farms."
      errand: "bring him home alive"
      title: "The Old Knight's Errand"
      key: Quest
    - news: "Every house that hired a maid from the new agency has been robbed within the month."
      errand: "get yourselves hired through it"
      title: "The Servants' Agency"
      key: Agency
    - news: "The interpreter at the peace talks is deliberately telling each side the wrong thing."
      errand: "find out who is paying him"
      title: "The Faithless Interpreter"
      key: Interpretation
    - news: "The elm on the green has begun to groan like a man, and the squire wants it felled at once."
      errand: "find out what is inside it first"
      title: "The Groaning Elm"
      key: Groan
    - news: "The monastery's bell has not rung for nine days, and the bread left at its gate is untouched."
      errand: "climb the wall and see what has happened"
      title: "The Silent Monastery"
      key: Monastery
    - news: "The parson was seen preaching in two villages at the same hour."
      errand: "follow one of him home"
      title: "The Parson's Double"
      key: Parson
    - news: "A widow is getting love letters in her dead husband's writing, and the latest names a place to meet."
      errand: "keep the appointment for her"
      title: "Letters from a Dead Man"
      key: Love
    - news: "A demon has come to collect a soul, and is waiting politely at the inn because the debtor has fled."
      errand: "find the debtor, or a flaw in the contract"
      title: "The Demon's Receipt"
      key: Demon
    - news: "Nobody who takes the cheap room at the top of the lodging house is ever seen to leave it."
      errand: "rent the room for a night"
      title: "The Room at the Top"
      key: Lodging
    - news: "A coffin was delivered to the inn last night, paid for and made to measure."
      errand: "find out whom it is meant for"
      title: "The Coffin That Nobody Ordered"
      key: Coffin
    - news: "Everyone whom the hermit has cured is well, but each has a relative who now has the same disease."
      errand: "make the hermit undo it"
      title: "The Hermit's Cure"
      key: Cure
    - news: "It has rained frogs, then ashes, and then small iron keys, all on the same farm."
      errand: "find the lock that the keys fit"
      title: "The Rain of Keys"
      key: Phenomena
    - news: "A balloonist has come down after the highest flight ever made, with a passenger who did not go up with him."
      errand: "find out where the passenger has gone"
      title: "The First Ascent"
      key: Achievement
    - news: "At each new moon, the mayor has himself locked in the jail, and this month the key has been stolen."
      errand: "find the key before nightfall"
      title: "The Dark of the Moon"
      key: Phase
    - news: "A horseman has waited outside the town gate for three days, without eating or dismounting."
      errand: "ask him what he wants, and get it for him"
      title: "The Horseman at the Gate"
      key: Horseman
    - news: "A dead wizard's goods were sold at auction, and each lot is now crawling back toward his house."
      errand: "get there first and see what is calling them"
      title: "The Wizard's Auction"
      key: Wizard
    - news: "A famous robber has been returning everything that he ever stole, and seems terrified."
      errand: "find out what has frightened him"
      title: "The Honest Highwayman"
      key: Rogue
    - news: "Everyone who went on stage at the mesmerist's show has since bought a spade."
      errand: "follow them and see where they dig"
      title: "The Mesmerist's Volunteers"
      key: Hypnotism
    - news: "A miner's dog will not leave the mouth of a shaft that was sealed a month ago, and it still wags its tail."
      errand: "open the shaft"
      title: "The Dog at the Mine"
      key: Fidelity
    - news: "The town's leading men meet in masks every month, and this month one more came out than went in."
      errand: "find out who the extra one is"
      title: "The Rites of the Cellar"
      key: Mysteria
    - news: "A whisper that the bank is empty has brought a crowd to its doors, and the banker has lost the vault key."
      errand: "get the vault open before the crowd breaks in"
      title: "The Run on the Bank"
      key: Panic
    - news: "During the bread riot, somebody used the noise to tunnel into the jail and take one prisoner."
      errand: "find that prisoner"
      title: "The Bread Riot"
      key: Tumult
    - news: "The mail coach arrived with a dead passenger, whom none of the others saw get in."
      errand: "learn who he was before the passengers scatter"
      title: "The Corpse in the Mail Coach"
      key: Corpse
    - news: "A stranger in black sits by each sickbed in town, and only the patients can see her."
      errand: "find out what she wants"
      title: "The Watcher at the Bedside"
      key: Bedside
    - news: "The executioner has run away rather than behead tomorrow's prisoner."
      errand: "find him and learn what he knows"
      title: "The Executioner's Holiday"
      key: Executioner
    - news: "The same pistol has been found beside three dead men, although the constable locks it up each time."
      errand: "carry it to the sea and sink it"
      title: "The Duelist's Pistol"
      key: Pistol
      topics: [murder]
    - news: "A doctor's electric shocks have woken a woman who slept for twenty years, and she says that she was pushed."
      errand: "protect her from her family"
      title: "The Galvanic Cure"
      key: Stimulus
    - news: "Madame Orlova, who keeps the gaming house, has lost the book in which she writes everyone's debts."
      errand: "get it back before it is copied"
      title: "Madame Orlova's Book"
      key: Madame
    - news: "Somebody puts a gold bar in the poor box every month, and each is stamped with the name of a sunken ship."
      errand: "find out who the giver is"
      title: "The Widows' Fund"
      key: Contribution
    - news: "A new name has appeared on the war monument, and it belongs to a boy who has only just enlisted."
      errand: "fetch him back from the army"
      title: "The Name on the Monument"
      key: Remembrance
    - news: "The man who is writing the general's life has found out who really won the battle, and has been shot at twice."
      errand: "get him and his notes to the printer"
      title: "The General's Biographer"
      key: Biographer
    - news: "A mathematician has covered her cell with figures, which give the date and place of the next great fire."
      errand: "go to that place and prevent it"
      title: "The Mathematician's Wall"
      key: Equation
      topics: [fire]
    - news: "A man has waited in the duke's antechamber for eleven years, and has just realized that nobody ever sees the duke."
      errand: "get through the inner door"
      title: "The Petitioners"
      key: Antechamber
    - news: "Since the night of the storm, the old countess and her young maid each claim to be the other."
      errand: "find out whether it is true before the will is signed"
      title: "The Borrowed Body"
      key: Transference
    - news: "Nobody who drinks from the new well can tell a lie, and somebody is planning to poison it."
      errand: "guard the well until the trial is over"
      title: "The Truthful Well"
      key: Honesty
    - news: "The newest figure at the waxworks looks exactly like a girl who went missing in the spring."
      errand: "get in after closing and scrape the wax"
      title: "The Waxwork Exhibition"
      key: Exhibition
    - news: "A book has appeared that tells the apothecary's whole life, including his death next Tuesday."
      errand: "keep him alive until Wednesday"
      title: "The Life of a Living Man"
      key: Biography
    - news: "The university has bricked up one of its lecture rooms, with the class still inside."
      errand: "get in and bring out one student"
      title: "The Locked College"
      key: University
      topics: [confinement]
    - news: "The baron is to marry for the seventh time, and nobody ever saw a funeral for the other six."
      errand: "find them before the wedding"
      title: "The Baron's Seventh Wife"
      key: Baron
    - news: "The new church window shows a crime being committed, and the face grows clearer every day."
      errand: "guard the window until the face can be seen"
      title: "The Glazier's Window"
      key: Glass
    - news: "The clerk's right hand jerks and writes by itself, and it has just written a confession to a robbery."
      errand: "dig where it says the money is"
      title: "The Twitching Hand"
      key: Spasm
    - news: "A grandmother who was buried on Monday was back in her chair on Thursday, and will not say what she came for."
      errand: "find out what she left undone"
      title: "Grandmother's Return"
      key: Grandmother
    - news: "Every night the dead fight the old battle over again, and each night the line moves nearer to the village."
      errand: "carry an order of surrender to one of the dead generals"
      title: "The Battle Fought Again"
      key: Battle
    - news: "A conjurer made the mayor's daughter vanish on stage, and honestly cannot get her back."
      errand: "go into the cabinet after her"
      title: "The Vanishing Cabinet"
      key: Conjurer
    - news: "A stranger has come to town who remembers growing up there, and knows everyone's secrets, but nobody remembers him."
      errand: "find out why he was forgotten"
      title: "The Stranger Who Knew Everyone"
      key: Stranger
    - news: "The stargazer has turned his telescope away from the sky, and keeps it fixed on one farmhouse."
      errand: "go to the farmhouse and see what he has seen"
      title: "The Stargazer's Tower"
      key: Gazer
    - news: "A researcher has found that the same woman has been buried in the parish four times, sixty years apart."
      errand: "find the woman, who is due again"
      title: "The Parish Register"
      key: Researcher
    - news: "A beggar has died with papers on him that prove his small daughter to be the rightful duchess."
      errand: "get her to the capital alive"
      title: "The Beggar's Pedigree"
      key: Nobility
    - news: "The word “{noun}” has been chalked on six doors in the town, and the people behind them are packing to leave."
      errand: "find out what it means to them"
      title: "The Affair of the {Noun}"

esoterica-figure:
  about: For each Esoterica adjective, someone whom it describes
  kind: figure
  rows:
    - {text: "a gravedigger who casts no shadow", title: "The Supernatural Sexton", key: Supernatural}
    - {text: "a governess who feels other people's pains", title: "The Psychical Governess", key: Psychical}
    - {text: "a bell ringer who speaks only by signs", title: "The Mute Witness", key: Mute}
    - {text: "a lodger whom nobody has ever seen", title: "The Unseen Lodger", key: Unseen}
    - {text: "a barber who hears his customers' thoughts", title: "The Telepathic Barber", key: Telepathic}
    - {text: "a fiddler whose tunes put ideas into people's heads", title: "The Subliminal Tune", key: Subliminal}
    - {text: "a young dandy who follows every new fashion", title: "A Contemporary Scandal", key: Contemporary}
    - {text: "a sea captain who does nothing without an omen", title: "The Superstitious Captain", key: Superstitious}
    - {text: "a child who can do any sum in her head", title: "The Marvelous Child", key: Marvelous}
    - {text: "a woman who shares her absent twin's thoughts", title: "A Case of Telepathy", key: Telepathy}
    - {text: "a blacksmith who can lift a horse", title: "The Supernormal Smith", key: Supernormal}
    - {text: "a doctor who believes nothing that he has not seen", title: "The Skeptical Doctor", key: Skeptical}
    - {text: "an old judge who has escaped from the asylum", title: "The Judge They Called Insane", key: Insane, topics: [madness]}
    - {text: "a carter who has not slept for nine years", title: "An Abnormal Case", key: Abnormal}
    - {text: "a preacher whom nobody can stop listening to", title: "The Hypnotic Preacher", key: Hypnotic}
    - {text: "an old spinner who knows how people will die", title: "The Weird Sister", key: Weird}
    - {text: "a clerk who writes down everything he sees", title: "The Clerk's Detailed Account", key: Detailed}
    - {text: "an acrobat who can get in at any window", title: "The Astonishing Acrobat", key: Astonishing}
    - {text: "a powder maker with a violent temper", title: "An Unstable Mixture", key: Unstable}
    - {text: "a footman who has had a bad fright and cannot stop laughing", title: "The Hysterical Footman", key: Hysterical}
    - {text: "a nun who used to be a pirate", title: "The Nun's Surprising History", key: Surprising}
    - {text: "a banker who has taken a liking to you", title: "On Favorable Terms", key: Favorable}
    - {text: "a countess whose title is forged", title: "The Fraudulent Countess", key: Fraudulent}
    - {text: "a curate who hunts ghosts as a hobby", title: "The Enthusiastic Curate", key: Enthusiastic}
    - {text: "a shepherd who is always soaking wet", title: "The Inexplicable Shepherd", key: Inexplicable}
    - {text: "a duchess who speaks only through her maid", title: "The Haughty Duchess", key: Haughty}
    - {text: "a lieutenant who is desperately in love", title: "The Ardent Lieutenant", key: Ardent}
    - {text: "a chimney sweep who appears without a sound", title: "A Startling Discovery", key: Startling}
    - {text: "a squire who still goes about in his ancestor's armor", title: "A Medieval Revenge", key: Medieval}
    - {text: "a lighthouse keeper whose sea has dried up", title: "An Unnecessary Death", key: Unnecessary}
    - {text: "a chambermaid who tells everything she hears", title: "The Forthcoming Chambermaid", key: Forthcoming}
    - {text: "a hussar with a bullet still in his side", title: "The Wounded Hussar", key: Wounded}
    - {text: "a journalist who needs a story by Friday", title: "A Sensational Report", key: Sensational}
    - {text: "a watchman who has barricaded his own house", title: "The Town Alarmed", key: Alarmed}
    - {text: "a thief with the brand plain on her cheek", title: "Guilt Made Manifest", key: Manifest}
    - {text: "an opium eater whose visions sometimes come true", title: "A Hallucinatory Confession", key: Hallucinatory}
    - {text: "a tooth puller whom everyone avoids", title: "A Painful Duty", key: Painful}
    - {text: "an old butler who still serves a dead master", title: "The Loyal Butler", key: Loyal}
    - {text: "an actress who has buried three husbands", title: "The Tragic Actress", key: Tragic}
    - {text: "a painter whose portraits show too much", title: "A Naturalistic Portrait", key: Naturalistic}
    - {text: "a grocer who fancies himself a detective", title: "The Amateur Detective", key: Amateur}
    - {text: "a traveler whose stories nobody believes", title: "The Traveler's Incredible Tale", key: Incredible}
    - {text: "a young heir who believes whoever spoke last", title: "The Impressionable Heir", key: Impressionable}
    - {text: "a hermit who has had no visitor in twenty years", title: "The Undisturbed Grave", key: Undisturbed}
    - {text: "a miser who has never done anyone a favor", title: "The Selfish Uncle", key: Selfish}
    - {text: "a tax collector with a file on everyone", title: "A Systematic Villain", key: Systematic}
    - {text: "a milkmaid who once saw an angel", title: "What the Milkmaid Beheld", key: Beheld}
    - {text: "a notary who wants everything signed and witnessed", title: "An Authenticated Narrative", key: Authenticated}
    - {text: "an abbess who is a hundred years old", title: "The Venerable Abbess", key: Venerable}
    - {text: "a brewer who owns half of the town", title: "A Substantial Reward", key: Substantial}
    - {text: "a royal courier with a sealed dispatch", title: "A Momentous Night", key: Momentous}
    - {text: "an innkeeper who laughs a little too loudly", title: "A Hearty Welcome", key: Hearty}
    - {text: "a collector who must have whatever he sees", title: "The Desirous Collector", key: Desirous}
    - {text: "a washerwoman who wrestles at fairs", title: "The Robust Washerwoman", key: Robust}
    - {text: "a neighbor who is always at her window", title: "The Enemy Nearby", key: Nearby}
    - {text: "a sailor just home from the other side of the world", title: "Far from Home", key: Far}
    - {text: "a cobbler who has just inherited a castle", title: "The Astonished Cobbler", key: Astonished}
    - {text: "a widow who is enjoying her mourning", title: "The Merry Mourner", key: Merry}
    - {text: "a gambler who decides everything by tossing a coin", title: "A Spontaneous Confession", key: Spontaneous}
    - {text: "a poet who improves every story she tells", title: "A Fanciful History", key: Fanciful}
    - {text: "a dancing master in spotless gloves", title: "The Elegant Stranger", key: Elegant}
    - {text: "a swindler who goes by five names", title: "The Multiple Mr. Finch", key: Multiple}
    - {text: "a merchant who was declared dead last year", title: "The Deceased Merchant", key: Deceased}
    - {text: "a showman with a counting pig", title: "An Amazing Escape", key: Amazing}
    - {text: "a magistrate who has never granted a request", title: "A Negative Verdict", key: Negative}
    - {text: "a bailiff who trusts only what he can carry away", title: "Tangible Proof", key: Tangible}
    - {text: "a schoolmistress who reasons everything out", title: "The Logical Schoolmistress", key: Logical}
    - {text: "an old woman who is the last to speak her language", title: "The Unique Copy", key: Unique}
    - {text: "a government agent who meets people only after dark", title: "The Shadowy Agent", key: Shadowy}
    - {text: "a young lord who is spending his last thousand", title: "The Extravagant Lord", key: Extravagant}
    - {text: "a scholar whose books nobody has read", title: "An Obscure Scholar", key: Obscure}
    - {text: "a laundress who sees tomorrow in her tub", title: "The Clairvoyant Laundress", key: Clairvoyant}
    - {text: "a rat catcher who insults everyone", title: "An Unpleasant Business", key: Unpleasant}
    - {text: "a duelist who has never lost", title: "The Confident Duelist", key: Confident}
    - {text: "a general who won a famous battle long ago", title: "A Historic Blunder", key: Historic}
    - {text: "a postmistress who reads the letters and spreads the worst", title: "The Malicious Postmistress", key: Malicious}
    - {text: "a colonel's wife who gives orders to everyone", title: "An Imperative Summons", key: Imperative}
    - {text: "an archdeacon who hopes to be a bishop", title: "An Ecclesiastic Scandal", key: Ecclesiastic}
    - {text: "an apothecary who keeps her shutters closed", title: "The Secretive Apothecary", key: Secretive}
    - {text: "a surgeon who is the best in the province", title: "The Foremost Citizen", key: Foremost}
    - {text: "a witch finder who is new to the job", title: "The Zealous Witch Finder", key: Zealous}
    - {text: "a jailer who trusts nobody", title: "The Suspicious Jailer", key: Suspicious}
    - {text: "a lawyer who works for both sides", title: "The Unscrupulous Lawyer", key: Unscrupulous}
    - {text: "a thief-taker who has followed one man for ten years", title: "The Unrelenting Pursuer", key: Unrelenting}
    - {text: "an heiress who is too ill to leave her couch", title: "The Fragile Heiress", key: Fragile}
    - {text: "a juror who is the prisoner's cousin", title: "A Partial Confession", key: Partial}
    - {text: "a coroner who doubts every witness", title: "The Incredulous Coroner", key: Incredulous}
    - {text: "a tenor who faints at bad news", title: "The Melodramatic Tenor", key: Melodramatic}
    - {text: "a steward who keeps looking over his shoulder", title: "An Uneasy Conscience", key: Uneasy}
    - {text: "a gouty admiral who cannot bear to be moved", title: "An Agonizing Choice", key: Agonizing}
    - {text: "an organist who has a hand in every plot", title: "The Organist Proves Instrumental", key: Instrumental}
    - {text: "an errand boy who does not know what he carries", title: "The Unwitting Accomplice", key: Unwitting}
    - {text: "a very tall spy who is bad at hiding", title: "The Observable Facts", key: Observable}
    - {text: "a blind piano tuner who can hear a lie", title: "A Sensitive Ear", key: Sensitive}
    - {text: "a sergeant who weeps easily", title: "An Emotional Farewell", key: Emotional}
    - {text: "a lamplighter who leaves one street unlit", title: "A Dark Errand", key: Dark}
    - {text: "a town crier who cannot whisper", title: "The Noisy Neighbor", key: Noisy}
    - {text: "a barmaid who is the exact double of the queen", title: "The Identical Sisters", key: Identical}
    - {text: "a convict who has come home after fourteen years", title: "The Unwelcome Guest", key: Unwelcome}
    - {text: "a pale coachman who drives only at night", title: "The Ghostly Coachman", key: Ghostly}
    - {text: "a traveler whom everyone calls {adjective.lower}", title: "The {Adjective.title} Traveler"}

esoterica-deed:
  about: For each Esoterica verb, something that the Rogues might have to do
  kind: remark
  rows:
    - {text: "demonstrate in public that you can be trusted", key: Demonstrate}
    - {text: "torment a guilty man until he talks", key: Torment}
    - {text: "affirm on oath something that you only suspect", key: Affirm}
    - {text: "investigate a death that everyone calls an accident", key: Investigate}
    - {text: "solve the cipher in a dead man's diary", key: Solve}
    - {text: "have someone bewitched by the wise woman", key: Bewitch}
    - {text: "reward an informer with 10 coins", key: Reward}
    - {text: "plague an official until he signs a permit", key: Plague}
    - {text: "labor for a day in somebody else's place", key: Labor}
    - {text: "testify in court against a dangerous man", key: Testify}
    - {text: "wait for the churchyard thorn to blossom", key: Blossom}
    - {text: "journey to the next town and back", key: Journey}
    - {text: "peer through a keyhole at something private", key: Peer}
    - {text: "seek out a witness who has gone into hiding", key: Seek}
    - {text: "locate a grave that has no stone", key: Locate}
    - {text: "vouchsafe one of your own secrets to a stranger", key: Vouchsafe}
    - {text: "get credit from a moneylender", key: Credit}
    - {text: "get a warrant from the magistrate", key: Warrant}
    - {text: "carry a light into a place that has been dark for years", key: Illumine}
    - {text: "gather a throng of at least twenty people", key: Throng}
    - {text: "terrify a witness into telling the truth", key: Terrify}
    - {text: "start a quarrel and face whatever ensues", key: Ensue}
    - {text: "detain the mail coach for an hour", key: Detain}
    - {text: "find a way to be in two towns on the same night", key: Teleport}
    - {text: "lie low until three days have elapsed", key: Elapse}
    - {text: "sit through a dinner and devour whatever is served", key: Devour}
    - {text: "confront an old enemy face to face", key: Confront}
    - {text: "denounce a friend to the authorities", key: Denounce}
    - {text: "do a favor for someone you despise", key: Favor}
    - {text: "emphasize your point with a drawn weapon", key: Emphasize}
    - {text: "unfold your whole plan to someone who may betray it", key: Unfold}
    - {text: "transcend an old grudge and ask a rival for help", key: Transcend}
    - {text: "abduct a servant who knows the house", key: Abduct}
    - {text: "find someone to interpret a foreign letter", key: Interpret}
    - {text: "traverse the marsh by night", key: Traverse}
    - {text: "invoke the name of a powerful patron", key: Invoke}
    - {text: "make half of your supplies suffice", key: Suffice}
    - {text: "win over the next-door neighbor", key: Neighbor}
    - {text: "poison the watchman's beer with a sleeping draft", key: Poison, topics: [poison]}
    - {text: "conspire with a known criminal", key: Conspire}
    - {text: "let an enemy share in the benefit", key: Benefit}
    - {text: "destroy something that you value", key: Destroy}
    - {text: "beat the schoolmaster in a public debate", key: Debate}
    - {text: "endow the church with 10 coins", key: Endow}
    - {text: "regain something that you sold or lost", key: Regain}
    - {text: "enact the crime again, in front of the suspects", key: Enact}
    - {text: "have a witness hypnotized", key: Hypnotize}
    - {text: "take someone else's curse on yourself", key: Curse}
    - {text: "burn a bundle of letters unread", key: Burn}
    - {text: "embark on the night boat", key: Embark}
    - {text: "trade away your best weapon", key: Trade}
    - {text: "sign your real names in the constable's register", key: Register}
    - {text: "reveal who you are working for", key: Reveal}
    - {text: "stifle a rumor before it reaches the market", key: Stifle}
    - {text: "have a room exorcised", key: Exorcise}
    - {text: "pretend to be afflicted with something catching", key: Afflict}
    - {text: "spend an evening with someone you dislike", key: Dislike}
    - {text: "apprehend a pickpocket who has seen too much", key: Apprehend}
    - {text: "hover around the inn door until a certain guest leaves", key: Hover}
    - {text: "let an old promise lapse", key: Lapse}
    - {text: "besiege a house until its owner comes out", key: Besiege}
    - {text: "provoke an officer into a duel", key: Provoke}
    - {text: "prick your thumb and sign in blood", key: Prick, topics: [blood]}
    - {text: "whirl the host's daughter through a dance at the ball", key: Whirl}
    - {text: "dispatch a rider to the capital for a warrant", key: Dispatch}
    - {text: "hint that you know more than you do", key: Hint}
    - {text: "gallop ten miles before dark", key: Gallop}
    - {text: "doom someone else to take the blame", key: Doom}
    - {text: "strangle the bell with rags so that no alarm is rung", key: Strangle}
    - {text: "loosen a servant's tongue with brandy", key: Loosen}
    - {text: "participate in a rite that you do not understand", key: Participate}
    - {text: "gather three witnesses in one room", key: Gather}
    - {text: "admonish a powerful man in front of his household", key: Admonish}
    - {text: "drum up a dozen volunteers", key: Drum}
    - {text: "wait for rain to empty the streets", key: Rain}
    - {text: "spend a night's repose in a haunted bed", key: Repose}
    - {text: "topple the founder's statue to see what is under it", key: Topple}
    - {text: "embolden a coward to speak up", key: Embolden}
    - {text: "vex the magistrate, who will remember it", key: Vex}
    - {text: "persuade a believer that the miracle was a trick", key: Unbelieve}
    - {text: "frighten off a rival who wants the same thing", key: Frighten}
    - {text: "pretend to adore someone unbearable", key: Adore}
    - {text: "mystify the servants with a false haunting", key: Mystify}
    - {text: "pay a fortune-teller to scry for you", key: Scry}
    - {text: "usher a wanted man past the guards", key: Usher}
    - {text: "dedicate a night to prayer in the chapel", key: Dedicate}
    - {text: "get your papers stamped at the customs house", key: Stamp}
    - {text: "extract a confession from a dying man", key: Extract}
    - {text: "haunt the lowest taverns for three nights", key: Haunt}
    - {text: "free a prisoner before he is tortured", key: Torture, topics: [torture]}
    - {text: "infer the truth from two people who are both lying", key: Infer}
    - {text: "trail a servant across town without being seen", key: Trail}
    - {text: "grind a copy of a borrowed key", key: Grind}
    - {text: "risk a brush with the night watch", key: Brush}
    - {text: "have a troublemaker banished from the parish", key: Banish}
    - {text: "rustle a horse from the squire's stable", key: Rustle}
    - {text: "make an old wall collapse", key: Collapse}
    - {text: "exaggerate your rank and be believed", key: Exaggerate}
    - {text: "get a dying woman to dictate a letter", key: Dictate}
    - {text: "find out why “{verb.lower}” was a dead man's last word"}
