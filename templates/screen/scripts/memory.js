// All that the page remembers about one adventure.
//
// A tool takes a section with `memory.section(name)`, keeps any JSON values in it by key, and shows
// them in a function that it gives to `memory.watch`. Saving, keeping tabs in step, clearing and
// putting back then need nothing from the tool.

const memory = (() => {
  const place = document.body.dataset.memory;
  const MOST_CLEARINGS = 20;
  const watchers = [];
  const isRecord = (value) => value?.constructor === Object;
  // `play` has each value by "section/key". `cleared` is what each clearing took, the latest last.
  let state = recall();

  function recall() {
    let saved;
    try {
      saved = JSON.parse(localStorage.getItem(place));
    } catch {
      // Blocked or damaged storage is as good as empty.
    }
    if (Array.isArray(saved)) {
      // The first pages kept only a list of ticks.
      saved = { play: Object.fromEntries(saved.map((key) => [`ticks/${key}`, true])) };
    }
    return {
      play: isRecord(saved?.play) ? saved.play : {},
      cleared: Array.isArray(saved?.cleared) ? saved.cleared.filter(isRecord) : [],
    };
  }

  function save() {
    try {
      localStorage.setItem(place, JSON.stringify(state));
    } catch {
      // Without storage, things last as long as the page is open.
    }
    show();
  }

  function show() {
    for (const watcher of watchers) watcher();
  }

  addEventListener("storage", () => {
    state = recall();
    show();
  });

  return {
    section: (name) => ({
      get: (key) => state.play[`${name}/${key}`],
      // `undefined` forgets the key.
      set(key, value) {
        if (value === undefined) delete state.play[`${name}/${key}`];
        else state.play[`${name}/${key}`] = value;
        save();
      },
    }),
    watch: (watcher) => watchers.push(watcher),
    show,
    canPutBack: () => state.cleared.length > 0,
    clear() {
      if (!Object.keys(state.play).length) return;
      state = { play: {}, cleared: [...state.cleared, state.play].slice(-MOST_CLEARINGS) };
      save();
    },
    // What has been set since the clearing stays.
    putBack() {
      state.play = { ...state.cleared.pop(), ...state.play };
      save();
    },
  };
})();

function addClearing() {
  const button = (action, words) => make("button", { type: "button", [action]: "" }, words);
  const buttons = [
    button("data-clear", "Clear all ticks"),
    button("data-put-back", "Put the ticks back"),
  ];
  const last = document.querySelector(".trail")?.closest("section") ?? all("main > section").at(-1);
  last.append(make("p", { class: "clearing" }, ...buttons));
  on("click", "[data-clear]", memory.clear);
  on("click", "[data-put-back]", (pressed, { detail }) => {
    if (detail > 1) return;
    memory.putBack();
    if (pressed.hidden) pressed.previousElementSibling.focus();
  });
  memory.watch(() => {
    for (const putBack of all("[data-put-back]")) putBack.hidden = !memory.canPutBack();
  });
}
