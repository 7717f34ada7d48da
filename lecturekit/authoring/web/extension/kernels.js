// The page's side of its kernels: their type checker, the Stop button, and a cell that will not end.

import { answerCalls, caller } from "./calls.js";
import { speech } from "./language.js";
import { tr } from "./words.js";

const KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel";
const CHANNEL = `lecturekit ${Math.random()}`; // other tabs have kernels too
const PACKAGES = [
  ...["comm", "ipykernel", "ipython", "jedi", "micropip", "piplite", "pyodide-kernel"],
  ...["anywidget", "jdc", "nb-mypy", "recursion-and-game-trees", "tqdm"],
];
const SECONDS_BEFORE_ADVICE = 10;
const STILL_RUNNING = tr("A cell is still running. To end it, press Stop (■). If that fails, restart Python. Your text is kept.");
const CRASHED = tr("Python has crashed, perhaps from too deep a recursion. Restart it. Your text is kept.");

export function startHelper() {
  const worker = new Worker(new URL("helper.js", import.meta.url), { type: "module" });
  return { call: caller(worker, tr("A part of the site could not be loaded.")), stop: () => worker.terminate() };
}

// To be called before JupyterLite reads these settings.
export function configureKernels(PageConfig) {
  const settings = JSON.parse(PageConfig.getOption("litePluginSettings"));
  settings[KERNEL].pyodideUrl = new URL("kernel.js", import.meta.url).href;
  settings[KERNEL].loadPyodideOptions = { packages: PACKAGES, channel: CHANNEL, speech };
  PageConfig.setOption("litePluginSettings", JSON.stringify(settings));
}

// JupyterLite drops the waiting cells after any error, even that of a cell which is meant to fail.
// It spares them only if the reply says that Stop was the cause.
export function runOnAfterPlannedErrors({ factories }) {
  const find = factories.get.bind(factories);
  factories.get = (name) => {
    const start = find(name);
    return start && (async (options) => {
      const kernel = await start({
        ...options,
        sendMessage(message) {
          if (message.header.msg_type === "execute_reply" && kernel.parent.content.stop_on_error === false) {
            message.metadata.cause = "interrupt";
          }
          options.sendMessage(message);
        },
      });
      return kernel;
    });
  };
}

export function serveKernels(tracker, { Notification }) {
  const kernelOf = (panel) => panel?.sessionContext.session?.kernel;
  const panelOf = (client) => tracker.find((panel) => kernelOf(panel)?.clientId === client);
  const watches = new WeakMap();
  let mypy;
  let unanswered = 0;

  // The stylesheet says so in the bar, until mypy has first caught up.
  function countChecks(change) {
    unanswered += change;
    const { dataset } = document.body;
    const hasStarted = ["idle", "busy"].includes(dataset.typeChecker);
    dataset.typeChecker = !unanswered ? "idle" : hasStarted ? "busy" : "starting";
  }

  function advise(panel, text) {
    const restart = async () => {
      await panel.context.save();
      await panel.sessionContext.restartKernel();
    };
    const actions = [{ label: tr("Restart Python"), callback: restart }];
    return Notification.warning(text, { autoClose: false, actions });
  }

  function watch(panel, kernel) {
    let timer, advice;
    function adviseAfter(seconds, text) {
      clearTimeout(timer);
      if (advice) Notification.dismiss(advice);
      advice = null;
      if (text) timer = setTimeout(() => (advice = advise(panel, text)), seconds * 1000);
    }
    const state = { stopAddress: null, adviseAfter };
    const interrupt = kernel.interrupt.bind(kernel);
    kernel.interrupt = () => {
      URL.revokeObjectURL(state.stopAddress); // see kernel.js
      return interrupt();
    };
    const update = () => adviseAfter(SECONDS_BEFORE_ADVICE, kernel.status === "busy" && !kernel.isDisposed && STILL_RUNNING);
    kernel.statusChanged.connect(update);
    kernel.disposed.connect(update);
    update();
    watches.set(kernel, state);
    return state;
  }

  answerCalls(new BroadcastChannel(CHANNEL), {
    beginCell(client) {
      const stopAddress = URL.createObjectURL(new Blob(["go on"]));
      const panel = panelOf(client);
      if (!panel) return { path: null, stopAddress };
      const state = watches.get(kernelOf(panel)) ?? watch(panel, kernelOf(panel));
      URL.revokeObjectURL(state.stopAddress);
      state.stopAddress = stopAddress;
      return { path: `/drive/${panel.context.localPath}`, stopAddress };
    },

    crashed: (client) => watches.get(kernelOf(panelOf(client)))?.adviseAfter(0, CRASHED),

    // One mypy serves every notebook of the page, and outlives a kernel's restart.
    async checkTypes(request) {
      countChecks(1);
      try {
        return await (mypy ??= startHelper()).call("checkTypes", request);
      } catch (error) {
        mypy.stop();
        mypy = null;
        throw error;
      } finally {
        countChecks(-1);
      }
    },

    // A cell that has been run again since has another request, and so gets nothing.
    complainLate(requestId, text) {
      tracker.forEach((panel) => {
        const cell = panel.content.widgets.find((each) => each.outputArea?.future?.msg.header.msg_id === requestId);
        cell?.model.outputs.add({ output_type: "stream", name: "stderr", text });
      });
    },
  });
}
