// JupyterLite's kernel worker imports this in place of Pyodide. It gives the course's Python the
// module `lecturekit_page`, and then starts lecturekit/browser/kernel.py.

import { caller } from "./calls.js";
import { startPython } from "./site.js";
import { instance } from "./viz.js";

const SIGINT = 2;
const MILLISECONDS_BETWEEN_LOOKS = 200;

// A busy worker hears no message, and a static host gives it no memory to share with the page.
// But it can fetch a blob's address, and the page revokes that address when Stop is pressed.
const stop = { address: null, watching: false, sleeping: false, nextLook: 0 };

function isRevoked(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return false;
  } catch {
    return true;
  }
}

// True once for each press.
function isStopped() {
  if (!stop.watching || Date.now() < stop.nextLook) return false;
  stop.nextLook = Date.now() + MILLISECONDS_BETWEEN_LOOKS;
  stop.watching = !isRevoked(stop.address);
  return !stop.watching;
}

// Python reads this very often, for the number of a signal.
const signals = {
  get 0() {
    return !stop.sleeping && isStopped() ? SIGINT : 0;
  },
  set 0(_) {},
};

export async function loadPyodide({ channel, ...options }) {
  // JupyterLite would fetch jedi, which is large. IPython can complete names without it.
  options.packages = options.packages.filter((name) => name !== "jedi");
  const [python, graphviz] = await Promise.all([startPython(options), instance()]);
  const call = caller(new BroadcastChannel(channel));
  let stackEnd; // the lowest address that C's stack may reach
  let connection; // the page's name for this kernel
  // Fixed, since JupyterLite would put in one that tells only its log.
  Object.defineProperty(python._api, "on_fatal", { get: () => () => call("crashed", connection), set() {} });
  python.registerJsModule("lecturekit_page", {
    limitStack: (bytes) => (stackEnd = python._module._emscripten_stack_get_base() - bytes),
    stackLeft: () => python._module.stackSave() - stackEnd,
    layOut: (dot, engine) => graphviz.renderString(dot, { engine, format: "json0" }),
    checkTypes: (request) => call("checkTypes", request).catch(() => "null"),
    complainLate: (requestId, text) => void (text && call("complainLate", requestId, text)),
    async beginCell(client) {
      connection = client;
      const { path, stopAddress } = await call("beginCell", client);
      stop.address = stopAddress;
      return JSON.stringify(path);
    },
    isStopped,
    setSleeping: (sleeping) => void (stop.sleeping = sleeping),
    watchForStop(watching) {
      Object.assign(stop, { watching, nextLook: Date.now() + MILLISECONDS_BETWEEN_LOOKS });
    },
  });
  python.setInterruptBuffer(signals);
  python.pyimport("lecturekit.browser.kernel").start(python.pyimport("pyodide_kernel").kernel_instance);
  return python;
}
