"""Fuzz the parsers with atheris. CI does not run this; each crash becomes a test in tests/test_bad_input.py.

    pip install atheris
    python tests/fuzz/fuzz.py TARGET -max_total_time=600 -timeout=20 -rss_limit_mb=1000

The targets are the functions in TARGETS. Other arguments go to libFuzzer.
"""

import contextlib
import gzip
import io
import re
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["troubleshoot"]):
    from troubleshoot import InputError, Text, Upload
    from troubleshoot.intake import Intake
    from troubleshoot.knowledge.index import load_knowledge
    from troubleshoot.knowledge.patterns import compile_signature
    from troubleshoot.pipeline import Observation, state
    from troubleshoot.scan import finding, outlines, shapes
    from troubleshoot.values import compare

KNOWLEDGE = load_knowledge()
LOGS = [
    b"[2026-03-01T10:00:00.123] error: Nodes node[01-03,07] not responding\n[2026-03-01T10:00:01] JobId=12_3 done\n",
    b"Mar  1 10:00:00 gpu7 kernel: NVRM: Xid (PCI:0000:3b:00): 79, pid=7, GPU has fallen off the bus.\n",
    b"012 (031.002.000) 03/01/26 10:00:00 Job was held.\n\tError from slot1@n1: Disk quota exceeded\n...\n",
    b"> \x1b[1;31mslurmstepd-n1: error: *** JOB 5 ON n1 CANCELLED AT\n> 2026-03-01T10:00:00 DUE TO TIME LIMIT ***\n",
    b'{"err": "OSError: [Errno 28] No space left on device: &quot;/dev/shm/x&quot;\\n"}\r\n',
    b"JobID State ExitCode MaxRSS ReqMem\n--- --- ---\n9 OUT_OF_ME+ 0:125 2G\n9.batch FAILED 1:0 900K\n",
    b"JOBID ST NODELIST(REASON)\n12_3 PD (Priority, Held)\nJobId=8 TimeLimit=1-00:05:00 Dependency=afterok:7\n",
    b"#!/bin/bash\r\n#SBATCH -N 2 --mem=4G\r\nsrun --ntasks 4 ./a.out\n",
    b'declare -x HOME="/home/ada"\nPATH=/bin:/usr/bin\nBASH_FUNC_x%%=() {\n}\n',
    b"executable = run.sh\nlog = job.$(Cluster).log\nrequest_memory = 2 GB\nqueue 4\n",
]


def archives():
    tarred, zipped = io.BytesIO(), io.BytesIO()
    with tarfile.open(fileobj=tarred, mode="w") as archive:
        archive.addfile(tarfile.TarInfo("é" * 80))
    with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a/b.log", LOGS[0])
    return [tarred.getvalue()[:2048], zipped.getvalue(), gzip.compress(zipped.getvalue()), "text".encode("utf-16")]


def log(data):
    """The whole diagnosis, read closely or in bulk."""
    finding.FEW_IN_SHORT = len(data) % 2 * 50
    with contextlib.suppress(InputError):
        sources = [Upload("slurm-1.out", data), Text(data[-200:].decode("utf-8", "surrogateescape"))]
        Observation(KNOWLEDGE, sources).report(state(KNOWLEDGE, {}, ())).to_json()


def archive(data):
    with contextlib.suppress(InputError):
        for document in Intake().documents([Upload("x", data)]):
            "".join(document.pieces)


def pattern(data):
    """A pattern is refused, or else its quick forms pass whatever it matches."""
    written, _, line = data.decode("utf-8", "replace").partition("\n")
    try:
        regex = compile_signature("t.x", written, said=False)["regex"]
    except ValueError:
        return
    blind, hints = shapes.for_shapes(regex), outlines.hints(regex)
    if re.fullmatch(r"[\w :,./-]*", line, re.ASCII) and re.search(regex, line, re.IGNORECASE):
        assert blind.search(re.sub(r"\d", "0", line))
        (outline,) = outlines.outlines_of([line.encode()])
        assert any(
            hint.regex.search(outline) and all(any(map(outline.__contains__, each)) for each in hint.needs)
            for hint in hints
        )


def value(data):
    left, _, right = data.decode("utf-8", "replace").partition("\n")
    for field in ("version", "node", "mem"):
        for op in ("==", "<", "in"):
            compare(field, left, op, right)


TARGETS = {
    log: LOGS,
    archive: archives(),
    pattern: [
        rb"(?<!\w)disk (?P<n>[1-9]\d*) ... (?:is|was)+ (?-i:FULL)$" + b"\ndisk 12 x is FULL",
        b"code [^5]x{2}\ncode 4xx",
    ],
    value: [b"node02\nnode[01-03,07]-ib[1-2]|x", b"2.5GiB\n1-02:03:04"],
}

if __name__ == "__main__":
    (target,) = (each for each in TARGETS if each.__name__ == sys.argv[1])
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(TARGETS[target]):
            Path(corpus, str(number)).write_bytes(seed)
        atheris.Setup([sys.argv[0], *sys.argv[2:], corpus], target)
        atheris.Fuzz()
