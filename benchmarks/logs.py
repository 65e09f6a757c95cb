"""Seeded logs that look like real ones: varied values, harmless errors, and one fault at the end."""

import random
import string
import time
from pathlib import Path

from messages import ERRORS, ORDINARY

FAULT = "hooks.c:57:22: error: 'LUA_GLOBALSINDEX' undeclared (first use in this function)\n"
FAULT_ID = "build/lua-globalsindex-removed"

NODES = 1000
_MARCH = 1_772_323_200
_LINES_A_SECOND = 5
_WORDS = (
    "mesh grid flux field wave cell edge patch solver kernel buffer table index frame layer probe sample batch "
    "tensor basis orbit plasma lattice genome contig cohort voxel track event shower vertex"
).split()


class Values(dict):
    """Draws a value for each field that a message names."""

    def __init__(self, seed: int) -> None:
        self.chance = chance = random.Random(seed)
        self.line = 0
        users = ["".join(chance.choices(string.ascii_lowercase, k=chance.randint(4, 8))) for _ in range(300)]

        def below(limit: int) -> int:
            return int(chance.random() * limit)

        def now(form: str) -> str:
            return time.strftime(form, time.gmtime(_MARCH + self.line // _LINES_A_SECOND))

        self._draws = {
            "iso": lambda: f"{now('%Y-%m-%dT%H:%M:%S')}.{below(1000):03}",
            "stamp": lambda: f"{now('%Y-%m-%d %H:%M:%S')},{below(1000):03}",
            "syslog": lambda: now("%b %e %H:%M:%S"),
            "job": lambda: 1_000_000 + self.line // 5 - below(500),
            "step": lambda: self.line,
            "node": lambda: f"{chance.choice(('node', 'node', 'node', 'gpu'))}{below(NODES // 2):03}",
            "user": lambda: chance.choice(users),
            "word": lambda: chance.choice(_WORDS),
            "partition": lambda: chance.choice(("batch", "batch", "gpu", "short", "himem")),
            "ip": lambda: f"10.{below(4)}.{below(256)}.{below(256)}",
            "small": lambda: below(64),
            "n": lambda: below(10 ** (2 + below(3))),
            "pid": lambda: 1000 + below(4_000_000),
            "hex": lambda: f"{chance.getrandbits(48):012x}",
            "hash": lambda: f"{chance.getrandbits(96):024x}",
            "sample": lambda: "".join(chance.choices("ABCDEFGHKLMNPRST", k=5)),
        }

    def __missing__(self, field: str) -> object:
        return self._draws[field]()

    def lines(self, kind: str, count: int, errors: bool = False) -> str:
        """With `errors`, a third of the lines are errors."""
        shares = [(share / sum(n for n, _ in ORDINARY[kind]), text) for share, text in ORDINARY[kind]]
        if errors:
            shares += [(share / sum(n for n, _ in ERRORS[kind]) / 2, text) for share, text in ERRORS[kind]]
        weights, messages = zip(*shares, strict=True)
        lines = []
        for message in self.chance.choices(messages, weights, k=count):
            self.line += 1
            lines.append(message.format_map(self))
        return "\n".join(lines) + "\n"


def write_log(path: Path, kind: str, megabytes: float, errors: bool = False) -> None:
    values = Values(0)
    with path.open("w") as log:
        while log.tell() < megabytes * 1_000_000:
            log.write(values.lines(kind, 5000, errors))
        log.write(FAULT)


def write_job_outputs(folder: Path, jobs: int) -> None:
    """One job in five fails, and most of the others say that they finished."""
    values = Values(0)
    weights, failures = zip(*ERRORS["job output"], strict=True)
    for job in range(1_000_000, 1_000_000 + jobs):
        text = values.lines("job output", values.chance.randint(5, 40))
        luck = values.chance.random()
        if luck < 0.2:
            values["job"] = job
            text += values.chance.choices(failures, weights)[0].format_map(values) + "\n"
        elif luck < 0.7:
            text += "Training finished.\n"
        (day := folder / f"day{job // 5000}").mkdir(parents=True, exist_ok=True)
        (day / f"slurm-{job}.out").write_text(text)
    (folder / "build.log").write_text(FAULT)
