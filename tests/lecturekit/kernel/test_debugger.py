"""Breakpoints, set as JupyterLab sets them, with the real debugger."""

from itertools import count

import pytest

from tests.kernel_session import new_session

CELLS = [  # each with the line to stop on
    ("%%add_to Box\ndef f(self):\n    return 1", 3),
    ("# why\n\n%%add_to Box  \n@staticmethod\ndef f():\n    return 2\n\n", 6),
    ("%%add_to Box\ndef g(self): pass\ndef f(self):\n    return 3\n", 4),
]


@pytest.mark.exhaustive
def test_a_breakpoint_in_an_added_method_is_hit(tmp_path):
    with new_session(tmp_path, LECTURES_TYPE_CHECK="off") as kernel:
        client, numbers = kernel.client, count(1)

        def ask(command, **arguments):
            request = {"type": "request", "seq": next(numbers), "command": command}
            message = client.session.msg("debug_request", request | {"arguments": arguments})
            client.control_channel.send(message)
            return client.get_control_msg(timeout=60)["content"].get("body")

        def next_stop():
            while True:
                message = client.get_iopub_msg(timeout=60)
                assert message["msg_type"] != "execute_result", (
                    f"the breakpoint was missed in {cell!r}"
                )
                if message["content"].get("event") == "stopped":
                    return message["content"]["body"]["threadId"]

        kernel.quietly("%load_ext lib\nclass Box: pass")
        ask("initialize", adapterID="", linesStartAt1=True, columnsStartAt1=True, pathFormat="path")
        ask("attach")
        for cell, line in CELLS:
            path = ask("dumpCell", code=cell)["sourcePath"]
            ask("setBreakpoints", source={"path": path}, breakpoints=[{"line": line}])
            ask("configurationDone")
            assert kernel.run(cell).ok
            client.execute("Box().f()")
            thread = next_stop()
            top = ask("stackTrace", threadId=thread)["stackFrames"][0]
            assert (top["name"], top["source"]["path"], top["line"]) == ("f", path, line)
            ask("continue", threadId=thread)
