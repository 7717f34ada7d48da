// The menu of the course's languages.

import { language, tr } from "../words.js";
import { element } from "./homework.js";

// `names` has each language's own name, by its code. `change(code)` is to end by loading a new page.
export function languageMenu(names, change) {
  const option = ([code, name]) => element("option", { value: code, lang: code }, name);
  const menu = element("select", { className: "course-languages", ariaLabel: tr("Language of the course") });
  menu.append(...Object.entries(names).map(option));
  menu.value = language;
  menu.onchange = () => Promise.resolve(change(menu.value)).finally(() => (menu.value = language));
  return menu;
}
