// In JupyterLab: Alt+R and the toolbar's button lay the slides over the whole window.

import { isCourseNotebook } from "./course.js";
import { setUp } from "./settings.js";
import { helpStudent } from "./student/plugin.js";
import { tr } from "./words.js";

const RISE_COMMANDS = ["RISE:preview", "RISE:slideshow"];
const OPEN_DECK = "lecturekit:open-deck"; // its address, which outlasts a reload

export const makePlugin = (packages) => ({
  requires: [packages.INotebookTracker, packages.IDocumentManager],
  activate(app, tracker, documents) {
    tracker.widgetAdded.connect((_, panel) => setUp(panel));
    offerDeck(app, tracker, packages);
    helpStudent(app, tracker, documents, packages);
  },
});

function offerDeck(app, tracker, { Notification, PageConfig, URLExt }) {
  function comeBack({ cell, keptIn }) {
    const panel = tracker.currentWidget;
    if (panel && cell !== undefined) {
      panel.content.mode = "command"; // or a Markdown cell would show its source
      panel.content.activeCellIndex = cell;
      panel.content.scrollToItem(cell, "start");
    }
    panel?.activate();
    if (keptIn) Notification.info(tr("Your edits to the slides are in {file}", { file: keptIn }), { autoClose: 15000 });
  }

  // A JupyterHub forbids frames, so that one user's page cannot read another's.
  function openInTab(address) {
    if (!open(address)) Notification.info(tr("Allow pop-up windows for this page, and try again."));
  }

  function cover(address) {
    const frame = Object.assign(document.createElement("iframe"), {
      src: address,
      title: tr("Slides"),
      allow: "fullscreen",
    });
    const dialog = Object.assign(document.createElement("dialog"), { className: "course-deck" });
    const remember = () => sessionStorage.setItem(OPEN_DECK, frame.contentWindow.location.href);

    // The frame stays, out of sight, until it has ended its kernel.
    function leave({ cell, keptIn, ended } = {}) {
      removeEventListener("beforeunload", remember);
      dialog.onclose = null;
      dialog.close();
      Promise.allSettled([ended]).then(() => dialog.remove());
      comeBack({ cell, keptIn });
    }

    addEventListener("beforeunload", remember);
    frame.addEventListener("load", () => frame.contentWindow.focus());
    frame.addEventListener("deck-left", (event) => leave(event.detail));
    dialog.onclose = () => leave(); // Esc, while the deck is still loading
    dialog.append(frame);
    document.body.append(dialog);
    dialog.showModal();
  }

  async function present(asRiseDoes) {
    const panel = tracker.currentWidget;
    if (!panel || panel !== app.shell.currentWidget) return asRiseDoes();
    await panel.context.ready;
    if (!isCourseNotebook(panel.model)) return asRiseDoes();
    // The deck reads the file.
    if (panel.model.dirty && panel.context.contentsModel.writable) await panel.context.save();
    if (document.querySelector(".course-deck[open]")) return;
    const path = URLExt.encodeParts(panel.context.path);
    const show = PageConfig.getOption("hubUser") ? openInTab : cover;
    show(`${PageConfig.getBaseUrl()}rise/${path}?activeCellIndex=${panel.content.activeCellIndex}`);
  }

  // RISE's key, button and menu item all name its commands, and a command cannot be replaced.
  const execute = app.commands.execute.bind(app.commands);
  app.commands.execute = (id, args) =>
    RISE_COMMANDS.includes(id) ? present(() => execute(id, args)) : execute(id, args);
  // RISE's own binding does not work with the cursor in a cell.
  const selector = "body:has(.course-notebook:not(.lm-mod-hidden))";
  app.commands.addKeyBinding({ command: RISE_COMMANDS[0], keys: ["Alt R"], selector });

  addEventListener("deck-left", (event) => comeBack(event.detail));

  const address = sessionStorage.getItem(OPEN_DECK);
  sessionStorage.removeItem(OPEN_DECK);
  if (address) app.restored.then(() => cover(address));
}
