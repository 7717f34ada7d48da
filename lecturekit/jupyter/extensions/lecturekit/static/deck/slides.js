// Which slide is on the screen, and how to turn to another.

export class Slides {
  #listeners = [];

  constructor(panel) {
    this.node = panel.node;
    this.all = [...this.node.querySelectorAll(".slides > section > section")];
  }

  get current() {
    return this.node.querySelector("section.present > section.present");
  }

  // From 1, as on the screen.
  numberOf(part) {
    return 1 + this.all.findIndex((slide) => slide.contains(part));
  }

  // reveal.js takes commands as messages; RISE gives no other way to reach it.
  command(method, ...args) {
    dispatchEvent(new MessageEvent("message", { data: JSON.stringify({ method, args }) }));
  }

  go(number, fragmentsShown = 0) {
    const slide = this.all[Math.min(Math.max(number, 1), this.all.length) - 1];
    const [, across, down] = slide.id.split("-").map(Number);
    const fragments = slide.querySelectorAll(".fragment").length;
    this.command("slide", across, down, Math.min(fragmentsShown, fragments) - 1);
  }

  // A place is the end of the address: #24.1 is slide 24 with one fragment.
  goTo(place) {
    const [, number, fragments = 0] = place.match(/^#(\d+)(?:\.(\d+))?$/) ?? [];
    if (number) this.go(Number(number), Number(fragments));
  }

  // The listener is told whether the slide is new, or only a fragment came or went.
  onTurn(listener) {
    this.#listeners.push(listener);
  }

  // From the place that it had before a reload, if any.
  start(place) {
    this.command("configure", { keyboard: false, respondToHashChanges: false });
    this.goTo(place);
    addEventListener("hashchange", () => this.goTo(location.hash));

    let before = null;
    const turned = () => {
      const slide = this.current;
      const isNew = slide !== before;
      before = slide;
      // Otherwise the focus could go to another slide, and RISE would follow it there.
      for (const each of this.all) each.inert = each !== slide;
      const fragments = slide.querySelectorAll(".fragment.visible").length;
      history.replaceState(null, "", `#${this.numberOf(slide)}${fragments ? `.${fragments}` : ""}`);
      for (const listener of this.#listeners) listener(isNew);
    };
    for (const name of ["slidechanged", "fragmentshown", "fragmenthidden"]) {
      this.node.addEventListener(name, () => queueMicrotask(turned));
    }
    turned();
  }
}
