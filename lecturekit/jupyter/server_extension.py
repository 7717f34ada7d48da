"""Gives any JupyterLab the course's pairs, deck and language. Installing the course enables it."""

from typing import Any

from jupyter_server.serverapp import ServerApp
from traitlets import import_item

from lecturekit.jupyter import lab, languages


def _jupyter_server_extension_points() -> list[dict[str, Any]]:
    return [{"module": __name__}]


def _link_jupyter_server_extension(server: ServerApp) -> None:
    """Jupyter calls this before it makes its contents manager, or looks for extensions."""
    if "contents_manager_class" not in server.config.ServerApp:  # the user's own choice stands
        server.contents_manager_class = import_item(lab.PAIRS)
    # In an editable install, the copy in share/jupyter is only as new as the day of the install.
    for apps in server.extension_manager.extension_apps.values():
        for app in apps:
            if hasattr(app, "extra_labextensions_path"):
                app.extra_labextensions_path = [*app.extra_labextensions_path, str(lab.EXTENSIONS)]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    languages.set_up(server)
    if server.kernel_manager.kernel_manager_class.endswith(".ServerKernelManager"):  # the default
        server.kernel_manager.kernel_manager_class = "lecturekit.jupyter.kernels.RestartedKernel"
