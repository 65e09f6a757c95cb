"""Measure start-up, scanning and scaling against their targets. Exits 1 when one is missed.

Every target is a ratio of two commands that are run side by side, or an amount of memory.
"""

import argparse
import compileall
import json
import shutil
import statistics
import sys
import tempfile
from functools import partial
from pathlib import Path

from logs import FAULT, FAULT_ID, write_job_outputs, write_log
from measuring import TROUBLESHOOT, Cost, Verdicts, measure, side_by_side
from messages import ORDINARY

_PAIRS_OF_WORKERS = 5
IDLE_TYPER = "import typer\napp = typer.Typer()\n@app.command()\ndef main() -> None: ...\napp()\n"
PASTES = {
    "compiler error": f"hooks.c: In function 'load':\n{FAULT}make: *** [Makefile:8: hooks.o] Error 1\n",
    "traceback under Slurm": (
        'Traceback (most recent call last):\n  File "/home/ada/fit.py", line 12, in <module>\n    main()\n'
        "RuntimeError: CUDA error: out of memory\nsrun: error: gpu07: task 0: Exited with exit code 1\n"
    ),
    "unknown error": "reading the mesh\nmeshtool: error: boundary patch 'inlet' has no faces\n",
}


class Benchmarks:
    def __init__(self, scratch: Path, arguments: argparse.Namespace) -> None:
        self.verdicts = Verdicts()
        self._scratch = scratch
        self._arguments = arguments
        self._peak = 0.0

    def _diagnose(self, *arguments: object) -> Cost:
        cost = measure(TROUBLESHOOT, "diagnose", "--format", "json", *arguments)
        if FAULT_ID not in cost.output:
            sys.exit(f"the fault at the end of {arguments[0]} was not found")
        self._peak = max(self._peak, cost.megabytes)
        return cost

    def _logs(self, name: str, megabytes: float, errors: bool = False) -> Path:
        """A folder with one log of each kind."""
        (folder := self._scratch / name).mkdir()
        for kind in ORDINARY:
            write_log(folder / kind, kind, megabytes / len(ORDINARY), errors)
        return folder

    def paste(self) -> None:
        (idle := self._scratch / "idle.py").write_text(IDLE_TYPER)
        for name, text in PASTES.items():
            (paste := self._scratch / "paste.log").write_text(text)
            commands = (TROUBLESHOOT, "diagnose", paste), (sys.executable, idle)
            pairs = [[measure(*command).cpu_seconds for command in commands] for _ in range(self._arguments.runs)]
            ours, typers = map(statistics.median, zip(*pairs, strict=True))
            self.verdicts.at_most(f"paste, {name}, against an idle typer command", 1.6, ours, typers)

    def bytes(self) -> None:
        size = self._arguments.megabytes
        rules = json.loads(measure(TROUBLESHOOT, "list", "--format", "json").output)
        literals = self._scratch / "literals"
        literals.write_text("\n".join(sorted({literal for rule in rules for literal in rule["literals"]})) + "\n")
        logs = self._logs("ordinary", size)
        ordinary = partial(self._diagnose, logs)
        grep = partial(measure, "rg", "-c", "-F", "-f", literals)
        self.verdicts.at_most(f"{size} MB against rg", 2, *side_by_side(ordinary, partial(grep, logs), times=3))
        for kind in ORDINARY:
            costs = side_by_side(partial(self._diagnose, logs / kind), partial(grep, logs / kind))
            self.verdicts.note(f"{kind} by itself", *costs)
        tenth = partial(self._diagnose, self._logs("tenth", size / 10))
        self.verdicts.at_most("ten times the bytes", 11, *side_by_side(ordinary, tenth))
        heavy = partial(self._diagnose, errors := self._logs("errors", size, errors=True))
        self.verdicts.at_most("a third errors, against ordinary logs", 8, *side_by_side(heavy, ordinary))
        shutil.rmtree(logs)
        shutil.rmtree(errors)

    def workers(self) -> None:
        write_log(log := self._scratch / "one.log", "syslog", self._arguments.megabytes)
        # These need the cores to themselves, so they alternate, which evens out the machine's drift.
        pairs = [[self._diagnose(log, "--workers", workers) for workers in (1, 2)] for _ in range(_PAIRS_OF_WORKERS)]
        if len({cost.output for pair in pairs for cost in pair}) > 1:
            sys.exit("two workers gave another report than one")
        one, two = (statistics.mean(cost.seconds for cost in costs) for costs in zip(*pairs, strict=True))
        self.verdicts.at_least("two workers in one file, by the clock", 1.7, one, two)
        log.unlink()
        # A compressed file cannot be cut, so its text passes through the first process. This run is for the memory.
        write_log(log, "syslog", self._arguments.megabytes / 5, errors=True)
        measure("gzip", "-1", log)
        self._diagnose(f"{log}.gz", "--workers", 2)

    def jobs(self) -> None:
        jobs = self._arguments.jobs
        write_job_outputs(many := self._scratch / "jobs", jobs)
        write_job_outputs(few := self._scratch / "a tenth of the jobs", jobs // 10)
        costs = side_by_side(partial(self._diagnose, many), partial(self._diagnose, few))
        self.verdicts.at_most(f"{jobs:,} job outputs against a tenth", 11, *costs)

    def memory(self) -> None:
        if self._peak:
            self.verdicts.under("memory of the largest process, in MB", 200, self._peak)


def main() -> None:
    parts = ["paste", "bytes", "workers", "jobs"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--megabytes", type=int, default=1000)
    parser.add_argument("--jobs", type=int, default=100_000)
    parser.add_argument("--runs", type=int, default=21)
    arguments = parser.parse_args()
    if "bytes" in (arguments.only or parts) and not shutil.which("rg"):
        sys.exit("this needs ripgrep (rg)")
    # An install from a wheel has its bytecode, as typer does, and its compiled rules; a checkout may not.
    compileall.compile_dir(Path(__file__).parent.parent / "src", quiet=1)
    measure(TROUBLESHOOT, "list")
    with tempfile.TemporaryDirectory() as scratch:
        benchmarks = Benchmarks(Path(scratch), arguments)
        for part in [*(arguments.only or parts), "memory"]:
            getattr(benchmarks, part)()
    sys.exit("a target was missed" if benchmarks.verdicts.missed else 0)


if __name__ == "__main__":
    main()
