// What deck.py asks of a page that shows a RISE deck.
(() => {
  const SLACK = 2; // pixels lost to rounding
  const SMALL = 0.8; // of a picture's natural size: labels are hard to read from the back row
  const UNREADABLE = 0.3;

  const slides = () => courseDeck.slides.all;
  const current = () => courseDeck.slides.current;
  const frame = () => new Promise(requestAnimationFrame);
  const visible = (slide, selector) =>
    [...slide.querySelectorAll(selector)].filter(part => part.checkVisibility());

  function isReady() {
    const themed = document.getElementById("rise-custom-css")?.sheet;
    const waiting = document.querySelector(".jp-RenderedMarkdown:empty");
    return Boolean(themed && window.courseDeck && !waiting);
  }

  async function show(number) {
    const slide = slides()[number - 1];
    courseDeck.slides.go(number, Infinity);
    await Promise.allSettled([...slide.querySelectorAll("img")].map(image => image.decode()));
    // An editor draws its lines, and a font loads, only once it is in view.
    let before;
    do {
      before = slide.innerHTML.length;
      await document.fonts.ready;
      await frame();
      await frame();
    } while (slide.innerHTML.length !== before && !slide.querySelector("iframe"));
  }

  function overflow(part) {
    const style = getComputedStyle(part);
    const whole = part === current();
    const hidden = [
      ["tall", style.overflowY, part.scrollHeight - part.clientHeight],
      ["wide", style.overflowX, part.scrollWidth - part.clientWidth],
    ];
    return hidden
      .filter(([, rule, pixels]) => pixels > SLACK && (whole || rule !== "visible"))
      .map(([way, , pixels]) => `${nameOf(part)} is ${pixels} px too ${way}`);
  }

  function nameOf(part) {
    if (part === current()) return "the slide";
    if (part.closest(".cm-editor")) return "the code";
    return part.closest(".jp-OutputArea") ? "an output" : "the text";
  }

  function overflows(slide) {
    // A box of a pixel or less is there for screen readers, and clips on purpose.
    const boxes = visible(slide, ":not(.course-may-scroll)")
      .filter(part => part.clientWidth > 1 && part.clientHeight > 1);
    return [slide, ...boxes].flatMap(overflow);
  }

  function scaleOf(image) {
    const box = image.getBoundingClientRect();
    return Math.min(box.width / image.naturalWidth, box.height / image.naturalHeight);
  }

  // In the slide's own pixels, whatever the size of the window.
  function textSizes(root) {
    const zoom = current().getBoundingClientRect().width / current().offsetWidth;
    const hasText = part => [...part.childNodes].some(node => node.data?.trim());
    return visible(root, "*").filter(hasText).map(part => {
      const drawn = part.getScreenCTM ? part.getScreenCTM().a / zoom : 1;
      return parseFloat(getComputedStyle(part).fontSize) * drawn;
    });
  }

  // The smallest text of any step. A step whose words are cut off counts as well.
  function inspectPlayer({ shadowRoot }) {
    const slider = shadowRoot.querySelector("input");
    const account = shadowRoot.querySelector(".account");
    const { value } = slider;
    const go = step => Object.assign(slider, { value: step }).dispatchEvent(new Event("input"));
    const faults = [];
    let least = Infinity;
    for (let step = 0; step <= slider.max; step++) {
      go(step);
      least = Math.min(least, ...textSizes(shadowRoot));
      const isCut = account.firstChild.offsetHeight > account.clientHeight + 2 * SLACK;
      if (isCut) faults.push(`the player's words are cut off at step ${step}`);
    }
    go(value);
    return [...smallText("player", least), ...faults.slice(0, 1)];
  }

  function smallText(what, size) {
    const code = parseFloat(getComputedStyle(current()).getPropertyValue("--jp-code-font-size"));
    return size < code - 0.25 ? [`a ${what} has text of ${size.toFixed(1)} px, and code ${code} px`] : [];
  }

  // A board needs a kernel. Returns how many the slide has.
  async function startBoards() {
    const cells = courseDeck.cells.shown().filter(({ node }) => node.querySelector(".course-play-still"));
    for (const cell of cells) await courseDeck.runner.run(cell);
    return cells.length;
  }

  function inspect(slide) {
    const faults = overflows(slide);
    faults.push(...visible(slide, ".course-player").flatMap(inspectPlayer));
    for (const board of visible(slide, ".course-play")) {
      faults.push(...smallText("board", Math.min(...textSizes(board))));
    }
    const hints = [];
    for (const image of visible(slide, "img")) {
      const scale = scaleOf(image);
      const shrunk = `a picture is shrunk to ${Math.round(100 * scale)}%`;
      if (!image.naturalWidth) faults.push("a picture did not load");
      else if (scale < SMALL) (scale < UNREADABLE ? faults : hints).push(shrunk);
    }
    if (visible(slide, "mjx-merror, [data-mjx-error]").length) faults.push("a formula has an error");
    return { faults: [...new Set(faults)], hints };
  }

  function inspectWithAnswers(slide) {
    const answers = visible(slide, ".jp-RenderedMarkdown details:not([open])");
    if (!answers.length) return [];
    for (const answer of answers) answer.open = true;
    const { faults } = inspect(slide);
    for (const answer of answers) answer.open = false;
    return faults.map(fault => `${fault} once all the answers are open`);
  }

  // At full size: the deck shrinks a slide that overflows, but only as a rescue during a talk.
  function measure() {
    const slide = current();
    const wasShrunk = slide.hasAttribute("data-shrunk");
    slide.removeAttribute("data-shrunk");
    const { faults, hints } = inspect(slide);
    if (faults.length === 0) faults.push(...inspectWithAnswers(slide));
    slide.toggleAttribute("data-shrunk", wasShrunk);
    const title = slide.querySelector("h1, h2")?.textContent.replace("¶", "") ?? "";
    return { number: slides().indexOf(slide) + 1, title, faults, hints };
  }

  window.deck = { isReady, show, startBoards, measure, length: () => slides().length };
})();
