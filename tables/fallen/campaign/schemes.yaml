# A campaign's schemes, and the truths that end them. Each adds itself from its own file.

campaign-scheme:
  about: "A villain's scheme, which runs through a campaign"
  kind: scheme
  rows: []

last-truths:
  about: "The truths that end campaigns. No trouble leads to them"
  kind: truth
  rows: []
