// Shows the view that widget.py sends, and sends clicks back. The rules all stay in Python.

const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };
const STARTERS = ["you", "machine", "nobody"];
const COLOURS = { turn: "accent", thinking: "amber", stopped: "draw" }; // a win has --win, and so on
const LARGEST_SCALE = 2.6;
const GLIDE_MS = 260;
const DOUBLE_PRESS_MS = 500; // the usual setting for a double click
const DOUBLE_PRESS_PIXELS = 12;
const PAUSE_MS = 600; // a move is on show at least this long before an automatic one follows
const MOST_WAITING = 20; // views; any more are shown with no pause
const NO_ANSWER_MS = 2000;
const LONG_THOUGHT_MS = 8000;

function placed(made, box) {
  ["left", "top", "width", "height"].forEach((side, i) => (made.style[side] = `${box[i]}%`));
  return made;
}

function tinted(made, mood) {
  made.style.setProperty("--mood", `var(--${COLOURS[mood] ?? mood})`);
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

// Of a double click, or of a double press of a key, whose clicks are all in the page's corner.
function isSecondHalf(click, first) {
  const distance = Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY);
  return distance < DOUBLE_PRESS_PIXELS && click.timeStamp - first.timeStamp < DOUBLE_PRESS_MS;
}

function render({ model, el }) {
  const words = model.get("words");
  let view;
  let shownAt = 0;
  const waiting = []; // views that have arrived, and wait for their turn on the screen
  let pauseTimer, noteTimer;
  let inHand = null; // the peg whose top disk has been picked up
  let lastPlace = null; // of the last move chosen, where the arrow keys start again
  let usingKeys = false;
  let lastClick = null;

  const board = element("div", "cp-board");
  const list = element("div", "cp-list course-may-scroll");
  const keys = element("div", "cp-keys", words.keys);
  const stage = element("div", "cp-stage", element("div", "cp-table", board), list, keys);
  const headline = element("div", "cp-headline");
  const sides = element("div", "cp-sides");
  const remark = element("div", "cp-remark");
  const note = element("div", "cp-note");
  const error = element("div", "cp-error");
  const status = element("div", "cp-status course-may-scroll", headline, error, remark, note);
  const undo = button("", () => view.canUndo && send("undo"), words.undo);
  const restart = button("", () => send("restart"), words.restart);
  const values = button("", () => send("values", !view.showsValues), words.values);
  const starters = STARTERS.map((who) => button("", () => send("restart", who), words[who]));
  const choice = element("div", "cp-row", ...starters);
  const controls = element("div", "cp-row", undo, restart, values);
  const panel = element("div", "cp-panel", status, sides, controls, choice);
  const root = element("div", "course-play course-own-layout", stage, panel);
  status.role = "status";
  // The root holds the focus while no button is chosen.
  Object.assign(root, { role: "group", ariaLabel: words.name, tabIndex: -1, lang: words.lang });
  el.append(root);

  const moveButtons = () => [...stage.querySelectorAll("button")];

  // Talking to the kernel

  function send(action, value = null) {
    if (root.dataset.mood === "stopped") return;
    noteAfter(NO_ANSWER_MS, words.noAnswer);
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
    const stopped = { mood: "stopped", headline: words.stopped, remark: words.noKernel };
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
    return tinted(element("span", `cp-chip cp-${value.kind}`, text), value.kind);
  }

  function moveButton(className, index, ...children) {
    const made = button(className, () => send("move", index), ...children);
    made.dataset.move = view.moves[index];
    return named(made, [view.moves[index], view.values[index]?.long].filter(Boolean).join(": "));
  }

  function target({ box, mark, move, shape }) {
    return [
      placed(moveButton("cp-target", move), box),
      placed(element("div", `cp-mark cp-${shape}`, chip(move, shape)), mark),
    ];
  }

  function number({ box, text, place }) {
    const made = placed(element("div", `cp-number cp-${place}`, element("span", "", text)), box);
    made.ariaHidden = true; // each move's button has its name
    return made;
  }

  function pick(peg) {
    const from = inHand;
    if (from && Object.hasOwn(from.to, peg.name)) return send("move", from.to[peg.name]);
    inHand = !from && Object.keys(peg.to).length ? peg : null;
    for (const disk of board.querySelectorAll("[data-disk]")) {
      disk.classList.toggle("cp-lifted", disk.dataset.disk === `${inHand?.disk}`);
    }
    const fault = from ? words.cannotGo : words.cannotLeave;
    const said = filled(inHand ? words.inHand : fault, { disk: (from ?? peg).disk, peg: peg.name });
    remark.textContent = from === peg ? view.remark : said;
  }

  function pegButton(peg) {
    const made = button("cp-target cp-peg", () => pick(peg));
    return placed(named(made, filled(words.peg, { peg: peg.name })), peg.box);
  }

  function showBoard() {
    const [width, height] = view.size;
    const outline = (kind) => ({ box, shape }) => placed(element("div", `${kind} cp-${shape}`), box);
    const inReadingOrder = view.targets.toSorted((a, b) => a.box[1] - b.box[1] || a.box[0] - b.box[0]);
    board.style.cssText = `--ratio:${width / height};--widest:${width * LARGEST_SCALE}px`;
    drawBoard(board, view.svg, GLIDE_MS);
    Object.assign(board.firstChild, { role: "img", ariaLabel: view.label });
    board.append(
      ...view.winningLine.map(outline("cp-winning")),
      ...view.lastMove.map(outline("cp-last")),
      ...view.numbers.map(number),
      ...inReadingOrder.flatMap(target),
      ...(view.moves.length ? view.pegs.map(pegButton) : []),
    );
    inHand = null;

    // A move of a disk takes two clicks, so the board has no one place to show its value.
    const byPegs = view.showsValues ? [] : view.pegs.flatMap((peg) => Object.values(peg.to));
    const onBoard = new Set([...view.targets.map(({ move }) => move), ...byPegs]);
    list.replaceChildren(
      ...view.moves.flatMap((name, i) => (onBoard.has(i) ? [] : moveButton("", i, name, chip(i)))),
    );
  }

  function sideLine({ words, svg }) {
    const piece = Object.assign(drawing("cp-piece", svg), { ariaHidden: true });
    return element("div", "", piece, words);
  }

  function showPanel() {
    tinted(headline, view.mood).textContent = view.headline;
    sides.replaceChildren(...view.sides.map(sideLine));
    remark.textContent = view.remark || (view.pegs.length && view.moves.length ? words.pegs : "");
    note.textContent = view.note;
    error.textContent = view.error;
    undo.ariaDisabled = !view.canUndo; // a disabled button would drop the focus
    values.ariaPressed = view.showsValues;
    choice.hidden = !view.starter;
    STARTERS.forEach((who, i) => (starters[i].ariaPressed = who === view.starter));
    status.tabIndex = status.scrollHeight > status.clientHeight ? 0 : -1; // so that keys can scroll it
  }

  function show(next) {
    view = next;
    shownAt = performance.now();
    clearTimeout(noteTimer);
    if (view.mood === "thinking") noteAfter(LONG_THOUGHT_MS, words.longThought);
    if (stage.contains(document.activeElement)) root.focus({ preventScroll: true });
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

  takeKeys(root, (event, focused) => {
    const onButton = focused.matches("button");
    const awaitsReply = usingKeys && view.mood === "thinking";
    if (event.key === " " && !onButton && !awaitsReply) return giveKeysBack(root);
    if (presses(event)) {
      if (event.repeat || !onButton) event.preventDefault();
    } else {
      lastClick = null;
      if (focused === status) return true; // which the keys scroll
      if (!ARROWS[event.key]) return false;
      event.preventDefault();
      const controls = [...panel.querySelectorAll("button")].filter((each) => each.offsetParent);
      const among = panel.contains(focused) ? controls : moveButtons();
      (onButton ? neighbour(among, focused, event.key) : currentMove())?.focus();
    }
    usingKeys = true;
    return true;
  });

  stage.addEventListener("focusin", ({ target: focused }) => {
    lastPlace = centre(focused);
    makeCurrent(focused);
  });

  // A click gives the board the keys but chooses no button, so that no later key plays by surprise.
  root.addEventListener("mousedown", (event) => {
    usingKeys = false;
    if (!event.target.closest("button")) return;
    event.preventDefault();
    if (stage.contains(event.target)) lastPlace = centre(event.target);
    root.focus({ preventScroll: true });
  });

  function dropSecondHalf(click) {
    if (!click.target.closest("button")) return;
    if (lastClick && isSecondHalf(click, lastClick)) click.stopPropagation();
    else lastClick = click;
  }

  root.addEventListener("click", dropSecondHalf, { capture: true });
  model.on("change:view", receive);
  model.on("comm_live_update", showStopped);
  receive();
  return () => {
    clearTimeout(pauseTimer);
    clearTimeout(noteTimer);
    model.off("change:view", receive);
    model.off("comm_live_update", showStopped);
  };
}

export default { render };
