"""A made-up week on 40 nodes, with one sick node, one bad moment, and ordinary failures spread evenly."""

import datetime
import random

START = datetime.datetime(2025, 3, 1)
NODES = [f"node{number:02}" for number in range(1, 41)]
BAD_MOMENT = START + datetime.timedelta(days=4, hours=3, minutes=12)


def write_fleet(folder, seed=1, sick="node17", bad_moment=BAD_MOMENT):
    chance = random.Random(seed)
    (folder / "jobs").mkdir()
    for job in range(5000, 5300):
        node = sick if sick and job % 20 == 0 else chance.choice(NODES)
        ended = (START + datetime.timedelta(seconds=chance.randrange(7 * 86400))).isoformat()
        ending = "Job finished"
        if node == sick:
            ending = f"srun: error: {node}: task 0: Segmentation fault (core dumped)"
        elif job % 9 == 0:
            ending = f"[{ended}] error: *** JOB {job} ON {node} CANCELLED AT {ended} DUE TO TIME LIMIT ***"
        elif job % 23 == 0:
            ending = f"[{ended}] ERROR: flux table /data/run{job}/t.bin has {chance.randrange(99)} ragged rows"
        (folder / "jobs" / f"slurm-{job}.out").write_text(f"Running on host {node}\nstep 1\n{ending}\n")
    for number, node in enumerate(NODES):
        lines = [f"[{START.isoformat()}] slurmd version 23.02.7 started"]
        if bad_moment and number < 24:
            times = (bad_moment + datetime.timedelta(seconds=5 * number + 7200 * again) for again in range(10))
            lines += [f"[{time.isoformat()}] error: Munge decode failed: Invalid credential" for time in times]
        (folder / node).mkdir()
        (folder / node / "slurmd.log").write_text("\n".join(lines) + "\n")
    return folder
