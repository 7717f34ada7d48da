// Chooses the page's language. entry.js loads this before any module that has words.

import { fetchFresh, SITE } from "./site.js";

const REMEMBERED = `course language ${SITE}`;
const node = document.getElementById("jupyter-config-data");
const config = JSON.parse(node.textContent);
const address = new URL(location);
const asked = address.searchParams.get("language");

export const names = config.courseLanguages;
const codes = Object.keys(names);
const folderOf = (code) => (code === codes[0] ? "" : `${code}/`);
const readIn = async (code) => (await fetchFresh(`${folderOf(code)}course.json`)).json();

// With no network, only the language of the offline copy can be had.
async function choose() {
  const wishes = [asked, localStorage.getItem(REMEMBERED), ...codes].filter((code) => codes.includes(code));
  for (const code of new Set(wishes)) {
    const course = await readIn(code).catch(() => null);
    if (course) return [code, course];
  }
  return [wishes[0], {}];
}

const [language, course] = await choose();
node.textContent = JSON.stringify({ ...config, ...course.config });
if (asked === language) localStorage.setItem(REMEMBERED, language);
// Or loading this tab again would undo a later choice.
address.searchParams.delete("language");
if (asked) history.replaceState(history.state, "", address);

export const folder = folderOf(language);
export const wasRefused = codes.includes(asked) && asked !== language;
export const readCourse = () => readIn(language);
export const speech = { language, catalogues: course.catalogues ?? {} }; // for startPython

export function switchTo(code, path) {
  location.search = new URLSearchParams({ language: code, ...(path && { path }) });
}

// To be called before JupyterLab starts.
export function translateLab({ PageConfig, TranslationManager }) {
  if (course.title) PageConfig.setOption("appName", course.title);
  const { fetch } = TranslationManager.prototype;
  TranslationManager.prototype.fetch = function () {
    this._connector = { fetch: async () => ({ data: course.menus }) };
    return fetch.call(this, "default"); // which is the language of the data
  };
}

// Whether a file of the site is for every language, or for this one.
export function isNeeded(path) {
  const owner = codes.find((code) => path.replace(/^read\//, "").startsWith(`${code}/`));
  const isOfTheFirst = /^(files\/|course\.json|read\/(?!assets\/))/.test(path);
  return (owner ?? (isOfTheFirst ? codes[0] : language)) === language;
}
