// JupyterLab and RISE load an extension as a webpack "container": an object with init and get.
// This one is written out, so that the rest can be plain modules with no build step.
(() => {
  const here = document.currentScript.src;
  let shared;

  // One of JupyterLab's own packages, in the version that this page runs.
  async function jupyterlab(name) {
    const versions = Object.values(shared[`@jupyterlab/${name}`]);
    const version = versions.find((each) => each.loaded) ?? versions[0];
    return (await version.get())();
  }

  function addStyle(path) {
    const href = new URL(path, here);
    document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
  }

  (window._JUPYTERLAB ??= {}).lecturekit = {
    init(scope) {
      shared = scope;
    },
    async get() {
      const isDeck = (await jupyterlab("coreutils")).PageConfig.getOption("appName") === "Rise";
      const names = ["apputils", "cells", "coreutils", "notebook", "services"];
      if (!isDeck) names.push("docmanager", "outputarea");
      const packages = Object.assign({}, ...(await Promise.all(names.map(jupyterlab))));
      const part = isDeck ? "deck/deck" : "notebook";
      addStyle(`${part}.css`);
      const { plugin } = await import(new URL(`${part}.js`, here));
      return () => ({ id: "lecturekit:plugin", autoStart: true, ...plugin(packages) });
    },
  };
})();
