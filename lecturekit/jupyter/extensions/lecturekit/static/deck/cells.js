// The cells of the slide on the screen: which one is selected, and what the mouse may do to them.

const NOT_SHOWN = ".reveal-skip, aside.notes, .fragment:not(.visible)";
const WAITING_BOX = ".jp-OutputArea-stdin-item:not(.jp-OutputArea-stdin-hiding) input";

export class Cells {
  constructor(notebook, slides, sources) {
    Object.assign(this, { notebook, slides });
    this.written = new Map(notebook.widgets.map((cell, index) => [cell, sources[index]]));
    this.code = notebook.widgets.filter((cell) => cell.model.type === "code");
    this.folded = this.code.filter((cell) => cell.inputHidden);
    document.body.onfocus = null; // RISE's would take the cursor out of a cell
    guardAgainstMouse();
  }

  slideOf(cell) {
    return this.slides.numberOf(cell.node);
  }

  isEdited(cell) {
    return cell.model.sharedModel.getSource() !== this.written.get(cell);
  }

  firstIndexOnSlide() {
    return this.notebook.widgets.findIndex((cell) => this.slides.current.contains(cell.node));
  }

  // The code cells that the audience can see, or see the output of.
  shown() {
    const slide = this.slides.current;
    return this.code.filter(({ node }) => slide.contains(node) && !node.closest(NOT_SHOWN));
  }

  foldedHere() {
    return this.shown().filter((cell) => this.folded.includes(cell));
  }

  // The cell that a key acts on. It is never on another slide.
  selected() {
    const shown = this.shown();
    if (!shown.includes(this.notebook.activeCell)) this.#selectAmong(shown);
    return shown.find((cell) => cell === this.notebook.activeCell);
  }

  #selectAmong(cells) {
    const cell = cells.find((each) => !each.inputHidden) ?? cells[0];
    const index = cell ? this.notebook.widgets.indexOf(cell) : this.firstIndexOnSlide();
    this.notebook.activeCellIndex = index;
  }

  selectOnTurn(isNewSlide) {
    const shown = this.shown();
    const newest = shown.filter(({ node }) => node.closest(".current-fragment"));
    if (newest.length) this.#selectAmong(newest);
    else if (isNewSlide || !shown.includes(this.notebook.activeCell)) this.#selectAmong(shown);
    this.takeKeys();
  }

  selectNext() {
    const shown = this.shown();
    const next = shown[shown.indexOf(this.selected()) + 1];
    if (next) this.#selectAmong([next]);
  }

  // Take the focus from an editor, a board or a player.
  takeKeys() {
    this.notebook.mode = "command";
    document.activeElement?.blur();
  }

  // The box of an input() on this slide, if one is waiting, or else the marked cell.
  edit() {
    const cell = this.selected();
    const box = this.slides.current.querySelector(WAITING_BOX);
    if (box) box.focus();
    else if (cell && !cell.inputHidden) cell.editor.focus();
  }

  restore(cell) {
    const { sharedModel } = cell.model;
    sharedModel.undoManager.stopCapturing(); // so that Ctrl+Z brings the edit back
    sharedModel.setSource(this.written.get(cell));
    cell.model.outputs.clear();
  }

  toggleFolded() {
    const cells = this.foldedHere();
    const fold = cells.some((cell) => !cell.inputHidden);
    for (const cell of cells) cell.inputHidden = fold;
    if (cells.length && !fold) this.#selectAmong(cells);
    this.takeKeys();
    return cells.length > 0;
  }
}

function guardAgainstMouse() {
  const on = (name, selector, handle) =>
    addEventListener(name, (event) => event.target.closest?.(selector) && handle(event), true);
  const stop = (event) => event.stopPropagation();
  // A click on prose would select its cell, and a double click would show its source.
  on("mousedown", ".jp-MarkdownCell", (event) => {
    stop(event);
    if (event.detail === 1 && !event.target.closest("summary")) return;
    // Space must turn the slide next, and neither close the answer nor type in a cell.
    event.preventDefault();
    document.activeElement?.blur();
  });
  on("dblclick", ".jp-MarkdownCell", stop);
  // The second click of a double click would close the answer again.
  on("click", ".jp-MarkdownCell summary", (event) => event.detail > 1 && event.preventDefault());
  // The notebook's menu has Delete Cell; the browser's own is harmless.
  on("contextmenu", ".reveal", stop);
  // A link to another notebook cannot open here, and one to a heading would lose the place.
  on("click", ".jp-MarkdownCell a:not([target=_blank])", (event) => {
    stop(event);
    event.preventDefault();
  });
}
