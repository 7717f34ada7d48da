// On RISE's page: joins up the parts that make its slides safe to teach from.

import { Cells } from "./cells.js";
import { Controls } from "./controls.js";
import { Copy } from "./copy.js";
import { keepFitted } from "./fit.js";
import { actionFor, listenForKeys } from "./keys.js";
import { Runner } from "./runner.js";
import { endKernelWithPage } from "./session.js";
import { Slides } from "./slides.js";

export const plugin = (packages) => ({
  requires: [packages.INotebookTracker],
  activate: (app, tracker) => activate(app, tracker, packages),
});

function activate(app, tracker, packages) {
  const copy = new Copy(app.serviceManager.contents, packages);
  const place = location.hash;
  // No shortcut of the notebook's is left: several would delete, add or hide cells.
  app.commands.processKeydownEvent = () => {};
  tracker.widgetAdded.connect((_, panel) => {
    copy.attach(panel);
    const tidied = endKernelWithPage(panel.sessionContext, app.serviceManager, packages);
    // RISE turns to its first slide just after this event.
    const begin = () => setTimeout(() => start(app, panel, copy, place, tidied, packages));
    panel.node.addEventListener("ready", begin, { once: true });
  });
}

function start(app, panel, copy, place, tidied, packages) {
  const slides = new Slides(panel);
  const cells = new Cells(panel.content, slides, copy);
  const controls = new Controls((name) => actions[name]());
  const runner = new Runner(panel.sessionContext, cells, controls, packages);
  const fit = keepFitted(app.shell, slides);
  let notesWindow = null;

  // A turn first clears whatever covers the slide, so that a clicker is never stuck.
  const turn = (move) => (argument) => {
    packages.Dialog.flush();
    if (!controls.uncover()) move(argument);
    cells.takeKeys();
  };

  function withCell(action) {
    const cell = cells.selected();
    return cell ? action(cell) : controls.say("There is no code on this slide.");
  }

  async function run(cell) {
    cells.takeKeys();
    await runner.run(cell);
    fit.showEndOf(cell.node);
  }

  const actions = {
    next: turn(() => slides.next()),
    previous: turn(() => slides.previous()),
    first: turn(() => slides.go(1)),
    last: turn(() => slides.go(slides.all.length)),
    go: turn((number) => slides.go(number)),
    blank: () => controls.toggleBlank(),
    help: () => controls.toggleHelp(),
    escape: turn(() => {}),
    edit: () => cells.edit(),
    run: () => withCell(run),
    runAndSelectNext: () =>
      withCell((cell) => {
        run(cell);
        cells.selectNext();
      }),
    stop: () => runner.stop(),
    restart: () => runner.restart(),
    undo: () => cells.selected()?.editor.undo(),
    redo: () => cells.selected()?.editor.redo(),
    restore: () => withCell((cell) => cells.restore(cell)),
    code: () => cells.toggleFolded() || controls.say("No code is hidden on this slide."),
    save: async () => controls.say(await copy.keep()),
    enterFullScreen: () => document.documentElement.requestFullscreen(),
    fullScreen: () =>
      document.fullscreenElement ? document.exitFullscreen() : actions.enterFullScreen(),
    notes() {
      notesWindow = open(new URL("notes.html", import.meta.url), "notes", "width=1100,height=700");
      if (!notesWindow) controls.say("Allow pop-up windows for this page, and press T again.");
    },
    async leave() {
      const notebook = frameElement ?? opener;
      if (!notebook) return controls.say("To end the talk, press Ctrl+C in the terminal.");
      await copy.keepIfEdited();
      notesWindow?.close();
      if (document.fullscreenElement) await document.exitFullscreen();
      const ended = Promise.allSettled([tidied, panel.sessionContext.ready]).then(() =>
        panel.sessionContext.shutdown(),
      );
      const detail = { cell: cells.firstIndexOnSlide(), keptIn: copy.keptIn, ended };
      notebook.dispatchEvent(new CustomEvent("deck-left", { detail }));
      if (!frameElement) ended.finally(() => close());
    },
  };

  copy.onFailure = (message) => controls.say(message);
  listenForKeys(actions);
  slides.onTurn((isNewSlide) => {
    cells.selectOnTurn(isNewSlide);
    controls.offer({ run: cells.shown().length > 0, code: cells.foldedHere().length > 0 });
  });
  slides.start(place);
  document.title = copy.name;
  document.body.classList.add("deck-started");
  // What the notes window reads.
  window.courseDeck = { slides, copy, controls, changes: fit.changes, actions, actionFor };
}
