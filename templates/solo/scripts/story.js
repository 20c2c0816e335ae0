// Shows the story so far, and what the game is waiting for.

let book;
const byId = (id) => document.getElementById(id);
const word = (key, ...blanks) => book.words[key].replace(/\{(\d)\}/g, (_, n) => blanks[n]);
const button = (attributes, ...words) => make("button", { type: "button", ...attributes }, ...words);
const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);
const fieldOf = (name) => book.rules.sheet.find((field) => field.name === name);

// The game's texts were escaped when they were packed. Nothing that the player types comes here.
function marked(html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  return holder.content;
}

// Such as "Stealth +3, Fear −1, with advantage from your disguise".
function termsOf({ parts, edges, reasons }) {
  const source = (name) => reasons[name] ?? fieldOf(name)?.label ?? word(`from-${name}`);
  const amounts = parts.map(([name, amount]) => `${source(name)} ${signed(amount)}`);
  const helps = edges.map(([name, amount]) => word("with", word(amount > 0 ? "advantage" : "disadvantage"), source(name)));
  return [...amounts, ...helps].join(", ");
}

// Such as "4, 4, 5, dropped the lowest (4), added 3 for Luck".
function facesOf({ rolled, count, edge }) {
  const [own, lucky] = [rolled.slice(0, count), rolled.slice(count)];
  const dropped = edge > 0 ? word("dropped-lowest", Math.min(...own)) : word("dropped-highest", Math.max(...own));
  return [...own, ...(edge ? [dropped] : []), ...lucky.map((face) => word("lucky", face))].join(", ");
}

function lineOf(line) {
  const { style, text } = line;
  switch (style) {
    case "title":
      return make("h2", {}, line.title);
    case "heading":
      return make("h3", {}, marked(text));
    case "map":
      return make("p", { class: "rule" }, word("sketch"));
    case "die":
      return make("p", { class: "rule" }, `(${word("rolled-die", line.size, line.face)})`);
    case "test": {
      const rolled = word("rolled", termsOf(line), facesOf(line), line.total);
      return make("p", { class: "roll" }, `${rolled} `, make("b", {}, `${line.band}.`));
    }
    case "clue":
      return make("p", { class: style }, make("b", {}, word("clue")), " ", marked(text));
    default:
      return make("p", { class: style }, marked(text));
  }
}

function turnOf(lines) {
  const turn = make("div", { class: "turn", tabindex: -1 });
  for (const line of lines.map(lineOf)) {
    const last = turn.lastElementChild;
    if (line.className === "rule" && last?.className === "rule") last.append(" ", ...line.childNodes);
    else turn.append(line);
  }
  return turn;
}

// The screen holds all that has happened since the Rogue came to this place.
function showStory(game) {
  const isTitle = ({ style }) => style === "title";
  const first = Math.max(0, game.turns.findLastIndex((lines) => lines.some(isTitle)));
  byId("told").replaceChildren(...game.turns.slice(first).map(turnOf));
  byId("status").replaceChildren(...statusOf(game));
  const prompts = { ask: choicesOf, test: testOf, die: dieOf, end: endOf };
  byId("prompt").replaceChildren(...prompts[game.waiting.kind](game, game.waiting));
}

function statusOf(game) {
  const item = (label, value) => make("li", {}, make("span", {}, marked(label)), " ", make("b", {}, value));
  const tracks = book.tracks.filter(({ shown }) => shown.every(game.holds));
  const isHindering = (name) => book.rules.testing.less.includes(name) && game.value(name);
  const vitals = book.rules.sheet.filter(({ name, is_vital }) => is_vital || isHindering(name));
  return [
    ...tracks.map(({ name, label }) => item(label, game.shown(name))),
    ...vitals.map(({ name, label, options }) => item(label, new Map(options).get(game.value(name)) ?? game.value(name))),
  ];
}

function choicesOf(game, { choices }) {
  const groups = new Map([["", []]]);
  for (const choice of game.open(choices)) {
    groups.set(choice.group, [...(groups.get(choice.group) ?? []), choice]);
  }
  // By its place in the list, as an id might tell something.
  const place = (choice) => ({ "data-choice": game.open(choices).indexOf(choice) });
  const item = (choice) => make("li", {}, button(place(choice), marked(choice.label), destination(game, choice)));
  return [...groups].flatMap(([group, among]) => [
    ...(group ? [make("h3", {}, group)] : []),
    ...(among.length ? [make("ul", { class: "choices" }, ...among.map(item))] : []),
  ]);
}

// The name of the room that a choice leads to, if the Rogue knows it and the label lacks it.
function destination(game, { label, then }) {
  const steps = then.flatMap((step) => (step.kind === "if" ? step.then : [step]));
  const to = steps.findLast(({ kind }) => kind === "go")?.to;
  if (!to || to === game.room || !isKnown(game, to)) return "";
  const name = book.passages[to]?.title.replace(/ \(\d+\)$/, "") ?? "";
  return label.toLowerCase().includes(name.toLowerCase()) ? "" : make("i", {}, ` (${name})`);
}

const asked = (label, input) => make("label", { class: "asked" }, label, input);
const ownFaces = () => [
  asked(word("faces"), make("input", { name: "faces", inputmode: "numeric", autocomplete: "off" })),
  make("button", {}, word("use-faces")),
];

function testOf(game, test) {
  const box = ({ id, label }) => make("label", {}, make("input", { type: "checkbox", name: "boost", value: id }), marked(label));
  const boosts = game.open(book.rules.testing.boosts).map(box);
  const edges = [[0, "no-edge"], [1, "advantage"], [-1, "disadvantage"]];
  const edge = make("select", { name: "edge" }, ...edges.map(([value, key]) => make("option", { value }, word(key))));
  const own = make("details", {}, make("summary", {}, word("more")), asked(word("edge"), edge), ...ownFaces());
  own.open = game.asksForEveryRoll;
  const terms = game.terms(test);
  const parts = [
    make("h3", {}, word("test", termsOf(terms))),
    ...(terms.edges.length ? [make("p", {}, word(["keep-worst", "edges-cancel", "keep-best"][terms.edge + 1]))] : []),
    ...(boosts.length ? [make("fieldset", {}, make("legend", {}, word("luck")), ...boosts)] : []),
    button({ "data-roll": "" }, word("roll")),
    own,
  ];
  return [make("form", { class: "rolling" }, ...parts)];
}

function dieOf(game, { sides, of }) {
  const heading = make("h3", {}, word("roll-die", sides || game.value(of)));
  return [make("form", { class: "rolling" }, heading, ...ownFaces(), button({ "data-roll": "" }, word("roll")))];
}

function endOf(game) {
  const missed = book.clues.filter(([holder, text]) => !game.journal.get(holder)?.has(text));
  const told = missed.map(([holder, text]) => make("p", { class: "clue" }, make("b", {}, `${holder}:`), " ", marked(text)));
  const heading = book.clues.length ? [make("h3", {}, word(missed.length ? "missed" : "none-missed"))] : [];
  return [...heading, ...told, button({ "data-restart": "" }, word("again"))];
}

// The move that a form of dice stands for. Its own faces are checked here, so as to say what is wrong.
function rollFrom(game, form, withOwnFaces) {
  const typed = new FormData(form);
  const roll = { boosts: typed.getAll("boost"), edge: Number(typed.get("edge")) };
  if (!withOwnFaces) return { roll };
  const step = game.waiting;
  const isTest = step.kind === "test";
  const count = isTest ? game.terms(step, roll.edge).count + roll.boosts.length : 1;
  const sides = isTest ? book.rules.testing.sides : step.sides || game.value(step.of);
  // A phone's number pad has no space, so "35" is two small dice.
  const faces = (typed.get("faces").match(sides < 10 ? /\d/g : /\d+/g) ?? []).map(Number);
  if (faces.length === count && faces.every((face) => face >= 1 && face <= sides)) return { roll: { ...roll, faces } };
  notify(word("bad-faces", count, sides));
}

function notify(words) {
  byId("notice").textContent = words;
}
