"""Time a command, and print figures beside their targets."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean
from typing import NamedTuple

TROUBLESHOOT = str(Path(sys.executable).with_name("troubleshoot"))


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    #: The peak of the command or of any one of its workers.
    megabytes: float
    output: str


def measure(*command: object) -> Cost:
    started = time.perf_counter()
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        sys.exit(f"{command} failed")
    return Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6, output)


def side_by_side(longer: Callable[[], Cost], shorter: Callable[[], Cost], times: int = 1) -> tuple[float, float]:
    """Their mean CPU times, while they take turns on one core. The shorter is repeated for as long as the longer runs.

    A shared machine's speed drifts by a third within a minute, which would spoil the ratio of one run to the next.
    """
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        with ThreadPoolExecutor(1) as thread:
            long_runs = [thread.submit(longer) for _ in range(times)]
            short_runs = [shorter()]
            while not long_runs[-1].done():
                short_runs.append(shorter())
    finally:
        os.sched_setaffinity(0, cores)
    return mean(run.result().cpu_seconds for run in long_runs), mean(run.cpu_seconds for run in short_runs)


class Verdicts:
    missed = False

    def at_most(self, what: str, target: float, seconds: float, against: float) -> None:
        self._print(seconds / against <= target, f"{what}: {_ratio(seconds, against)}; at most {target}")

    def at_least(self, what: str, target: float, seconds: float, against: float) -> None:
        self._print(seconds / against >= target, f"{what}: {_ratio(seconds, against)}; at least {target}")

    def under(self, what: str, target: float, figure: float) -> None:
        self._print(figure < target, f"{what}: {figure:.0f}; under {target}")

    def note(self, what: str, seconds: float, against: float) -> None:
        print(f"        {what}: {_ratio(seconds, against)}", flush=True)

    def _print(self, is_met: bool, line: str) -> None:
        self.missed |= not is_met
        print("pass " if is_met else "MISS ", line, flush=True)


def _ratio(seconds: float, against: float) -> str:
    return f"{seconds / against:.2f} times ({seconds:.2f} s / {against:.2f} s)"
