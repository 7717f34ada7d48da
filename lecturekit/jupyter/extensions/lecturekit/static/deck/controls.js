// What the deck lays over a slide: buttons, messages, the sign of a running cell, the list of keys.

import { element } from "../student/homework.js";
import { tr } from "../words.js";
import { HELP } from "./keys.js";

const MESSAGE_MS = 7000;
const BUTTONS_MS = 2500; // after the mouse last moved
const LABELS = {
  run: tr("Run"),
  code: tr("Code (C)"),
  notes: tr("Notes (T)"),
  fullScreen: tr("Full screen (F)"),
  help: tr("Keys (?)"),
  leave: tr("Leave (Alt+R)"),
  stop: tr("Stop (I)"),
  restart: tr("Restart Python"),
};

export class Controls {
  #timers = {};

  constructor(act) {
    this.buttons = {};
    for (const [name, label] of Object.entries(LABELS)) {
      const onmousedown = (event) => event.preventDefault(); // Space must not press it again
      this.buttons[name] = element("button", { onclick: () => act(name), onmousedown }, label);
    }
    const { stop, restart, ...others } = this.buttons;
    others.leave.hidden = !opener;
    const row = ([keys, does]) => element("tr", {}, element("th", {}, keys), element("td", {}, does));
    const cover = (className, ...children) =>
      element("div", { className, hidden: true, onclick: () => this.uncover() }, ...children);
    const sign = (className, ...children) =>
      element("div", { className, hidden: true, role: "status" }, ...children);

    this.activity = element("span", {});
    this.running = sign("deck-running", this.activity, stop, restart);
    this.message = sign("deck-message");
    this.bar = element("div", { className: "deck-buttons", hidden: true }, ...Object.values(others));
    this.help = cover("deck-help", element("table", {}, ...HELP.map(row)));
    this.blank = cover("deck-blank");
    const signs = element("div", { className: "deck-signs" }, this.message, this.running);
    document.body.append(signs, this.bar, this.help, this.blank);
    addEventListener("mousemove", () => this.#showFor("bar", BUTTONS_MS));
  }

  #showFor(name, time) {
    this[name].hidden = false;
    clearTimeout(this.#timers[name]);
    this.#timers[name] = setTimeout(() => (this[name].hidden = true), time);
  }

  // Which of the buttons that depend on the slide are of use.
  offer(useful) {
    for (const [name, is] of Object.entries(useful)) this.buttons[name].hidden = !is;
  }

  say(text) {
    this.message.textContent = text;
    this.#showFor("message", MESSAGE_MS);
  }

  get saying() {
    return this.message.hidden ? "" : this.message.textContent;
  }

  showRunning(text, button) {
    this.activity.textContent = text;
    this.offer({ stop: button === "stop", restart: button === "restart" });
    this.running.hidden = false;
  }

  showIdle() {
    this.running.hidden = true;
  }

  // Clear the black screen and the list of keys, and say whether either was there.
  uncover() {
    const wasCovered = !(this.blank.hidden && this.help.hidden);
    this.blank.hidden = this.help.hidden = true;
    return wasCovered;
  }

  // For the notes window.
  get state() {
    if (!this.blank.hidden) return tr("The screen is black.");
    if (!this.running.hidden) return this.activity.textContent;
    return this.saying;
  }
}
