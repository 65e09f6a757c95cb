"""The real `troubleshoot bot` command, as a child process."""

import contextlib
import os
import subprocess
import sys
import tempfile
import time


def wait_for(condition, seconds=45):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return found


def without_proxies():
    """The servers are on loopback."""
    return {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}


class BotProcess:
    def __init__(self, process, output):
        self.process = process
        self._output = output
        self._log = ""

    def log(self):
        if not self._output.closed:
            self._log = os.pread(self._output.fileno(), 1 << 20, 0).decode()
        return self._log


@contextlib.contextmanager
def running_bot(*arguments, env):
    command = [sys.executable, "-m", "troubleshoot", "bot", *map(str, arguments)]
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(command, env=without_proxies() | env, stdout=output, stderr=output)
        bot = BotProcess(process, output)
        try:
            wait_for(lambda: "Listening" in bot.log() or process.poll() is not None, 120)
            assert process.poll() is None, bot.log()
            yield bot
        finally:
            process.terminate()
            try:
                process.wait(30)
            finally:
                process.kill()
                print(bot.log(), end="", file=sys.stderr)
        assert process.returncode == 0, bot.log()
        assert "Traceback" not in bot.log(), bot.log()
