"""Starts each Python kernel with the course's help for beginners already loaded."""

from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager

KERNEL_OPTION = "--IPKernelApp.extra_extensions=lecturekit.kernel.startup"


class CourseKernels(KernelSpecManager):
    def get_kernel_spec(self, kernel_name: str, *arguments: Any, **options: Any) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name, *arguments, **options)
        if "ipykernel_launcher" in spec.argv:
            spec.argv = [*spec.argv, KERNEL_OPTION]
        return spec
