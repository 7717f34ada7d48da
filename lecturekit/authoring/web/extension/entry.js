// JupyterLite loads an extension as a webpack "container": an object with init and get.
// This one is written out, so that the rest can be plain modules with no build step.
(() => {
  const here = document.currentScript.src;
  let shared;

  async function load(name) {
    const [version] = Object.values(shared[name]);
    return (await version.get())();
  }

  (window._JUPYTERLAB ??= {})["lecturekit-web"] = {
    init(scope) {
      shared = scope;
    },
    async get() {
      for (const name of ["notebook.css", "page.css"]) {
        const href = new URL(name, here);
        document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
      }
      const names = ["apputils", "coreutils", "docmanager", "notebook", "services", "translation"];
      await import(new URL("language.js", here));
      const [{ makePlugin }, ...packages] = await Promise.all([
        import(new URL("plugin.js", here)),
        load("@jupyterlite/services"),
        ...names.map((name) => load(`@jupyterlab/${name}`)),
      ]);
      const plugin = makePlugin(Object.assign({}, ...packages));
      return () => plugin;
    },
  };
})();
