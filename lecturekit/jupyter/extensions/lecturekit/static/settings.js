// Sets a course notebook up in the same way, however JupyterLab was started.

import { isCourseNotebook } from "./course.js";

// As in kernels.py. Another environment's Python has no such module, and then nothing happens.
const STARTUP = 'get_ipython().extension_manager.load_extension("lecturekit.kernel.startup")';

// A kernel writes its version and its title into the notebook, which would count as an edit.
function ignoreKernelDetails(model) {
  const set = model.setMetadata.bind(model);
  model.setMetadata = (key, value) => {
    const isDetail =
      ["kernelspec", "language_info"].includes(key) && model.getMetadata(key)?.name === value?.name;
    if (!(isDetail && isCourseNotebook(model))) set(key, value);
  };
}

function helpBeginners(session) {
  const load = () => {
    const kernel = session.session?.kernel;
    if (kernel?.connectionStatus !== "connected" || kernel.name !== "python3") return;
    kernel.requestExecute({ code: STARTUP, silent: true, stop_on_error: false });
  };
  session.connectionStatusChanged.connect(load); // a restart connects again
  load();
}

export async function setUp({ content, context, node }) {
  ignoreKernelDetails(context.model);
  await context.ready;
  if (!isCourseNotebook(context.model)) return;
  node.classList.add("course-notebook");
  // As in lab_settings/overrides.json, which only the course's own commands can give.
  content.notebookConfig = { ...content.notebookConfig, windowingMode: "none" };
  helpBeginners(context.sessionContext);
}
