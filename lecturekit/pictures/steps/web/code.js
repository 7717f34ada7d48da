// The source, with the current statement marked and each result written over the call that gave it.

// Sizes of the code's font, in ems of the player's.
const LARGEST_CODE = 1.1;
const SMALLEST_UNWRAPPED = 0.87;
const SMALLEST_CODE = 0.72;

function coloured(letters, colours, start, end) {
  const runs = [];
  for (let column = start; column < end; column++) {
    const colour = colours[column]?.trim() ?? "";
    if (runs.at(-1)?.className !== colour) runs.push(element("span", colour));
    runs.at(-1).append(letters[column]);
    if (letters[column] === "(" && letters[column + 1] !== ")")
      runs.at(-1).append(element("wbr", ""));
  }
  return runs;
}

// Each mark is a first and last column, a class, and a text to lay over them.
function codeLine(story, [text, colours], marks, hang) {
  const letters = [...text];
  const line = element("div", text ? "line" : "line blank");
  line.style.setProperty("--indent", `${text.search(/\S|$/) + hang}ch`);
  let done = 0;
  // Of one call inside another, the outer is marked.
  for (const [start, end, className, answer] of marks.sort((a, b) => a[0] - b[0])) {
    if (start < done) continue;
    const call = element("span", className, ...coloured(letters, colours, start, end));
    if (answer) call.append(element("b", "", element("span", "", word(story, answer))));
    line.append(...coloured(letters, colours, done, start), call);
    done = end;
  }
  line.append(...coloured(letters, colours, done, letters.length));
  return line;
}

function codePane(story) {
  const pane = reachable(element("div", "code"), "Code");

  function listing(number, place, caller) {
    const hang = leastText(pane) ? 2 : 8; // the indent of a wrapped line: a slide has few columns
    const lines = story.listings[number].map((source, index) => {
      const marks = [];
      const mark = (owner, span, ...rest) =>
        owner?.listing === number && span?.[0] === index && marks.push([span[1], span[2], ...rest]);
      for (const [span, text] of place?.answers ?? []) mark(place, span, "answered", text);
      mark(caller, caller?.calling, "calling");
      mark(place, place?.calling, "calling");
      const line = codeLine(story, source, marks, hang);
      line.classList.toggle("current", place?.listing === number && place.lines.includes(index));
      return line;
    });
    return element("div", "listing", ...lines);
  }

  // The size is the same at every step: the largest at which the longest listing fits.
  function fit() {
    const all = story.listings.map((_, number) => listing(number));
    const groups = story.oneListing ? all.map((each) => [each]) : [all];
    const em = parseFloat(getComputedStyle(pane.parentElement).fontSize);
    const longest = Math.max(...story.listings.flat().map(([text]) => text.length));
    const unwrapped = (pane.offsetWidth - 2 * em) / (longest * 0.605);
    const least = Math.max(SMALLEST_CODE * em, leastText(pane));
    let size = Math.min(LARGEST_CODE * em, Math.max(unwrapped, SMALLEST_UNWRAPPED * em, least));
    pane.style.height = "";
    let height = 0;
    for (const group of groups) {
      pane.replaceChildren(...group);
      for (; ; size = Math.max(size - 0.5, least)) {
        pane.style.fontSize = `${size}px`;
        if (pane.scrollHeight <= pane.clientHeight || size <= least) break;
      }
      height = Math.max(height, pane.offsetHeight);
    }
    pane.style.height = `${height + 1}px`;
  }

  function show(index) {
    const step = story.steps[index];
    const [place, above] = [-1, -2].map((at) => story.rows[step.stack.at(at)]?.place);
    // Where the call comes from, and where its result goes.
    const caller = step.kind === "enter" || step.kind === "exit" ? above : null;
    const numbers = story.oneListing ? [place?.listing ?? 0] : [...story.listings.keys()];
    const top = pane.scrollTop;
    pane.replaceChildren(...numbers.map((number) => listing(number, place, caller)));
    pane.classList.toggle("idle", !place);
    const line = pane.querySelector(".current");
    if (!line) return;
    const room = line.offsetHeight;
    const least = line.offsetTop + 2 * room - pane.clientHeight;
    pane.scrollTop = Math.min(Math.max(top, least), line.offsetTop - room);
  }

  return { pane, show, fit };
}
