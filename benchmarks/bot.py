"""50 people paste at once while another's large upload is read. Exits 1 unless each gets their own answer in time.

The real command runs against the tests' stand-in for Slack and, if matrix-synapse is installed, against Synapse.
"""

import gzip
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

sys.path += [str(Path(__file__).parent.parent / "tests" / folder) for folder in ("bot", "synapse")]

from bot_process import running_bot, wait_for
from slack_stand_in import BOT_USER, Slack, shown
from synapse_server import Synapse, answered

PEOPLE = 50
MOST_SECONDS = 15
UPLOAD_MB = 500

#: A paste, and the diagnosis that it should get. Each person's holds their own mark.
FAULTS = [
    ("OSError: [Errno 28] No space left on device: '/scratch/{mark}/out.h5'", "system/disk-full"),
    (
        "slurmstepd: error: *** JOB 77 ON {mark} CANCELLED AT 2024-03-01T10:00:00 DUE TO TIME LIMIT ***",
        "job/time-limit",
    ),
    ("{mark} slurmctld: error: Munge decode failed: Invalid credential", "slurm/munge-key-mismatch"),
    ("{mark}.c:3:10: fatal error: hdf5.h: No such file or directory", "build/header-missing"),
    ("{mark}: torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB", "gpu/out-of-memory"),
]


class Answer(NamedTuple):
    seconds: float
    text: str


def paste(person: int) -> str:
    return "```\n" + FAULTS[person % len(FAULTS)][0].format(mark=f"person{person:02}") + "\n```"


def large_log() -> bytes:
    line = "2024-03-01 09:00:00 step 1234 of the solver: residual 0.00123, 8 iterations\n"
    megabyte = gzip.compress((line * (1_000_000 // len(line))).encode())
    return megabyte * UPLOAD_MB + gzip.compress(paste(0).encode())


def on_slack(scratch: Path) -> tuple[list[list[Answer]], list[Answer]]:
    with Slack() as slack, running_bot("slack", "--votes", scratch / "votes", env=slack.env):
        slack.answer(slack.write("search disk"))
        events = [slack.write("", user="ULARGE", subtype="file_share", files=[slack.upload("big.gz", large_log())])]
        events += [slack.write(f"<@{BOT_USER}> {paste(n)}", "C1", f"U{n}") for n in range(PEOPLE)]
        wait_for(lambda: all(map(slack.answers, events)), 120)
    upload, *pastes = (
        [Answer(float(post["ts"]) - float(event["ts"]), shown(post)) for post in slack.answers(event)]
        for event in events
    )
    return pastes, upload


def on_matrix(scratch: Path) -> tuple[list[list[Answer]], list[Answer]]:
    with Synapse(scratch) as synapse:
        bot, uploader = synapse.register("helper"), synapse.register("uploader")
        people = [synapse.register(f"person{n}") for n in range(PEOPLE)]
        room = uploader.create_room(preset="public_chat")
        for each in (bot, *people):
            each.join(room)

        def everyone_is_answered() -> bool:
            time.sleep(1)  # asking more often would slow the server
            return len(uploader.messages_of(room, bot)) > PEOPLE

        with running_bot("matrix", "--votes", scratch / "votes", env=bot.env), ThreadPoolExecutor(PEOPLE) as pool:
            ids = [uploader.attach(room, "big.gz", large_log(), mention=bot)]
            ids += pool.map(lambda n: people[n].write(room, paste(n), mention=bot), range(PEOPLE))
            wait_for(everyone_is_answered, 120)
        asked = {each["event_id"]: each for person in (uploader, *people) for each in person.messages_of(room, person)}
        answers: dict[str, list[Answer]] = {each: [] for each in ids}
        for each in uploader.messages_of(room, bot):
            milliseconds = each["origin_server_ts"] - asked[answered(each)]["origin_server_ts"]
            answers[answered(each)].append(Answer(milliseconds / 1000, each["content"]["body"]))
    upload, *pastes = answers.values()
    return pastes, upload


def judge(name: str, pastes: list[list[Answer]], upload: list[Answer]) -> bool:
    own = sum(
        len(got) == 1 and f"person{n:02}" in got[0].text and f"explain {FAULTS[n % len(FAULTS)][1]}" in got[0].text
        for n, got in enumerate(pastes)
    )
    waits = [answer.seconds for got in pastes for answer in got]
    upload_is_right = len(upload) == 1 and f"explain {FAULTS[0][1]}" in upload[0].text
    print(
        f"{name}: {own} of {PEOPLE} got one answer, their own; median wait {statistics.median(waits):.1f} s, "
        f"longest {max(waits):.1f} s; the {UPLOAD_MB} MB log took {upload[0].seconds:.1f} s"
        + ("" if upload_is_right else ", and its answer was wrong")
    )
    return own == PEOPLE and max(waits) <= MOST_SECONDS and upload_is_right


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        met = judge("Slack stand-in", *on_slack(Path(scratch)))
        if find_spec("twisted"):
            met &= judge("Synapse", *on_matrix(Path(scratch)))
        else:
            print("Synapse: not run; 'make test-bot' installs it")
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
