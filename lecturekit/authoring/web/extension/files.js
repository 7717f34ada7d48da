// The files that the browser holds, as bytes. A lecture that was never saved is not among them:
// JupyterLite shows the site's own.

const encoder = new TextEncoder();
const LOCAL_KERNEL = { display_name: "Python 3 (ipykernel)", language: "python", name: "python3" };

export const toBytes = (text) => encoder.encode(text);
export const areSame = (a, b) => a?.length === b?.length && a.every((byte, at) => byte === b[at]);

// JupyterLite's models by path. In its listings, only a stored file has content.
export async function storedFiles(contents, folder = "", found = new Map()) {
  for (const model of (await contents.get(folder, { content: true })).content) {
    if (model.type === "directory") await storedFiles(contents, model.path, found);
    else if (model.content !== null && model.content !== undefined) found.set(model.path, model);
  }
  return found;
}

export function bytesOf({ type, format, content }) {
  if (format === "base64") return Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  if (format === "text" || content === "") return toBytes(content);
  if (type === "notebook" && content.metadata?.kernelspec?.name === "python") {
    // The browser's kernel has a name that no computer knows.
    content = { ...content, metadata: { ...content.metadata, kernelspec: LOCAL_KERNEL } };
  }
  return toBytes(`${JSON.stringify(content, null, 1)}\n`);
}

function modelOf(path, bytes) {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    if (!path.endsWith(".ipynb")) return { type: "file", format: "text", content: text };
    return { type: "notebook", format: "json", content: JSON.parse(text) };
  } catch {
    const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return { type: "file", format: "base64", content };
  }
}

export async function store(contents, path, bytes) {
  const parts = path.split("/");
  for (let depth = 1; depth < parts.length; depth++) {
    const folder = parts.slice(0, depth).join("/");
    await contents.get(folder).catch(() => contents.save(folder, { type: "directory", format: "json" }));
  }
  await contents.save(path, { name: parts.at(-1), ...modelOf(path, bytes) });
}
