// The call stack: a row for each open call, and a box for each object that the calls share.

const LONG_VALUE = 7; // ems: in a crowded table, a wider value is cut short
const GREEK = { alpha: "α", beta: "β" };

// A variable's value is a word, a shared object, or null for the board beside the stack.
const isShared = (value) => value?.identity !== undefined;
const valueIn = (row, name) => row.variables.find(([other]) => other === name)?.[1];
const keyOf = (value) => JSON.stringify(isShared(value) ? [value.identity] : value);

// Each variable's name, and the width of its column in ems.
function widthsOf(story) {
  const widths = new Map();
  for (const [name, value] of story.rows.flatMap((row) => row.variables)) {
    const small = isShared(value) || Number.isInteger(value?.board);
    const letters = small ? 4 : columnsOf(value?.text ?? value ?? words.drawn);
    const width = Math.max(name.length * 0.85, letters) / 2 + 0.9;
    widths.set(name, Math.max(widths.get(name) ?? 0, width));
  }
  return widths;
}

function stackPane(story) {
  const rows = element("div", "rows");
  const boxes = element("div", "shared");
  const arrows = drawing("", '<svg class="arrows" aria-hidden="true"></svg>').firstChild;
  const pane = element("div", "stack", rows, boxes, arrows);
  const variablesOf = (among) => among.flatMap((row) => row.variables);
  const pointing = new Map(variablesOf(story.rows).filter(([, value]) => isShared(value)));
  boxes.hidden = !pointing.size && !story.steps.some((step) => step.outside.length);
  // Arrows leave from the last columns, so that they cross no values.
  const pointersLast = ([a], [b]) => pointing.has(a) - pointing.has(b);
  const columns = [...widthsOf(story)].sort(pointersLast);
  const functions = [...new Set(story.rows.map((row) => row.name))];
  const namesIn = (name) => new Map(variablesOf(story.rows.filter((row) => row.name === name)));
  const allAlike = functions.every((name) => namesIn(name).size === columns.length);
  const heading = (row) => `${functions.length > 1 ? row.name : ""} ${row.turn}`.trim();
  const headingWidth = 0.55 * Math.max(...story.rows.map((row) => columnsOf(heading(row))));
  const tableWidth = columns.reduce((sum, [, w]) => sum + Math.min(w, LONG_VALUE), headingWidth);
  const tracks = columns.map(([, w]) => `minmax(${w > LONG_VALUE ? 0 : "max-content"},${w}fr)`);
  const spelt = (name) => (story.listings.length ? name : (GREEK[name] ?? name));

  function content(value) {
    if (value === null) return element("span", "the-board", words.drawn);
    if (!isShared(value)) return element("span", "value", word(story, value));
    const ariaLabel = filled(words.shared, value);
    return Object.assign(element("span", "dot"), { role: "img", ariaLabel, to: value.identity });
  }

  const marked = (isChanged, value) => element("b", isChanged ? "changed" : "", content(value));
  const rowsOf = (step) => step.stack.map((row) => story.rows[row]);

  function cell(name, value, before) {
    if (value === undefined) return element("b", "");
    const made = marked(before && keyOf(valueIn(before, name)) !== keyOf(value), value);
    made.dataset.name = name;
    if (typeof value === "string") made.title = value;
    return made;
  }

  function frame(row, earlier, asTable) {
    const before = rowsOf(earlier).find(({ node }) => node === row.node);
    const made = element("div", "frame");
    if (asTable) {
      const cells = columns.map(([name]) => cell(name, valueIn(row, name), before));
      made.append(element("i", "", heading(row)), ...cells);
    } else {
      const pair = ([name, value]) =>
        element("span", "", `${spelt(name)} = `, cell(name, value, before));
      const title = element("i", "", `${row.name} ${row.turn}`.trim());
      const pairs = row.variables.toSorted(pointersLast).map(pair);
      made.append(element("div", "pairs", title, ...pairs));
    }
    if (row.window) {
      const [from, to, closed] = row.window;
      const bar = element("span", "");
      bar.style.cssText = `margin-left:${Math.min(from, to)}%;width:${Math.abs(to - from)}%`;
      made.append(element("div", closed ? "window closed" : "window", bar));
    }
    return made;
  }

  // The newest call has the newest text, and the oldest has the name.
  function sharedIn(step) {
    const held = variablesOf(rowsOf(step)).map(([, value]) => value);
    const found = new Map();
    for (const each of [...held.filter(isShared), ...step.outside]) {
      found.set(each.identity, { ...each, name: found.get(each.identity)?.name ?? each.name });
    }
    return found;
  }

  function box({ identity, name, kind, text }, before) {
    const title = element("div", "title", kind ? filled(words.object, { name, kind }) : name);
    const value = marked(before && before.text !== text, text);
    return Object.assign(element("div", "object", title, value), { identity });
  }

  // By offsets from the pane, which ignore the transform that scales a slide.
  function arrowFrom(dot) {
    const middle = (part) => part.offsetTop + part.offsetHeight / 2;
    const target = [...boxes.children].find((each) => each.identity === dot.to);
    const [edge, end] = [rows.offsetLeft + rows.offsetWidth, target.offsetLeft - 8];
    const [from, to, bend] = [middle(dot), middle(target), (edge + end) / 2];
    const curve = `H${edge}C${bend} ${from} ${bend} ${to} ${end} ${to}`;
    return `<path d="M${dot.offsetLeft + dot.offsetWidth / 2} ${from}${curve}h6m-6 -5l6 5l-6 5"/>`;
  }

  function show(index, smoothly, previous) {
    const [step, earlier] = [story.steps[index], story.steps[previous]];
    const [open, em] = [rowsOf(step), emOf(pane)];
    const asTable = allAlike && columns.length > 1 && tableWidth * em * 0.85 <= rows.offsetWidth;
    const cramped = pane.classList.toggle("cramped", asTable && pane.offsetHeight < 8.5 * em);
    rows.style.gridTemplateColumns = asTable ? `max-content ${tracks.join(" ")}` : "";

    const frames = open.map((row) => frame(row, earlier, asTable));
    const current = frames.at(-1);
    current.classList.add("current");
    const closed = open.at(-1).window?.[2] && !step.tag;
    const said = closed ? words.closed : word(story, step.tag);
    const tag = element("span", closed || step.failed ? "tag error" : "tag", said);
    if (said) (asTable ? current : current.firstChild).append(tag);

    const older = element("span", "older");
    const title = asTable && functions.length === 1 ? words.stackOf : words.stack;
    const names = [[""], ...columns].map(([name]) => element("span", "", spelt(name)));
    rows.replaceChildren(
      element("div", "title", cramped ? "" : filled(title, { function: functions[0] }), older),
      asTable ? element("div", "names", ...names) : "",
      ...frames,
    );
    // The words above the panes repeat the tag, so that gives way first, and then the oldest calls.
    const fits = () => rows.scrollHeight <= rows.clientHeight + 1;
    if (asTable && !closed && !fits()) tag.remove();
    for (;;) {
      const count = step.depth - frames.length;
      older.textContent = count ? filled(cramped ? "+{count} ↑" : words.above, { count }) : "";
      if (frames.length === 1 || fits()) break;
      frames.shift().remove();
    }
    const before = sharedIn(earlier);
    boxes.replaceChildren(...[...sharedIn(step)].map(([id, each]) => box(each, before.get(id))));
    arrows.innerHTML = [...rows.querySelectorAll(".dot")].map(arrowFrom).join("");
  }

  return Object.assign(pane, { show });
}
