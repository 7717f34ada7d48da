"""From the attempts to the mistake. Each test names its fault only if it has the evidence."""

import ast
import inspect
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from math import isclose

from lecturekit.exercises.definition import AnswerCode
from lecturekit.exercises.diagnosis.errors import explain_error
from lecturekit.exercises.diagnosis.repairs.lessons import LESSONS
from lecturekit.exercises.diagnosis.repairs.memos import memo_keys
from lecturekit.exercises.diagnosis.repairs.search import Repair, RepairSearch
from lecturekit.exercises.diagnosis.replay import Replay
from lecturekit.exercises.diagnosis.shared_state import leftover_state
from lecturekit.exercises.diagnosis.slips import first_slip
from lecturekit.exercises.diagnosis.stops import NEEDS_NO_DIAGNOSIS, why_stopped
from lecturekit.exercises.report import Fault, Finding
from lecturekit.exercises.running.attempt import Attempt, Examinee
from lecturekit.exercises.running.comparing import same
from lecturekit.exercises.running.tasks import BrokenRuleError, ChangedItselfError
from lecturekit.exercises.source import first_use, is_stub_line, line_of, statements, unused_calls
from lecturekit.exercises.values import quoted, safe_copy, written

Test = Callable[[], Finding | None]

_MOST = 0.8


@dataclass
class Diagnosis:
    examinee: Examinee
    attempts: Sequence[Attempt]
    failure: Attempt
    repair: Repair = field(default=(), init=False)  # set by `findings`, if it finds one

    @cached_property
    def replay(self) -> Replay | None:
        if self.failure.task.exercise.is_class or self.failure.stopped in ("memory", "time"):
            return None
        return Replay(self.examinee, self.failure)

    @cached_property
    def _search(self) -> RepairSearch:
        return RepairSearch(self.examinee, self.attempts, self.failure, self.replay)

    def findings(self) -> list[Finding]:
        """What to tell the student. The first finding with a fault is the cause."""
        if self.failure.stopped:
            return self._after_a_stop(self.failure.stopped)
        # The order is that of the strength of the evidence, and of how exact the explanation is.
        cause = _first(
            self._unfinished,
            self._broken_contract,
            self._changed_argument,
            self._memo_key,
            self._leftover_state,
            self._prints,
            self._slip,
            self._dropped_result,
            self._floats,
        )
        if cause:
            return [cause]
        error = explain_error(self.failure, *(self.replay.last_result if self.replay else ()))
        cause = _first(self._lesson, self._wrong_idea, self._empty_input)
        detail = None if self.repair else self._small_change(briefly=bool(cause))
        if detail and ((cause and cause.fault is Fault.WRONG_IDEA) or self._may_be_luck(detail)):
            # The repair may only work round the cause, or fit by luck. So say just where.
            detail = Finding(None, f"Look at the line `{self.repair[0].line}`.")
        if not (cause or detail):
            cause = self._matching_idea() or self._no_return()
        causes = [finding for finding in (cause, detail) if finding]
        if error:
            is_named = any(finding.fault for finding in causes)
            return [Finding(None if is_named else Fault.ERROR, error), *causes]
        return causes

    def _may_be_luck(self, finding: Finding) -> bool:
        """One failing input is little evidence, unless it is just the case that the edit adds."""
        is_a_case = finding.fault in (Fault.MISSING_CASE, Fault.BASE_VALUE)
        others = (attempt for attempt in self.attempts if attempt is not self.failure)
        return not (is_a_case or self.failure.task.is_empty) and all(a.right for a in others)

    def _after_a_stop(self, reason: str) -> list[Finding]:
        if reason in NEEDS_NO_DIAGNOSIS:
            return [NEEDS_NO_DIAGNOSIS[reason]]
        if floats := self._floats():
            return [floats]
        cause = None
        if not self.failure.task.big:  # each edit would take too long to try on that
            cause = _first(self._lesson, self._small_change, self._empty_input)
        seen = why_stopped(self.failure, self.replay, cause_is_known=bool(self.repair))
        return [Finding(None, seen.words), cause] if cause else [seen]

    def _found(self, repair: Repair) -> Finding | None:
        self.repair = repair
        if not repair:
            return None
        first = repair[0]
        more = " The same mistake is in more than one place." * (len(repair) > 1)
        return Finding(first.fault, first.words.replace("{line}", f"`{first.line}`") + more)

    def _memo_key(self) -> Finding | None:
        return self._found(self._search.first_repair([memo_keys]))

    def _lesson(self) -> Finding | None:
        return self._found(self._search.first_repair(LESSONS))

    def _small_change(self, briefly: bool = False) -> Finding | None:
        return self._found(self._search.small_change(briefly))

    def _unfinished(self) -> Finding | None:
        if not isinstance(self.failure.error, NotImplementedError):
            return None
        site = self.failure.error_site
        body = statements(site.code) if site else []
        if site and any(map(is_stub_line, body[:-1])):
            words = (
                f"The line `{site.line}` is still there. It stops the function, "
                "so your code below it never runs. Delete that line."
            )
        elif site and any(not isinstance(line, ast.Expr | ast.Raise) for line in body):
            words = (
                f"This call reaches the line `{site.line}`. "
                "Delete that line, and `return` a result in its place."
            )
        else:
            name = f"`{site.code.co_name}`" if site else "a part"
            words = f"This call reaches {name}, which is still to be written."
        return Finding(Fault.UNFINISHED, words)

    def _broken_contract(self) -> Finding | None:
        error, task = self.failure.error, self.failure.task
        if isinstance(error, BrokenRuleError):
            changed = isinstance(error, ChangedItselfError)
            return Finding(Fault.CHANGED_ARGUMENT if changed else Fault.RULE, str(error))
        if not isinstance(error, TypeError) or self.failure.error_site:
            return None
        unfit = [a for a in task.arguments if isinstance(a, list | set)]
        if unfit and self.examinee.state.caches and self._accepts_the_arguments():
            words = (
                f"`@cache` cannot take a list or a set, such as {quoted(unfit[0])}. Remove it, or "
                "put it on a helper function that takes a tuple."
            )
            return Finding(Fault.ERROR, words)
        if task.exercise.is_class:
            words = "Keep the fields and the parameters of the exercise. A method needs `self` too."
            return Finding(Fault.PARAMETERS, words)
        if self._accepts_the_arguments():
            return None
        names = ", ".join(inspect.signature(task.exercise.reference).parameters)
        words = f"Keep those of the exercise, `{task.exercise.name}({names})`."
        return Finding(Fault.PARAMETERS, f"{words} Give any others a default value.")

    def _accepts_the_arguments(self) -> bool:
        code = getattr(inspect.unwrap(self.examinee.answer), "__code__", None)
        optional = len(getattr(inspect.unwrap(self.examinee.answer), "__defaults__", None) or ())
        return not code or 0 <= code.co_argcount - len(self.failure.task.arguments) <= optional

    def _changed_argument(self) -> Finding | None:
        if not self.failure.changes:
            return None
        before, after = (quoted(value, 100) for value in self.failure.changes[0])
        return Finding(
            Fault.CHANGED_ARGUMENT,
            f"{before} went in, and afterwards it was {after}. The caller, and any later call, "
            "still needs it as it was. Work on a copy or a slice.",
        )

    def _leftover_state(self) -> Finding | None:
        earlier = self.attempts[: self.attempts.index(self.failure)]
        return leftover_state(self.examinee, self.failure, earlier)

    def _prints(self) -> Finding | None:
        """Where nothing came back, what was printed nearly always holds the expected result."""
        silent = [a for a in self.attempts if a.returned and not a.right and a.got in (None, [])]
        matches = [
            wanted <= _words(attempt.printout.kept)
            for attempt in silent
            if (wanted := _words(written(attempt.task.expected).replace("Move", "")))
        ]
        if self.failure not in silent or not matches or sum(matches) < _MOST * len(matches):
            return None
        return Finding(
            Fault.PRINTS,
            "`print` shows a value to you, but the caller gets nothing. "
            "Give it back with `return`, or with `yield` where the exercise says so.",
        )

    def _slip(self) -> Finding | None:
        if not self.replay or isinstance(self.failure.error, NameError):
            return None
        words = first_slip(self.replay.lines, next(iter(self.failure.task.arguments), None))
        return Finding(Fault.SLIP, words) if words else None

    def _dropped_result(self) -> Finding | None:
        if not self.replay:
            return None
        unused = {code: unused_calls(code) for code in self.replay.lines}
        for details in self.replay.calls:
            caller = details.caller
            if not caller or details.value is None or details.shared:
                continue
            # A helper's result may be of no interest, unless the caller then has none to give.
            needed = caller.code is details.code or caller.call.result == "None"
            if needed and unused[caller.code].get(details.line) == details.call.name:
                return Finding(
                    Fault.DROPPED_RESULT,
                    f"`{details.call}` returned `{details.call.result}`, but the line "
                    f"`{line_of(caller.code, details.line)}` does nothing with that. "
                    "Return it, or keep it in a variable and use it.",
                )
        generators = {
            code.co_name for code in self.examinee.codes if code.co_flags & inspect.CO_GENERATOR
        }
        for code, calls in unused.items():
            for line in sorted(self.replay.lines[code] & calls.keys()):
                if calls[line] in generators:
                    return Finding(
                        Fault.DROPPED_RESULT,
                        f"The line `{line_of(code, line)}` makes a generator, but never asks it "
                        "for anything. Loop over it, or write `yield from` in front.",
                    )
        return None

    def _floats(self) -> Finding | None:
        """The code has a `/`, and a fraction or a rounding error shows in a result or a call."""
        got, expected = self.failure.got, self.failure.task.expected
        was_float = isinstance(got, float) or (isinstance(got, Fraction) and got != expected)
        if isinstance(expected, Fraction) and was_float and isclose(got, expected):
            words = (
                "The result is close, but a `float` has rounded it. Use `Fraction` all the way: "
                "`0.0` and `1 / 6` are floats, and so is any sum that has a float in it."
            )
            return Finding(Fault.FLOATS, words)
        division = first_use(self.examinee.codes, ["/"])
        if not division or type(expected) is not int:
            return None
        calls = self.replay.calls if self.replay else []
        passed = [value for details in calls for value in details.arguments.values()]
        if any(isinstance(value, float) and value % 1 > 0 for value in [got, *passed]):
            harm = "keeps the fraction"
        elif isinstance(got, int | float) and expected > 2**50 and _nearly(got, expected):
            harm = "makes a `float`, which keeps only about sixteen digits"
        else:
            return None
        return Finding(Fault.FLOATS, f"In `{division[1]}`, the `/` {harm}. Use `//`.")

    def _matching_idea(self) -> Finding | None:
        for words, idea in self.failure.task.exercise.ideas.items():
            tried = [self.failure, *self.attempts]
            if not self.failure.task.big and all(_agrees(a, idea) for a in tried):
                return Finding(Fault.WRONG_IDEA, words)
        return None

    def _wrong_idea(self) -> Finding | None:
        """Many different mistakes make every result the same, so that is only weak evidence."""
        varies = any(a.returned and a.got != self.failure.got for a in self.attempts)
        return self._matching_idea() if varies else None

    def _empty_input(self) -> Finding | None:
        others = [attempt for attempt in self.attempts if not attempt.task.is_empty]
        if self.failure.task.big:  # then it is the size that matters
            return None
        if not (self.failure.task.is_empty and others and all(a.right for a in others)):
            return None
        return Finding(
            Fault.EMPTY_INPUT,
            "It is right on the other inputs, and wrong only on the smallest kind, such as this "
            "one. What should happen when there is nothing left to do?",
        )

    def _no_return(self) -> Finding | None:
        if any(attempt.task.expected is None for attempt in self.attempts):
            return None  # here None can be an answer
        if not (self.failure.returned and self.failure.got is None):
            return None
        words = (
            "This call gave back `None`. A function does that if it ends with no `return` value."
        )
        return Finding(Fault.NO_RETURN, words)


def _first(*tests: Test) -> Finding | None:
    return next(filter(None, (test() for test in tests)), None)


def _nearly(got: float, expected: int) -> bool:
    margin = expected >> 46
    return expected - margin <= got <= expected + margin


def _words(text: str) -> set[str]:
    """The numbers, words and strings of brackets in a text."""
    return set(re.findall(r"\w+|\([()]*\)", text))


def _agrees(attempt: Attempt, idea: AnswerCode) -> bool:
    task = attempt.task
    if attempt.stopped:  # the idea may be as slow as it is wrong
        return True
    return attempt.returned and same(task, attempt.got, safe_copy(task.ask(idea, task.arguments)))
