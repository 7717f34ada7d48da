"""Builds the wheel and installs it, with no network: its dependencies are this environment's."""

import shutil
import subprocess
import sys

from hatchling.builders.wheel import WheelBuilder

from lecturekit import course


def build_wheel(scratch, litter=()):
    """From a copy of the checkout, to which some stray files are added."""
    project = scratch / "project"
    for name in ("lib", "lecturekit", "notebooks"):
        ignored = shutil.ignore_patterns(".*_cache", "__pycache__", "course.toml")
        shutil.copytree(course.ROOT / name, project / name, ignore=ignored)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(course.ROOT / name, project)
    for name in litter:
        (project / name).parent.mkdir(exist_ok=True)
        (project / name).touch()
    [wheel] = WheelBuilder(str(project)).build(directory=str(scratch), versions=["standard"])
    shutil.rmtree(project)
    return wheel


def install(wheel, scratch, monkeypatch):
    """From now on, new processes start in the scratch folder and take `lib` from the wheel."""
    site = scratch / "site"
    options = ["--quiet", "--no-deps", "--no-index", "--no-compile", "--target", site]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, wheel], check=True)
    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.chdir(scratch)
    return site
