"""However the input is cut, ordered and shared out, the report is the same."""

import gzip
import io
import random
import re
import tarfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from spread_logs import controller_log, cut_finely

from troubleshoot import Text, Upload, diagnose
from troubleshoot.intake import Document
from troubleshoot.knowledge.index import load_knowledge
from troubleshoot.scan import finding, folding, outlines, shapes, windows
from troubleshoot.scan.normalise import normalise, parse_line, parse_lines
from troubleshoot.scan.scanner import Scanner
from troubleshoot.spread import scanning


@pytest.fixture(scope="module")
def scanner():
    return Scanner(load_knowledge(), lambda *_: None, also_wanted=[])


def facts_of(scanner, text, piece=1 << 20):
    pieces = (text[n : n + piece] for n in range(0, len(text), piece))
    return [
        (f.kind, f.values, f.job, f.node, f.host, f.rank, f.count, f.line, f.last_line, f.text, f.counts_by_time())
        for f in scanner.scan(Document("x.log", pieces)).facts
    ]


@settings(max_examples=5)
@given(st.integers(0, 999), st.integers(2000, 30_000), st.integers(1, 4), st.integers(50, 9000))
def test_where_the_text_is_cut_changes_no_fact(scanner, seed, window, windows_in_a_section, piece):
    text = controller_log(seed, 700)
    whole = facts_of(scanner, text)
    assert len(whole) > 20
    with pytest.MonkeyPatch.context() as patch:
        cut_finely(patch, window, windows_in_a_section)
        assert facts_of(scanner, text, piece) == whole


@given(st.integers(0, 40_000), st.integers(2000, 9000), st.integers(1, 4))
def test_a_worker_reads_from_a_file_the_blocks_that_a_stream_is_cut_into(size, window, windows_in_a_section):
    data = random.Random(0).randbytes(size)
    with pytest.MonkeyPatch.context() as patch:
        cut_finely(patch, window, windows_in_a_section)
        streamed = [[block.data for block in section.blocks] for section in windows.sections("x", [data])]
        places = [windows.blocks_in_section(size, number) for number in range(windows.count_sections(size))]
    assert [[data[at.start : at.stop] for at in section] for section in places] == streamed


def test_when_runs_are_counted_changes_no_fact(scanner, monkeypatch):
    cut_finely(monkeypatch, 5000, 100)
    at_the_end = facts_of(scanner, text := controller_log(0, 2000))
    monkeypatch.setattr(folding, "_MOST_BYTES_IN_RUNS", 0)
    assert facts_of(scanner, text) == at_the_end


LINE_PARTS = [
    "disk",
    " ",
    "  ",
    "\t",
    "\r",
    "> ",
    "|",
    "*",
    "**",
    '"',
    "&lt;",
    "é",
    "\\n",
    "\x1b[0m",
    "^[[1m",
    "\x0c",
    "\x0f",
]


@settings(max_examples=300)
@given(st.lists(st.lists(st.sampled_from([*LINE_PARTS, "[2026-03-01T10:00:00] ", "7: "]), max_size=4), min_size=1))
def test_lines_are_parsed_together_as_they_are_one_by_one(parts):
    lines = list(map("".join, parts))
    together = parse_lines([line.encode() for line in lines])
    alone = list(map(parse_line, lines))
    assert together.bodies == [line.body for line in alone]
    assert together.normalised == [normalise(line.message) + "\n" for line in alone]


def test_reading_in_bulk_gives_the_facts_that_reading_closely_does(scanner, monkeypatch):
    """On the message of every rule, each as a record of its own."""
    messages = [rule["message"] for rule in load_knowledge()["rules"].values()]
    lines = sorted({line for message in messages for line in message.split("\n") if len(line) > 80})
    text = "".join(f"[2026-03-01T10:00:00] {line}\n\n\n\n\n" for line in random.Random(0).sample(lines, 250))
    monkeypatch.setattr(finding, "FEW_IN_SHORT", 10_000)
    closely = [fact for fact in facts_of(scanner, text) if "\n" not in fact[9]]
    monkeypatch.setattr(finding, "FEW_IN_SHORT", 0)
    in_bulk = facts_of(scanner, text)
    assert len(closely) > 250
    assert [fact for fact in closely if fact not in in_bulk] == []


ATOMS = ["disk", "Full", " ", ": ", "4", "0x", "-", r"\d+", r"\S+", ".+?", "[1-3]", "[^5]", r"\w{2}", "(?:ab|c 7)", "'"]


@given(st.lists(st.sampled_from([*ATOMS, "(?-i:[A-Z])", r"\s?", "(?:x,)*", "é"]), min_size=1, max_size=6), st.data())
def test_shapes_and_outlines_never_rule_out_a_match(atoms, data):
    regex = "".join(atoms)
    line = normalise(data.draw(st.from_regex(f"<{regex}>", fullmatch=True, alphabet="diskFulabcxXé<> :-,'0123457")))
    if match := re.search(regex, line, re.IGNORECASE):
        assert shapes.for_shapes(regex).search(re.sub(r"\d", "0", line)).start() <= match.start()
        (outline,) = outlines.outlines_of([re.sub(r"\d", "", line).encode()])
        assert any(
            hint.regex.search(outline) and all(any(map(outline.__contains__, texts)) for texts in hint.needs)
            for hint in outlines.hints(regex)
        )


@settings(max_examples=4)
@given(st.permutations(range(4)))
def test_the_order_of_files_changes_nothing(order):
    sources = [Text(controller_log(n, 40), f"{n}.log") for n in range(3)] + [Upload("empty", b"")]
    assert diagnose(*(sources[n] for n in order)) == diagnose(*sources)


@pytest.mark.parametrize("workers", [2, 3])
def test_the_number_of_workers_changes_nothing(tmp_path, monkeypatch, workers):
    cut_finely(monkeypatch, 10_000)
    monkeypatch.setattr(scanning, "WORTH_A_POOL", 0)
    log = controller_log(workers, 1500).encode()
    (tmp_path / "plain.log").write_bytes(b"\xef\xbb\xbf" + log.replace(b"spare", b"sp\xe4re"))
    (tmp_path / "wide.log").write_bytes(log.decode().encode("utf-16"))
    (tmp_path / "rotated.gz").write_bytes(gzip.compress(log, 0))
    (tmp_path / "core").write_bytes(b"\x7fELF" + log)
    with tarfile.open(tmp_path / "jobs.tar", "w") as archive:
        for job in range(5):
            content = b"slurmstepd: error: Detected 1 oom_kill event in StepId=%d.batch.\n" % job
            member = tarfile.TarInfo(f"slurm-{job}.out")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
            (tmp_path / f"slurm-{job}.err").touch()
    sources = tmp_path, Text(log.decode())
    alone = diagnose(*sources)
    assert len(alone.findings) > 2
    assert len(alone.skipped) == 6
    assert diagnose(*sources, workers=workers) == alone
