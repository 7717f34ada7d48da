// The tree, which grows as the steps go by. If it is too big to read whole, it follows the step.

// How far the tree, whose labels are 16 units high, may shrink or grow, for each px of the font.
const LEAST_SCALE = 0.042;
const MOST_SCALE = 0.08;
const LEAST_FONT = 17; // a narrow player has a small font, but its tree does not shrink further

function pathTo(story, node) {
  const edge = story.edges.find(([, head]) => head === node);
  return edge ? [...pathTo(story, edge[0]), node] : [node];
}

function treePane(story, still) {
  const bytes = Uint8Array.from(atob(still.src.split(",")[1]), (c) => c.charCodeAt(0));
  const svg = parseSvg(new TextDecoder().decode(bytes));
  const find = (name, value) => svg.querySelector(`[data-${name}="${value}"]`);
  find("part", "key")?.remove();
  svg.setAttribute("viewBox", story.extent.join(" "));
  const view = svg.viewBox.baseVal;
  for (const node of story.errors) find("node", node).classList.add("fails");
  // A node has room for its result from the start: until that is known, it holds a question mark.
  for (const result of svg.querySelectorAll('[data-node]:not(.fails) [data-part="result"]')) {
    const awaited = result.cloneNode(true);
    awaited.dataset.part = "awaited";
    for (const text of awaited.querySelectorAll("text")) text.textContent = "?";
    result.after(awaited);
  }
  const scroller = reachable(element("div", "scroller", svg), "Tree");
  const zoom = button("whole", "Whole tree", () => {
    zoom.setAttribute("aria-pressed", zoom.ariaPressed !== "true");
    follow(false);
  });
  const pane = element("div", "tree", scroller, zoom);
  const smallest = smallestText(svg);
  let step = story.steps[0];
  let grown = new Set([0]);

  function follow(smoothly) {
    const { offsetWidth: width, offsetHeight: height } = scroller;
    const em = parseFloat(getComputedStyle(pane).fontSize);
    const legible = leastText(pane) / smallest;
    const most = Math.max(MOST_SCALE * em, legible);
    const fit = Math.min((width - 2) / view.width, (height - 2) / view.height, most);
    if (!(fit > 0)) return;
    const least = LEAST_SCALE * Math.max(em, LEAST_FONT);
    const tooBig = fit < Math.max(least, legible);
    const scale = tooBig && zoom.ariaPressed !== "true" ? Math.max(least * 1.15, legible) : fit;
    zoom.hidden = !tooBig;
    svg.setAttribute("width", view.width * scale);
    svg.setAttribute("height", view.height * scale);
    // Bring in the caller too, then the current node, and last what has just appeared.
    let [left, top] = [scroller.scrollLeft, scroller.scrollTop];
    for (const node of [
      ...pathTo(story, step.node).slice(-2),
      ...(step.adds ?? []).slice(0, 3),
      step.node,
    ]) {
      const [boxX, boxY, ...size] = story.boxes[node];
      const [x, y, w, h] = [boxX - view.x, boxY - view.y, ...size].map((length) => length * scale);
      left = Math.min(Math.max(left, x + w + 2.5 * em - width), x - 2 * em);
      top = Math.min(Math.max(top, y + h + 1.5 * em - height), y - em);
    }
    // No room is spent on the part that has yet to grow.
    const reach = (axis) =>
      Math.max(...[...grown].map((node) => story.boxes[node][axis] + story.boxes[node][axis + 2]));
    left = Math.min(left, (reach(0) - view.x) * scale + 2.5 * em - width);
    top = Math.min(top, (reach(1) - view.y) * scale + 1.5 * em - height);
    scroller.scrollTo({ left, top, behavior: smoothly && !calm() ? "smooth" : "instant" });
  }

  function show(index, smoothly) {
    step = story.steps[index];
    const past = story.steps.slice(0, index + 1);
    grown = new Set(past.flatMap((each) => each.adds ?? []));
    const settled = new Set(past.filter((each) => each.kind === "exit").map((each) => each.node));
    const path = pathTo(story, step.node);
    const mark = (group, node) => {
      group?.classList.toggle("future", !grown.has(node));
      group?.classList.toggle("open", story.calls.includes(node) && !settled.has(node));
      group?.classList.toggle("path", path.includes(node));
      group?.classList.toggle("current", node === step.node);
    };
    story.boxes.forEach((_, node) => mark(find("node", node), node));
    story.edges.forEach(([, head], edge) => {
      mark(find("edge", edge), head);
      mark(find("result", edge), head);
    });
    follow(smoothly);
  }

  new ResizeObserver(() => follow(false)).observe(scroller);
  return { pane, show };
}
