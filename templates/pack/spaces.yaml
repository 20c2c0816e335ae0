# yaml-language-server: $schema=pack.schema.json
# A stock Space can turn up in any adventure. Its room and detail are rows of the book's tables:
# fallen tables show room-type detail

space:
  kind: space
  add:
    - name: The Eel Store
      weight: 10
      room: Storeroom
      detail: Tools
      look: Wicker traps are stacked head high. The bottom ones are wet, and creak.
      things:
        - see: An **eel spear** has been driven into a tub.
          text: It pins something that is still turning over.
          test:
            skill: survival
            success: draw out a good spear (d6 Harm) and a day's food.
            complication: that, but the tub goes over loudly.
            miss: bitten to the bone; 1 Harm.
