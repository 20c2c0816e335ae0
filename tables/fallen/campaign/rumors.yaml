# The rumors that close a campaign's adventures. Each must be true of any truth behind its trouble.

rumor-of-any:
  about: "A rumor of any trouble, in a campaign"
  kind: campaign-line
  rows:
    - "The carrier will no longer stop in {town}, and will not say why."
    - "Someone in {town} is offering money for help, and asks that the help be armed."
rumor-of-several-disappearances:
  about: "A campaign's rumor of several disappearances"
  kind: campaign-line
  rows:
    - "Letters to {town} keep coming back, each marked with the one word Gone."
    - "People have been vanishing from {town}, and they have all left their boots behind."
rumor-of-livestock-mutilated:
  about: "A campaign's rumor of livestock mutilated"
  kind: campaign-line
  rows:
    - "A drover has been turned back from {town}. Something is killing the cattle there, and he wishes that he had not seen one."
    - "No beasts have come to market from {town} for a month, and the hides that came instead were of no use to the tanner."
rumor-of-permeating-stench:
  about: "A campaign's rumor of a permeating stench"
  kind: campaign-line
  rows:
    - "A peddler who slept one night in {town} has had to throw away his clothes. He says that the whole place stinks."
    - "There is such a smell in {town} that the post is now thrown from the saddle."
rumor-of-rumors-of-a-dangerous-curse:
  about: "A campaign's rumor of a dangerous curse"
  kind: campaign-line
  rows:
    - "Several people have come to very bad ends in {town}, and the survivors are using the word curse."
    - "A dealer in charms has sold his whole stock in {town}, and left before anyone could try one."
rumor-of-shrieking-noises-nightly:
  about: "A campaign's rumor of shrieking noises"
  kind: campaign-line
  rows:
    - "Nobody in {town} has had a night's sleep lately, because of the screaming."
    - "A traveler left his bed in {town} at midnight and walked until dawn. He says that he can still hear the shrieks."
rumor-of-merciless-tyrant:
  about: "A campaign's rumor of a merciless tyrant"
  kind: campaign-line
  rows:
    - "A note has come out of {town} in the heel of a loaf. It says that they cannot bear their master any longer."
    - "One person now has the whole of {town} under one thumb, and is pressing harder every week."
rumor-of-reports-of-mysterious-creature:
  about: "A campaign's rumor of a mysterious creature"
  kind: campaign-line
  rows:
    - "Something visits the houses of {town} by night. Three people have drawn it, and no two drawings agree."
    - "A showman is offering a good price for the creature that has been seen at {town}, but will not go himself."
rumor-of-spreading-illness:
  about: "A campaign's rumor of spreading illness"
  kind: campaign-line
  rows:
    - "There is a sickness in {town} that is not in any of the apothecary's books."
    - "Coins from {town} are being dropped in vinegar before anyone will touch them. People there are falling ill."
rumor-of-violent-group-of-highway-rogues:
  about: "A campaign's rumor of highway rogues"
  kind: campaign-line
  rows:
    - "There has been an ugly robbery on the road at {town}, and the coach company has doubled the fare."
    - "Travelers are going ten miles around to avoid the robbers at {town}."
rumor-of-outbreak-of-conflict:
  about: "A campaign's rumor of an outbreak of conflict"
  kind: campaign-line
  rows:
    - "Neighbor has turned on neighbor in {town}, and there has been a death already."
    - "Tempers are so high in {town} that the ironmonger has sold out of everything with a handle."
rumor-of-emergence-of-secret-society:
  about: "A campaign's rumor of a secret society"
  kind: campaign-line
  rows:
    - "Some people in {town} have formed a society, and others are being hurt in ways that no surgeon can explain."
    - "A society has been meeting in {town}. Its members look wonderfully well, and will not say why."
rumor-of-reports-of-a-conspiracy:
  about: "A campaign's rumor of a conspiracy"
  kind: campaign-line
  rows:
    - "An unsigned letter says that nothing in {town} is what the officials say it is."
    - "A clerk has given up a good post in {town}. He says that somebody there is arranging things, and that it is not safe to notice."
