"""Starts each Python kernel with the course's help for beginners, and restarts it safely."""

from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

KERNEL_OPTION = "--IPKernelApp.extra_extensions=lecturekit.kernel.startup"


class CourseKernels(KernelSpecManager):
    def get_kernel_spec(self, kernel_name: str, *arguments: Any, **options: Any) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name, *arguments, **options)
        if "ipykernel_launcher" in spec.argv:
            spec.argv = [*spec.argv, KERNEL_OPTION]
        return spec


class RestartedKernel(ServerKernelManager):
    """Jupyter takes a kernel that ended while busy to be busy still, and so lets a page use the
    new one before its outputs are connected. The next cell would then seem never to end.
    """

    async def restart_kernel(self, *args: Any, **options: Any) -> None:  # type: ignore[override]
        self.execution_state = "starting"
        await super().restart_kernel(*args, **options)
