"""Drives an installed Firefox with real keys and clicks, through WebDriver BiDi.

Playwright drives only its own build of Firefox. BiDi is built in, so no driver is needed.
"""

import json
import os
import shutil
import subprocess
import time
from base64 import b64decode
from contextlib import closing, contextmanager
from itertools import count

import websocket

PROGRAMS = ["firefox", "firefox-esr", "/Applications/Firefox.app/Contents/MacOS/firefox"]
PATIENCE = 180  # seconds
# Offline mode still reaches the loopback address.
ARGUMENTS = ["--headless", "--no-remote", "--offline", "--remote-debugging-port=0"]
# WebDriver's code for each key, under the name that Playwright gives it.
KEYS = {
    "Backspace": "\ue003",
    "Tab": "\ue004",
    "Enter": "\ue006",
    "Shift": "\ue008",
    "Control": "\ue009",
    "Alt": "\ue00a",
    "Escape": "\ue00c",
    "Space": " ",
    "PageUp": "\ue00e",
    "PageDown": "\ue00f",
    "End": "\ue010",
    "Home": "\ue011",
    "ArrowLeft": "\ue012",
    "ArrowUp": "\ue013",
    "ArrowRight": "\ue014",
    "ArrowDown": "\ue015",
}
CENTRE = """(() => {
  const find = (root, selector) => (root?.shadowRoot ?? root)?.querySelector(selector);
  const part = %s.reduce(find, document);
  part?.scrollIntoView({ block: "nearest" });
  const box = part?.getBoundingClientRect();
  return box?.width && [box.x + box.width / 2, box.y + box.height / 2];
})()"""


def find_firefox():
    chosen = os.environ.get("FIREFOX")
    return next(filter(None, map(shutil.which, [chosen] if chosen else PROGRAMS)), None)


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Firefox: waited in vain for {what}"
        time.sleep(0.05)
    return value


class Firefox:
    """One tab, of 1280x720."""

    def __init__(self, socket):
        self.socket, self.numbers = socket, count()
        self.send("session.new", capabilities={})
        self.tab = self.send("browsingContext.create", type="tab")["context"]
        self.resize(1280, 720)

    def send(self, method, **params):
        number = next(self.numbers)
        self.socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (reply := json.loads(self.socket.recv())).get("id") != number:
            pass
        assert reply["type"] == "success", reply
        return reply["result"]

    def goto(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def switch_to(self, ending):
        """Act from now on in the window whose address has this ending."""

        def find():
            windows = self.send("browsingContext.getTree")["contexts"]
            return next((one["context"] for one in windows if one["url"].endswith(ending)), None)

        self.tab = wait_until(find, ending)

    def reload(self):
        self.send("browsingContext.reload", context=self.tab, wait="complete")

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self.send("browsingContext.setViewport", context=self.tab, viewport=size)

    def evaluate(self, expression):
        """The value of a JavaScript expression, as JSON carries it."""
        script = f"(async () => JSON.stringify((await ({expression})) ?? null))()"
        target = {"context": self.tab}
        reply = self.send("script.evaluate", expression=script, target=target, awaitPromise=True)
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        return json.loads(reply["result"]["value"])

    def wait_for(self, expression):
        return wait_until(lambda: self.evaluate(expression), expression)

    def wait_for_text(self, selector, text):
        part = f"document.querySelector({json.dumps(selector)})"
        self.wait_for(f"{part}?.innerText.includes({json.dumps(text)})")

    def press(self, *chords):
        """Each chord is a character, a key's name, or several joined as in Shift+Enter."""
        for chord in chords:
            keys = [KEYS.get(name, name) for name in (chord.split("+") if chord[1:] else chord)]
            down = [{"type": "keyDown", "value": key} for key in keys]
            self._act("key", down + [{"type": "keyUp", "value": key} for key in keys[::-1]])

    def click(self, *selectors, times=1):
        """Each selector looks inside the one before, or inside its shadow root."""
        x, y = self.wait_for(CENTRE % json.dumps(selectors))
        click = [{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        self._act(
            "pointer", [{"type": "pointerMove", "x": round(x), "y": round(y)}, *click * times]
        )

    def screenshot(self, path):
        picture = self.send("browsingContext.captureScreenshot", context=self.tab)
        path.write_bytes(b64decode(picture["data"]))

    def _act(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self.send("input.performActions", context=self.tab, actions=[source])


@contextmanager
def launch(program, profile):
    note = profile / "WebDriverBiDiServer.json"
    command = [program, *ARGUMENTS, "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port = json.loads(wait_until(lambda: note.exists() and note.read_text(), "its start"))
            socket = websocket.create_connection(
                f"ws://127.0.0.1:{port['ws_port']}/session",
                timeout=PATIENCE,
                suppress_origin=True,
                http_no_proxy=["127.0.0.1"],
            )
            with closing(socket):
                yield Firefox(socket)
        finally:
            process.terminate()
