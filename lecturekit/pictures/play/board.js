// Shows the view that widget.py sends, and sends clicks back. The rules all stay in Python.

const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };
const STARTERS = { you: "You start", machine: "Machine starts", nobody: "Two players" };
const LARGEST_SCALE = 2.6;
const GLIDE_MS = 260;
const DOUBLE_PRESS_MS = 500; // the usual setting for a double click
const DOUBLE_PRESS_PIXELS = 12;
const PAUSE_MS = 600; // a move is on show at least this long before an automatic one follows
const MOST_WAITING = 20; // views; any more are shown with no pause
const NO_ANSWER_MS = 2000;
const LONG_THOUGHT_MS = 8000;
const MESSAGES = {
  keys: "Arrows choose, Enter plays. Esc gives the keys back.",
  pegs: "Click a peg, then where its disk goes.",
  noAnswer: "No answer yet. The kernel is busy, or it has stopped: if so, run this cell again.",
  longThought: "Still thinking. To stop it, interrupt the kernel.",
  noKernel: "The kernel has restarted or stopped. Run the cells above, then this cell, to play again.",
};

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function button(className, onClick, ...children) {
  const made = element("button", className, ...children);
  made.type = "button";
  made.addEventListener("click", onClick);
  return made;
}

function placed(made, box) {
  ["left", "top", "width", "height"].forEach((side, i) => (made.style[side] = `${box[i]}%`));
  return made;
}

function centre(made) {
  const { x, y, width, height } = made.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

// The nearest to a point. With `down` as 1 or -1, the nearest of those below it or above it.
function nearest(candidates, [x, y], down = 0) {
  const cost = (candidate) => {
    const [cx, cy] = centre(candidate);
    if (!down) return Math.hypot(cx - x, cy - y);
    const along = (cy - y) * down;
    return along > 1 ? along + 3 * Math.abs(cx - x) : Infinity;
  };
  return candidates.filter((each) => cost(each) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
}

// Left and right follow the reading order, so that every button can be reached on any board.
function neighbour(buttons, from, arrow) {
  if (arrow === "ArrowUp" || arrow === "ArrowDown") return nearest(buttons, centre(from), ARROWS[arrow]);
  return buttons[buttons.indexOf(from) + ARROWS[arrow]];
}

// Recognises the second half of a double click, or of a double press of a key.
class DoublePress {
  #last = null;

  isSecond({ timeStamp, detail, clientX, clientY }) {
    const last = this.#last;
    const byPointer = detail > 0;
    const samePlace = byPointer
      ? last?.byPointer && Math.hypot(clientX - last.clientX, clientY - last.clientY) < DOUBLE_PRESS_PIXELS
      : last && !last.byPointer;
    if (samePlace && timeStamp - last.timeStamp < DOUBLE_PRESS_MS) return true;
    this.#last = { timeStamp, byPointer, clientX, clientY };
    return false;
  }

  forget() {
    this.#last = null;
  }
}

function render({ model, el }) {
  let view;
  let shownAt = 0;
  const waiting = []; // views that have arrived, and wait for their turn on the screen
  let pauseTimer, noteTimer;
  let inHand = null; // the peg whose top disk has been picked up
  let lastPlace = null; // of the last move chosen, where the arrow keys start again
  let usingKeys = false;
  const doublePress = new DoublePress();

  const board = element("div", "cp-board");
  const list = element("div", "cp-list course-may-scroll");
  const keys = element("div", "cp-keys", MESSAGES.keys);
  const stage = element("div", "cp-stage", element("div", "cp-table", board), list, keys);
  const headline = element("div", "cp-headline");
  const sides = element("div", "cp-sides");
  const remark = element("div", "cp-remark");
  const note = element("div", "cp-note");
  const error = element("div", "cp-error");
  const status = element("div", "cp-status course-may-scroll", headline, error, remark, note);
  const undo = button("", () => view.canUndo && send("undo"), "Undo");
  const restart = button("", () => send("restart"), "Restart");
  const values = button("", () => send("values", !view.showsValues), "Show values");
  const starters = Object.entries(STARTERS).map(([who, words]) =>
    button("", () => send("restart", who), words),
  );
  const choice = element("div", "cp-row cp-choice", ...starters);
  const controls = element("div", "cp-row", undo, restart, values);
  const panel = element("div", "cp-panel", status, sides, controls, choice);
  const root = element("div", "course-play course-own-layout", stage, panel);
  status.setAttribute("role", "status");
  root.setAttribute("role", "group");
  root.setAttribute("aria-label", "A board to play on");
  root.tabIndex = -1; // holds the focus while no button is chosen
  el.append(root);

  const moveButtons = () => [...stage.querySelectorAll("button")];
  const diskOf = (peg) => board.querySelector(`[data-disk="${peg.disk}"]`);

  // Talking to the kernel

  function send(action, value = null) {
    if (root.dataset.mood === "stopped") return;
    noteAfter(NO_ANSWER_MS, MESSAGES.noAnswer);
    try {
      model.send({ action, value, turn: view.turn });
    } catch {
      showStopped();
    }
  }

  function noteAfter(milliseconds, message) {
    clearTimeout(noteTimer);
    noteTimer = setTimeout(() => (note.textContent = message), milliseconds);
  }

  function showStopped() {
    clearTimeout(pauseTimer);
    const stopped = { mood: "stopped", headline: "This board has stopped", remark: MESSAGES.noKernel };
    show({ ...view, ...stopped, moves: [], targets: [], note: "", error: "", canUndo: false });
  }

  function receive() {
    const next = model.get("view");
    if (next.turn !== view?.turn) {
      waiting.length = 0; // the answer to a new click does not wait
      shownAt = -Infinity;
    }
    waiting.push(next);
    showNext();
  }

  function showNext() {
    clearTimeout(pauseTimer);
    while (waiting.length) {
      const pause = view?.mood === "thinking" ? shownAt + PAUSE_MS - performance.now() : 0;
      if (pause > 0 && waiting.length <= MOST_WAITING) {
        pauseTimer = setTimeout(showNext, pause);
        return;
      }
      show(waiting.shift());
    }
  }

  // Drawing

  function chip(index, shape) {
    const value = view.values[index];
    if (!value) return "";
    // On a slide the text cannot shrink, and a disc has room for +.25 but not for +0.25.
    const isTight = shape === "disc" && root.closest(".reveal");
    const text = isTight ? value.short.replace(/\b0\./, ".") : value.short;
    return element("span", `cp-chip cp-${value.kind}`, text);
  }

  function moveButton(className, index, ...children) {
    const made = button(className, () => send("move", index), ...children);
    const words = [view.moves[index], view.values[index]?.long].filter(Boolean).join(": ");
    made.setAttribute("aria-label", words);
    made.dataset.move = view.moves[index];
    made.title = words;
    return made;
  }

  function target({ box, mark, move, shape }) {
    return [
      placed(moveButton("cp-target", move), box),
      placed(element("div", `cp-mark cp-${shape}`, chip(move, shape)), mark),
    ];
  }

  function number({ box, text, place }) {
    const made = placed(element("div", `cp-number cp-${place}`, element("span", "", text)), box);
    made.setAttribute("aria-hidden", true); // each move's button has its name
    return made;
  }

  function pick(peg) {
    const from = inHand;
    if (from && Object.hasOwn(from.to, peg.name)) return send("move", from.to[peg.name]);
    inHand = !from && Object.keys(peg.to).length ? peg : null;
    if (from) diskOf(from)?.classList.remove("cp-lifted");
    if (inHand) diskOf(inHand)?.classList.add("cp-lifted");
    if (inHand) remark.textContent = `Now choose a peg for disk ${peg.disk}.`;
    else if (from === peg) remark.textContent = view.remark;
    else if (from) remark.textContent = `Disk ${from.disk} cannot go on ${peg.name}.`;
    else remark.textContent = `No disk can leave ${peg.name}.`;
  }

  function pegButton(peg) {
    const made = placed(button("cp-target cp-peg", () => pick(peg)), peg.box);
    made.setAttribute("aria-label", `Peg ${peg.name}`);
    return made;
  }

  function diskPlaces() {
    const disks = [...board.querySelectorAll("[data-disk]")];
    return new Map(disks.map((disk) => [disk.dataset.disk, disk.transform.baseVal[0].matrix]));
  }

  function glide(before) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const [disk, to] of diskPlaces()) {
      const from = before.get(disk);
      if (!from || from.e === to.e) continue;
      const way = [[from.e, from.f], [from.e, -20], [to.e, -20], [to.e, to.f]];
      const frames = way.map(([x, y]) => ({ transform: `translate(${x}px,${y}px)` }));
      diskOf({ disk }).animate(frames, { duration: GLIDE_MS, easing: "ease-in-out" });
    }
  }

  function showBoard() {
    const before = diskPlaces();
    const [width, height] = view.size;
    const outline = (kind) => ({ box, shape }) => placed(element("div", `${kind} cp-${shape}`), box);
    const inReadingOrder = view.targets.toSorted((a, b) => a.box[1] - b.box[1] || a.box[0] - b.box[0]);
    board.style.cssText = `--ratio:${width / height};--widest:${width * LARGEST_SCALE}px`;
    board.innerHTML = view.svg; // made by lecturekit.pictures, which escapes all text
    board.firstChild.setAttribute("role", "img");
    board.firstChild.setAttribute("aria-label", view.label);
    board.append(
      ...view.winningLine.map(outline("cp-winning")),
      ...view.lastMove.map(outline("cp-last")),
      ...view.numbers.map(number),
      ...inReadingOrder.flatMap(target),
      ...(view.moves.length ? view.pegs.map(pegButton) : []),
    );
    glide(before);
    inHand = null;

    // A move of a disk takes two clicks, so the board has no one place to show its value.
    const byPegs = view.showsValues ? [] : view.pegs.flatMap((peg) => Object.values(peg.to));
    const onBoard = new Set([...view.targets.map(({ move }) => move), ...byPegs]);
    list.replaceChildren(
      ...view.moves.flatMap((name, i) => (onBoard.has(i) ? [] : moveButton("", i, name, chip(i)))),
    );
  }

  function sideLine({ words, svg }) {
    const piece = element("span", "cp-piece");
    piece.innerHTML = svg;
    piece.setAttribute("aria-hidden", true);
    return element("div", "", piece, words);
  }

  function showPanel() {
    headline.textContent = view.headline;
    sides.replaceChildren(...view.sides.map(sideLine));
    remark.textContent = view.remark || (view.pegs.length && view.moves.length ? MESSAGES.pegs : "");
    note.textContent = view.note;
    error.textContent = view.error;
    undo.setAttribute("aria-disabled", !view.canUndo); // a disabled button would drop the focus
    values.setAttribute("aria-pressed", view.showsValues);
    choice.hidden = !view.starter;
    Object.keys(STARTERS).forEach((who, i) => starters[i].setAttribute("aria-pressed", who === view.starter));
    status.tabIndex = status.scrollHeight > status.clientHeight ? 0 : -1; // so that keys can scroll it
  }

  function show(next) {
    view = next;
    shownAt = performance.now();
    clearTimeout(noteTimer);
    if (view.mood === "thinking") noteAfter(LONG_THOUGHT_MS, MESSAGES.longThought);
    if (stage.contains(document.activeElement)) root.focus({ preventScroll: true });
    for (const [name, colour] of Object.entries(view.palette)) root.style.setProperty(`--cp-${name}`, colour);
    Object.assign(root.dataset, { mood: view.mood, turn: view.turn, played: view.played });
    showBoard();
    showPanel();
    makeCurrent(currentMove());
    if (usingKeys && document.activeElement === root) currentMove()?.focus({ preventScroll: true });
  }

  // The keyboard and the mouse

  function currentMove() {
    return lastPlace ? nearest(moveButtons(), lastPlace) : moveButtons()[0];
  }

  // The moves are one stop for Tab, and the arrow keys go among them.
  function makeCurrent(chosen) {
    for (const each of moveButtons()) each.tabIndex = each === chosen ? 0 : -1;
  }

  function giveKeysBack() {
    document.activeElement.blur();
    root.closest(".jp-Cell[tabindex]")?.focus({ preventScroll: true });
  }

  // The board keeps only the keys that it uses. Shift+Enter, Ctrl+S and the rest go on to Jupyter.
  function onKey(event) {
    const { key, target: focused } = event;
    if (!root.contains(focused)) return;
    const onButton = focused.matches("button");
    const presses = key === "Enter" || key === " ";
    const modified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
    if (key === "PageUp" || key === "PageDown" || (presses && modified)) return giveKeysBack();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const awaitsReply = usingKeys && view.mood === "thinking";
    if (key === " " && !onButton && !awaitsReply) return giveKeysBack();
    if (!presses) doublePress.forget();

    if (key === "Escape") {
      giveKeysBack();
    } else if (Object.hasOwn(ARROWS, key) && focused !== status) {
      event.preventDefault();
      usingKeys = true;
      const controls = [...panel.querySelectorAll("button")].filter((each) => each.offsetParent);
      const among = panel.contains(focused) ? controls : moveButtons();
      (onButton ? neighbour(among, focused, key) : currentMove())?.focus();
    } else if (presses) {
      usingKeys = true;
      if (event.repeat || !onButton) event.preventDefault();
    } else if (key === "Tab" || root.closest(".reveal") || key.length > 1) {
      // In a notebook, unlike on a slide, a letter or a digit would cut or change the cell.
      if (focused !== status) return;
    }
    event.stopPropagation();
  }

  stage.addEventListener("focusin", ({ target: focused }) => {
    lastPlace = centre(focused);
    makeCurrent(focused);
  });

  // A click gives the board the keys but chooses no button, so that no later key plays by surprise.
  root.addEventListener("mousedown", (event) => {
    event.stopPropagation(); // or JupyterLab would move the focus to the cell
    usingKeys = false;
    if (!event.target.closest("button")) return;
    event.preventDefault();
    if (stage.contains(event.target)) lastPlace = centre(event.target);
    root.focus({ preventScroll: true });
  });

  root.addEventListener(
    "click",
    (event) => event.target.closest("button") && doublePress.isSecond(event) && event.stopPropagation(),
    { capture: true },
  );

  // JupyterLab and reveal.js listen on the document, and the window hears a key before they do.
  window.addEventListener("keydown", onKey, { capture: true });
  model.on("change:view", receive);
  model.on("comm_live_update", showStopped);
  receive();
  return () => {
    clearTimeout(pauseTimer);
    clearTimeout(noteTimer);
    window.removeEventListener("keydown", onKey, { capture: true });
    model.off("change:view", receive);
    model.off("comm_live_update", showStopped);
  };
}

export default { render };
