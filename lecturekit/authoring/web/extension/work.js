// The student's work: corrections from the teacher, the download, and bringing it back.
// docs/teachers/web.md describes what is stored.

import { areSame, bytesOf, store, storedFiles, toBytes } from "./files.js";
import { startHelper } from "./kernels.js";
import { folder, readCourse, speech } from "./language.js";
import { fetchFresh } from "./site.js";
import { offerDownload } from "./student/homework.js";
import { inTurn } from "./student/saving.js";
import { tr } from "./words.js";

const FORMAT = 1;
const STATE = ".browser.json";
const RECORD = ".lectures.json";
const FOLDER = "my-course";
const HIDDEN = /(^|\/)(\.|__MACOSX\/|__pycache__\/)/;

const bytesFrom = async (source) => new Uint8Array(await source.arrayBuffer());
const asBytes = (stored) => new Map([...stored].map(([path, model]) => [path, bytesOf(model)]));

async function lectures(course) {
  const read = async (name) => [name, await bytesFrom(await fetchFresh(`${folder}files/${name}`))];
  return new Map(await Promise.all(Object.keys(course.versions).map(read)));
}

function stateOf(stored) {
  let state = {};
  try {
    state = JSON.parse(new TextDecoder().decode(bytesOf(stored.get(STATE)))) ?? {};
  } catch {} // a first visit; or it is damaged, and is made again
  if (state.format > FORMAT) {
    throw new Error(tr("Your work was saved by a later release of the course, and is left as it is."));
  }
  return state;
}

// Changes whenever an update may have something to do: after a new release or a change of language,
// and after an old version of a lecture is uploaded, or saved from a tab that was left open.
function situation(course, stored) {
  const behind = Object.entries(course.versions)
    .map(([name, latest]) => [name, stored.get(name)?.content.metadata?.course_version?.version, latest])
    .filter(([name, version, latest]) => stored.has(name) && version !== latest);
  return JSON.stringify([JSON.parse(course.record).edition, behind]);
}

async function noteState(contents, course) {
  const state = { format: FORMAT, built: course.built, updated: situation(course, await storedFiles(contents)) };
  await store(contents, STATE, toBytes(JSON.stringify(state)));
}

// Runs the rules of `lectures update`. Gives what to tell the student, and the files that changed.
async function update(contents, course, brought = []) {
  const latest = await lectures(course);
  const before = asBytes(await storedFiles(contents));
  const helper = startHelper();
  const { news, files } = await helper.call("update", speech, before, latest, ...brought).finally(helper.stop);
  const changed = [...files.keys()].filter((path) => !areSame(files.get(path), before.get(path) ?? latest.get(path)));
  // The record goes last, so that an update that is cut short is done again.
  changed.sort((a, b) => (a === RECORD) - (b === RECORD));
  const isStored = await inTurn(async () => {
    const now = asBytes(await storedFiles(contents));
    if (changed.some((path) => now.has(path) && !areSame(now.get(path), before.get(path)))) return false;
    for (const path of changed) await store(contents, path, files.get(path));
    await noteState(contents, course);
    return true;
  });
  return isStored ? { news, changed } : update(contents, course, brought); // another tab has saved meanwhile
}

// To be awaited before any notebook opens.
export async function takeCorrections(contents, onSlowUpdate) {
  const [course, stored] = await Promise.all([readCourse(), storedFiles(contents)]);
  const { updated, built } = stateOf(stored);
  // With no network, the copy of the site may be older than the student's files.
  if (course.built < built || updated === situation(course, stored)) return [];
  if (Object.keys(course.versions).some((name) => stored.has(name))) {
    onSlowUpdate();
    return (await update(contents, course)).news;
  }
  await store(contents, RECORD, toBytes(course.record));
  await noteState(contents, course);
  return [];
}

// A student's copy, as `lectures open` would make it. If the site's lectures cannot be had, it is
// only the student's files. Those that could not be saved come from the screen.
export async function download(contents, unsaved) {
  const files = new Map([
    ...(await readCourse().then(lectures).catch(() => [])),
    ...asBytes(await storedFiles(contents)),
    ...asBytes(unsaved.map((file) => [file.path, file._createSaveOptions()])),
  ]);
  files.delete(STATE);
  const { zipSync } = await import("./fflate.js");
  const zip = zipSync(Object.fromEntries([...files].map(([path, bytes]) => [`${FOLDER}/${path}`, bytes])));
  offerDownload(`${FOLDER}.zip`, zip);
}

async function unpacked(file) {
  const bytes = await bytesFrom(file);
  if (!file.name.toLowerCase().endsWith(".zip")) return [[file.name, bytes]];
  const { unzipSync } = await import("./fflate.js");
  let entries;
  try {
    entries = Object.entries(unzipSync(bytes));
  } catch {
    throw new Error(tr("{name} is damaged, or is not a zip file. Nothing was changed.", { name: file.name }));
  }
  entries = entries
    .map(([path, data]) => [path.replaceAll("\\", "/").replace(/^\/+/, ""), data])
    .filter(([path]) => !path.endsWith("/") && !HIDDEN.test(path));
  if (!entries.length) throw new Error(tr("{name} holds no files. Nothing was changed.", { name: file.name }));
  const top = `${entries[0][0].split("/")[0]}/`;
  const start = entries.every(([path]) => path.startsWith(top)) ? top.length : 0;
  return entries.map(([path, data]) => [path.slice(start), data]);
}

export async function bringBack(contents, chosen) {
  stateOf(await storedFiles(contents));
  const brought = await Promise.all(chosen.map(unpacked));
  return update(contents, await readCourse(), brought.map((files) => new Map(files)));
}
