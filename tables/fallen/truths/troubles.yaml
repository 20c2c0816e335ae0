# The truths behind each of the book's troubles. Each truth adds itself from its own file.

truths-several-disappearances:
  about: "Truths behind the trouble: several disappearances"
  kind: truth
  rows: []

truths-livestock-mutilated:
  about: "Truths behind the trouble: livestock mutilated"
  kind: truth
  rows: []

truths-permeating-stench:
  about: "Truths behind the trouble: permeating stench"
  kind: truth
  rows: []

truths-rumors-of-a-dangerous-curse:
  about: "Truths behind the trouble: rumors of a dangerous curse"
  kind: truth
  rows: []

truths-shrieking-noises-nightly:
  about: "Truths behind the trouble: shrieking noises nightly"
  kind: truth
  rows: []

truths-merciless-tyrant:
  about: "Truths behind the trouble: merciless tyrant"
  kind: truth
  rows: []

truths-reports-of-mysterious-creature:
  about: "Truths behind the trouble: reports of mysterious creature"
  kind: truth
  rows: []

truths-spreading-illness:
  about: "Truths behind the trouble: spreading illness"
  kind: truth
  rows: []

truths-violent-group-of-highway-rogues:
  about: "Truths behind the trouble: violent group of highway rogues"
  kind: truth
  rows: []

truths-outbreak-of-conflict:
  about: "Truths behind the trouble: outbreak of conflict"
  kind: truth
  rows: []

truths-emergence-of-secret-society:
  about: "Truths behind the trouble: emergence of secret society"
  kind: truth
  rows: []

truths-reports-of-a-conspiracy:
  about: "Truths behind the trouble: reports of a conspiracy"
  kind: truth
  rows: []
