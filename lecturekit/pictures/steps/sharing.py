"""Which objects the player draws once, beside the stack, rather than in each call's row."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from lecturekit.pictures.steps.story import SharedObject
from lecturekit.tracing import Call
from lecturekit.tracing.follower import Moment
from lecturekit.tracing.variables import Value


class Sharing:
    def __init__(self, moments: Iterable[Moment]) -> None:
        latest: dict[Call, Mapping[str, Value]] = {}
        states: defaultdict[object, set[str]] = defaultdict(set)
        held_twice, passed_on = set(), set()
        for moment in moments:
            latest |= moment.variables
            for call, variables in moment.variables.items():
                callers = latest.get(call.parent, {}) if call.parent else {}
                holders = Counter(v.identity for v in (*variables.values(), *callers.values()))
                for name, value in variables.items():
                    states[_key(name, value)].add(f"{value.text}{value.board}")
                    if holders[value.identity] > 1:
                        held_twice.add(value.identity)
                    if name in callers and callers[name].identity == value.identity:
                        passed_on.add(value.identity)
        self._changing = {key for key, texts in states.items() if len(texts) > 1}
        # A subtree that a loop hands to the next call is shared too, but that only distracts.
        self._shared = passed_on | (held_twice & self._changing)

    def is_shared(self, value: Value) -> bool:
        return value.identity is not None and value.identity in self._shared

    def ever_changes(self, name: str, value: Value) -> bool:
        return _key(name, value) in self._changing


def shared_object(name: str, value: Value) -> SharedObject:
    return SharedObject(_key(name, value), name, value.kind, value.text)


def _key(name: str, value: Value) -> int | str:
    return name if value.identity is None else value.identity
