// The journal, the map and the sheet.

function showJournal({ journal }) {
  const entries = [...journal].reverse().flatMap(([heading, lines]) => [
    make("h3", {}, heading),
    ...[...lines].map(([text, style]) => make("p", { class: ["clue", "noted"].includes(style) ? "clue" : "" }, marked(text))),
  ]);
  byId("entries").replaceChildren(...(entries.length ? entries : [make("p", {}, word("no-journal"))]));
}

const isKnown = (game, room) => game.rooms.has(room) || (game.hasPlan && book.map?.sketched.includes(room));

function showMap(game) {
  const listed = [...game.rooms].map(([id, name]) => make("li", {}, name, id === game.room ? make("b", {}, ` ${word("here")}`) : ""));
  byId("visited").replaceChildren(...listed);
  const known = Object.keys(book.map?.rooms ?? {}).filter((id) => isKnown(game, id));
  byId("plan").replaceChildren(known.length ? planOf(game, known) : make("p", {}, word("no-map")));
}

// The whole drawing, seen through the outlines of the rooms that are known.
function planOf(game, known) {
  const MARGIN = 350;
  const NARROWEST = 2600;
  const outlines = (id) => book.map.rooms[id] ?? [];
  const shapes = (id, kind = "") => outlines(id).map((corners) => `<polygon class="${kind}" points="${corners}"/>`).join("");
  const corners = known.flatMap(outlines).flat();
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const lengths = corners.map((corner) => corner[axis]);
    const [least, most] = [Math.min(...lengths), Math.max(...lengths)];
    const span = Math.max(most - least + 2 * MARGIN, axis ? 0 : NARROWEST);
    return [(least + most - span) / 2, span];
  });
  const drawing = book.map.drawing.replace(/^<svg[^>]*>|<\/svg>$/g, "");
  const plan = marked(
    `<svg role="img" viewBox="${left} ${top} ${width} ${height}"><mask id="seen">${known.map((id) => shapes(id)).join("")}</mask>` +
      `<g mask="url(#seen)">${drawing}</g>${shapes(game.room, "here")}</svg>`,
  ).firstChild;
  plan.setAttribute("aria-label", word("map"));
  // The numbers of rooms that lie under the mask could still be searched for.
  for (const label of all("text", plan)) {
    const at = ["x", "y"].map((axis) => Number(label.getAttribute(axis)));
    if (!known.flatMap(outlines).some((outline) => isNear(outline, at))) label.remove();
  }
  return plan;
}

function isNear(outline, point) {
  const SLACK = 100;
  return point.every((length, axis) => {
    const lengths = outline.map((corner) => corner[axis]);
    return Math.min(...lengths) - SLACK <= length && length <= Math.max(...lengths) + SLACK;
  });
}

function addFields(holder) {
  const groups = new Map();
  for (const { name, label, group, most, options } of book.rules.sheet) {
    if (!groups.has(group)) groups.set(group, make("fieldset", {}, make("legend", {}, group)));
    const input = options.length
      ? make("select", { name }, ...options.map(([value, words]) => make("option", { value }, words)))
      : make("input", { name, type: "number", min: 0, max: most, required: "" });
    groups.get(group).append(make("label", {}, marked(label), input));
  }
  holder.replaceChildren(...groups.values());
}

function fillFields(holder, valueOf) {
  for (const input of all("[name]", holder)) input.value = valueOf(input.name) ?? 0;
}

const rogueCard = ({ name, about }) => [make("h3", {}, name), make("p", {}, marked(about))];

function showPanels(game, rogue) {
  showJournal(game);
  showMap(game);
  fillFields(byId("sheet"), game.value);
  const held = book.holdings.filter(({ flag }) => game.value(flag)).map(({ text }) => make("li", {}, marked(text)));
  byId("held").replaceChildren(...(held.length ? held : [make("li", {}, word("nothing-held"))]));
  byId("about").replaceChildren(...(rogue ? rogueCard({ ...rogue, name: word("as-rolled", rogue.name) }) : []));
  byId("own-dice").checked = game.asksForEveryRoll;
  for (const aside of all("[data-aside]")) aside.disabled = game.waiting.kind !== "ask";
}

function addPanels() {
  const { rogues, asides } = book.rules;
  const card = (rogue, index) =>
    make("article", {}, ...rogueCard(rogue), button({ "data-rogue": index }, word("play-as", rogue.name.split(" ")[0])));
  byId("rogues").append(...rogues.map(card));
  for (const holder of all(".fields")) addFields(holder);
  fillFields(byId("own-rogue"), (name) => rogues[0].values[name]);
  asides.forEach(({ id, label, group }, index) => {
    if (group && group !== asides[index - 1]?.group) byId("asides").append(make("h3", {}, group));
    byId("asides").append(button({ "data-aside": id }, marked(label)));
  });
}

function openPanel(name) {
  document.body.dataset.panel = name;
  for (const tab of all("[data-tab]")) tab.ariaPressed = String(tab.dataset.tab === name);
}
