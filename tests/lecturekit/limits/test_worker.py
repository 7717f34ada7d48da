import os
import subprocess
import sys
import threading
import time

import psutil
import pytest

from lecturekit.limits.stopped import Stopped
from lecturekit.limits.worker import Worker


def run(worker, source, seconds=20):
    return worker.call(exec, source, {}, seconds=seconds)


def wait_until_gone(pid):
    while psutil.pid_exists(pid):
        try:
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return
        except psutil.NoSuchProcess:
            return
        time.sleep(0.02)


def test_it_keeps_its_state_in_its_own_process_and_folder():
    with Worker() as worker:
        run(worker, "import sys; sys.kept = 'é'; print('noise'); open('file', 'w')")
        assert worker.call(eval, "__import__('sys').kept", seconds=20) == "é"
        pid = worker.call(os.getpid, seconds=20)
        assert pid != os.getpid()
        assert (worker.folder / "file").exists()
    assert not worker.folder.exists()
    assert not psutil.pid_exists(pid)


@pytest.mark.parametrize(
    ("source", "seconds", "reason", "words"),
    [
        ("while True: pass", 0.2, "time", "took more than 0.2 s."),
        ("9 ** 9 ** 9", 0.2, "time", "took more than 0.2 s."),
        ("import time; time.sleep(1000)", 0.2, "time", "took more than 0.2 s."),
        ("x = []\nwhile True: x.append('x' * 10**6)", 20, "memory", "more than 100 MB"),
        ("[0] * 10**12", 20, "memory", "more than 100 MB"),
        ("while True: print('x' * 100)", 20, "output", "printed more than 1 MB"),
        ("import os; os._exit(3)", 20, "exit", "exit code 3"),
        ("raise SystemExit", 20, "exit", "called exit"),
        ("input()", 20, "error", "EOFError"),
        ("1 / 0", 20, "error", "ZeroDivisionError"),
        ("raise KeyboardInterrupt", 20, "error", "KeyboardInterrupt"),
    ],
)
def test_a_fault_gets_its_reason_and_the_next_call_works(source, seconds, reason, words):
    with Worker(megabytes=100) as worker:
        with pytest.raises(Stopped, match=words) as stopped:
            run(worker, source, seconds)
        assert stopped.value.fault == reason
        assert worker.call(max, 1, 2, seconds=20) == 2


def test_closing_ends_a_running_call_and_the_processes_that_it_started():
    worker, stops = Worker(), []
    start = "__import__('subprocess').Popen([%r, '-c', 'import time; time.sleep(600)']).pid"
    grandchild = worker.call(eval, start % sys.executable, seconds=20)

    def loop():
        with pytest.raises(Stopped) as stopped:
            run(worker, "open('running', 'w')\nwhile True: pass", 600)
        stops.append(stopped.value.fault)

    thread = threading.Thread(target=loop)
    thread.start()
    while not (worker.folder / "running").exists():
        time.sleep(0.02)
    worker.close()
    thread.join()
    wait_until_gone(grandchild)
    assert stops == ["exit"]


def test_the_process_ends_when_its_parent_is_killed(tmp_path):
    program = (
        "import os, sys; from lecturekit.limits.worker import Worker; w = Worker()\n"
        "print(w.call(os.getpid, seconds=20), flush=True)\n"
        "w.call(exec, sys.argv[1], seconds=600)"
    )
    mark = tmp_path / "running"
    command = [sys.executable, "-c", program, f"open({str(mark)!r}, 'w')\nwhile True: pass"]
    scratch = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=scratch) as parent:
        child = int(parent.stdout.readline())
        while not mark.exists():
            time.sleep(0.02)
        assert psutil.pid_exists(child)
        parent.kill()
    wait_until_gone(child)


def test_sleep_is_seen_where_the_system_never_reports_it(monkeypatch):
    monkeypatch.setattr(psutil.Process, "status", lambda _: psutil.STATUS_RUNNING)
    monkeypatch.setattr("lecturekit.limits.worker._EXTRA_WAIT", 1000)
    with Worker() as worker, pytest.raises(Stopped, match="took more than"):
        run(worker, "import time; time.sleep(60)", 0.2)
