// Messages in the reader's language. jupyter/words.py puts them in the page's configuration.

// The notes window has none of its own.
const find = (page) => page?.getElementById("jupyter-config-data");
const config = JSON.parse((find(document) ?? find(opener?.document))?.textContent ?? "{}");

export const language = config.courseLanguage ?? "en";

// The translation, with its {places} filled in. The text must be a literal, for Babel to find it.
export function tr(text, places = {}) {
  return (config.courseWords?.[text] ?? text).replace(/\{(\w+)\}/g, (place, name) => places[name] ?? place);
}
