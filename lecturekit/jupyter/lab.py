"""Open the course in JupyterLab. Any arguments are JupyterLab's own."""

import sys
from pathlib import Path

from lecturekit import course

SETTINGS = Path(__file__).with_name("lab_settings")
EXTENSIONS = Path(__file__).with_name("extensions")
PAIRS = "lecturekit.authoring.contents.PairContentsManager"


def lab_options(folder: Path) -> list[str]:
    return ["--ip=127.0.0.1", "--allow-root", *course_options(folder)]


def course_options(folder: Path) -> list[str]:
    """The course's settings and kernels, for a server at any address."""
    return [
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--LabApp.app_settings_dir={SETTINGS}",
        f"--ServerApp.contents_manager_class={PAIRS}",
        "--ServerApp.kernel_spec_manager_class=lecturekit.jupyter.kernels.CourseKernels",
        "--LabApp.extension_manager=readonly",  # the default asks PyPI for its catalogue
    ]


def open_lab(folder: Path, route: str, options: list[str]) -> None:
    """Serve the folder until Ctrl+C, with the browser opened at a route such as lab/tree/NAME."""
    from jupyterlab.labapp import LabApp  # slow to import, and only this needs it

    arguments = [*lab_options(folder), f"--LabApp.default_url=/{route}", *options]
    LabApp.launch_instance(arguments)  # type: ignore[no-untyped-call]


if __name__ == "__main__":
    # From the top folder, so that a lecture's links into docs/ can be followed.
    open_lab(course.ROOT, "lab/tree/notebooks/00_start_here.ipynb", sys.argv[1:])
