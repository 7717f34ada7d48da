// The step-through player: its controls, and where its panes go. player.py joins the scripts of
// this folder, and calls mount() with the story as packed data.

const STEP_MS = 1100;

async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

// The panes that this story needs, and the element that holds them.
function arrange(story, still) {
  const has = (name) => story.steps.some((step) => (step[name] ?? null) !== null);
  const tree = treePane(story, still);
  const code = story.listings.length ? codePane(story) : null;
  const tallCode = code && !story.codeHeight;
  const stack = story.calls.length ? stackPane(story) : null;
  // Beside tall code there is no room to repeat a board that the tree and the stack both show.
  const board = has("board") && !(tallCode && story.boardsInTree) ? boardPane(story) : null;
  const printed = has("printed") ? outputPane(story, "printed", "Printed") : null;
  const yielded = has("yielded") ? outputPane(story, "yielded", "Yielded") : null;
  const group = (className, ...parts) => {
    const elements = parts.filter(Boolean).map((part) => part.pane ?? part);
    return elements.length ? element("div", className, ...elements) : null;
  };
  const trees = group("across", tree, printed);
  let left = [board, stack];
  let right = [trees];
  if (tallCode) [left, right] = [[code], [stack, group("across", board, tree, printed)]];
  else if (code && story.boardsInTree) left = [code, group("across", stack, board)];
  else if (code)
    [left, right] = [
      [code, stack],
      [board, trees],
    ];
  const kind = tallCode ? "tall-code" : code ? "short-code" : "no-code";
  const body = group(`body ${kind}`, group("left", ...left), group("right", ...right, yielded));
  body.style.setProperty("--code-share", `${story.codeShare * 100}%`);
  body.style.setProperty("--code-height", `${story.codeHeight}px`);
  body.classList.toggle("large-board", story.largeBoard);
  body.classList.toggle("no-stack", !stack);
  return { body, panes: [code, tree, board, stack, printed, yielded].filter(Boolean) };
}

async function mount(script, packed) {
  const figure = script.parentElement;
  const story = await unpack(packed);
  const still = figure.querySelector("img");
  if (!still) return;
  const { body, panes } = arrange(story, still);
  const everyStep = [...story.steps.keys()];
  const callSteps = everyStep.filter((number) => story.steps[number].kind !== "line");
  const hasLines = callSteps.length < everyStep.length;
  let stops = story.byLine ? everyStep : callSteps;
  let index = 0;
  let timer = null;

  const after = (among) => among.find((number) => number > index) ?? index;
  const before = (among) => among.findLast((number) => number < index) ?? index;

  const account = element("div", "account");
  account.setAttribute("aria-live", "polite");
  const counter = element("span", "counter");
  counter.style.minWidth = `${2 * `${everyStep.length - 1}`.length + 1}ch`;
  const slider = Object.assign(element("input", ""), { type: "range", ariaLabel: "Step" });
  slider.addEventListener("input", () => jump(stops[slider.valueAsNumber]));
  const first = button("first", "First step (Home)", () => jump(0));
  const back = button("back", "Back (←)", () => jump(before(stops)));
  const forward = button("forward", "Forward (→)", () => jump(after(stops)));
  const play = button("play", "Play (Space)", toggle);
  const modes = Object.entries({ line: everyStep, call: callSteps }).map(([name, among]) => {
    const made = element("button", "", name);
    made.title = made.ariaLabel = `Step by ${name}`;
    made.addEventListener("click", () => {
      stops = among;
      go(index);
    });
    return { made, among };
  });

  // What is marked as changed is what has changed since the step before, among these stops.
  function go(target, among = stops) {
    const smoothly = target !== index && [before(among), after(among)].includes(target);
    index = target;
    const [number, last] = [stops.findLastIndex((each) => each <= index), stops.length - 1];
    const words = element("span", "", ...story.steps[index].words.map((part) => word(story, part)));
    account.replaceChildren(words);
    if (words.offsetHeight > account.clientHeight) words.className = "long";
    Object.assign(slider, { max: last, value: number, ariaValueText: `Step ${number} of ${last}` });
    counter.textContent = `${number}/${last}`;
    first.ariaDisabled = back.ariaDisabled = index === 0;
    forward.ariaDisabled = after(stops) === index;
    for (const mode of modes) mode.made.ariaPressed = mode.among === stops;
    for (const pane of panes) pane.show(index, smoothly, before(among));
    // A board that stands for a word has no room for figures that the back row could read.
    for (const inset of player.querySelectorAll(".inset")) {
      const scale = inset.offsetHeight / inset.firstChild.viewBox.baseVal.height;
      inset.classList.toggle("too-small", smallestText(inset) * scale < leastText(inset));
    }
  }

  function pause() {
    clearInterval(timer);
    timer = null;
    dress(play, "play", "Play (Space)");
  }

  function jump(target, among) {
    pause();
    go(target, among);
  }

  function toggle() {
    if (timer) return pause();
    dress(play, "pause", "Pause (Space)");
    timer = setInterval(() => {
      go(after(stops));
      // It has ended, or its slide has been turned, or its cell cleared.
      if (after(stops) === index || !host.offsetWidth) pause();
    }, STEP_MS);
    go(after(stops) === index ? 0 : after(stops));
  }

  const host = reachable(element("div", "course-player"), story.title);
  listenForKeys(host, {
    __proto__: null,
    ArrowLeft: () => jump(before(stops)),
    ArrowRight: () => jump(after(stops)),
    ArrowUp: () => jump(before(callSteps), callSteps),
    ArrowDown: () => jump(after(callSteps), callSteps),
    Home: () => jump(0),
    End: () => jump(stops.at(-1)),
    " ": toggle,
  });

  const choice = hasLines ? element("span", "modes", ...modes.map(({ made }) => made)) : "";
  const controls = element("div", "controls", first, back, play, forward, choice, slider, counter);
  const keys = `← → step${hasLines ? " · ↑ ↓ call by call" : ""} · Esc gives the keys back`;
  const bar = element("div", "bar", account, controls);
  const notes = element("span", "notes", story.remark);
  if (story.rows.some((row) => row.window)) {
    notes.prepend(element("span", "window-key", "the window, from α to β"));
  }
  const foot = element("div", "foot", notes, element("span", "keys", keys));
  const player = element("div", "player", bar, body, foot);
  player.style.setProperty("--height", `${story.height}px`);
  figure.querySelector(".course-steps-note")?.remove();
  still.replaceWith(host);
  const paper = element("div", "paper", still, element("div", "", story.remark));
  host.attachShadow({ mode: "open" }).append(element("style", "", story.style), player, paper);
  function refit() {
    for (const pane of panes) pane.fit?.();
    go(index);
  }
  new ResizeObserver(refit).observe(host);
  refit();
}
