"""Each kind of bad input gets a note or a refusal, and the log beside it is still diagnosed."""

import bz2
import gzip
import io
import lzma
import os
import tarfile
import zipfile

import pytest

from troubleshoot import RuleError, Upload, diagnose
from troubleshoot.intake import Intake, expansion, sources
from troubleshoot.intake.listing import list_entries
from troubleshoot.report.text import render_text
from troubleshoot.scan import scanner, windows
from troubleshoot.spread import scanning

FAULT = b"hooks.c:5:2: error: 'LUA_GLOBALSINDEX' undeclared (first use in this function)\n"
FAULT_ID = "build/lua-globalsindex-removed"


def notes_on(content):
    report = diagnose(Upload("bad", content), Upload("good.log", FAULT))
    assert report.findings[0].id == FAULT_ID
    return " ".join(note.reason for note in report.skipped)


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for number, content in enumerate(members):
            archive.writestr(str(number), content)
    return buffer.getvalue()


def tar_header(size, kind=tarfile.REGTYPE):
    member = tarfile.TarInfo("member")
    member.size, member.type = size, kind
    return member.tobuf(tarfile.GNU_FORMAT)


ZEROS = bytes(6 << 20)
BOMBS = {
    "gzip": lambda: gzip.compress(ZEROS),
    "bzip2": lambda: bz2.compress(ZEROS),
    "xz": lambda: lzma.compress(ZEROS, preset=0),
    "gzip in gzip": lambda: gzip.compress(gzip.compress(ZEROS) * 100),
    "zips in zips": lambda: zipped([zipped([zipped([b""] * 30, zipfile.ZIP_STORED)] * 30, zipfile.ZIP_STORED)] * 9),
    "binary in a tar": lambda: gzip.compress(tar_header(len(ZEROS)) + b"\x7fELF" + ZEROS),
}


@pytest.mark.parametrize("bomb", BOMBS)
def test_an_archive_that_expands_without_end_is_cut_short(monkeypatch, bomb):
    monkeypatch.setattr(expansion, "FREE_BYTES", 1 << 20)
    assert "it expands to over" in notes_on(BOMBS[bomb]())


def test_a_log_of_one_repeated_line_is_read_whole_from_gzip(monkeypatch):
    monkeypatch.setattr(expansion, "FREE_BYTES", 0)
    log = b"waiting for the licence server to hand out a seat, and trying again in a moment\n" * 60_000 + FAULT
    report = diagnose(Upload("job.out.gz", gzip.compress(log)))
    assert (report.findings[0].evidence[0].line, report.skipped) == (60_001, ())


@pytest.mark.parametrize(
    ("content", "note"),
    [
        (tar_header(1 << 60) + b"\x7fELF" + bytes(2000), "unexpected end of data"),
        (tar_header(1 << 32, tarfile.GNUTYPE_LONGNAME) + bytes(2000), "header is damaged"),
        (zipped([b"text"], zipfile.ZIP_BZIP2), "unusual method"),
    ],
    ids=["a size that is a lie", "an endless name", "a method that cannot be streamed"],
)
def test_an_archive_cannot_claim_time_or_memory(content, note):
    assert note in notes_on(content)


def test_a_file_that_vanishes_gets_a_note_and_one_that_grows_is_read_as_it_was(tmp_path):
    (tmp_path / "grows").write_text("first\n")
    (tmp_path / "vanishes").write_text("first\n")
    intake = Intake()
    entries = list(list_entries([tmp_path], intake.skip))
    (tmp_path / "grows").write_text("first\nsecond\n")
    (tmp_path / "vanishes").unlink()
    assert ["".join(document.pieces) for entry in entries for document in intake.read(entry)] == ["first\n"]
    assert [note.reason for note in intake.skipped] == ["cannot be read: No such file or directory"]


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize("spoil", [os.unlink, lambda path: os.truncate(path, 100_000)], ids=["vanishes", "shrinks"])
def test_a_large_file_that_is_rotated_during_the_scan_gets_a_note(tmp_path, monkeypatch, workers, spoil):
    def list_and_spoil(*arguments):
        entries = list(list_entries(*arguments))
        spoil(tmp_path / "large.log")
        return entries

    (tmp_path / "large.log").write_bytes(b"working on it\n" * 250_000)
    (tmp_path / "good.log").write_bytes(FAULT)
    monkeypatch.setattr(windows, "SECTION_BYTES", windows.WINDOW_BYTES)
    monkeypatch.setattr(scanning, "list_entries", list_and_spoil)
    report = diagnose(tmp_path, workers=workers)
    assert report.findings[0].id == FAULT_ID
    assert [os.path.basename(note.file) for note in report.skipped] == ["large.log"]


def test_odd_names_and_terminal_escapes_stay_text(tmp_path):
    name = os.fsdecode(b"-\xff\x1b[2J\nlog")
    (tmp_path / name).write_bytes(b"\x1b]0;title\x07" + FAULT)
    report = diagnose(tmp_path)
    assert report.findings[0].id == FAULT_ID
    assert not {"\x1b", "\x07"} & set(render_text(report, 100, False))


def test_deep_folders_are_walked(tmp_path):
    folder = tmp_path
    for _ in range(600):
        (folder := folder / "d").mkdir()
    (folder / "build.log").write_bytes(FAULT)
    assert diagnose(tmp_path).findings[0].id == FAULT_ID


def test_notes_are_bounded_and_empty_files_give_way(monkeypatch):
    monkeypatch.setattr(sources, "MOST_NOTES", 3)
    report = diagnose(*(Upload(f"{n:02}.err", b"") for n in range(20)), Upload("core", b"\x7fELF"))
    assert [note.file for note in report.skipped] == ["00.err", "01.err", "core", "18 more"]


@pytest.mark.parametrize("tail", ["(a+)+b", "(a|aa)*b", r"(?:\w+\s?)*$", "(?:.*a){8}b", ".*.*.*x", r"(\d+|\w)+;"])
def test_an_explosive_pattern_is_refused_with_its_place(pack, tail):
    pack.symptoms(f"bad: 'disk full {tail}'")
    with pytest.raises(RuleError, match=r"_shared.yaml:2: this pattern can take for ever"):
        pack.compile()


def test_an_explosive_test_of_a_value_is_refused(pack):
    pack.symptoms("full: 'disk full'")
    pack.rule("slow", "t.full where text ~ (a+)+b")
    with pytest.raises(RuleError, match="can take for ever"):
        pack.compile()


@pytest.mark.parametrize("tail", [r"(?:[a-z]+/)+x", r"(?:\d+,)*\d+", r"(?:\d{3})+", r"(?:[^\n]*\n){0,20}end"])
def test_a_repeated_group_that_matches_in_one_way_is_accepted(pack, tail):
    pack.symptoms(f"fine: 'disk full {tail}'")
    assert len(pack.compile()["signatures"]) == 1


def test_a_pattern_that_is_slow_all_the_same_is_stopped_and_the_others_still_match(pack, monkeypatch):
    monkeypatch.setattr(scanner, "SECONDS_A_WINDOW", 0.5)
    pack.symptoms("{slow: 'disk full (?:a?){40}a{40}b', fine: 'out of luck'}")
    pack.rule("luck", "t.fine")
    report = pack.diagnose(f"disk full {'a' * 40}\nout of luck\n")
    assert [finding.id for finding in report.findings] == ["t/luck"]
    assert "a pattern of t.slow took too long" in report.skipped[0].reason
