// Reading and making the page's elements. The tools write only text into it.

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const wordsOf = (node) => node.textContent.replace(/\s+/g, " ").trim();
const idOf = (link) => link.getAttribute("href").slice(1);
const targetOf = (link) => document.getElementById(idOf(link));

function make(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

// One listener serves the page and every copy of its parts that opens over it.
function on(type, selector, act) {
  document.addEventListener(type, (event) => {
    const found = event.target.closest(selector);
    if (found) act(found, event);
  });
}
