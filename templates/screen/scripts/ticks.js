// Boxes to tick. A box stands for one key or, in the clue index, for all that one holder has.

const ticks = memory.section("ticks");
const keysOf = (box) => box.dataset.keys.split(" ");
const pairOf = (holder, { dataset }) => `${holder}/${dataset.clue.replaceAll(" ", "_")}`;

function tickBox(keys, name) {
  return make("input", { type: "checkbox", "data-keys": keys.join(" "), "aria-label": name });
}

function addTickBox(caption, key, name) {
  const label = make("label", {}, tickBox([key], name));
  caption.replaceWith(label);
  label.append(caption);
}

function showTicks() {
  for (const box of all("[data-keys]")) box.checked = keysOf(box).some(ticks.get);
  for (const trail of all(".trail")) {
    const [found, held] = ["input:checked", "input"].map((boxes) => all(boxes, trail).length);
    trail.querySelector(".tally").textContent = `${found} of ${held} found`;
  }
}

function addTicks() {
  const held = new Map();
  for (const clue of all("[data-clue]:not(.trail)")) {
    const holder = clue.closest("article, section");
    const pair = pairOf(holder.id, clue);
    const keys = held.get(pair) ?? [];
    held.set(pair, [...keys, `${pair}/${keys.length}`]);
    const caption = clue.querySelector(".tag") ?? clue.querySelector("b");
    const name = `${wordsOf(caption)}, ${wordsOf(holder.querySelector("h2, h3"))}`;
    addTickBox(caption, held.get(pair).at(-1), name);
  }
  for (const trail of all(".trail")) {
    for (const link of all("li > a[href]", trail)) {
      const keys = held.get(pairOf(idOf(link), trail));
      if (keys) link.before(tickBox(keys, `Found: ${trail.dataset.clue}, ${wordsOf(link)}`));
    }
    trail.querySelector("p").append(" ", make("span", { class: "tally" }));
  }
  all(".clock .time").forEach((time, step) => addTickBox(time, `_clock/${step}`, wordsOf(time)));
  on("change", "[data-keys]", (box) => {
    const value = box.checked || undefined;
    for (const key of keysOf(box)) ticks.set(key, value);
  });
  memory.watch(showTicks);
}
