import bz2
import gzip
import io
import lzma
import os
import tarfile
import threading
import zipfile

import pytest

from troubleshoot import InputError, diagnose
from troubleshoot.intake.kinds import classify
from troubleshoot.scan.windows import SECTION_BYTES

FAULT = "starting\nhooks.c:5:2: error: ‘LUA_GLOBALSINDEX’ undeclared (first use in this function)\n"
FAULT_ID = "build/lua-globalsindex-removed"


def tarred(data, mode="w"):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=mode) as archive:
        member = tarfile.TarInfo("logs/build.log")
        member.size = len(data)
        archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


def zipped(data):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("logs/build.log", data)
    return buffer.getvalue()


SAVED_AS = {
    "plain": FAULT.encode(),
    "crlf": FAULT.replace("\n", "\r\n").encode(),
    "bom": FAULT.encode("utf-8-sig"),
    "utf-16": FAULT.encode("utf-16"),
    "cp1252": FAULT.encode("cp1252"),
    "no final newline": FAULT.rstrip().encode(),
    "hole after a crash": b"\0" * 5000 + FAULT.encode(),
    "gzip": gzip.compress(FAULT.encode()),
    "bz2": bz2.compress(FAULT.encode()),
    "xz": lzma.compress(FAULT.encode()),
    "tar": tarred(FAULT.encode()),
    "tar.gz of a rotated log": tarred(gzip.compress(FAULT.encode()), "w:gz"),
    "zip": zipped(FAULT.encode()),
    "zip in a tar": tarred(zipped(FAULT.encode())),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_file_is_read_by_its_content_whatever_its_name(tmp_path, form):
    (tmp_path / "saved").write_bytes(SAVED_AS[form])
    report = diagnose(tmp_path)
    assert (report.findings[0].id, report.findings[0].evidence[0].line, report.skipped) == (FAULT_ID, 2, ())


@pytest.mark.parametrize("form", ["plain", "gzip", "zip"])
def test_a_pipe_given_as_an_argument_is_read(tmp_path, form):
    os.mkfifo(pipe := tmp_path / "pipe")
    writer = threading.Thread(target=pipe.write_bytes, args=[SAVED_AS[form]], daemon=True)
    writer.start()
    assert diagnose(pipe).findings[0].id == FAULT_ID


def test_evidence_names_the_member_of_an_archive(tmp_path):
    (tmp_path / "all.tar").write_bytes(SAVED_AS["tar"])
    assert diagnose(tmp_path).findings[0].evidence[0].file == f"{tmp_path}/all.tar/logs/build.log"


def test_what_cannot_be_read_is_listed_and_the_rest_is_diagnosed(tmp_path):
    nested = FAULT.encode()
    for _ in range(8):
        nested = gzip.compress(nested)
    (tmp_path / "build.log").write_text(FAULT)
    (tmp_path / "core").write_bytes(b"\x7fELF" + bytes(range(256)))
    (tmp_path / "empty").touch()
    (tmp_path / "nested.gz").write_bytes(nested)
    (tmp_path / "cut.zip").write_bytes(SAVED_AS["zip"][:60])
    (tmp_path / "dangling").symlink_to("nowhere")
    (tmp_path / "loop").symlink_to(".")
    os.mkfifo(tmp_path / "fifo")
    report = diagnose(tmp_path)
    assert report.findings[0].id == FAULT_ID
    assert {os.path.basename(each.file): each.reason.split(":")[0].split(" (")[0] for each in report.skipped} == {
        "core": "not text",
        "empty": "empty",
        "nested.gz": "archives nested more than 4 deep",
        "cut.zip": "could not be read to its end",
        "dangling": "cannot be read",
        "loop": "already read",
        "fifo": "not a regular file",
    }


def test_a_cut_compressed_log_is_read_as_far_as_it_goes(tmp_path):
    whole = gzip.compress((FAULT + "".join(f"step {n * 7919}\n" for n in range(20_000))).encode())
    (tmp_path / "cut.gz").write_bytes(whole[: len(whole) // 2])
    report = diagnose(tmp_path)
    assert report.findings[0].id == FAULT_ID
    assert report.skipped[0].reason.startswith("could not be read to its end")


def test_an_error_glued_to_a_huge_line_is_found(tmp_path):
    (tmp_path / "bar.log").write_text("41%|####| 1.2it/s\r" * (SECTION_BYTES // 8) + FAULT.split("\n")[1] + "\n")
    report = diagnose(tmp_path)
    assert report.findings[0].id == FAULT_ID
    assert len(report.findings[0].evidence[0].text) < 600
    assert "middle of a line" in report.skipped[0].reason


def test_nothing_to_read_is_an_error_but_an_empty_log_is_not(tmp_path):
    with pytest.raises(InputError, match="no files in it"):
        diagnose(tmp_path)
    with pytest.raises(InputError, match="absent: No such file"):
        diagnose(tmp_path / "absent")
    (tmp_path / "job.err").touch()
    assert diagnose(tmp_path).status == "inconclusive"


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("HOME=/home/ada\nPATH=/bin\nBASH_FUNC_module%%=() {  local x;\nif true; then\neval x\nfi\n}", "env"),
        ('declare -x HOME="/home/ada"\ndeclare -x PATH="/bin"', "env"),
        ("# site\nClusterName=hpc\nNodeName=n[1-4] CPUs=8", "config"),
        ("use ROLE: Submit\nALLOW_WRITE = *.example.org, \\\nap2", "config"),
        ("executable = run.sh\nrequest_cpus = 2\nqueue 4", "submit"),
        ("#!/bin/bash\n#SBATCH -n 2\nsrun ./a.out", "script"),
        ("$ echo $PATH\nPATH=/bin\nbash: foo: command not found", "log"),
    ],
)
def test_files_are_told_apart_by_content(text, kind):
    assert classify("saved", text.split("\n")) == kind
