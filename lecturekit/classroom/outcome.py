"""What a command did with one file, to be told to the student."""

from dataclasses import dataclass
from enum import Enum

from wcwidth import ljust

from lecturekit.common.language import N_, tr


class Action(Enum):
    CONVERTED = N_("converted")
    ADDED = N_("added")
    REFRESHED = N_("refreshed")
    MERGED = N_("merged")
    RESTORED = N_("restored")
    KEPT = N_("kept")
    FAILED = N_("failed")
    NONE = N_("up to date")


@dataclass(frozen=True)
class Outcome:
    action: Action
    name: str
    remarks: tuple[str, ...] = ()
    is_news: bool = True  # False if nothing was written, and the student need do nothing

    @classmethod
    def failure(cls, name: str, error: OSError) -> "Outcome":
        return cls(Action.FAILED, name, (error.strerror or str(error),))

    def __str__(self) -> str:
        line = f"{ljust(tr(self.action.value), 10)} {self.name}"
        return "".join([line, *(f"\n{'':<13}{remark}" for remark in self.remarks)])
