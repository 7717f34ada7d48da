"""What a student does on the site, in Chromium."""

import copy
import time
from contextlib import contextmanager

from lecturekit.authoring.browser import HEIGHT, OUTSIDE, WIDTH

PATIENCE = 180_000  # milliseconds: only a fault waits so long
PANEL = "jupyterapp.shell.currentWidget"
SHOWN = ".jp-NotebookPanel:not(.lm-mod-hidden)"
IS_OPEN = f"""path => window.jupyterapp?.shell.currentWidget?.context?.path === path
    && {PANEL}.context.isReady && !!{PANEL}.sessionContext.session?.kernel
    && !document.querySelector('#jupyterlab-splash')"""
ADD = f"""source => {{
    const notebook = {PANEL}.model.sharedModel;
    notebook.addCell({{ cell_type: 'code', source, metadata: {{ trusted: true }} }});
    return notebook.cells.length - 1;
}}"""
START = f"""place => {{
    const run = (window.latestRun = Symbol());
    window.hasRun = false;
    {PANEL}.content.activeCellIndex = place;
    const finish = () => (window.hasRun ||= window.latestRun === run);
    jupyterapp.commands.execute('notebook:run-cell').finally(finish);
}}"""
NO_KERNELS = """window.Worker = class extends Worker {
    constructor(address, options) {
        super(`${address}`.includes('pyodide-kernel') ? 'data:text/javascript,' : address, options);
    }
};"""


class Visitor:
    def __init__(self, context, address):
        self.context, self.address = context, address
        self.outside = []  # requests to any other host
        context.set_default_timeout(PATIENCE)
        context.on(
            "request", lambda asked: OUTSIDE.match(asked.url) and self.outside.append(asked.url)
        )
        self.page = context.new_page()

    def second_tab(self):
        other = copy.copy(self)
        other.page = self.context.new_page()
        return other

    def slow_down(self):
        """As on a cheap laptop. It lasts until the tab closes."""
        self.context.new_cdp_session(self.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})

    def open(self, name):
        self.page.goto(f"{self.address}lab/index.html?path={name}")
        self.wait_until_open(name)

    def switch_to(self, name):
        """End every kernel, and open a notebook without loading the page again."""
        script = """async () => {
            const { serviceManager, shell } = jupyterapp;
            for (const panel of [...shell.widgets('main')]) panel.dispose();
            await serviceManager.sessions.shutdownAll();
        }"""
        self.wait_until_saved()
        self.page.evaluate(script)
        # An empty page opens a launcher, which may come late and take the front.
        self.wait_until(
            lambda: self.command("docmanager:open", path=name) or self.page.evaluate(IS_OPEN, name)
        )

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE / 1000
        while not condition():
            assert time.monotonic() < deadline, "Waited in vain."
            self.page.wait_for_timeout(200)

    def wait_until_open(self, name):
        self.page.wait_for_function(IS_OPEN, arg=name, polling=100)

    def command(self, name, **arguments):
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args); }"
        self.page.evaluate(script, [name, arguments])

    def cells(self):
        return self.page.evaluate(f"{PANEL}.model.toJSON().cells")

    def place_of(self, text):
        """The index of the first code cell that holds this text."""
        cells = enumerate(self.cells())
        return next(
            i for i, cell in cells if cell["cell_type"] == "code" and text in cell["source"]
        )

    def cell(self, place):
        return self.page.locator(f"{SHOWN} .jp-Cell").nth(place)

    def run(self, *places):
        for place in places:
            self.start(place)
            self.page.wait_for_function("window.hasRun", polling=20)

    def start(self, place):
        self.page.evaluate(START, place)

    def type_into(self, place, source):
        self.cell(place).locator(".cm-content").click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(source)

    def type_after(self, place, text):
        """Key by key, at the end of the cell."""
        self.cell(place).locator(".cm-content").click()
        self.page.keyboard.press("ControlOrMeta+End")
        self.page.keyboard.type(text, delay=20)

    def add(self, source):
        """Put a new cell at the end, and give its index."""
        return self.page.evaluate(ADD, source)

    def result_of(self, source):
        """Run a new cell, and give the text that it shows."""
        self.run(place := self.add(source))
        return self.text_of(place)

    def text_of(self, place):
        def text(output):
            plain = output.get("data", {}).get("text/plain", "")
            return "".join(output.get("text", plain)) + "\n".join(output.get("traceback", []))

        return "".join(map(text, self.cells()[place]["outputs"]))

    def wait_for_type_checker(self):
        self.page.locator("body[data-type-checker=idle]").wait_for(state="attached")

    def wait_until_idle(self):
        self.page.wait_for_function(f"{PANEL}.sessionContext.session?.kernel?.status === 'idle'")

    def wait_until_saved(self):
        """The site saves by itself."""
        self.page.wait_for_function(f"!{PANEL}.model.dirty", polling=100)

    def stored(self, name):
        """As JupyterLab's editors would get it."""
        kind = {} if name.endswith(".ipynb") else {"type": "file", "format": "text"}
        script = "([name, options]) => jupyterapp.serviceManager.contents.get(name, options)"
        return self.page.evaluate(script, [name, {"content": True, **kind}])["content"]

    def press(self, label):
        self.page.get_by_role("button", name=label).click()

    def choose(self, *labels):
        """From the menus at the top."""
        self.page.locator(".lm-MenuBar-item", has_text=labels[0]).click()
        for label in labels[1:]:
            self.page.locator(".lm-Menu-itemLabel").get_by_text(label, exact=True).last.click()

    def downloaded(self, action):
        """The bytes of the file that the action downloads."""
        with self.page.expect_download() as download:
            action()
        return download.value.path().read_bytes()

    def news(self):
        text = self.page.locator(".course-news").inner_text()
        self.page.locator(".jp-Dialog .jp-mod-accept").click()
        return text

    def bring_back(self, *paths):
        with self.page.expect_file_chooser() as chooser:
            self.press("Bring it back")
        chooser.value.set_files(paths)
        return self.news()


def sources(notebook):
    return "\n".join("".join(cell["source"]) for cell in notebook["cells"])


@contextmanager
def visit(browser, address, width=WIDTH, runs_cells=True):
    """A first visit. A request to another host fails, and so does the test."""
    with browser.new_context(viewport={"width": width, "height": HEIGHT}) as context:
        context.route(OUTSIDE, lambda route: route.abort())
        if not runs_cells:  # starting a kernel would be most of the test's time
            context.add_init_script(NO_KERNELS)
        visitor = Visitor(context, address)
        yield visitor
        assert visitor.outside == []
