// Follows a game's steps, which generator/solo/model.py describes. It knows no rule and no form.
//
// A game in progress is a seed and the player's moves, and is played afresh from those. So what is
// saved holds no secret, and undoing a roll can't change it.

class Game {
  values = new Map();
  // What has been shown, in a list for each move.
  turns = [[]];
  journal = new Map();
  rooms = new Map();
  room = "";
  hasPlan = false;
  asksForEveryRoll = false;
  #taken = new Set();
  #ahead = [];
  #chance;

  constructor(book, seed) {
    this.book = book;
    this.#chance = seed;
  }

  value = (name) => this.values.get(name) ?? 0;

  holds = ({ name, least, most, among }) => {
    const value = this.value(name);
    return least <= value && value <= most && (!among.length || among.includes(value));
  };

  open = (choices) => choices.filter(({ id, when }) => !this.#taken.has(id) && when.every(this.holds));

  // The step that waits for the player.
  get waiting() {
    return this.#ahead.at(-1);
  }

  // A value as the player sees it, which on a track is the name of its box.
  shown = (name) => {
    const boxes = this.book.tracks.find((track) => track.name === name)?.steps;
    return boxes ? (boxes[this.value(name)] ?? boxes.at(-1)) : this.value(name);
  };

  // What a test would be rolled with. `parts` make up its modifier and `edges` its edge, by source.
  terms(test, ownEdge = 0) {
    const { dice, less, hindrance } = this.book.rules.testing;
    const skill = test.skills.reduce((best, each) => (this.value(each) > this.value(best) ? each : best));
    const counting = (sources) => sources.filter(([, amount]) => amount);
    const sum = (sources) => sources.reduce((total, [, amount]) => total + amount, 0);
    const parts = [[skill, this.value(skill)], ...counting([["modifier", test.modifier], ...less.map((name) => [name, -this.value(name)])])];
    const edges = counting([["edge", test.edge], ["own", ownEdge], ["helped", Number(test.helped.some(this.holds))], ["setback", -this.value(hindrance)]]);
    const edge = Math.sign(sum(edges));
    return { parts, edges, reasons: test.reasons, modifier: sum(parts), edge, count: dice + Math.abs(edge) };
  }

  // Whether the move could be made.
  make(move) {
    const step = this.waiting;
    const isAt = (kind) => step?.kind === kind;
    if (move.sheet) return this.#fillSheet(move.sheet);
    if ("asksForEveryRoll" in move) {
      this.asksForEveryRoll = Boolean(move.asksForEveryRoll);
      return true;
    }
    const choice = isAt("ask") && this.open(step.choices).find(({ id }) => id === move.choice);
    const aside = isAt("ask") && this.book.rules.asides.find(({ id }) => id === move.aside);
    if (choice || aside) {
      this.turns.push([{ style: "chosen", text: (choice || aside).label }]);
      if (choice?.once) this.#taken.add(choice.id);
      if (choice && (choice.leaves || !step.repeats)) this.#ahead.pop();
      this.#run((choice || aside).then);
    } else if (move.roll && (isAt("test") || isAt("die"))) {
      const then = isAt("test") ? this.#test(step, move.roll) : this.#die(step, move.roll.faces);
      if (!then) return false;
      this.#ahead.pop();
      this.#run(then);
    } else {
      return false;
    }
    return true;
  }

  #fillSheet(sheet) {
    for (const { name, most, options } of this.book.rules.sheet) {
      const value = sheet[name];
      const fits = options.length ? options.some(([each]) => each === value) : value >= 0 && value <= most;
      if (Number.isInteger(value) && fits) this.values.set(name, value);
    }
    if (!this.waiting) this.#run([{ kind: "go", to: this.book.start }]);
    return true;
  }

  #run(steps) {
    this.#ahead.push(...steps.toReversed());
    while (this.waiting && !this.#waits(this.waiting)) {
      const then = this.#follow(this.#ahead.pop());
      this.#ahead.push(...(then ?? []).toReversed());
    }
  }

  #waits({ kind, choices }) {
    if (kind === "ask") return this.open(choices).length > 0;
    return kind === "test" || kind === "end" || (kind === "die" && this.asksForEveryRoll);
  }

  #follow(step) {
    switch (step.kind) {
      case "say":
        if (step.style === "map") this.hasPlan = true;
        if (step.note) this.#note(step);
        if (step.style === "noted") return;
        return this.#show({ ...step, text: this.#filled(step) });
      case "change":
        return this.#change(step);
      case "do":
        return step.then;
      case "if":
        return step.when.every(this.holds) ? step.then : step.otherwise;
      case "go":
        this.#ahead = [];
        return this.#enter(step.to);
      case "visit":
        return this.#enter(step.to);
      case "die":
        return this.#die(step);
    }
  }

  // The text is markup, and a track's boxes are plain words.
  #filled({ text, values }) {
    const escaped = (name) => String(this.shown(name)).replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`);
    return text.replace(/\{(\d)\}/g, (blank, n) => (values[n] ? escaped(values[n]) : blank));
  }

  #show(line) {
    this.turns.at(-1).push(line);
  }

  #note({ note, text, style }) {
    const lines = this.journal.get(note) ?? new Map();
    if (lines.has(text)) return;
    // The heading that was last written under comes last.
    this.journal.delete(note);
    this.journal.set(note, lines.set(text, style));
  }

  #change({ name, amount, how, of, cap }) {
    const value = Math.max(0, amount * (of ? this.value(of) : 1) + (how === "add" ? this.value(name) : 0));
    this.values.set(name, cap ? Math.min(value, this.value(cap)) : value);
  }

  #enter(id) {
    const { title, room, steps } = this.book.passages[id] ?? this.book.rules.passages[id];
    if (title) {
      this.#show({ style: "title", title });
      this.room = room;
    }
    if (room) this.rooms.set(room, title);
    return steps;
  }

  #test(test, { faces, boosts = [], edge: ownEdge = 0 }) {
    const { dice, sides, bands, hindrance, boosts: every } = this.book.rules.testing;
    const terms = this.terms(test, Math.sign(ownEdge) || 0);
    const { modifier, edge, count } = terms;
    const burned = this.open(every).filter(({ id }) => boosts.includes?.(id));
    const rolled = this.#faces(count + burned.length, sides, faces);
    if (!rolled) return;
    const kept = rolled.slice(0, count).sort((a, b) => (edge > 0 ? b - a : a - b));
    const total = [...kept.slice(0, dice), ...rolled.slice(count)].reduce((a, b) => a + b, modifier);
    const band = bands.findIndex(([least]) => total >= least);
    this.values.delete(hindrance);
    this.turns.push([{ style: "test", ...terms, rolled, total, band: bands[band][1] }]);
    return [...burned.flatMap(({ then }) => then), ...test.outcomes[band]];
  }

  #die({ sides, of, into, rows }, faces) {
    const size = sides || this.value(of);
    const [face] = this.#faces(1, size, faces) ?? [];
    if (!face) return;
    if (into) this.values.set(into, face);
    this.#show({ style: "die", size, face });
    return rows.find(({ low, high }) => low <= face && face <= high)?.then ?? [];
  }

  // The player's own, if they are sound, or else the page's.
  #faces(count, sides, own) {
    if (!own) return Array.from({ length: count }, () => 1 + Math.floor(this.#random() * sides));
    const isFace = (face) => Number.isInteger(face) && face >= 1 && face <= sides;
    if (Array.isArray(own) && own.length === count && own.every(isFace)) return own;
  }

  // Mulberry32, since Math.random can't be seeded.
  #random() {
    this.#chance = (this.#chance + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.#chance ^ (this.#chance >>> 15), this.#chance | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }
}

// The game after these moves, or nothing if they are not this book's.
function replay(book, progress) {
  if (!Number.isInteger(progress?.seed) || !Array.isArray(progress.moves)) return;
  const game = new Game(book, progress.seed);
  const isMade = (move) => move?.constructor === Object && game.make(move);
  if (progress.moves.every(isMade) && game.waiting) return game;
}
