// Makes JupyterLite's file store behave as a Jupyter server does.

import { folder } from "./language.js";
import { fetchFresh, SITE } from "./site.js";

const joined = (text) => (Array.isArray(text) ? text.join("") : text);

// A file holds each text as a list of lines, and JupyterLab expects its server to join them.
function joinLines(notebook) {
  for (const cell of notebook.cells ?? []) {
    cell.source = joined(cell.source);
    const outputs = cell.outputs ?? [];
    for (const output of outputs) if (output.text) output.text = joined(output.text);
    for (const data of [...outputs.map((output) => output.data ?? {}), ...Object.values(cell.attachments ?? {})]) {
      for (const kind in data) if (!kind.endsWith("json")) data[kind] = joined(data[kind]);
    }
  }
}

export function fixDrive(contents, documents, { DriveContentsProcessor, ServerConnection }) {
  const drive = contents._defaultDrive;
  const get = drive.get.bind(drive);
  drive.get = async (path, options) => {
    const model = await get(path, options);
    if (model.type === "notebook" && model.content) joinLines(model.content);
    return model;
  };

  // Reading a saved lecture would also fetch the site's own, and so fail with no network.
  const fromSite = drive._getServerContents.bind(drive);
  drive._getServerContents = async (path, options) => {
    const saved = await (await drive.storage).getItem(path);
    if (saved && saved.type !== "directory") return saved;
    if (!options?.content || !path.endsWith(".ipynb")) return fromSite(path, options);
    // JupyterLite knows only the lectures of the first language.
    const listed = await fromSite(path);
    return listed && { ...listed, format: "json", content: await (await fetchFresh(`${folder}files/${path}`)).json() };
  };
  const downloadUrl = drive.getDownloadUrl.bind(drive);
  drive.getDownloadUrl = async (path) => (await downloadUrl(path)).replace(`${SITE}files/`, `${SITE}${folder}files/`);

  // JupyterLab asks before it replaces a file, but only after this error.
  const rename = documents.rename.bind(documents);
  documents.rename = async (from, to) => {
    if (!(await contents.get(to).catch(() => null))) return rename(from, to);
    throw new ServerConnection.ResponseError(new Response(null, { status: 409 }), `${to} already exists.`);
  };

  // A kernel waits for ever for a request that fails. service-worker.js makes this answer an OSError.
  const { processDriveRequest } = DriveContentsProcessor.prototype;
  DriveContentsProcessor.prototype.processDriveRequest = function (request) {
    return processDriveRequest.call(this, request).catch(() => ({ failed: true }));
  };
}
