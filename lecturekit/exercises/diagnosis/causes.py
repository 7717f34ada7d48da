"""From the attempts to the mistake. Each test names its fault only if it has the evidence."""

import inspect
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from math import isclose
from numbers import Real

from lecturekit.common.language import N_, tr
from lecturekit.common.printing import prose
from lecturekit.exercises.diagnosis.errors import explain_error
from lecturekit.exercises.diagnosis.no_cause import where_it_goes_wrong
from lecturekit.exercises.diagnosis.repairs.lessons import LESSONS
from lecturekit.exercises.diagnosis.repairs.memos import memo_keys
from lecturekit.exercises.diagnosis.repairs.search import Repair, RepairSearch, small_edits
from lecturekit.exercises.diagnosis.repairs.small_changes import FLIPS
from lecturekit.exercises.diagnosis.replay import Replay
from lecturekit.exercises.diagnosis.shared_state import leftover_state
from lecturekit.exercises.diagnosis.stops import why_stopped
from lecturekit.exercises.equality import alike
from lecturekit.exercises.report import Fault, Finding
from lecturekit.exercises.running.attempt import Attempt, Examinee
from lecturekit.exercises.running.comparing import has_a_result, same
from lecturekit.exercises.running.tasks import BrokenRuleError, ChangedItselfError, demands
from lecturekit.exercises.source import has_work, is_stub_line, statements
from lecturekit.exercises.values import quoted

Test = Callable[[], Finding | None]

# An edit of any other kind can fit one input by luck.
_PLAIN = (Fault.RUNS_ON, Fault.DROPPED_RESULT, Fault.POINT_OF_VIEW)
_LOOK = N_("Look at the line `{line}`.")


@dataclass
class Diagnosis:
    examinee: Examinee
    attempts: Sequence[Attempt]
    failure: Attempt
    repair: Repair = field(default=(), init=False)  # set by `findings`, if it finds one
    is_nearly_right: bool = field(default=False, init=False)  # one edit or two make it right

    @cached_property
    def replay(self) -> Replay | None:
        if self.failure.task.exercise.is_class or self.failure.stopped in ("memory", "time"):
            return None
        return Replay(self.examinee, self.failure)

    @cached_property
    def _search(self) -> RepairSearch:
        return RepairSearch(self.examinee, self.attempts, self.failure, self.replay)

    def findings(self) -> list[Finding]:
        """What to tell the student, the most important first. Only one has a fault: the cause."""
        failure = self.failure
        if failure.stopped in ("input", "exit"):
            return [why_stopped(failure, None)]
        if failure.stopped:  # on a large input, each edit would take too long to try
            cause = None if failure.task.big else self._by_repair()
            seen = why_stopped(failure, self.replay, cause_is_known=bool(cause))
            return [cause, Finding(None, seen.words)] if cause else [seen]
        # The order is that of the strength of the evidence, and of how exact the explanation is.
        facts = (self._unfinished, self._broken_contract, self._changed_argument)
        if cause := _first(*facts, self._chance, self._earlier_calls):
            return [cause]
        cause = self._by_repair()
        if error := explain_error(failure, *(self.replay.last_result if self.replay else ())):
            return [cause, Finding(None, error)] if cause else [Finding(Fault.ERROR, error)]
        if cause := cause or _first(self._matching_idea, self._floats, self._no_return):
            return [cause]
        if all(attempt.right or attempt.task.is_empty for attempt in self.attempts):
            return [Finding(Fault.EMPTY_INPUT, tr("It is right on all the larger inputs."))]
        place = self.replay and where_it_goes_wrong(self.replay)
        return [Finding(None, place)] if place else []

    def _by_repair(self) -> Finding | None:
        search, idea = self._search, None if self.failure.stopped else self._wrong_idea()
        if cause := self._found(search.repair(LESSONS, share=0.5), is_whole=True):
            return cause
        # A small edit may fit a few examples by luck, or undo the student's change to given code.
        if self.failure.task.exercise.known or self.failure.task.exercise.start:
            return self._found(search.slip)
        small = small_edits(self.failure, self.replay)
        cause = self._found(search.repair(small, share=0.3 if idea else 1), is_whole=True)
        if cause and not idea:
            return self._if_no_luck(cause)
        if cause and idea:
            return _adding(idea, tr(_LOOK, line=self.repair[0].line))
        if not idea and (cause := self._found(search.confirmed_step())):
            self.is_nearly_right = True
            return _adding(cause, tr("After that, one more change is needed."))
        drops = idea and any(edit.fault is Fault.DROPPED_RESULT for edit in search.slip)
        return idea if idea and not drops else self._unconfirmed()

    def _unconfirmed(self) -> Finding | None:
        """A mistake whose repair helps with this input, though no second one does the rest."""
        failure, steps = self.failure, self._search.steps
        likely = next((step.repair for step in steps if step.is_convincing), ())
        plain = _PLAIN + (Fault.BASE_VALUE,) * (not (failure.recursed or likely))
        is_wrong_on_empty = failure.task.is_empty and failure.got is not None
        plain += (Fault.MISSING_CASE,) * (not failure.returned or is_wrong_on_empty)
        plain += (Fault.WRONG_TYPE,) * (
            failure.got is not None and type(failure.got) is not type(failure.task.expected)
        )
        known = (step.repair for step in steps if step.is_safe and step.repair[0].fault in plain)
        cause = self._found(self._search.slip or next(known, ()))
        if not (cause or failure.stopped):  # almost any edit can cut a runaway short
            cause = self._wrong_idea(partly=True) or self._found(likely)
        self.repair = ()  # it may fit this input and no other
        return cause

    def _if_no_luck(self, cause: Finding) -> Finding:
        """The cause, or just its place if the edit may only make up for a mistake elsewhere."""
        edit, others = self.repair[0], (a for a in self.attempts if a is not self.failure)
        is_sure = cause.fault in (Fault.MISSING_CASE, Fault.BASE_VALUE, Fault.FLOATS)
        is_sure = is_sure or self.failure.task.is_empty or not self.failure.returned
        if not is_sure and all(attempt.right for attempt in others):
            return Finding(None, tr(_LOOK, line=edit.line))
        is_small = cause.fault is Fault.SMALL_MISTAKE and len(self.repair) == 1
        if is_small and (rival := self._search.repair(FLIPS, share=0.2, but_not=edit.line)):
            words = N_("`{line}` and `{other}` do not fit together. Change one.")
            return Finding(cause.fault, tr(words, line=edit.line, other=rival[0].line))
        return cause

    def _found(self, repair: Repair, is_whole: bool = False) -> Finding | None:
        self.repair, self.is_nearly_right = repair, bool(repair) and is_whole
        if not repair:
            return None
        cause = Finding(repair[0].fault, repair[0].said)
        again = tr("The same mistake is in more than one place.")
        return _adding(cause, again) if len(repair) > 1 else cause

    def _unfinished(self) -> Finding | None:
        site = self.failure.error_site
        if not isinstance(self.failure.error, NotImplementedError):
            return None
        if not site:
            return Finding(
                Fault.UNFINISHED, tr("This call reaches a part that is not written yet.")
            )
        words = N_("This call reaches `{name}`, which is still to be written.")
        if any(map(is_stub_line, statements(site.code)[:-1])):
            words = N_("The line `{line}` is still there, so your code below it never runs.")
        elif has_work(site.code):
            words = N_("This call reaches the line `{line}`. Put a `return` in its place.")
        return Finding(Fault.UNFINISHED, tr(words, name=site.code.co_name, line=site.line))

    def _broken_contract(self) -> Finding | None:
        error, task = self.failure.error, self.failure.task
        if isinstance(error, BrokenRuleError):
            changed = isinstance(error, ChangedItselfError)
            return Finding(Fault.CHANGED_ARGUMENT if changed else Fault.RULE, str(error))
        if not isinstance(error, TypeError) or self.failure.error_site:
            return None
        unfit = [a for a in task.arguments if isinstance(a, list | set)]
        if unfit and self.examinee.state.caches and self._accepts_the_arguments():
            words = N_(
                "`@cache` cannot take a list or a set, such as {value}. Remove it, or "
                "put it on a helper function that takes a tuple."
            )
            return Finding(Fault.ERROR, tr(words, value=quoted(unfit[0])))
        if task.exercise.is_class:
            words = tr(
                "Keep the fields and the parameters of the exercise. A method needs `self` too."
            )
            return Finding(Fault.PARAMETERS, words)
        if self._accepts_the_arguments():
            return None
        names = ", ".join(inspect.signature(task.exercise.reference).parameters)
        words = N_("Keep those of the exercise, `{call}`. Give any others a default value.")
        return Finding(Fault.PARAMETERS, tr(words, call=f"{task.exercise.name}({names})"))

    def _accepts_the_arguments(self) -> bool:
        with suppress(TypeError, ValueError):
            return bool(inspect.signature(self.examinee.answer).bind(*self.failure.task.arguments))
        return False

    def _changed_argument(self) -> Finding | None:
        task, changed = self.failure.task, self.failure.outcome.changed
        if not changed or demands(task.exercise).changes:
            return None
        before, after = (quoted(values[min(changed)], 100) for values in (task.before, changed))
        words = N_(
            "{before} went in, and afterwards it was {after}. The caller, and any later call, "
            "still needs it as it was. Work on a copy, or build a new one."
        )
        return Finding(Fault.CHANGED_ARGUMENT, tr(words, before=before, after=after))

    def _earlier_calls(self) -> Finding | None:
        earlier = self.attempts[: self.attempts.index(self.failure)]
        bad_key = self._found(self._search.repair([memo_keys]), is_whole=True)
        return bad_key or leftover_state(self.examinee, self.failure, earlier)

    def _chance(self) -> Finding | None:
        words = N_("The result depends on `random`, but here it must be exact. Try every case.")
        uses = any(tally.module == "random" for tally in self.failure.watch.tallies.values())
        is_exact = isinstance(self.failure.task.expected, Fraction) and self.failure.returned
        return Finding(Fault.WRONG_IDEA, tr(words)) if uses and is_exact else None

    def _floats(self) -> Finding | None:
        got, expected = self.failure.got, self.failure.task.expected
        is_close = (
            isinstance(expected, Fraction) and isinstance(got, Real) and isclose(got, expected)
        )
        words = N_(
            "The result is close, but a `float` has rounded it. Use `Fraction` all the way. "
            "Dividing two whole numbers gives a `float`."
        )
        return Finding(Fault.FLOATS, tr(words)) if is_close else None

    def _matching_idea(self, partly: bool = False) -> Finding | None:
        """It matches partly if the answer goes wrong in its way, and in other ways too."""
        for words in self.failure.task.exercise.ideas:
            if self.failure.task.big or not _agrees(self.failure, words):
                continue
            if not partly and all(_agrees(a, words) for a in self.attempts):
                return Finding(Fault.WRONG_IDEA, tr(words))
            seen = [(a.right, _agrees(a, words)) for a in self.attempts if partly and a.returned]
            if seen.count((False, True)) >= max(5, 8 * seen.count((True, False))):
                more = tr("That is not all that goes wrong.")
                return _adding(Finding(Fault.WRONG_IDEA, tr(words)), more)
        return None

    def _wrong_idea(self, partly: bool = False) -> Finding | None:
        """Many different mistakes make every result the same, so that is only weak evidence."""
        varies = any(a.returned and a.outcome != self.failure.outcome for a in self.attempts)
        return self._matching_idea(partly) if varies else None

    def _no_return(self) -> Finding | None:
        if any(attempt.task.expected is None for attempt in self.attempts):
            return None  # here None can be an answer
        if not (self.failure.returned and self.failure.got is None):
            return None
        if all(str(attempt.task.expected) in attempt.printout.kept for attempt in self.attempts):
            ends = (a.outcome.printed.endswith(str(a.task.expected)) for a in self.attempts)
            self.is_nearly_right = all(ends)
            return Finding(
                Fault.PRINTS, tr("It prints the result, but gives back `None`. Use `return`.")
            )
        return Finding(
            Fault.NO_RETURN, tr("This call gave back `None`: it reached no `return` value.")
        )


def _first(*tests: Test) -> Finding | None:
    return next(filter(None, (test() for test in tests)), None)


def _adding(finding: Finding, sentence: str) -> Finding:
    return Finding(finding.fault, prose(finding.words, sentence))


def _agrees(attempt: Attempt, idea: str) -> bool:
    task = attempt.task
    if attempt.stopped:  # the idea may be as slow as it is wrong
        return True
    theirs = task.outcome_of_idea(idea)
    effects = ("changed", "printed", "written") if attempt.effects or not has_a_result(task) else ()
    alike_in = (alike(vars(attempt.outcome)[each], vars(theirs)[each]) for each in effects)
    return attempt.returned and same(task, attempt.got, theirs.result) and all(alike_in)
