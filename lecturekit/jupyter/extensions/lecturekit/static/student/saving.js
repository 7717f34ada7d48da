// Saves a file that has changed since it was opened, in another tab or by an update, with no question
// and no loss. JupyterLab would ask which version to throw away, and the next key would answer.

import { tr } from "../words.js";
import { takeIn } from "./merging.js";

// One at a time, in all the tabs. A page without HTTPS has no locks, and orders only its own.
let queue = Promise.resolve();
export function inTurn(work) {
  if (navigator.locks) return navigator.locks.request("lecturekit:files", work);
  return (queue = queue.catch(() => {}).then(work));
}

// Gives a function that brings the file's changes onto the screen.
export function saveSafely(tracker, context, contents, { Notification, PathExt }) {
  const { model } = context;
  const onScreen = () => context._createSaveOptions();
  const { type, format } = onScreen();
  const tell = (text) => Notification.warning(text, { autoClose: false });
  let base = onScreen().content;

  function mergeNotebook(theirs) {
    if (!theirs.cells.length) return; // a new file, whose first cell is only on the screen
    const notebook = tracker.currentWidget?.content;
    const wasTyping = notebook?.mode === "edit" && notebook.node.contains(document.activeElement);
    if (takeIn(model, base, theirs)) {
      tell(tr("{name} was changed by an update or in another tab, in a cell that you changed here too. Your text from this tab is kept, below any other version.", { name: context.contentsModel.name }));
    }
    if (wasTyping) notebook.activeCell.editor?.focus(); // or the next keys would be commands
  }

  async function mergeText(theirs) {
    const mine = onScreen().content;
    if (theirs === base || theirs === mine) return;
    if (mine === base) return model.fromString(theirs.replace(/\r\n?/g, "\n"));
    const copy = await contents.copy(context.path, PathExt.dirname(context.path));
    tell(tr("{name} was changed somewhere else too. That version is kept as {copy}.", { name: context.contentsModel.name, copy: copy.name }));
  }

  // Compares the contents, since the times of a file mislead on a slow machine.
  async function catchUp() {
    const file = await contents.get(context.path, { type, format, content: true }).catch(() => null);
    if (!file || context.isDisposed) return false;
    await (type === "notebook" ? mergeNotebook : mergeText)(file.content);
    base = file.content;
    return true;
  }

  // JupyterLab deals with a file that is gone, or cannot be read.
  const usualSave = context._maybeSave.bind(context);
  context._maybeSave = (asked) =>
    inTurn(async () => {
      const isMerged = await catchUp();
      const options = context.isDisposed ? asked : onScreen();
      const saved = await (isMerged ? contents.save(context.path, options) : usualSave(options));
      base = options.content;
      // JupyterLab takes what was merged for an edit made during the save.
      if (!context.isDisposed && JSON.stringify(onScreen().content) === JSON.stringify(base)) model.dirty = false;
      return saved;
    });

  const usualRevert = context._revert.bind(context);
  context._revert = async (...values) => {
    await usualRevert(...values);
    base = onScreen().content;
  };

  return () => inTurn(catchUp);
}
