"""Small logs with the features of large ones, and a way to cut them as finely."""

import random

from troubleshoot.scan import windows

ROUTINE = [
    "[{time}] _job_complete: JobId={job} WEXITSTATUS 0",
    "[{time}] _job_complete: JobId={job} done",
    "[{time}] sched: Allocate JobId={job} NodeList=node{node:02} #CPUs=4 Partition=batch with room to spare",
]
ERRORS = [
    "[{time}] error: Nodes node{node:02} not responding",
    "[{time}] error: Munge decode failed: Invalid credential",
    "[{time}] Time limit exhausted for JobId={job}",
    "[{time}] error: power_meter: the reading is out of range",
]


def controller_log(seed, lines):
    chance = random.Random(seed)
    return "".join(
        chance.choice(ROUTINE * 3 + ERRORS).format(
            time=f"2026-03-01T{n // 3600:02}:{n // 60 % 60:02}:{n % 60:02}.000",
            job=1000 + chance.randrange(30),
            node=chance.randrange(8),
        )
        + "\n"
        for n in range(lines)
    )


def cut_finely(patch, window, windows_in_a_section=3):
    sizes = {"WINDOW_BYTES": window, "SECTION_BYTES": window * windows_in_a_section, "MARGIN_BYTES": 2000}
    for name, size in sizes.items():
        patch.setattr(windows, name, size)
