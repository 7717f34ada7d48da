// The step-through player: its controls, and where its panes go. player.py joins the scripts of
// this folder, and calls mount() with the story as packed data.

const STEP_MS = 1100;

function sized(part, share) {
  part?.style.setProperty("flex", `0 0 ${share}`);
  return part;
}

function group(way, ...parts) {
  return parts.some(Boolean) ? element("div", way, ...parts.filter(Boolean)) : null;
}

// The panes that this story needs, and the element that holds them.
function arrange(story, still) {
  const tree = treePane(story, still);
  const code = story.listings.length ? codePane(story) : null;
  const tallCode = code && !story.layout.code_height;
  const stack = story.calls.length ? stackPane(story) : null;
  // Beside tall code there is no room to repeat a board that the tree and the stack both show.
  const hasBoard =
    story.steps.some((step) => step.board !== null) && !(tallCode && story.boardsInTree);
  const board = hasBoard ? boardPane(story) : null;
  const [printed, yielded] = [outputPane(story, "printed"), outputPane(story, "yielded")];
  const trees = group("across", tree, printed);
  let [left, right] = [[code], [trees]];
  if (!code) left = [stack ? sized(board, story.layout.board_share) : board, stack];
  else if (tallCode) right = [sized(stack, "46%"), group("across", sized(board, "45%"), trees)];
  else if (story.boardsInTree) left.push(group("across", stack, sized(board, "36%")));
  else {
    left.push(stack);
    right.unshift(sized(board, story.boards.some(({ grid }) => grid) ? "52%" : "36%"));
  }
  const share = story.layout.left_share;
  const halves = [sized(group("down", ...left), share), group("down", ...right, yielded)];
  const body = group("body across", ...halves);
  body.style.setProperty("--code-height", `${story.layout.code_height}px`);
  body.classList.toggle("tall-code", Boolean(tallCode));
  body.classList.toggle("no-stack", !stack);
  return { body, panes: [code, tree, board, stack, printed, yielded].filter(Boolean) };
}

async function mount(script, packed) {
  const figure = script.parentElement;
  const stream = new Blob([decoded(packed)]).stream();
  const story = await new Response(stream.pipeThrough(new DecompressionStream("deflate"))).json();
  const still = figure.querySelector("img");
  if (!still) return;
  words = story.words;
  const { body, panes } = arrange(story, still);
  const everyStep = [...story.steps.keys()];
  const callSteps = everyStep.filter((number) => story.steps[number].kind !== "line");
  const hasLines = callSteps.length < everyStep.length;
  let stops = story.byLine ? everyStep : callSteps;
  let index = 0;
  let timer = null;

  const after = (among) => among.find((number) => number > index) ?? index;
  const before = (among) => among.findLast((number) => number < index) ?? index;

  const account = Object.assign(element("div", "account"), { ariaLive: "polite" });
  const counter = element("span", "counter");
  counter.style.minWidth = `${2 * `${everyStep.length - 1}`.length + 1}ch`;
  const slider = Object.assign(element("input", ""), { type: "range", ariaLabel: words.step });
  slider.oninput = () => jump(stops[slider.valueAsNumber]);
  const first = iconButton("first", () => jump(0));
  const back = iconButton("back", () => jump(before(stops)));
  const forward = iconButton("forward", () => jump(after(stops)));
  const play = iconButton("play", toggle);
  const mode = (name, among) => button("", () => go(index, (stops = among)), name);
  const byLine = named(mode(words.line, everyStep), words.byLine);
  const byCall = named(mode(words.call, callSteps), words.byCall);

  // What is marked as changed is what has changed since the step before, among these stops.
  function go(target, among = stops) {
    const smoothly = target !== index && [before(among), after(among)].includes(target);
    index = target;
    const [number, last] = [stops.findLastIndex((each) => each <= index), stops.length - 1];
    const said = element("span", "", ...story.steps[index].words.map((part) => word(story, part)));
    account.replaceChildren(said);
    if (said.offsetHeight > account.clientHeight) said.className = "long";
    const ariaValueText = filled(words.stepOf, { number, last });
    Object.assign(slider, { max: last, value: number, ariaValueText });
    counter.textContent = `${number}/${last}`;
    first.ariaDisabled = back.ariaDisabled = index === 0;
    forward.ariaDisabled = after(stops) === index;
    byLine.ariaPressed = stops === everyStep;
    byCall.ariaPressed = stops === callSteps;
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
    dress(play, "play");
  }

  function jump(target, among) {
    pause();
    go(target, among);
  }

  function toggle() {
    if (timer) return pause();
    dress(play, "pause");
    timer = setInterval(() => {
      go(after(stops));
      // It has ended, or its slide has been turned, or its cell cleared.
      if (after(stops) === index || !host.offsetWidth) pause();
    }, STEP_MS);
    go(after(stops) === index ? 0 : after(stops));
  }

  const actions = {
    ArrowLeft: () => jump(before(stops)),
    ArrowRight: () => jump(after(stops)),
    ArrowUp: () => jump(before(callSteps), callSteps),
    ArrowDown: () => jump(after(callSteps), callSteps),
    Home: () => jump(0),
    End: () => jump(stops.at(-1)),
    " ": toggle,
  };
  const host = reachable(element("div", "course-player"), story.title);
  takeKeys(host, (event, focused) => {
    if (presses(event) && focused.matches("button")) return true; // the browser presses it
    if (event.shiftKey || !actions[event.key]) return false;
    event.preventDefault();
    actions[event.key]();
    return true;
  });

  const modes = hasLines ? element("span", "modes", byLine, byCall) : "";
  const controls = element("div", "controls", first, back, play, forward, modes, slider, counter);
  const keys = hasLines ? words.lineKeys : words.keys;
  const notes = element("span", "notes", story.remark);
  if (story.rows.some((row) => row.window)) {
    notes.prepend(element("span", "window-key", words.window));
  }
  const foot = element("div", "foot", notes, element("span", "keys", keys));
  const player = element("div", "player", element("div", "bar", account, controls), body, foot);
  player.style.setProperty("--height", `${story.layout.height}px`);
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
