// Where the site is, and how to start its Python.

export const SITE = new URL("../../../", import.meta.url);

export const addressOf = (path) => new URL(path.split("/").map(encodeURIComponent).join("/"), SITE);

export async function fetchFresh(path, headers) {
  const response = await fetch(addressOf(path), { cache: "no-cache", headers });
  if (!response.ok) throw new Error(`${path} could not be fetched (${response.status}).`);
  return response;
}

export async function startPython(options) {
  const indexURL = new URL("pyodide/", SITE).href;
  const lockFileContents = fetchFresh("pyodide/pyodide-lock.json").then((lock) => lock.text());
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  return loadPyodide({ ...options, indexURL, lockFileContents, packageBaseUrl: indexURL });
}
