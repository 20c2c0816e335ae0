// Unpacks the game, and joins the page's controls to it.

const kept = memory.section("solo");
let game;
let shown;

function show() {
  const progress = kept.get("progress");
  if (document.activeElement !== byId("notes")) byId("notes").value = kept.get("notes") ?? "";
  // Typing a note must not redraw the story.
  if (shown === (shown = JSON.stringify(progress ?? null))) return;
  game = replay(book, progress);
  notify("");
  document.body.classList.toggle("playing", Boolean(game));
  byId("start").hidden = Boolean(game);
  byId("story").hidden = byId("tabs").hidden = !game;
  if (!game) return;
  showStory(game);
  showPanels(game, book.rules.rogues[progress.rogue]);
  document.querySelector("[data-undo]").disabled = !progress.canUndo;
}

function showLatest() {
  if (!byId("story").checkVisibility()) openPanel("story");
  const latest = byId("told").lastElementChild;
  latest.focus({ preventScroll: true });
  if (latest.previousElementSibling) latest.scrollIntoView();
  else scrollTo(0, 0);
}

function record(move) {
  const progress = kept.get("progress");
  kept.set("progress", { ...progress, moves: [...progress.moves, move], canUndo: true });
}

function act(move) {
  if (!move) return;
  record(move);
  showLatest();
}

function begin(sheet, rogue) {
  const [seed] = crypto.getRandomValues(new Int32Array(1));
  kept.set("progress", { seed, rogue, moves: [{ sheet }] });
  openPanel("story");
  showLatest();
}

function undo() {
  const progress = kept.get("progress");
  kept.set("progress", { ...progress, moves: progress.moves.slice(0, -1), canUndo: false });
  showLatest();
}

const mayReplace = () => !game || game.waiting.kind === "end" || confirm(word("sure"));

function save() {
  const content = { game: document.body.dataset.memory, progress: kept.get("progress"), notes: kept.get("notes") };
  const href = URL.createObjectURL(new Blob([JSON.stringify(content)], { type: "application/json" }));
  make("a", { href, download: `${document.title} (saved game).json` }).click();
}

async function load(input) {
  const saved = await new Response(input.files[0]).json().catch(() => null);
  input.value = "";
  if (saved?.game !== document.body.dataset.memory || !replay(book, saved.progress)) return notify(word("not-ours"));
  if (!mayReplace()) return;
  kept.set("notes", String(saved.notes ?? ""));
  kept.set("progress", saved.progress);
  openPanel("story");
  showLatest();
  notify(word("loaded"));
}

function listen() {
  const numbersIn = (form) => Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, Number(value)]));
  // The second half of a double click would land on whatever has taken the first one's place.
  const onPress = (selector, act) => on("click", selector, (found, { detail }) => detail > 1 || act(found));
  on("submit", "form", (_, event) => event.preventDefault());
  on("submit", "#own-rogue", (form) => begin(numbersIn(form)));
  on("submit", ".rolling", (form) => act(rollFrom(game, form, true)));
  onPress("[data-rogue]", ({ dataset }) => begin(book.rules.rogues[dataset.rogue].values, Number(dataset.rogue)));
  onPress("[data-choice]", ({ dataset }) => act({ choice: game.open(game.waiting.choices)[dataset.choice].id }));
  onPress("[data-roll]", ({ form }) => act(rollFrom(game, form, false)));
  onPress("[data-aside]", ({ dataset }) => act({ aside: dataset.aside }));
  on("click", "[data-tab]", ({ dataset }) => {
    openPanel(dataset.tab);
    if (dataset.tab === "story") showLatest();
    else if (!byId("story").checkVisibility()) scrollTo(0, 0);
  });
  on("click", "[data-undo]", undo);
  on("click", "[data-save]", save);
  on("click", "[data-load]", () => byId("file").click());
  on("click", "[data-restart]", () => mayReplace() && kept.set("progress", undefined));
  on("click", "#notice", () => notify(""));
  on("change", "#file", load);
  on("change", "#sheet [name]", (input) => input.reportValidity() && record({ sheet: { [input.name]: Number(input.value) } }));
  on("change", "#own-dice", ({ checked }) => record({ asksForEveryRoll: checked }));
  on("input", "#notes", ({ value }) => kept.set("notes", value));
}

const packed = Uint8Array.from(atob(byId("packed").textContent), (letter) => letter.charCodeAt(0));
new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"))).json().then((unpacked) => {
  book = unpacked;
  addPanels();
  openPanel("story");
  listen();
  memory.watch(show);
  show();
});
