// The board, on which disks glide and the squares of the open calls are marked.

const GLIDE_MS = 650;

// A square beyond the edge is marked as a strip along that edge.
function squareMark([x, y, unit, rows, columns], [row, column], className) {
  function along(start, index, count) {
    if (index < 0) return [start - unit * 0.3, unit * 0.24];
    if (index >= count) return [start + unit * (count + 0.06), unit * 0.24];
    return [start + unit * (index + 0.05), unit * 0.9];
  }
  const [[left, width], [top, height]] = [along(x, column, columns), along(y, row, rows)];
  const box = `x="${left}" y="${top}" width="${width}" height="${height}"`;
  return `<rect class="${className}" ${box} rx="${unit * 0.1}"/>`;
}

function boardPane(story) {
  const marksSquares = !story.boardsInTree && story.rows.some((row) => row.square);
  const pane = element("div", marksSquares ? "board marked" : "board");

  function show(index, smoothly) {
    const { board, squares, stack } = story.steps[index];
    const { svg = "", grid } = story.boards[board] ?? {};
    drawBoard(pane, svg, smoothly && GLIDE_MS);
    if (!grid || !marksSquares) return;
    const here = story.rows[stack.at(-1)].square;
    const marks = squares.map((square) => squareMark(grid, square, "square"));
    if (here) marks.push(squareMark(grid, here, "halo"), squareMark(grid, here, "square here"));
    pane.firstChild.insertAdjacentHTML("beforeend", `<g fill="none">${marks.join("")}</g>`);
  }

  return Object.assign(pane, { show });
}
