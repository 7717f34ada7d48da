// In a student's copy: the menu in the top bar that changes its language. See jupyter/languages.py.

import { element } from "./student/homework.js";
import { languageMenu } from "./student/languages.js";
import { tr } from "./words.js";

export function offerLanguages(app, documents, { Dialog, PageConfig, ServerConnection, showDialog, showErrorMessage }) {
  const names = Object.fromEntries(JSON.parse(PageConfig.getOption("courseLanguages") || "[]"));
  if (Object.keys(names).length < 2) return;
  const { serverSettings, sessions } = app.serviceManager;

  async function change(language) {
    const title = tr("Change the language to {name}?", { name: names[language] });
    const { button } = await showDialog({ title, body: tr("Your work is kept. Python starts again.") });
    if (!button.accept) return;
    await sessions.shutdownAll(); // a kernel keeps its language, even through a restart
    const files = new Set([...app.shell.widgets("main")].map((widget) => documents.contextForWidget(widget)));
    await Promise.all([...files].map((file) => file?.model.dirty && file.save()));
    // Nothing can be typed while the files change.
    const cover = element("dialog", { oncancel: (event) => event.preventDefault() }, tr("Changing the language…"));
    document.body.appendChild(cover).showModal();
    const address = `${serverSettings.baseUrl}lecturekit/language/${language}`;
    const reply = await ServerConnection.makeRequest(address, { method: "POST" }, serverSettings).finally(() => cover.remove());
    if (!reply.ok) throw await ServerConnection.ResponseError.create(reply);
    location.reload();
  }

  const tell = (error) => showErrorMessage(tr("The change of language was not finished"), error.message);
  const node = languageMenu(names, (language) => change(language).catch(tell));
  app.shell.add(new (Object.getPrototypeOf(Dialog))({ node: element("div", { id: "course-languages" }, node) }), "top", { rank: 1000 });
}
