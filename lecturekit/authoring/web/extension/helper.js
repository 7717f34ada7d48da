// A worker with a Python of its own, for mypy or for an update.

import { answerCalls } from "./calls.js";
import { startPython, writeFiles } from "./site.js";

const COURSE = "recursion-and-game-trees";
let mypy;

function filesIn(FS, folder, prefix = "") {
  const names = FS.readdir(folder).filter((name) => name !== "." && name !== "..");
  return names.flatMap((name) =>
    FS.isDir(FS.stat(`${folder}/${name}`).mode)
      ? filesIn(FS, `${folder}/${name}`, `${prefix}${name}/`)
      : [[prefix + name, FS.readFile(`${folder}/${name}`)]],
  );
}

answerCalls(self, {
  async checkTypes(request) {
    mypy ??= startPython({ packages: [COURSE, "mypy", "platformdirs"] }).then((python) =>
      python.pyimport("lecturekit.browser.mypy_worker"),
    );
    return (await mypy).answer(request);
  },

  // Each is a Map from a file's name to its bytes. There is one for each file that was brought.
  async update(speech, work, course, ...brought) {
    const python = await startPython({ packages: [COURSE, "nbformat"], speech });
    const folders = { "/work": work, "/course": course };
    brought.forEach((files, number) => (folders[`/brought${number}`] = files));
    for (const [folder, files] of Object.entries(folders)) writeFiles(python, folder, files);
    const news = python.pyimport("lecturekit.browser.work").answer(JSON.stringify(Object.keys(folders)));
    return { news: JSON.parse(news), files: new Map(filesIn(python.FS, "/work")) };
  },
});
