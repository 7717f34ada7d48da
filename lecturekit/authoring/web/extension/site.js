// Where the site is, and how to start its Python.

export const SITE = new URL("../../../", import.meta.url);

export const addressOf = (path) => new URL(path.split("/").map(encodeURIComponent).join("/"), SITE);

export async function fetchFresh(path, headers) {
  const response = await fetch(addressOf(path), { cache: "no-cache", headers });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response;
}

export function writeFiles({ FS, PATH }, folder, files) {
  FS.mkdirTree(folder);
  for (const [name, data] of files) {
    FS.mkdirTree(PATH.dirname(`${folder}/${name}`));
    FS.writeFile(`${folder}/${name}`, data);
  }
}

export async function startPython({ speech, ...options }) {
  const indexURL = new URL("pyodide/", SITE).href;
  const lockFileContents = fetchFresh("pyodide/pyodide-lock.json").then((lock) => lock.text());
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const python = await loadPyodide({ ...options, indexURL, lockFileContents, packageBaseUrl: indexURL });
  if (speech) {
    writeFiles(python, `${python._api.sitePackages}/lecturekit/locale/${speech.language}`, Object.entries(speech.catalogues));
    python.pyimport("lecturekit.common.language").choose(speech.language);
  }
  return python;
}
