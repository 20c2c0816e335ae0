// Starts the page's tools, which are in scripts/. They read the adventure from the markup.

for (const part of all("main [id]")) part.tabIndex = -1;
// A wide table scrolls sideways, which a keyboard can do only from within it.
for (const frame of all(".tabular")) frame.tabIndex = 0;
addTicks();
addTrackers();
addDice();
addClearing();
addPlace();
memory.show();
document.body.classList.add("live");
// Last, since a reload opens the card again, and a card copies what the others have added.
addCards();
