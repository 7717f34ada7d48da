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
  const svg = drawing("", new TextDecoder().decode(decoded(still.src.split(",")[1]))).firstChild;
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
  const scroller = reachable(element("div", "scroller", svg), words.tree);
  const zoom = iconButton("whole", () => {
    zoom.ariaPressed = zoom.ariaPressed !== "true";
    follow(false);
  });
  const pane = element("div", "tree", scroller, zoom);
  const smallest = smallestText(svg);
  let step = story.steps[0];
  let grown = new Set([0]);

  function follow(smoothly) {
    const { offsetWidth: width, offsetHeight: height } = scroller;
    const em = emOf(pane);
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
    // Bring in the caller too, then what has just appeared, and last the current node.
    const wanted = [...pathTo(story, step.node).slice(-2), ...step.adds.slice(0, 3), step.node];
    function scrolled(axis, at, room, marginBefore, marginAfter) {
      const start = (node) => (story.boxes[node][axis] - story.extent[axis]) * scale;
      const least = (node) =>
        start(node) + story.boxes[node][axis + 2] * scale + marginAfter - room;
      for (const node of wanted)
        at = Math.min(Math.max(at, least(node)), start(node) - marginBefore);
      return Math.min(at, Math.max(...[...grown].map(least))); // no room for what has yet to grow
    }
    const left = scrolled(0, scroller.scrollLeft, width, 2 * em, 2.5 * em);
    const top = scrolled(1, scroller.scrollTop, height, em, 1.5 * em);
    scroller.scrollTo({ left, top, behavior: smoothly && !calm() ? "smooth" : "instant" });
  }

  function show(index, smoothly) {
    step = story.steps[index];
    const past = story.steps.slice(0, index + 1);
    grown = new Set(past.flatMap((each) => each.adds));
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
  return Object.assign(pane, { show });
}
