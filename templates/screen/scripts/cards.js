// Cards: a copy of a person, map or table, over the page.
//
// Each card is an entry in the browser's history, so Back returns to the card before it, and from
// the first card to the page. An entry's state is the card's id, name, depth and scrolling.

const dialog = document.querySelector("dialog");
// Browsers keep about 50 entries, and closing must be able to step back over all of ours.
const MOST_CARDS = 20;
const openCard = () => history.state?.card;
const opensCard = (link) =>
  link.matches("[data-peek]") ||
  (targetOf(link)?.matches(".person, .other") && !link.matches("[data-go], .contents a"));

// A step through history takes a moment. While one is under way, this holds what is to follow it.
let afterStep = null;
// Whether this click, or the one that it doubles, has opened, changed or closed a card.
let hasTurned = false;

function showCard() {
  const card = openCard();
  const target = card && document.getElementById(card.id);
  if (!target) return dialog.close();
  const copy = target.cloneNode(true);
  for (const part of [copy, ...all("[id]", copy)]) part.removeAttribute("id");
  copy.removeAttribute("aria-labelledby");
  dialog.ariaLabel = card.name;
  dialog.querySelector(".shown").replaceChildren(copy);
  dialog.querySelector("[data-go]").setAttribute("href", `#${card.id}`);
  dialog.querySelector("[data-back]").hidden = card.depth < 2;
  memory.show();
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("[data-close]").focus();
  dialog.scrollTop = card.scroll;
  if (copy.matches(".contents")) bringPlaceIntoView(dialog);
}

function turnTo(link) {
  if (afterStep) return afterStep.push(() => turnTo(link));
  const [id, under] = [idOf(link), openCard()];
  if (under?.id === id) return;
  if (under) history.replaceState({ card: { ...under, scroll: dialog.scrollTop } }, "");
  const name = wordsOf(targetOf(link).querySelector("h2, h3") ?? link);
  const depth = Math.min((under?.depth ?? 0) + 1, MOST_CARDS);
  const state = { card: { id, name, depth, scroll: 0 } };
  if (depth === under?.depth) history.replaceState(state, "");
  else history.pushState(state, "");
  showCard();
}

function stepBack(steps) {
  if (afterStep || !openCard()) return;
  afterStep = [];
  history.go(-steps);
}

function closeCards() {
  stepBack(openCard()?.depth);
  dialog.close();
}

function follow(link, event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (opensCard(link)) {
    event.preventDefault();
    hasTurned = true;
    turnTo(link);
  } else if (dialog.open || afterStep) {
    event.preventDefault();
    hasTurned = true;
    closeCards();
    // The browser restores the old place just after the step, and the jump must come later.
    afterStep.push(() => setTimeout(() => location.assign(`#${idOf(link)}`)));
  }
}

// The second half of a double click would land on whatever the first half put under the pointer.
function ignoreDoubling(event) {
  if (event.detail < 2) {
    hasTurned = false;
  } else if (hasTurned) {
    event.preventDefault();
    event.stopPropagation();
  }
}

function addCards() {
  for (const link of all("a[href]").filter(opensCard)) link.ariaHasPopup = "dialog";
  for (const type of ["mousedown", "click"]) addEventListener(type, ignoreDoubling, true);
  on("click", "a[href]", follow);
  on("click", "dialog", (_, { target }) => {
    if (target.matches("[data-back]")) stepBack(1);
    else if (target.matches("dialog, [data-close]")) closeCards();
    else return;
    hasTurned = true;
  });
  dialog.addEventListener("cancel", closeCards);
  // A browser may close the dialog without asking.
  dialog.addEventListener("close", () => dialog.open || closeCards());
  addEventListener("popstate", () => {
    const waiting = afterStep ?? [];
    afterStep = null;
    showCard();
    for (const act of waiting) act();
  });
  showCard();
}
