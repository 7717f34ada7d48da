// Every key of the deck. Ctrl stands for Command too.

import { tr } from "../words.js";

// These work wherever the focus is.
const ALWAYS = {
  PageDown: "next",
  PageUp: "previous",
  Escape: "escape",
  F5: "enterFullScreen", // a clicker's start button
  "Shift+F5": "enterFullScreen",
  "Ctrl+Enter": "run",
  "Shift+Enter": "runAndSelectNext",
  "Ctrl+z": "undo",
  "Ctrl+Shift+z": "redo",
  "Ctrl+y": "redo",
  "Ctrl+s": "save",
  "Alt+r": "leave",
};
// These work unless an editor, a board or a player uses the key.
const OTHERWISE = {
  " ": "next",
  ArrowRight: "next",
  ArrowDown: "next",
  "Shift+ ": "previous",
  ArrowLeft: "previous",
  ArrowUp: "previous",
  Home: "first",
  End: "last",
  Enter: "edit",
  b: "blank",
  ".": "blank",
  c: "code",
  f: "fullScreen",
  i: "stop",
  r: "restore",
  t: "notes",
  "?": "help",
};
export const HELP = [
  [tr("Space, →, PageDown"), tr("Go on")],
  [tr("Shift+Space, ←, PageUp"), tr("Go back")],
  [tr("A number, then Enter"), tr("Go to that slide")],
  ["Enter; Esc", tr("Edit the marked cell; give the keys back to the slides")],
  ["Tab", tr("Complete the name that you are typing")],
  ["Ctrl+Enter; Shift+Enter", tr("Run the cell; run it and mark the next")],
  ["I", tr("Stop the running cell")],
  ["Ctrl+Z; R", tr("Undo an edit; restore the code as it was written")],
  ["C", tr("Show or hide the code of a picture")],
  ["Ctrl+S", tr("Save a copy, and say where it is")],
  ["T", tr("Open the notes")],
  ["B; F", tr("Black screen; full screen")],
  ["Alt+R", tr("Go back to the notebook")],
];
const TYPING = "input, textarea, select, [contenteditable=true], .jp-Dialog";
const PRESSABLE = "button, summary, a[href]";
const NUMBER_MS = 3000; // how long a typed digit waits for the next key

function chordOf(event) {
  const control = event.ctrlKey || event.metaKey;
  let key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  // Option+R on a Mac, or a keyboard with another alphabet, gives no Latin letter.
  if (/^[^ -~]$/.test(key) && /^Key.$/.test(event.code)) key = event.code[3].toLowerCase();
  // Some keyboards need Shift for a digit or a full stop.
  const shift = event.shiftKey && (control || key === " " || key.length > 1);
  return `${control ? "Ctrl+" : ""}${event.altKey ? "Alt+" : ""}${shift ? "Shift+" : ""}${key}`;
}

export function actionFor(event) {
  const chord = chordOf(event);
  return ALWAYS[chord] ?? OTHERWISE[chord];
}

export function listenForKeys(actions, completionTakes) {
  let digits = "";
  let typedAt = 0;

  function take(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
    digits = "";
  }

  function act(event, name, argument) {
    take(event);
    if (!(event.repeat && name === "restore")) actions[name](argument); // a held R is one press
  }

  function first(event) {
    const chord = chordOf(event);
    // The box of input() has its own undo, and any Enter sends it.
    if (event.target.matches?.(".jp-Stdin-input") && /Enter|Ctrl.*[yz]$/.test(chord)) return;
    if (completionTakes(chord)) take(event);
    else if (ALWAYS[chord]) act(event, ALWAYS[chord]);
  }

  function last(event) {
    const chord = chordOf(event);
    const [target] = event.composedPath();
    if (event.defaultPrevented || target.closest?.(TYPING)) return;
    if ([" ", "Enter"].includes(chord) && target.closest?.(PRESSABLE)) return;
    if (event.timeStamp - typedAt > NUMBER_MS) digits = "";
    if (/^\d$/.test(chord)) [digits, typedAt] = [digits + chord, event.timeStamp];
    else if (chord === "Enter" && digits) act(event, "go", Number(digits));
    else if (OTHERWISE[chord]) act(event, OTHERWISE[chord]);
  }

  addEventListener("keydown", first, true);
  addEventListener("keydown", last);
}
