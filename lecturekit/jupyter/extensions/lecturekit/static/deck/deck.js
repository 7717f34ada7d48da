// On RISE's page: joins up the parts that make its slides safe to teach from.

import { isCourseFile, languageOf } from "../course.js";
import { language, tr } from "../words.js";
import { Cells } from "./cells.js";
import { Completion } from "./completion.js";
import { Controls } from "./controls.js";
import { Copy } from "./copy.js";
import { keepFitted } from "./fit.js";
import { actionFor, listenForKeys } from "./keys.js";
import { Runner } from "./runner.js";
import { endKernelWithPage } from "./session.js";
import { Slides } from "./slides.js";

// None for other people's notebooks, or for a file that cannot be read, which RISE then reports.
export async function makePlugin(packages) {
  const path = packages.PageConfig.getOption("notebookPath");
  const options = { type: "notebook", content: true, hash: true };
  const file = await new packages.ContentsManager().get(path, options).catch(() => null);
  if (!file || !isCourseFile(file.content)) return null;
  return {
    requires: [packages.INotebookTracker],
    activate: (app, tracker) => activate(app, tracker, file, packages),
  };
}

function activate(app, tracker, file, packages) {
  const copy = new Copy(app.serviceManager.contents, file, packages);
  const place = location.hash;
  document.body.lang = language;
  app.shell.node.lang = languageOf(file.content.metadata);
  document.body.dataset.opening = tr("Opening the slides…"); // for deck.css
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
  const cells = new Cells(panel.content, slides, copy.written);
  const controls = new Controls((name) => actions[name]());
  const runner = new Runner(panel.sessionContext, cells, controls, packages);
  const completion = new Completion(panel, runner, packages);
  const fit = keepFitted(app.shell, slides, copy.look);
  let notesWindow = null;

  // A turn first clears whatever covers the slide, so that a clicker is never stuck.
  const turn = (move) => (argument) => {
    packages.Dialog.flush();
    completion.close();
    if (!controls.uncover()) move(argument);
    cells.takeKeys();
  };

  function withCell(action) {
    const cell = cells.selected();
    return cell ? action(cell) : controls.say(tr("There is no code on this slide."));
  }

  async function run(cell) {
    completion.close();
    cells.takeKeys();
    await runner.run(cell);
    fit.showEndOf(cell.node);
  }

  // The edits on this slide go first. Those out of sight are named before they go.
  function restore() {
    const edited = cells.code.filter((cell) => cells.isEdited(cell));
    if (!edited.length) return controls.say(tr("Every cell is as the lecture has it."));
    const here = edited.filter(({ node }) => slides.current.contains(node));
    const marked = here.filter((cell) => cell === cells.selected());
    const chosen = [marked, here, edited].find(({ length }) => length);
    const numbers = [...new Set(chosen.map((cell) => cells.slideOf(cell)))].join(", ");
    const question = tr("Slides that you edited: {numbers}. Press R again to restore the code there.", { numbers });
    if (!here.length && controls.saying !== question) return controls.say(question);
    for (const cell of chosen) cells.restore(cell);
    controls.say(tr("The code is restored. The next run will use it."));
  }

  const actions = {
    next: turn(() => slides.command("next")),
    previous: turn(() => slides.command("prev")),
    first: turn(() => slides.go(1)),
    last: turn(() => slides.go(slides.all.length)),
    go: turn((number) => slides.go(number)),
    blank: () => controls.blank.toggleAttribute("hidden"),
    help: () => controls.help.toggleAttribute("hidden"),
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
    restore,
    code: () => cells.toggleFolded() || controls.say(tr("No code is hidden on this slide.")),
    save: async () => controls.say(await copy.keep()),
    enterFullScreen: () => document.documentElement.requestFullscreen(),
    fullScreen: () =>
      document.fullscreenElement ? document.exitFullscreen() : actions.enterFullScreen(),
    notes() {
      notesWindow = open(new URL("notes.html", import.meta.url), "notes", "width=1100,height=700");
      if (!notesWindow) controls.say(tr("Allow pop-up windows for this page, and try again."));
    },
    async leave() {
      if (!opener) return controls.say(tr("To end the talk, press Ctrl+C in the terminal."));
      await copy.keepIfEdited();
      await Promise.allSettled([tidied, panel.sessionContext.ready]); // or the kernel would outlast the page
      const detail = { path: copy.lecture, cell: cells.firstIndexOnSlide(), keptIn: copy.keptIn };
      opener.dispatchEvent(new CustomEvent("deck-left", { detail }));
      notesWindow?.close();
      close();
    },
  };

  copy.onFailure = (message) => controls.say(message);
  listenForKeys(actions, (key) => completion.takes(key, cells.selected()));
  slides.onTurn((isNewSlide) => {
    cells.selectOnTurn(isNewSlide);
    controls.offer({ run: cells.shown().length > 0, code: cells.foldedHere().length > 0 });
  });
  slides.start(place);
  document.title = copy.name;
  document.body.classList.add("deck-started");
  // What the notes window and `make shots` use.
  const { changes } = fit;
  window.courseDeck = { slides, cells, copy, controls, runner, changes, actions, actionFor };
}
