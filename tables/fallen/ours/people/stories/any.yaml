# Stories for one Motive. A `matter` must read well after “about”.

story-any:
  about: "What someone wants and hides, for a Motive that has no table of its own"
  kind: story
  rows:
    - matter: "what I have sworn to do"
      want: "{npc} swore at a deathbed to {motive}, and has got nowhere in a year. {Npc.he} will pay 8 coins to anyone who can show {npc.him} how to begin."
      secrets:
        - "{npc} did not catch the dying person’s last few words, and may have the whole thing backward."
        - "{npc} had the chance to do it last spring, and lost {npc.his} nerve."
      won_by: "Offer one practical suggestion, and help to carry it out."
    - matter: "the papers that were taken from me"
      want: "{npc} cannot {motive} without a bundle of papers that a landlady is holding against 6 coins of unpaid rent. {Npc.he} wants them back by any means."
      secrets:
        - "The papers belong to someone else, whose name {npc} has been using."
        - "The landlady has read them, and has written to the one person whom {npc} fears."
      won_by: "Bring the bundle back with the string still tied."
    - matter: "the journey that I have to make"
      want: "To {motive}, {npc} must be in the next town by Sunday, and two men have been watching the road for {npc.him}. {Npc.he} wants an escort."
      secrets:
        - "The two men were hired by {npc}’s own family, to bring {npc.him} home."
        - "{npc} has sent a servant ahead in {npc.his} clothes, and has had no word since."
      won_by: "Notice the watchers before {npc.he} points them out."
    - matter: "the introduction that I need"
      want: "Only one person can help {npc} to {motive}, and she is a recluse who returns {npc.his} letters unopened. {Npc.he} wants someone to get {npc.him} five minutes with her."
      secrets:
        - "{npc} once cheated her out of a small legacy, and hopes that she will not know {npc.his} face."
        - "{npc} has looked through her window, and she has been dead in her chair for months. Someone is still returning the letters."
      won_by: "Get an answer from the house, even a rude one."
