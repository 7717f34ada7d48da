// Tab completes a name, with JupyterLab's own list, which RISE has but does not start.

const WAIT_MS = 30000; // the first completion imports Jedi

export class Completion {
  constructor(panel, runner, packages) {
    const { Completer, CompleterModel, CompletionHandler, Widget } = packages;
    const reconciliator = new packages.ProviderReconciliator({
      context: { widget: panel, session: null },
      providers: [this.#provider(panel.sessionContext, new packages.KernelCompleterProvider())],
      timeout: WAIT_MS,
    });
    this.runner = runner;
    this.list = new Completer({ model: new CompleterModel() });
    this.handler = new CompletionHandler({ completer: this.list, reconciliator });
    this.list.hide();
    this.list.visibilityChanged.connect(() => {
      if (this.isOpen && this.list.model.completionItems().length === 1) this.list.selectActive();
    });
    Widget.attach(this.list, document.body);
  }

  #provider(context, kernel) {
    return {
      identifier: kernel.identifier,
      isApplicable: async () => true,
      fetch: async (request) => {
        const reply = await kernel.fetch(request, context);
        return this.isWanted() ? reply : { ...reply, items: [] };
      },
    };
  }

  get isOpen() {
    return this.list.isVisible;
  }

  // Act on a key if it is one of the list's, and say whether it was.
  takes(key, cell) {
    if (this.isOpen && key === "Escape") this.list.reset();
    else if (this.isOpen && key === "Enter") this.list.selectActive();
    else if (!this.isOpen && key === "Tab" && cell && this.#appliesTo(cell)) this.#open(cell);
    else return false;
    return true;
  }

  // At the start of a line, or over a selection, Tab indents.
  #appliesTo({ editor }) {
    const { start, end } = editor.getSelection();
    const isCursor = start.line === end.line && start.column === end.column;
    return editor.hasFocus() && isCursor && /\S/.test(editor.getLine(end.line).slice(0, end.column));
  }

  async #open(cell) {
    const { editor } = cell;
    const state = () => JSON.stringify([editor.getCursorPosition(), cell.model.sharedModel.source]);
    const asked = state();
    this.isWanted = () => editor.hasFocus() && state() === asked;
    await this.runner.prepare(cell); // Python knows only the names that have run
    if (!this.isWanted()) return;
    this.handler.editor = editor;
    this.handler.invoke();
  }

  // Without its editor, since the list would give that the focus as it closes.
  close() {
    this.handler.editor = null;
  }
}
