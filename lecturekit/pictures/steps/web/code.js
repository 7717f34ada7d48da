// The source, with the current statement marked and each result written over the call that gave it.

// Sizes of the code's font, in ems of the player's.
const LARGEST_CODE = 1.1;
const SMALLEST_UNWRAPPED = 0.87;
const SMALLEST_CODE = 0.72;

// The pieces of a line that start between two columns. A line may wrap after a bracket.
function coloured(pieces, start, end = Infinity) {
  return pieces.flatMap(([column, colour, text], at) => {
    if (column < start || column >= end) return [];
    const mayWrap = text === "(" && pieces[at + 1]?.[2] !== ")";
    return element("span", colour, text, mayWrap ? element("wbr", "") : "");
  });
}

// Each mark is the span of a call, and what the call gave: nothing, while it is being made.
function codeLine(story, { number, text, pieces }, marks, hang) {
  const line = element("div", text ? "line" : "line blank");
  line.style.setProperty("--indent", `${text.search(/\S|$/) + hang}ch`);
  let done = 0;
  // Of one call inside another, the outer is marked.
  for (const [[row, start, end], answer] of marks.toSorted(([a], [b]) => a[1] - b[1])) {
    if (row !== number || start < done) continue;
    const call = element("span", answer ? "answered" : "calling", ...coloured(pieces, start, end));
    if (answer) call.append(element("b", "", word(story, answer)));
    line.append(...coloured(pieces, done, start), call);
    done = end;
  }
  line.append(...coloured(pieces, done));
  return line;
}

function codePane(story) {
  const pane = reachable(element("div", "code"), words.code);

  function listing(number, place, caller) {
    const hang = leastText(pane) ? 2 : 8; // the indent of a wrapped line: a slide has few columns
    const here = place?.listing === number ? place : { answers: [], lines: [] };
    const waiting = [caller, place].filter((each) => each?.listing === number && each.calling);
    const marks = [...here.answers, ...waiting.map((each) => [each.calling])];
    const lines = story.listings[number].map((source) => {
      const line = codeLine(story, source, marks, hang);
      line.classList.toggle("current", here.lines.includes(source.number));
      return line;
    });
    return element("div", "listing", ...lines);
  }

  // The size is the same at every step: the largest at which the code fits.
  function fit() {
    pane.replaceChildren(...story.listings.map((_, number) => listing(number)));
    const em = emOf(pane.parentElement);
    const longest = Math.max(...story.listings.flat().map(({ text }) => columnsOf(text)));
    const unwrapped = (pane.offsetWidth - 2 * em) / (longest * 0.605);
    const least = Math.max(SMALLEST_CODE * em, leastText(pane));
    let size = Math.min(LARGEST_CODE * em, Math.max(unwrapped, SMALLEST_UNWRAPPED * em, least));
    pane.style.height = "";
    for (; ; size = Math.max(size - 0.5, least)) {
      pane.style.fontSize = `${size}px`;
      if (pane.scrollHeight <= pane.clientHeight || size <= least) break;
    }
    pane.style.height = `${pane.offsetHeight + 1}px`;
  }

  function show(index) {
    const step = story.steps[index];
    const [place, above] = [-1, -2].map((at) => story.rows[step.stack.at(at)]?.place);
    // Where the call comes from, and where its result goes.
    const caller = step.kind === "enter" || step.kind === "exit" ? above : null;
    const top = pane.scrollTop;
    pane.replaceChildren(...story.listings.map((_, number) => listing(number, place, caller)));
    pane.classList.toggle("idle", !place);
    const line = pane.querySelector(".current");
    if (!line) return;
    const least = line.offsetTop + 2 * line.offsetHeight - pane.clientHeight;
    pane.scrollTop = Math.min(Math.max(top, least), line.offsetTop - line.offsetHeight);
  }

  return Object.assign(pane, { show, fit });
}
