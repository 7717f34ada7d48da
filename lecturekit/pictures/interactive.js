// What the player and the board share.
// Users' text reaches the page only as text nodes, or inside SVG that Python has escaped.

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function button(className, onclick, ...children) {
  return Object.assign(element("button", className, ...children), { onclick });
}

function named(made, label) {
  return Object.assign(made, { title: label, ariaLabel: label });
}

// `words` came from Python, in the reader's language, and has {places}.
function filled(words, places) {
  return words.replace(/\{(\w+)\}/g, (_, name) => places[name]);
}

function drawing(className, svg) {
  return Object.assign(element("span", className), { innerHTML: svg });
}

function presses({ key }) {
  return key === "Enter" || key === " ";
}

function calm() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

// Draws a new board in `holder`. A disk that has changed its peg glides there.
function drawBoard(holder, svg, milliseconds) {
  const disks = () => [...holder.querySelectorAll("[data-disk]")];
  const placeOf = (disk) => disk.transform.baseVal[0].matrix;
  const before = new Map(disks().map((disk) => [disk.dataset.disk, placeOf(disk)]));
  holder.innerHTML = svg;
  for (const disk of disks()) {
    const [from, to] = [before.get(disk.dataset.disk), placeOf(disk)];
    if (!from || from.e === to.e || !milliseconds || calm()) continue;
    const at = (x, y) => `translate(${x}px,${y}px)`;
    const transform = [at(from.e, from.f), at(from.e, -16), at(to.e, -16), at(to.e, to.f)];
    disk.animate({ transform }, { duration: milliseconds, easing: "ease-in-out" });
  }
}

function giveKeysBack(root) {
  (root.shadowRoot?.activeElement ?? document.activeElement).blur();
  root.closest(".jp-Cell")?.focus({ preventScroll: true });
}

// While `root` has the focus, `useKey(event, focused)` is offered each plain key, and says whether
// it has used it. Shift+Enter, Ctrl+S, a clicker's Page Down and the like go on to the page.
function takeKeys(root, useKey) {
  function onKey(event) {
    // A notebook drops outputs without notice.
    if (!root.contains(event.target)) return window.removeEventListener("keydown", onKey, true);
    const { key } = event;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    const runsOrTurns = presses(event) && (isShortcut || event.shiftKey);
    if (runsOrTurns || key.startsWith("Page")) return giveKeysBack(root);
    if (isShortcut) return;
    if (key === "Escape") giveKeysBack(root);
    const isUsed = key === "Escape" || useKey(event, event.composedPath()[0]);
    // In a notebook, unlike on a slide, a stray letter would add, change or delete a cell.
    if (isUsed || (key.length === 1 && !root.closest(".reveal"))) event.stopPropagation();
  }

  // On the window, so as to come before the shortcuts of JupyterLab and of the slides.
  root.addEventListener("focusin", () => window.addEventListener("keydown", onKey, true));
  // JupyterLab would move the focus to the cell, and the next key would go there.
  root.addEventListener("mousedown", (event) => event.stopPropagation());
}
