# Sentences for Esoterica words. These slots are filled from quick/esoterica.yaml:
#
#   {news} {errand} {heading}     for the noun: a whole sentence, what to do about it, and a title
#   {someone} {subtitle}          for the adjective: a person, and a title
#   {deed}                        for the verb: something to do
#
# A wording may also ask for a bare word, rolled among those that fit:
#
#   {adjective} {adjective-2}                               an adjective
#   {person} {person-2} {place} {object} {event} {idea}     a noun with that tag
#   {verb} {verb-person} {verb-thing}                       a verb with no object, or with that one
#   {verb-event}                                            a verb for what an event does: ensue

esoterica-title:
  about: A title made of Esoterica
  kind: esoterica-shape
  rows:
    - {name: Double, wording: "{heading}; or, {subtitle}"}
    - {name: Reversed, wording: "{subtitle}; or, {heading}"}

esoterica-hook:
  about: An adventure's hook made of Esoterica
  kind: esoterica-shape
  rows:
    - {name: Commission, wording: "{news} {Someone} will pay you {2d6 + 10} coins to {errand}."}
    - {name: Letter, wording: "{news} You get a letter from {someone}, begging you to {errand}."}
    - {name: Debt, wording: "{news} {Someone} once did you a kindness, and now asks you to {errand}."}
    - {name: Blackmail, wording: "{news} {Someone} knows what you did last winter, and will keep quiet if you {errand}."}
    - {name: Second, wording: "{news} {Someone} offers you {2d6 + 15} coins to {errand}. The last person who was hired has not come back."}
    - {name: Warned, wording: "{news} You are offered {2d6 + 10} coins to {errand}. An hour later, {someone} offers you twice as much to leave town."}
    - {name: Trial, wording: "{news} {Someone} will pay {2d6 + 20} coins if you {errand}. To get started, you will have to {deed}."}

esoterica-rumor:
  about: A rumor made of Esoterica
  kind: esoterica-shape
  rows:
    - {name: Source, wording: "{news} For the price of a drink, you can hear the rest from {someone}."}
    - {name: Blamed, wording: "{news} People blame {someone}, though they have no proof."}
    - {name: Foretold, wording: "{news} They say that {someone} was talking about it a week before anyone else knew."}
    - {name: Hushed, wording: "{news} They say that {someone} is paying people not to talk about it."}
    - {name: Fled, wording: "{news} On hearing of it, {someone} turned pale and began to pack."}
    - {name: Asking, wording: "{news} {Someone} has been asking a great many questions about it."}
    - {name: Before, wording: "{news} According to {someone}, the same thing happened forty years ago and ended badly."}
    - {name: Profit, wording: "{news} They say that {someone} stands to make a fortune from it."}

esoterica-answer:
  about: An oracle's answer made of Esoterica; as many say yes as no
  kind: esoterica-shape
  rows:
    - {name: "Yes, and", wording: "Yes, and {someone} offers to help you."}
    - {name: "Yes, because", wording: "Yes, and you now owe a favor for it to {someone}."}
    - {name: "Yes, but", wording: "Yes, but {someone} knows it too, and means to make use of it."}
    - {name: "Yes, if", wording: "Yes, if you first {deed}."}
    - {name: "Yes, at a price", wording: "Yes, but it will do you no good until you {deed}."}
    - {name: "Yes, meanwhile", wording: "Yes, but something else now needs your attention. {news}"}
    - {name: "No, and", wording: "No, and from now on you are followed by {someone}."}
    - {name: "No, because", wording: "No, because {someone} has interfered."}
    - {name: "No, but", wording: "No, but {someone} knows another way, and will show you if you {deed}."}
    - {name: "No, unless", wording: "No, unless you {deed}."}
    - {name: "No, so", wording: "No. To get any further, you will have to {deed}."}
    - {name: "No, meanwhile", wording: "No, and there is fresh trouble besides. {news}"}
