"use strict";
// The tools of the page. They read the adventure from the markup, and write only text into it.
(() => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const wordsOf = (node) => node.textContent.replace(/\s+/g, " ").trim();
  const targetOf = (link) => document.getElementById(link.getAttribute("href").slice(1));

  function make(tag, attributes, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
  }

  // Ticks. A box stands for one key or, in the clue index, for all that one holder has.

  const memory = document.body.dataset.memory;
  const keysOf = (box) => box.dataset.keys.split(" ");
  let ticked = recall();
  let cleared = new Set();

  function recall() {
    try {
      return new Set(JSON.parse(localStorage.getItem(memory)));
    } catch {
      return new Set();
    }
  }

  function remember() {
    try {
      localStorage.setItem(memory, JSON.stringify([...ticked]));
    } catch {
      // Without storage, ticks last as long as the page is open.
    }
    showTicks();
  }

  function showTicks() {
    for (const box of all("[data-keys]")) box.checked = keysOf(box).some((key) => ticked.has(key));
    for (const trail of all(".trail")) {
      const [found, held] = ["input:checked", "input"].map((boxes) => all(boxes, trail).length);
      trail.querySelector(".tally").textContent = `${found} of ${held} found`;
    }
    if (ticked.size) cleared = new Set();
    for (const button of all("[data-reset]")) {
      button.textContent = cleared.size ? "Put the ticks back" : "Clear all ticks";
    }
  }

  function tickBox(keys, name) {
    return make("input", { type: "checkbox", "data-keys": keys.join(" "), "aria-label": name });
  }

  function addTickBox(caption, key, name) {
    const label = make("label", {}, tickBox([key], name));
    caption.replaceWith(label);
    label.append(caption);
  }

  function addTicks() {
    const held = new Map();
    for (const clue of all("article [data-clue]")) {
      const holder = clue.closest("article");
      const pair = `${holder.id}/${clue.dataset.clue}`;
      const keys = held.get(pair) ?? [];
      held.set(pair, [...keys, `${pair}/${keys.length}`]);
      const caption = clue.querySelector(".tag") ?? clue.querySelector("b");
      const name = `${wordsOf(caption)}, ${wordsOf(holder.querySelector("h3"))}`;
      addTickBox(caption, held.get(pair).at(-1), name);
    }
    for (const trail of all(".trail")) {
      for (const link of all("li > a", trail)) {
        const keys = held.get(`${targetOf(link).id}/${trail.dataset.clue}`);
        link.before(tickBox(keys, `Found: ${trail.dataset.clue}, ${wordsOf(link)}`));
      }
      trail.querySelector("p").append(" ", make("span", { class: "tally" }));
    }
    all(".clock .time").forEach((time, step) => addTickBox(time, `_clock/${step}`, wordsOf(time)));
    document.getElementById("_clues").append(make("button", { type: "button", "data-reset": "" }));
    showTicks();
  }

  document.addEventListener("change", ({ target }) => {
    for (const key of keysOf(target)) ticked[target.checked ? "add" : "delete"](key);
    remember();
  });

  addEventListener("storage", () => {
    ticked = recall();
    showTicks();
  });

  // Dice.

  function addDice() {
    for (const table of all("table.roll")) {
      const [die, subject] = table.rows[0].cells;
      const name = `Roll ${wordsOf(die)}: ${wordsOf(subject)}`;
      const verb = make("span", { class: "verb" }, "Roll ");
      die.replaceChildren(make("button", { type: "button", "aria-label": name }, verb, wordsOf(die)));
      const frame = make("div", { class: "rollable" });
      table.replaceWith(frame);
      frame.append(table, make("output", { "aria-live": "polite" }));
    }
  }

  function roll(frame) {
    const rows = all("tbody tr", frame);
    const rowsAt = (face) => rows.filter(({ dataset }) => dataset.low <= face && face <= dataset.high);
    const sides = Number(frame.querySelector("table").dataset.sides);
    const faces = Array.from({ length: sides }, (_, n) => n + 1).filter((n) => rowsAt(n).length);
    if (!faces.length) return;
    const face = faces[Math.floor(Math.random() * faces.length)];
    const drawn = rowsAt(face);
    for (const row of rows) row.ariaCurrent = drawn.includes(row) ? "true" : null;
    const said = drawn.map((row) => wordsOf(row.cells[1])).join(" ");
    // New nodes, so that the same face twice running is seen and heard twice.
    const result = make("span", { class: "result" }, `Rolled ${face}`);
    frame.querySelector("output").replaceChildren(result, make("span", { class: "spoken" }, `: ${said}`));
    drawn[0].scrollIntoView({ block: "nearest" });
  }

  // A quick second click is another roll, and selects no word.
  document.addEventListener("mousedown", (event) => {
    if (event.detail > 1 && event.target.closest(".rollable")) event.preventDefault();
  });

  // Peeking: a copy of a card, map or table, over the page.

  const dialog = document.querySelector("dialog");
  const peeks = (link) => link.matches("[data-peek]") || (
    targetOf(link)?.matches(".person") && !link.matches("[data-go], .contents a"));

  function peek(link) {
    const target = targetOf(link);
    const copy = target.cloneNode(true);
    for (const part of [copy, ...all("[id]", copy)]) part.removeAttribute("id");
    copy.removeAttribute("aria-labelledby");
    dialog.ariaLabel = wordsOf(target.querySelector("h2, h3") ?? link);
    dialog.querySelector(".shown").replaceChildren(copy);
    dialog.querySelector("[data-go]").setAttribute("href", link.getAttribute("href"));
    if (!dialog.open) dialog.showModal();
    dialog.querySelector("[data-close]").focus();
    dialog.scrollTop = 0;
  }

  document.addEventListener("click", (event) => {
    const { target } = event;
    const link = target.closest("a");
    if (link) {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      if (!peeks(link)) return dialog.close();
      event.preventDefault();
      peek(link);
    } else if (target === dialog || target.closest("[data-close]")) {
      dialog.close();
    } else if (target.closest("[data-reset]")) {
      [ticked, cleared] = [cleared, ticked];
      remember();
    } else if (target.closest(".rollable") && (target.closest("button") || getSelection().isCollapsed)) {
      roll(target.closest(".rollable"));
    }
  });

  // The reader's place, marked in the contents and on the map.

  const sections = all("main > section");
  const spaces = all(".space");

  function markPlace() {
    const boxOf = (part) => part.getBoundingClientRect();
    const line = 120;
    const crossing = sections.filter((part) => boxOf(part).top < line && boxOf(part).bottom > line);
    const section = crossing.find((part) => part.matches(":target")) ?? crossing[0];
    const space = section?.id === "_site" && spaces.findLast((part) => boxOf(part).top < line);
    for (const link of all(".contents a, .map a")) {
      link.ariaCurrent = [section, space].includes(targetOf(link)) ? "location" : null;
    }
  }

  addTicks();
  addDice();
  for (const part of all("main [id]")) part.tabIndex = -1;
  for (const link of all("a").filter(peeks)) link.ariaHasPopup = "dialog";
  addEventListener("scroll", markPlace, { passive: true });
  addEventListener("hashchange", markPlace);
  document.body.classList.add("live");
})();
