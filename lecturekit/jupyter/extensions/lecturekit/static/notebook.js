// In JupyterLab: Alt+R and the toolbar's button open the slides in a tab of their own.

import { isCourseNotebook } from "./course.js";
import { setUp } from "./settings.js";
import { helpStudent } from "./student/plugin.js";
import { offerLanguages } from "./switching.js";
import { tr } from "./words.js";

const RISE_COMMANDS = ["RISE:preview", "RISE:slideshow"];

export const makePlugin = (packages) => ({
  requires: [packages.INotebookTracker, packages.IDocumentManager],
  activate(app, tracker, documents) {
    tracker.widgetAdded.connect((_, panel) => setUp(panel));
    offerDeck(app, tracker, packages);
    helpStudent(app, tracker, documents, packages);
    offerLanguages(app, documents, packages);
  },
});

function offerDeck(app, tracker, { Notification, PageConfig, URLExt }) {
  addEventListener("deck-left", ({ detail: { path, cell, keptIn } }) => {
    const panel = tracker.find(({ context }) => context.path === path);
    if (panel) {
      panel.content.mode = "command"; // or a Markdown cell would show its source
      panel.content.activeCellIndex = cell;
      panel.content.scrollToItem(cell, "start");
      app.shell.activateById(panel.id);
    }
    if (keptIn) Notification.info(tr("Your edits to the slides are in {file}", { file: keptIn }), { autoClose: 15000 });
  });

  async function present(asRiseDoes) {
    const panel = tracker.currentWidget;
    if (!panel || panel !== app.shell.currentWidget) return asRiseDoes();
    await panel.context.ready;
    if (!isCourseNotebook(panel.model)) return asRiseDoes();
    // The deck reads the file.
    if (panel.model.dirty && panel.context.contentsModel.writable) await panel.context.save();
    // Not a frame: a JupyterHub forbids them, so that one user's page cannot read another's.
    const page = `${PageConfig.getBaseUrl()}rise/${URLExt.encodeParts(panel.context.path)}`;
    const tab = open(`${page}?activeCellIndex=${panel.content.activeCellIndex}`, page);
    if (!tab) Notification.info(tr("Allow pop-up windows for this page, and try again."));
  }

  // RISE's key, button and menu item all name its commands, and a command cannot be replaced.
  const execute = app.commands.execute.bind(app.commands);
  app.commands.execute = (id, args) =>
    RISE_COMMANDS.includes(id) ? present(() => execute(id, args)) : execute(id, args);
  // RISE's own binding does not work with the cursor in a cell.
  const selector = "body:has(.course-notebook:not(.lm-mod-hidden))";
  app.commands.addKeyBinding({ command: RISE_COMMANDS[0], keys: ["Alt R"], selector });
}
