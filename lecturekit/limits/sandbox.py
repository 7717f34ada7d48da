"""Takes away this process's rights, for good: by Landlock and seccomp, or by macOS's Seatbelt.

It can then read Python and the course's code, and write in its working folder. It has no other
file, no network, and no way to start or signal a process.
"""

import ctypes
import errno
import json
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

_KIT = Path(__file__).resolve().parents[1]
_SHARED_LIBRARIES = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache")
_SHARED_ON_A_MAC = ("/System/Library", "/opt/homebrew/Cellar", "/usr/local/Cellar")

# Landlock decides which files these may reach. A system call that is not listed fails.
_HARMLESS = """
    access arch_prctl brk chdir clock_getres clock_gettime clock_nanosleep close dup dup2 dup3
    epoll_create1 epoll_ctl epoll_pwait epoll_wait exit exit_group faccessat faccessat2 fchdir
    fdatasync fstat fsync ftruncate futex getcwd getdents64 getegid geteuid getgid getitimer getpid
    getppid getrandom getrlimit getrusage gettid gettimeofday getuid lseek lstat madvise mkdir
    mkdirat mmap mprotect mremap munmap nanosleep newfstatat pause pipe pipe2 poll ppoll pread64
    pselect6 pwrite64 read readlink readlinkat readv rename renameat renameat2 restart_syscall rmdir
    rseq rt_sigaction rt_sigprocmask rt_sigreturn sched_getaffinity sched_yield select
    set_robust_list setitimer sigaltstack stat statx sysinfo time times umask uname unlink unlinkat
    write writev
"""
# Landlock does not guard a file's mode or dates. These seem to work, so that `shutil.copy` does.
_IGNORED = "chmod fchmod fchmodat utimensat listxattr llistxattr flistxattr"
_CLONE_THREAD, _F_SETFL, _F_DUPFD_CLOEXEC, _RLIMIT_DATA = 0x10000, 4, 1030, 2

_SEATBELT = """(version 1) (deny default)
(allow file-read-metadata file-map-executable sysctl-read)
(allow process-info* signal (target self))
(allow file-read* {readable})
(deny file-read* {hidden})
(allow file-read* file-write* (literal "/dev/null") {scratch})"""


def python_and_the_course() -> list[str]:
    """The files and folders that a program may need to run."""
    packages = [path for path in sys.path if path.endswith(("site-packages", "dist-packages"))]
    python = [Path(os.__file__).parent, Path(sys.base_prefix, sys.platlibdir)]
    own = map(str, [*python, _KIT, _KIT.with_name("lib")])
    found = [*own, *packages, *_SHARED_LIBRARIES, *_SHARED_ON_A_MAC]
    return sorted({os.path.realpath(path) for path in found if os.path.exists(path)})


def confine(readable: Sequence[str], hidden: str) -> None:
    """`hidden` may be inside a readable folder. Call this before any thread is started."""
    if sys.platform == "darwin":
        _seatbelt(readable, hidden)
    elif sys.platform == "linux":
        import pyseccomp  # noqa: F401  (it starts a process to find its library)

        _landlock(readable, Path(hidden))
        _seccomp()
    else:
        raise OSError("This system has none that the course can use.")


def _landlock(readable: Sequence[str], hidden: Path) -> None:
    from landlock import FSAccess, Ruleset

    def allow(path: Path) -> None:
        if path.is_file():
            rules.allow(path, rules=FSAccess.READ_FILE)
        elif path.is_dir() and path not in hidden.parents:
            rules.allow(path, rules=FSAccess.READ_FILE | FSAccess.READ_DIR)
        elif path.is_dir():  # a right holds for all that is below, so go round what is hidden
            rules.allow(path, rules=FSAccess.READ_DIR)
            for inner in path.iterdir():
                if inner != hidden and not inner.is_symlink():
                    allow(inner)

    rules = Ruleset()
    os.open("/proc/self", os.O_PATH)  # kept open, or Linux may forget the folder and its rule
    for name in (*readable, "/proc/self", "/proc/stat"):  # psutil needs the last two
        allow(Path(name))
    rules.allow(os.devnull, rules=FSAccess.READ_FILE | FSAccess.WRITE_FILE)
    rules.allow(os.getcwd())
    rules.apply()


def _seccomp() -> None:
    import pyseccomp as seccomp

    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))
    for name, *conditions in _allowed_calls():
        rules.add_rule(seccomp.ALLOW, name, *(seccomp.Arg(*each) for each in conditions))
    # With these errors, the C library and Python try a call that is allowed.
    results = {"clone3": errno.ENOSYS, "ioctl": errno.ENOTTY} | dict.fromkeys(_IGNORED.split(), 0)
    for name, number in results.items():
        rules.add_rule(seccomp.ERRNO(number), name)
    rules.load()


def _allowed_calls() -> Iterator[tuple[str, *tuple[tuple[int, ...], ...]]]:
    """Each with any condition on an argument: its place, a comparison, and what to compare with."""
    from pyseccomp import EQ, LE, MASKED_EQ

    yield from ((name,) for name in _HARMLESS.split())
    yield "clone", (0, MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD)
    yield "tgkill", (0, EQ, os.getpid())
    yield "prlimit64", (2, EQ, 0)  # to read a limit
    yield "prlimit64", (0, EQ, 0), (1, EQ, _RLIMIT_DATA)  # `check` sets this one
    yield "fcntl", (1, LE, _F_SETFL)
    yield "fcntl", (1, EQ, _F_DUPFD_CLOEXEC)
    # Before Linux 6.2, Landlock lets O_TRUNC empty a file that is opened only for reading.
    for name, place in ("open", 1), ("openat", 2):
        yield name, (place, MASKED_EQ, os.O_TRUNC, 0)
        yield name, (place, MASKED_EQ, os.O_ACCMODE, os.O_WRONLY)
        yield name, (place, MASKED_EQ, os.O_ACCMODE, os.O_RDWR)


def _seatbelt(readable: Sequence[str], hidden: str) -> None:
    def below(*paths: str) -> str:
        return " ".join(f"(subpath {json.dumps(path, ensure_ascii=False)})" for path in paths)

    profile = _SEATBELT.format(
        readable=below(*readable), hidden=below(hidden), scratch=below(os.getcwd())
    )
    error = ctypes.c_char_p()
    if ctypes.CDLL(None).sandbox_init(profile.encode(), ctypes.c_uint64(0), ctypes.byref(error)):
        raise OSError(f"Seatbelt refused: {error.value!r}")
