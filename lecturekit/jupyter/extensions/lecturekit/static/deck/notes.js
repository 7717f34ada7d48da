// The notes window. It draws copies of the deck's own elements, so it shows the live edits, and
// opens no notebook and no kernel. It looks for the deck each time, which outlasts a reload.

import { language, tr } from "../words.js";

const LOOK_MS = 150;
const FORWARDED = ["next", "previous", "first", "last", "blank", "escape", "run", "stop", "code"];

const part = (id) => document.getElementById(id);
const findDeck = () => (opener && !opener.closed ? opener.courseDeck : undefined);
const copiedStyles = new WeakSet();
let began = Date.now();
let drawn = {};

function copyNewStyles(from) {
  for (const { ownerNode } of from.styleSheets) {
    if (copiedStyles.has(ownerNode)) continue;
    const copy = document.importNode(ownerNode, true);
    // MathJax adds its rules to the sheet, and not to the element's text.
    if (ownerNode.id.startsWith("MJX")) {
      copy.textContent = [...ownerNode.sheet.cssRules].map((rule) => rule.cssText).join("\n");
    }
    copiedStyles.add(ownerNode);
    document.head.append(copy);
  }
}

// A deep copy, with the shadow roots in which players live.
function copyOf(original) {
  const copy = document.importNode(original, true);
  const copies = copy.querySelectorAll("*");
  original.querySelectorAll("*").forEach(({ shadowRoot }, index) => {
    if (!shadowRoot) return;
    const children = [...shadowRoot.children].map((child) => document.importNode(child, true));
    copies[index].attachShadow({ mode: "open" }).append(...children);
  });
  return copy;
}

// The slide inside empty copies of its ancestors, which the theme's selectors name.
function preview(slide) {
  if (!slide) return tr("The end");
  let copy = copyOf(slide);
  for (const unseen of copy.querySelectorAll("aside.notes, .reveal-skip")) unseen.remove();
  for (let original = slide; ; ) {
    if (original.matches("section")) {
      copy.className = original === slide ? "present" : "stack present";
      copy.hidden = false;
      copy.style.display = "block";
    } else {
      copy.removeAttribute("style");
    }
    if (original.id === "main") return copy;
    original = original.parentElement;
    const parent = document.importNode(original, false);
    parent.append(copy);
    copy = parent;
  }
}

function notesOf(slide) {
  const notes = [...slide.querySelectorAll("aside.notes .jp-RenderedMarkdown")].map(copyOf);
  for (const note of notes) {
    note.className = "note";
    for (const details of note.querySelectorAll("details")) details.open = true;
  }
  return notes.length ? notes : [tr("This slide has no note.")];
}

function draw(deck) {
  const { current, all } = deck.slides;
  const number = deck.slides.numberOf(current);
  copyNewStyles(opener.document);
  document.body.className = opener.document.body.className;
  part("notes").lang = current.closest("[lang]").lang;
  part("place").textContent = tr("Slide {number} of {total}", { number, total: all.length });
  part("now").replaceChildren(preview(current));
  part("next").replaceChildren(preview(all[number]));
  if (current !== drawn.current) part("notes").replaceChildren(...notesOf(current));
  drawn = { deck, current, changes: deck.changes() };
}

function write(id, text) {
  if (part(id).textContent !== text) part(id).textContent = text;
}

function update() {
  const seconds = Math.floor((Date.now() - began) / 1000);
  write("timer", `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  write("clock", new Date().toLocaleTimeString([], { timeStyle: "short" }));
  const deck = findDeck();
  write("state", deck?.controls.state ?? tr("The slides are not open."));
  if (!deck) return;
  write("kept", deck.copy.keptIn ? tr("Your edits to the slides are in {file}", { file: deck.copy.keptIn }) : "");
  if (deck !== drawn.deck || deck.changes() !== drawn.changes) draw(deck);
}

document.documentElement.lang = language;
document.title = tr("Notes");
part("timer").title = tr("Start again from 0");
write("following", tr("Next slide"));
addEventListener("keydown", (event) => {
  const deck = findDeck();
  const name = deck?.actionFor(event);
  if (!name) return;
  event.preventDefault(); // a clicker's F5 would reload this window
  if (FORWARDED.includes(name)) deck.actions[name]();
});
part("timer").addEventListener("click", () => (began = Date.now()));
new ResizeObserver(([{ contentRect }]) => {
  part("previews").style.setProperty("--preview-scale", contentRect.width / 1280);
}).observe(part("now"));
setInterval(update, LOOK_MS);
