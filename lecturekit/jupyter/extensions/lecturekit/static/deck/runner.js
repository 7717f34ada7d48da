// Runs a cell, after the earlier ones that it needs, so that a talk can start on any slide.
// Running the whole lecture at the start would not do. Lectures redefine methods and change
// objects, so a cell needs the state that the cells before it leave, not the final one.

import { tr } from "../words.js";

const INTERRUPT_MS = 2000;
const INTERRUPTED = "KeyboardInterrupt";
const RESTARTED = tr("Python had to restart. The next cell that you run will run the earlier ones.");

const sourceOf = (cell) => cell.model.sharedModel.getSource();

export class Runner {
  #ran = []; // the source and the error, if any, of each code cell from the top that has run
  #slide = 0; // of the cell that ran last
  #stoppedEdits = new Set(); // sources that may never end, so are not run unasked
  #queue = Promise.resolve();
  #waiting = new Set(); // the jobs in the queue
  #interrupting = null;
  #isRestarting = false;

  constructor(session, cells, controls, { CodeCell, Dialog }) {
    Object.assign(this, { session, cells, controls, CodeCell });
    session.statusChanged.connect((_, status) => {
      if (["restarting", "autorestarting", "dead"].includes(status)) this.#ran = [];
      // JupyterLab's dialog would cover the slide, and say no more than this.
      if (status === "autorestarting") {
        setTimeout(Dialog.flush);
        controls.say(RESTARTED);
      }
    });
    for (const cell of cells.code) {
      cell.outputArea.inputRequested.connect((_, box) => this.#ask(cell, box));
    }
  }

  // The cell may be an earlier one, or the slide may have been turned.
  async #ask(cell, box) {
    const { cells, controls } = this;
    const asking = cells.slideOf(cell);
    const place = location.hash;
    const isElsewhere = !cells.shown().includes(cell);
    if (isElsewhere) cells.slides.go(asking, Infinity);
    controls.showRunning(tr("Waiting for the answer to input() on slide {slide}…", { slide: asking }), "stop");
    setTimeout(() => cells.edit()); // once the box is in the page
    // JupyterLab leaves the box of a cell that was stopped.
    const remove = () => box.parent?.dispose();
    cell.outputArea.future.done.then(remove, remove);
    await box.value;
    controls.showRunning(tr("Running…"), "stop");
    setTimeout(() => {
      cells.takeKeys();
      if (isElsewhere) cells.slides.goTo(place);
    });
  }

  run(cell) {
    return this.#enqueue({ cell, itself: true });
  }

  // Run only the earlier cells.
  prepare(cell) {
    return this.#enqueue({ cell, itself: false });
  }

  #enqueue(job) {
    this.#waiting.add(job);
    this.#queue = this.#queue
      .then(() => this.#runJob(job))
      .catch(() => this.controls.say(RESTARTED))
      .finally(() => {
        this.#waiting.delete(job);
        clearInterval(this.#interrupting);
        this.#interrupting = null;
        this.controls.showIdle();
      });
    return this.#queue;
  }

  stop() {
    if (this.#interrupting !== null) return;
    const interrupt = () => this.session.session?.kernel?.interrupt();
    interrupt();
    if (this.#waiting.size === 0) return; // a board may be thinking
    for (const job of this.#waiting) job.cancelled = true;
    this.controls.showRunning(tr("Stopping…"));
    // The first interrupt may stop only the type check that comes before the cell.
    this.#interrupting = setInterval(() => {
      interrupt();
      this.controls.showRunning(tr("The cell has not stopped yet."), "restart");
    }, INTERRUPT_MS);
  }

  async restart() {
    clearInterval(this.#interrupting);
    this.#isRestarting = true;
    await this.session.restartKernel().finally(() => (this.#isRestarting = false));
  }

  // A request that is sent during a restart can be lost.
  async #waitForKernel(job) {
    await this.session.ready;
    if (!this.session.session?.kernel) await this.session.startKernel();
    const isConnected = () => this.session.session?.kernel?.connectionStatus === "connected";
    while (!job.cancelled && (this.#isRestarting || !isConnected())) {
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }

  // The place of the first cell that must run before the one at this place.
  #firstNeeded(place) {
    const { code } = this.cells;
    if (this.cells.slideOf(code[place]) < this.#slide) return 0;
    const edited = this.#ran.findIndex(({ source }, index) => source !== sourceOf(code[index]));
    return Math.min(edited < 0 ? this.#ran.length : edited, place);
  }

  async #runJob(job) {
    const { code } = this.cells;
    const place = code.indexOf(job.cell);
    this.controls.showRunning(tr("Waiting for Python…"), "stop");
    await this.#waitForKernel(job);
    const first = this.#firstNeeded(place);
    for (let index = first; index < place + job.itself; index++) {
      if (job.cancelled) return;
      const where = tr("Running the earlier cells first: slide {slide}…", { slide: this.cells.slideOf(code[index]) });
      this.controls.showRunning(index < place ? where : tr("Running…"), "stop");
      await this.#runAt(index, index < place);
    }
    // A failure is news if it was out of sight, or may be the cause of this cell's.
    const from = this.#ran[place]?.error ? 0 : first;
    const failed = this.#ran.findIndex(({ error }, index) => error && index >= from && index < place);
    if (failed >= 0 && !job.cancelled) {
      const slide = this.cells.slideOf(code[failed]);
      const { error } = this.#ran[failed];
      const news = tr("A cell on slide {slide} failed ({error}).", { slide, error });
      const advice = tr("R restores it.");
      this.controls.say(this.cells.isEdited(code[failed]) ? `${news} ${advice}` : news);
    }
  }

  async #runAt(index, quietly) {
    const cell = this.cells.code[index];
    const source = sourceOf(cell);
    const isEdited = this.cells.isEdited(cell);
    this.#ran.length = index;
    this.#slide = this.cells.slideOf(cell);
    let error = INTERRUPTED;
    if (!(quietly && this.#stoppedEdits.has(source))) {
      if (isEdited) this.#stoppedEdits.add(source); // until it is seen to end
      error = await this.#execute(cell, quietly && !isEdited); // an edit outdates the output
      if (error !== INTERRUPTED) this.#stoppedEdits.delete(source);
      else if (!isEdited) return; // the lecture's own cell does end, and later ones may need it
    }
    const onPurpose = !isEdited && cell.model.getMetadata("tags")?.includes("raises-exception");
    this.#ran.push({ source, error: onPurpose ? undefined : error });
  }

  // The name of the error that the cell raised, if any.
  async #execute(cell, quietly) {
    const request = { code: sourceOf(cell), allow_stdin: false, stop_on_error: false };
    const reply = await (quietly
      ? this.session.session.kernel.requestExecute(request).done
      : this.CodeCell.execute(cell, this.session));
    return reply?.content.ename;
  }
}
