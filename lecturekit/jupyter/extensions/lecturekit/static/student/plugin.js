// What a student needs in JupyterLab and in the browser edition alike.

import { isCourseNotebook, languageOf } from "../course.js";
import { addHandIn, element } from "./homework.js";
import { saveSafely } from "./saving.js";

const HOMEWORK = "lectures_homework";
// These read the file, and not the screen.
const DOWNLOADS = ["docmanager:download", "filebrowser:download", "notebook:export-to-format"];

const isStudents = (model) => ["course_version", HOMEWORK].some((stamp) => model.getMetadata?.(stamp));

// A double click would show the cell's source, and so every hint and answer in it. Enter still does.
function keepHintsFolded(panel) {
  const onDoubleClick = (event) => {
    if (event.target.closest(".jp-RenderedMarkdown")?.querySelector("details")) event.stopPropagation();
  };
  const onSecondClick = (event) => {
    if (event.detail === 2 && event.target.closest("summary")) event.preventDefault(); // it would close again
  };
  panel.node.addEventListener("dblclick", onDoubleClick, true);
  panel.node.addEventListener("click", onSecondClick, true);
}

// `isOurs` says of a file's model whether to save it safely. Gives the open files that are.
export function helpStudent(app, tracker, documents, packages, isOurs = isStudents) {
  document.head.append(element("link", { rel: "stylesheet", href: new URL("student.css", import.meta.url) }));
  const seen = new WeakSet();
  const catchUps = new Map(); // by context

  async function adopt(widget) {
    const context = documents.contextForWidget(widget);
    if (!context || seen.has(widget)) return;
    seen.add(widget);
    await context.ready;
    const isNotebook = tracker.has(widget);
    if (isNotebook && isCourseNotebook(context.model)) {
      keepHintsFolded(widget);
      const showLanguage = () => (widget.content.node.lang = languageOf(context.model.metadata));
      context.model.metadataChanged.connect(showLanguage);
      showLanguage();
    }
    if (isNotebook && context.model.getMetadata(HOMEWORK)) addHandIn(widget, packages);
    if ((isNotebook || context.factoryName === "text") && isOurs(context.model) && !catchUps.has(context)) {
      catchUps.set(context, saveSafely(tracker, context, app.serviceManager.contents, packages));
      context.disposed.connect(() => catchUps.delete(context));
    }
  }
  const adoptAll = () => [...app.shell.widgets("main")].forEach(adopt);
  app.shell.layoutModified?.connect(adoptAll);
  app.shell.currentChanged?.connect(adoptAll);
  adoptAll();

  const openFiles = () => [...catchUps.keys()];
  const saveAll = () => Promise.all(openFiles().map((file) => file.model.dirty && file.canSave && file.save()));
  const catchUp = () => Promise.all([...catchUps.values()].map((each) => each()));
  addEventListener("focus", catchUp);

  const execute = app.commands.execute.bind(app.commands);
  app.commands.execute = (id, args) => (DOWNLOADS.includes(id) ? saveAll().then(() => execute(id, args)) : execute(id, args));

  return { openFiles, saveAll, catchUp };
}
