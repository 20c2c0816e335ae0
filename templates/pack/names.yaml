# yaml-language-server: $schema=pack.schema.json
# "add" puts rows into a built-in table. Those have some 200 rows, so a weight helps yours come up.

given-name:
  fields: [pronouns]
  add:
    - {text: Wystan, pronouns: he, weight: 20}
    - {text: Sidony, pronouns: she, weight: 20}

family-name:
  add:
    - {text: Tollfree, weight: 20}

town-name:
  add:
    - {text: Nether Sluice, weight: 20}
