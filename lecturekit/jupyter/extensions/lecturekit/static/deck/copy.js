// The deck shows a copy of the lecture that exists only in this page, under a name of its own.
// So it has its own kernel, and nothing that it does can be saved to the lecture's file.

import { tr } from "../words.js";

const FOLDER = "talks";
const PAUSE_MS = 1000; // after the last key, before an edit is written to disk
// The size that rise.css is made for, unless the notebook asks for another.
const LOOK = {
  width: 1280,
  height: 720,
  margin: 0,
  minScale: 0.2,
  center: false,
  controls: false,
  slideNumber: "c/t",
  theme: "white",
  transition: "none",
};
// Jobs that cells.js and slides.js take over from RISE.
const TAKEN_OVER = { auto_select: "none", history: false };

// When this talk began, as 2031-01-31_093000. It stands in the address, to outlast a reload.
function talkName() {
  const address = new URL(location);
  if (!/^[\d_-]+$/.test(address.searchParams.get("talk") ?? "")) {
    const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60000).toISOString();
    address.searchParams.set("talk", local.slice(0, 19).replace("T", "_").replaceAll(":", ""));
    history.replaceState(null, "", address);
  }
  return address.searchParams.get("talk");
}

export class Copy {
  keptIn = null; // the file that holds the live edits, once there are any
  onFailure = () => {};
  written = []; // each cell's source, as the lecture has it
  #metadata;
  #timer = null;
  #writing = Promise.resolve();

  constructor(contents, file, { PageConfig, PathExt }) {
    const lecture = PageConfig.getOption("notebookPath");
    this.lecture = PathExt.removeSlash(lecture); // as JupyterLab names it
    const folder = PathExt.dirname(lecture);
    this.name = PathExt.basename(lecture, PathExt.extname(lecture));
    this.folder = PathExt.join(folder, FOLDER);
    this.file = PathExt.join(this.folder, `${this.name}_${talkName()}.ipynb`);
    this.contents = contents;

    const name = `${this.name}.talk-${Math.random().toString(36).slice(2)}`;
    const alias = PathExt.join(folder, name);
    PageConfig.setOption("notebookPath", alias);
    const get = this.contents.get.bind(this.contents);
    this.#prepare(file.content);
    this.contents.get = async (path, options) =>
      path === alias ? { ...file, name, path, writable: false } : get(path, options);
  }

  #prepare(notebook) {
    const { jupytext, ...unpaired } = notebook.metadata;
    this.#metadata = unpaired;
    this.look = { ...LOOK, ...unpaired.rise, ...TAKEN_OVER };
    notebook.metadata = { ...unpaired, rise: this.look };
    this.written = notebook.cells.map((cell) => [cell.source].flat().join(""));
    for (const cell of notebook.cells) delete cell.metadata["jp-MarkdownHeadingCollapsed"];
    // The edits made before a reload.
    for (const { index, written, source } of JSON.parse(sessionStorage.getItem(this.file)) ?? []) {
      if (this.written[index] !== written) continue;
      Object.assign(notebook.cells[index], { source, outputs: [] });
      this.keptIn = this.file;
    }
  }

  attach(panel) {
    this.model = panel.context.model;
    // RISE never starts if the kernel's first answer has marked the notebook as changed.
    Object.defineProperty(this.model, "dirty", { get: () => false, set() {} });
    panel.context.ready.then(() => {
      for (const { sharedModel } of this.model.cells) {
        sharedModel.changed.connect((_, change) => change.sourceChange && this.#onEdit());
      }
      if (this.keptIn) this.keep();
    });
  }

  #onEdit() {
    const edits = [...this.model.cells]
      .map(({ sharedModel }, index) => {
        return { index, written: this.written[index], source: sharedModel.getSource() };
      })
      .filter(({ written, source }) => written !== source);
    sessionStorage.setItem(this.file, JSON.stringify(edits));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.keep(), PAUSE_MS);
  }

  // Wait until every edit is on disk.
  async keepIfEdited() {
    await (this.#timer === null ? this.#writing : this.keep());
  }

  // Write the copy to disk, and return a sentence that says where it is.
  keep() {
    clearTimeout(this.#timer);
    this.#timer = null;
    this.#writing = this.#writing.then(() => this.#write());
    return this.#writing;
  }

  async #write() {
    const content = { ...this.model.toJSON(), metadata: this.#metadata };
    try {
      await this.contents.save(this.folder, { type: "directory" });
      await this.contents.save(this.file, { type: "notebook", format: "json", content });
    } catch (error) {
      const message = tr("Your edits could not be saved in {file}: {why}", { file: this.file, why: error.message });
      this.onFailure(message);
      return message;
    }
    this.keptIn = this.file;
    return tr("Saved as {file}. The lecture itself is not changed.", { file: this.file });
  }
}
