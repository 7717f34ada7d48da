// Keeps the slide fitted to the window, and its contents fitted to the slide.

const SCALES = [1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6]; // below that, the slide scrolls
const TALLEST = 3 / 4; // of the width
const SLACK = 2; // pixels lost to rounding

function shrinkToFit(slide) {
  const { scrollTop } = slide;
  for (const scale of SCALES) {
    slide.style.setProperty("--deck-scale", scale);
    slide.toggleAttribute("data-shrunk", scale < 1);
    if (slide.scrollHeight <= slide.clientHeight + SLACK) break;
  }
  slide.scrollTop = scrollTop;
}

// A projector of 4:3 would otherwise leave a quarter of its rows empty.
function fillHeight(slides, { width, height }) {
  const { clientWidth, clientHeight } = slides.node;
  const wanted = Math.round(width * Math.min(clientHeight / clientWidth, TALLEST));
  const isTaller = wanted > height + SLACK; // never if a size is such as "100%"
  document.body.toggleAttribute("data-taller", isTaller);
  document.body.style.setProperty("--deck-height", isTaller ? `${wanted}px` : "");
  slides.command("configure", { height: isTaller ? wanted : height });
}

export function keepFitted(shell, slides, look) {
  // RISE's page does not pass a change of size on to the slides.
  addEventListener("resize", () => shell.update());
  new ResizeObserver(() => {
    fillHeight(slides, look);
    changed();
  }).observe(slides.node);
  shell.update();

  let changes = 0;
  let frame = null;
  function changed() {
    changes++;
    frame ??= requestAnimationFrame(() => {
      frame = null;
      shrinkToFit(slides.current);
    });
  }
  const observer = new MutationObserver(changed);
  slides.onTurn(() => {
    observer.disconnect();
    const what = { subtree: true, childList: true, characterData: true, attributeFilter: ["open"] };
    observer.observe(slides.current, what);
    changed();
  });
  // Pictures and style sheets arrive late, and a player changes inside its shadow root.
  for (const name of ["load", "click", "keyup"]) document.addEventListener(name, changed, true);
  document.fonts.addEventListener("loadingdone", changed);

  return {
    changes: () => changes,
    // An error says most in its last line.
    async showEndOf(part) {
      await new Promise(requestAnimationFrame);
      const slide = slides.current;
      if (!slide.contains(part)) return;
      shrinkToFit(slide);
      if (slide.scrollHeight > slide.clientHeight + SLACK) part.scrollIntoView({ block: "end" });
    },
  };
}
