// Tables to roll. Each remembers its last face, under the id of the part that holds it.

const rolls = memory.section("rolls");
const rowsAt = (frame, face) =>
  all("tbody tr", frame).filter(({ dataset }) => dataset.low <= face && face <= dataset.high);

function showRolls() {
  for (const frame of all(".rollable")) {
    const face = rolls.get(frame.dataset.table);
    const drawn = rowsAt(frame, face);
    for (const row of all("tbody tr", frame)) row.ariaCurrent = drawn.includes(row) ? "true" : null;
    frame.querySelector(".result").textContent = drawn.length ? `Rolled ${face}` : "";
    if (!drawn.length) frame.querySelector("output").replaceChildren();
  }
}

function roll(frame) {
  const sides = Number(frame.querySelector("table").dataset.sides);
  const faces = Array.from({ length: sides }, (_, n) => n + 1).filter((n) => rowsAt(frame, n).length);
  if (!faces.length) return;
  const face = faces[Math.floor(Math.random() * faces.length)];
  const drawn = rowsAt(frame, face);
  const said = drawn.map((row) => wordsOf(row.cells[1])).join(" ");
  // New nodes, so that the same face twice running is seen and heard twice.
  frame.querySelector(".result").replaceWith(make("span", { class: "result" }));
  frame.querySelector("output").replaceChildren(`Rolled ${face}: ${said}`);
  rolls.set(frame.dataset.table, face);
  drawn[0].scrollIntoView({ block: "nearest" });
}

function addDice() {
  for (const table of all("table.roll")) {
    const [die, subject] = table.rows[0].cells;
    const name = `Roll ${wordsOf(die)}: ${wordsOf(subject)}`;
    const verb = make("span", { class: "verb" }, "Roll ");
    die.replaceChildren(make("button", { type: "button", "aria-label": name }, verb, wordsOf(die)));
    const holder = table.closest("[id]");
    const key = `${holder.id}/${all("table.roll", holder).indexOf(table)}`;
    const frame = make("div", { class: "rollable", "data-table": key });
    table.replaceWith(frame);
    const spoken = make("output", { class: "spoken", "aria-live": "polite" });
    frame.append(table, make("span", { class: "result" }), spoken);
  }
  on("click", ".rollable", (frame, { target }) => {
    if (target.closest("a")) return;
    if (target.closest("button") || getSelection().isCollapsed) roll(frame);
  });
  // A quick second click is another roll, and selects no word.
  on("mousedown", ".rollable", (_, event) => event.detail > 1 && event.preventDefault());
  memory.watch(showRolls);
}
