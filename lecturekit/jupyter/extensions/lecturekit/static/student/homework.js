// The bar on top of a homework, with the one button that hands it in.

import { tr } from "../words.js";

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function offerDownload(name, data) {
  element("a", { href: URL.createObjectURL(new Blob([data])), download: name }).click();
}

export function addHandIn(panel, { Dialog }) {
  const words = element("span", { role: "status" }, tr("Finished this homework?"));
  // From the screen, so it is whole even if saving has failed.
  function onclick() {
    const { name } = panel.context.contentsModel;
    offerDownload(name, JSON.stringify(panel.model.toJSON(), null, 1));
    words.textContent = tr("Now give the downloaded file to your teacher.");
  }
  const node = element("div", { className: "course-hand-in" }, words, element("button", { onclick }, tr("Download to hand in")));
  const Widget = Object.getPrototypeOf(Dialog);
  panel.contentHeader.addWidget(new Widget({ node }));
}
