"""Puts into the wheel what course.toml gives to students, and nothing else of notebooks/."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Lectures(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # which reads notebooks/ where it is
            return
        sys.path.append(self.root)  # the kit is not installed yet
        try:
            from lecturekit import settings
        finally:
            sys.path.remove(self.root)
        for name, path in settings.load(Path(self.root, "notebooks")).files().items():
            build_data["force_include"][str(path)] = f"lecturekit/classroom/lectures/{name}"
