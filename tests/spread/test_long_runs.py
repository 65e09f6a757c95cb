"""Progress, Ctrl-C and closed pipes, with the real command on a stream that does not end until the test says."""

import contextlib
import os
import pty
import select
import signal
import subprocess
import sys

import psutil
import pytest

COMMAND = [sys.executable, "-m", "troubleshoot", "diagnose", "-"]
MEGABYTE = (b"." * 999 + b"\n") * 1000
FAULT = b"OSError: [Errno 122] Disk quota exceeded: '/home/ada/x'\n"


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    return tmp_path


@contextlib.contextmanager
def started(*options, stderr=subprocess.PIPE):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": stderr}
    with subprocess.Popen([*COMMAND, *options], start_new_session=True, bufsize=0, **pipes) as process:
        try:
            yield process
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def feed_until_busy(process, workers):
    process.stdin.write(MEGABYTE)
    while workers > 1 and len(psutil.Process(process.pid).children()) < workers:
        process.stdin.write(MEGABYTE)
    return psutil.Process(process.pid).children()


@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_ends_it_quietly(workers, scratch):
    with started("--workers", str(workers)) as process:
        children = feed_until_busy(process, workers)
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate(timeout=60)
        assert (process.returncode, output, errors.strip()) == (130, b"", b"")
        assert not any(child.is_running() for child in children)
    assert not list(scratch.glob("troubleshoot-*"))


def test_workers_end_when_the_command_is_killed():
    with started("--workers", "2") as process:
        feed_until_busy(process, 2)
        process.kill()
        # The pipes close only when every worker has gone.
        assert process.communicate(timeout=60) == (b"", b"")


def test_a_killed_worker_is_one_clear_error():
    with started("--workers", "2") as process:
        feed_until_busy(process, 2)[0].kill()
        _, errors = process.communicate(MEGABYTE * 30, timeout=60)
        assert process.returncode == 2
        assert errors.decode().splitlines() == [
            "troubleshoot: a worker process was killed, perhaps for its memory; try fewer --workers"
        ]


def test_a_closed_pipe_changes_no_exit_status():
    with started("--workers", "2") as process:
        process.stdout.close()
        process.stdin.write(FAULT)
        process.stdin.close()
        assert (process.stderr.read(), process.wait(60)) == (b"", 1)


def test_a_long_run_shows_progress_on_a_terminal_and_clears_it():
    screen, terminal = pty.openpty()
    with started(stderr=terminal) as process:
        os.close(terminal)
        while not select.select([screen], [], [], 0.2)[0]:
            process.stdin.write(MEGABYTE)
        output, _ = process.communicate(FAULT, timeout=60)
    shown = os.read(screen, 1 << 16)
    os.close(screen)
    assert shown.startswith(b"\rScanning: ")
    assert shown.endswith(b"\r\x1b[K")
    assert b"quota" in output
    assert b"Scanning" not in output
