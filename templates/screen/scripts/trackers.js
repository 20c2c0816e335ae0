// Trackers: a value that the Spinner moves along some steps, such as the scenes played.

const tracked = memory.section("tracks");

// Each is a form, so that its copy on a card has a group of radio buttons to itself.
function tracker(track) {
  const steps = all(".step", track);
  const start = steps.findIndex((step) => step.matches(".start"));
  const choices = steps.map((step, value) =>
    make("label", { class: "step" }, make("input", { type: "radio", name: "step", value }), wordsOf(step)),
  );
  const name = make("legend", {}, track.querySelector("b"));
  const attributes = { class: track.className, "data-track": track.dataset.track, "data-start": start };
  return make("form", attributes, make("fieldset", {}, name, ...choices));
}

function showTrackers() {
  for (const track of all("form.track")) {
    const step = Number(tracked.get(track.dataset.track) ?? track.dataset.start);
    all("input", track).forEach((choice, value) => (choice.checked = value === step));
  }
}

function addTrackers() {
  for (const track of all(".track")) track.replaceWith(tracker(track));
  const trackers = new Map(all(".track").map((track) => [track.dataset.track, track]));
  if (!trackers.size) return;
  // The bar opens them all on one card.
  const heading = make("header", { class: "heading" }, make("h2", {}, "Trackers"));
  const copies = [...trackers.values()].map((track) => {
    const copy = track.cloneNode(true);
    const holder = track.closest("article")?.querySelector("h3");
    if (holder) copy.querySelector("b").prepend(`${wordsOf(holder)}: `);
    return copy;
  });
  const card = make("div", { id: "_trackers_", class: "trackers" }, heading, ...copies);
  document.body.append(make("div", { hidden: "" }, card));
  document.querySelector(".bar a").after(make("a", { href: "#_trackers_", "data-peek": "" }, "Track"));
  on("change", ".track input", ({ form, value }) => tracked.set(form.dataset.track, Number(value)));
  on("submit", ".track", (_, event) => event.preventDefault());
  memory.watch(showTrackers);
}
