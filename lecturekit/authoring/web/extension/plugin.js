// What the browser edition adds to JupyterLite's page.

import { fixDrive } from "./drive.js";
import { configureKernels, runOnAfterPlannedErrors, serveKernels } from "./kernels.js";
import { folder, names, switchTo, translateLab, wasRefused } from "./language.js";
import { keepOfflineCopy, keepServiceWorker } from "./offline.js";
import { SITE } from "./site.js";
import { element } from "./student/homework.js";
import { languageMenu } from "./student/languages.js";
import { helpStudent } from "./student/plugin.js";
import { language, tr } from "./words.js";
import { bringBack, download, takeCorrections } from "./work.js";

const FIRST_LECTURE = "00_start_here.ipynb";
const SECONDS_FOR_SERVICE_WORKER = 5;
const SECONDS_BETWEEN_SAVES = 2;
const NARROW = matchMedia("(max-width: 860px)"); // as in page.css

const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

// JupyterLab's own timer waits ten times as long as the last save took, which may be minutes.
async function keepSaving(saveAll) {
  const save = () => saveAll().catch(console.warn); // JupyterLab has told the student
  addEventListener("blur", save);
  document.addEventListener("visibilitychange", save);
  for (;;) await pause(SECONDS_BETWEEN_SAVES).then(save);
}

// On a phone, the list of files leaves no room for a notebook.
function putNotebookFirst({ commands, restored, shell }, isOpeningPath) {
  const makeRoom = () => NARROW.matches && (shell.collapseLeft(), shell.collapseRight());
  NARROW.addEventListener("change", makeRoom);
  shell.currentChanged.connect(makeRoom);
  restored.then(() => setTimeout(makeRoom));
  // JupyterLite would go to that list some seconds after it opens a link, and take the keys along.
  const execute = commands.execute.bind(commands);
  commands.execute = (id, args) => {
    if (id !== "docmanager:show-in-file-browser" || !isOpeningPath) return execute(id, args);
    isOpeningPath = false;
    return Promise.resolve();
  };
}

// A kernel that starts before the service worker cannot see the student's files.
const serviceWorkerReady = () => Promise.race([navigator.serviceWorker?.ready, pause(SECONDS_FOR_SERVICE_WORKER)]);

// Once the first Python has started, which needs the network more.
async function prepareForNoNetwork(tracker, version) {
  await keepServiceWorker(version);
  const isStarting = (panel) => panel.sessionContext.kernelDisplayStatus !== "idle";
  for (let waited = 0; waited < 60 && (!tracker.size || tracker.find(isStarting)); waited++) await pause(1);
  addEventListener("online", keepOfflineCopy);
  await keepOfflineCopy();
}

async function activate(app, tracker, documents, kernelSpecs, packages) {
  const { Dialog, Notification, PageConfig, showDialog } = packages;
  const { contents } = app.serviceManager;
  document.documentElement.lang = language.replace("_", "-");
  fixDrive(contents, documents, packages);
  const { openFiles, saveAll, catchUp } = helpStudent(app, tracker, documents, packages, () => true);
  keepSaving(saveAll);
  navigator.storage?.persist?.(); // or the browser may clear it to make room

  function tell(title, lines) {
    const node = element("div", { className: "course-news" }, ...lines.map((line) => element("p", {}, line)));
    const Widget = Object.getPrototypeOf(Dialog);
    return showDialog({ title, body: new Widget({ node }), buttons: [Dialog.okButton()] });
  }

  // Nothing can be typed meanwhile, so no edit is lost when a file is replaced.
  function cover(text) {
    const dialog = element("dialog", { className: "course-wait", oncancel: (event) => event.preventDefault() }, text);
    document.body.append(dialog);
    dialog.showModal();
    return dialog;
  }

  async function onDownload() {
    await saveAll().catch(console.warn);
    await download(contents, openFiles().filter((file) => file.model.dirty));
  }

  async function onBringBack(chosen) {
    const waiting = cover(tr("Bringing your work back…"));
    try {
      await saveAll();
      const { news, changed } = await bringBack(contents, chosen);
      await catchUp();
      const [{ name }, ...others] = chosen;
      if (!others.length && name.endsWith(".ipynb") && changed.includes(name)) documents.openOrReveal(name);
      return news;
    } finally {
      waiting.remove();
    }
  }

  // The next load of the page updates the student's copy, as it would for a new release.
  const changeLanguage = (code) => saveAll().then(() => switchTo(code, tracker.currentWidget?.context.path));

  const picker = element("input", { type: "file", multiple: true, hidden: true });
  picker.onchange = () => {
    const chosen = [...picker.files];
    picker.value = "";
    onBringBack(chosen)
      .catch((error) => [error.message])
      .then((news) => tell(tr("Bring work back"), news));
  };
  const onclick = () => onDownload().catch((error) => tell(tr("Your work was not downloaded"), [error.message]));
  const bar = element(
    "div",
    { id: "course-bar", role: "region", ariaLabel: tr("Your work") },
    element("span", {}, tr("Your work is saved only in this browser.")),
    element("button", { onclick }, tr("Download it all")),
    element("button", { onclick: () => picker.click() }, tr("Bring it back")),
    element("a", { href: new URL(`read/${folder}index.html`, SITE), target: "_blank" }, tr("Read the course")),
    ...(Object.keys(names).length > 1 ? [languageMenu(names, changeLanguage)] : []),
    element("span", { className: "course-offline" }, tr("Ready to work offline")),
    element("span", { className: "course-starting" }, tr("The type checker is starting…")),
    picker,
  );
  app.shell.add(new (Object.getPrototypeOf(Dialog))({ node: bar }), "header");

  serveKernels(tracker, packages);
  runOnAfterPlannedErrors(kernelSpecs);
  // Lecture 0 speaks of this key.
  app.commands.addCommand("lecturekit:no-slides", {
    execute: () => Notification.info(tr("Slides need the course installed on a computer. A browser cannot show them."), { autoClose: 8000 }),
  });
  app.commands.addKeyBinding({ command: "lecturekit:no-slides", keys: ["Alt R"], selector: "body" });

  // JupyterLite opens no file until every plugin has started.
  let waiting;
  const onSlowUpdate = () => (waiting = cover(tr("Updating your copy, and keeping your work…")));
  const [news] = await Promise.all([
    takeCorrections(contents, onSlowUpdate).catch((error) => [tr("Your copy was not updated."), error.message]),
    serviceWorkerReady(),
  ]);
  waiting?.remove();
  const asked = new URLSearchParams(location.search).has("path");
  putNotebookFirst(app, asked);
  app.restored.then(() => {
    const isOpen = [...app.shell.widgets("main")].some((widget) => documents.contextForWidget(widget));
    if (!asked && !isOpen) documents.openOrReveal(FIRST_LECTURE);
    if (navigator.serviceWorker) prepareForNoNetwork(tracker, PageConfig.getOption("appVersion"));
    if (wasRefused) news.push(tr("You need a network to change the language."));
    if (news.length) tell(tr("News about your copy"), news);
  });
}

export function makePlugin(packages) {
  configureKernels(packages.PageConfig);
  translateLab(packages);
  return {
    id: "lecturekit-web:plugin",
    autoStart: true,
    requires: [packages.INotebookTracker, packages.IDocumentManager, packages.IKernelSpecs],
    activate: (...services) => activate(...services, packages),
  };
}
