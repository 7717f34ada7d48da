// What the panes have in common. A pane is an element with `show(index, smoothly, previous)`.

const ICONS = {
  first: "M4 4h3v16H4zM20 4v16L8 12z",
  back: "M16 3l2.5 2.5L12 12l6.5 6.5L16 21l-9-9z",
  forward: "M8 3L5.5 5.5L12 12l-6.5 6.5L8 21l9-9z",
  play: "M6 3v18l15-9z",
  pause: "M5 4h5v16H5zM14 4h5v16h-5z",
  whole: "M3 3h7v3H6v4H3zM14 3h7v7h-3V6h-4zM3 14h3v4h4v3H3zM18 14h3v7h-7v-3h4z",
};

let words; // the story's, in the reader's language

function dress(made, icon) {
  made.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[icon]}"/></svg>`;
  return named(made, words[icon]);
}

function iconButton(icon, action) {
  return dress(button(icon, action), icon);
}

// Kana, kanji and the like take two.
function columnsOf(text) {
  return text.replace(/[\u2e80-\ud7a3\uff01-\uff60]/g, "..").length;
}

// In pixels. Only a slide sets a limit.
function leastText(part) {
  return parseFloat(getComputedStyle(part).getPropertyValue("--least")) || 0;
}

function emOf(part) {
  return parseFloat(getComputedStyle(part).fontSize);
}

// In the drawing's own units. Infinity if it has no text.
function smallestText(svg) {
  const sizeOf = (text) => parseFloat(text.closest("[font-size]")?.getAttribute("font-size") ?? 16);
  return Math.min(...[...svg.querySelectorAll("text")].map(sizeOf));
}

function decoded(base64) {
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}

// A keyboard can scroll only what it can reach.
function reachable(pane, label) {
  return Object.assign(pane, { tabIndex: 0, role: "group", ariaLabel: label });
}

// A word is text, a piece of code, or a position: the number of its board, if any, and its text.
function word(story, part) {
  // A hyphen is too short to be seen as the sign of a number.
  if (typeof part === "string") return part.replace(/(?<![\w)\]'"])-(?=[\d∞])/g, "−");
  if ("code" in part) return element("code", "", part.code);
  if (part.board === null) return element("span", "chip", part.text);
  const inset = drawing("inset", story.boards[part.board].svg);
  return Object.assign(inset, { role: "img", ariaLabel: part.text || words.drawn });
}

// All that has been printed, or yielded, up to a step.
function outputPane(story, kind) {
  if (!story.steps.some((step) => step[kind])) return null;
  const lines = reachable(element("div", "lines"), words[kind]);
  function show(index) {
    const texts = story.steps.slice(0, index + 1).flatMap((step) => step[kind] || []);
    lines.replaceChildren(...texts.map((text) => element("div", "", text)));
    lines.scrollTop = lines.scrollHeight;
  }
  return Object.assign(element("div", kind, element("div", "title", words[kind]), lines), { show });
}
