"""The type checker of a browser's kernel. mypy has a worker of its own, and can only be awaited."""

import asyncio
import json
import sys

from lecturekit._support.platform import page
from lecturekit.kernel.typecheck.checker import Checker, Query
from lecturekit.kernel.typecheck.mypy_client import Message

PATIENCE = 1.0  # seconds that a cell waits for a mypy that is warm


class BrowserChecker(Checker):
    """While mypy is starting, a cell runs at once, and its complaints are added to it later."""

    unanswered = 0

    def start(self) -> None:
        self.mypy_typecheck = True
        self.ask(Query("", lambda messages: []))

    def type_check_cell(self, cell: str) -> None:
        """`check_ahead` has done it: IPython's own hook cannot await."""

    async def check_ahead(self, source: str, request_id: str) -> None:
        query = self.query_about(source) if self.mypy_typecheck else None
        if query is None:
            return
        is_warm = not self.unanswered
        answer = self.ask(query)
        if is_warm:
            await asyncio.wait([answer], timeout=PATIENCE)
        if not answer.done():
            answer.add_done_callback(lambda _: page().complainLate(request_id, answer.result()))
        elif answer.result():
            sys.stderr.write(answer.result())

    def ask(self, query: Query) -> "asyncio.Task[str]":
        async def complaints() -> str:
            fields = json.loads(await reply)
            self.unanswered -= 1
            if fields is None:
                said = self.after_failure()
            else:
                said = query.explain([Message(*each) for each in fields])
            return "".join(f"{line}\n" for line in said)

        self.unanswered += 1
        reply = page().checkTypes(json.dumps([self.flags, query.program]))
        return asyncio.ensure_future(complaints())
