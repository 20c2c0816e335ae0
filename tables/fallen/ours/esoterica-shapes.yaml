# Sentences for Esoterica words. Each slot is rolled on the book's list, among the words that fit:
#
#   {adjective} {adjective-2}                               an adjective
#   {person} {person-2} {place} {object} {event} {idea}     a noun with that tag
#   {verb} {verb-person} {verb-thing}                       a verb with no object, or with that one
#   {verb-event}                                            a verb for what an event does: ensue
#
# Some objects and ideas can't be counted (Silver, Honesty) and one is plural (Phenomena), so they
# take "the" or a possessive, and an idea is never the subject of a verb that must agree with it.
# On a verb, `.plural` gives the third person: testifies, bewitches.

esoterica-title:
  about: A title made of Esoterica
  kind: esoterica-shape
  rows:
    - {name: Possession, wording: "The {adjective.title} {person.title}’s {object.title}"}
    - {name: Incident, wording: "The {adjective.title} {event.title} at the {place.title}"}
    - {name: Instruction, wording: "To {verb-person.title} the {adjective.title} {person.title}"}
    - {name: Treatise, wording: "On the {idea.title} of {adjective.title} {person.plural.title}"}
    - {name: Pair, wording: "The {person.title} and the {adjective.title} {object.title}"}
    - {name: Subtitle, wording: "The {adjective.title} {object.title}; or, The {person.title}’s {idea.title}"}
    - {name: Account, wording: "A True Account of the {adjective.title} {event.title} and the {person.title}"}
    - {name: Haunt, wording: "Where {adjective.title} {person.plural.title} {verb.title}"}
    - {name: Warning, wording: "Never {verb-thing.title} the {person.title}’s {object.title}"}
    - {name: Dedication, wording: "{A event.title} for the {adjective.title} {person.title}"}
    - {name: Prophecy, wording: "The {adjective.title} {person.title} Shall {verb.title} No More"}
    - {name: Last, wording: "The Last {event.title} of the {adjective.title} {person.title}"}

esoterica-hook:
  about: An adventure's hook made of Esoterica
  kind: esoterica-shape
  rows:
    - name: Commission
      wording: "{A adjective} {person} will pay well to have someone {verb-thing} the {object} before {dawn|Sunday|the new moon}."
    - name: Letter
      wording: "A letter from {a adjective} {person}, {a year|ten years} dead, begs you to stop the {event} at the {place}."
    - name: Bequest
      wording: "You are left the {adjective} {object} in a will, on condition that you {verb-person} {a person}."
    - name: Witness
      wording: "The only witness to the {event} is {a adjective} {person}, and someone means to {verb-person} that witness tonight."
    - name: Blame
      wording: "{A person} blames you for the {adjective} {event} at the {place}, and has proof."
    - name: Theft
      wording: "The {object} has gone from the {place}, and {a adjective} {person} is to hang for it."
    - name: Rivals
      wording: "{A person} and {a adjective} {person-2} have each hired you to {verb-person} the other."
    - name: Invitation
      wording: "A black-edged card invites you to {a adjective} {event}, at which the {person} has promised to {verb}."
    - name: Custody
      wording: "{A adjective} {person} thrusts the {object} into your hands, says “Don’t let them {verb-thing} it,” and runs."
    - name: Obsession
      wording: "The {person}’s {adjective} {idea} will ruin the town, unless someone reaches the {place} by nightfall."
    - name: Vigil
      wording: "There is a purse for anyone who will sit up with the {adjective} {object} until the {person} comes to {verb-thing} it."
    - name: Return
      wording: "{A person} lost in last year’s {event} has come home, {adjective} and asking for you."

esoterica-rumor:
  about: A rumor made of Esoterica
  kind: esoterica-shape
  rows:
    - name: Hidden
      wording: "They say the {person} keeps the {adjective} {object} {under the floor|behind the paneling|in the well}."
    - name: Staged
      wording: "That {event} at the {place} was no accident. Ask the {adjective} {person}."
    - name: Plot
      wording: "The {person} has sworn to {verb-person} the {adjective} {person-2} before the year is out."
    - name: Midnight
      wording: "Go by the {place} at midnight and you’ll see {adjective} {person.plural} {verb}."
    - name: Consequence
      wording: "Anyone who tries to {verb-thing} the {object} meets with {a adjective} {event} inside a week."
    - name: Impostor
      wording: "That’s not the real {person}. The real one never came back from the {adjective} {event} at the {place}."
    - name: Price
      wording: "The {person} sold a child to pay for all that {adjective} business with the {object}."
    - name: Sign
      wording: "Whenever the {person} {verb.plural}, there’s {a adjective} {event} within three days."
    - name: Silence
      wording: "Don’t speak of the {person}’s {idea}. The last who did was found at the {place}."
    - name: Affair
      wording: "The {person} and the {adjective} {person-2} meet at the {place}, and it isn’t for prayers."
    - name: Sham
      wording: "The {person}’s {adjective} {idea}? All a sham, to keep folk away from the {object}."
    - name: Payment
      wording: "Somebody is paying the {person} to {verb-person} every {person-2} in the county."

esoterica-answer:
  about: An oracle's answer made of Esoterica; as many say yes as no
  kind: esoterica-shape
  rows:
    - {name: "Yes, and", wording: "Yes, and {a adjective} {person} will help you to {verb-thing} the {object}."}
    - {name: "Yes, because", wording: "Yes, because of the {person}’s {adjective} {idea}."}
    - {name: "Yes, since", wording: "Yes, ever since the {adjective} {event} at the {place}."}
    - {name: "Yes, but", wording: "Yes, but {a adjective} {person} means to {verb-person} you for it."}
    - {name: "Yes, if", wording: "Yes, if you first {verb-thing} the {adjective} {object}."}
    - {name: "Yes, until", wording: "Yes, until the {adjective} {person} {verb.plural}."}
    - {name: "No, and", wording: "No, and {a adjective} {event} will soon {verb-person} you."}
    - {name: "No, because", wording: "No, because the {person} has the {adjective} {object}."}
    - {name: "No, since", wording: "No, not since the {person}’s {adjective} {event}."}
    - {name: "No, but", wording: "No, but {a adjective} {person} at the {place} knows another way."}
    - {name: "No, unless", wording: "No, unless you can {verb-person} the {adjective} {person}."}
    - {name: "No, until", wording: "No, not until the {person}’s {adjective} {event} {verb-event.plural}."}
