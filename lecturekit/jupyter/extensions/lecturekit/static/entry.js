// JupyterLab and RISE load an extension as a webpack "container": an object with init and get.
// This one is written out, so that the rest can be plain modules with no build step.
(() => {
  const here = document.currentScript.src;
  let shared;

  // What these packages export, each in the version that this page runs.
  async function exportsOf(names) {
    async function load(name) {
      const versions = Object.values(shared[name.startsWith("@") ? name : `@jupyterlab/${name}`]);
      const version = versions.find((each) => each.loaded) ?? versions[0];
      return (await version.get())();
    }
    return Object.assign({}, ...(await Promise.all(names.map(load))));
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
      const isDeck = (await exportsOf(["coreutils"])).PageConfig.getOption("appName") === "Rise";
      const packages = await exportsOf([
        ...["apputils", "cells", "coreutils", "notebook", "services"],
        ...(isDeck ? ["completer", "@lumino/widgets"] : ["docmanager", "outputarea"]),
      ]);
      const part = isDeck ? "deck/deck" : "notebook";
      const { makePlugin } = await import(new URL(`${part}.js`, here));
      const plugin = await makePlugin(packages);
      if (!plugin) return () => [];
      addStyle(`${part}.css`);
      return () => ({ id: "lecturekit:plugin", autoStart: true, ...plugin });
    },
  };
})();
