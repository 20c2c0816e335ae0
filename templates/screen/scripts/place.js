// The reader's place, marked in the contents and on the map.

// How far below the top of the window the reader is taken to be looking, in pixels.
const READING_LINE = 120;
const boxOf = (part) => part.getBoundingClientRect();

// Scrolls a list of contents, and never the page, until its marked entry is well inside it.
function bringPlaceIntoView(list) {
  const entry = all(".contents [aria-current]", list).at(-1);
  if (!entry) return;
  const [inner, outer] = [boxOf(entry), boxOf(list)];
  const margin = outer.height / 5;
  list.scrollTop += Math.min(0, inner.top - outer.top - margin);
  list.scrollTop += Math.max(0, inner.bottom - outer.bottom + margin);
}

function addPlace() {
  const [sections, spaces] = [all("main > section"), all(".key :is(.space, .room)")];
  const hasBegun = (part) => boxOf(part).top < READING_LINE;
  let marked;

  function markPlace() {
    const crossing = sections.filter((part) => hasBegun(part) && boxOf(part).bottom > READING_LINE);
    const section = crossing.find((part) => part.matches(":target")) ?? crossing[0];
    const space = section?.querySelector(".map") && spaces.findLast(hasBegun);
    if (marked === (space || section)) return;
    marked = space || section;
    for (const link of all(".contents a, .map a[href]")) {
      link.ariaCurrent = [section, space].includes(targetOf(link)) ? "location" : null;
    }
    bringPlaceIntoView(document.querySelector(".sidebar"));
  }

  addEventListener("scroll", markPlace, { passive: true });
  addEventListener("hashchange", markPlace);
}
