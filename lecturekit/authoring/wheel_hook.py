"""Puts into the wheel what course.toml gives to students, and nothing else of notebooks/."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Lectures(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install reads notebooks/ where it is. The students' zip has them in place.
        if version == "editable" or not (folder := Path(self.root, "notebooks")).exists():
            return
        sys.path.append(self.root)  # the kit is not installed yet
        try:
            from lecturekit import course, settings
        finally:
            sys.path.remove(self.root)
        for name, path in settings.load(folder).files().items():
            build_data["force_include"][str(path)] = f"{course.IN_THE_WHEEL}/{name}"
