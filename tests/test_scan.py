import html
import json
import random
import re
import textwrap

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from troubleshoot.intake import Document
from troubleshoot.knowledge.patterns import compile_signature
from troubleshoot.scan import prefilter, windows
from troubleshoot.scan.normalise import normalise
from troubleshoot.scan.scanner import Scanner

MESSAGE = 'error: the frobnicator could not open "/data/set one" for <job 7>, because its widget quota ran out early'
PATTERN = r'frobnicator could not open "(?P<path>[^"]+)" for <job \d+>, because its widget quota ran out'


def wrapped(text, width, prefix=""):
    return "\n".join(prefix + part for part in textwrap.wrap(text, width))


WRAPPINGS = {
    "plain": MESSAGE,
    "time stamp": f"[2026-03-01T10:00:00.123] {MESSAGE}",
    "journal": f"Mar  1 10:00:00 node7 frob[311]: {MESSAGE}",
    "rank": f"[rank3]: {MESSAGE}",
    "coloured": MESSAGE.replace("could not", "\x1b[1;31mcould\x1b[0m not"),
    "upper case": MESSAGE.upper().replace("/DATA/SET ONE", "/data/set one"),
    "curly quotes": MESSAGE.replace('"/', "‘/").replace('one"', "one’"),
    "lost quotes": MESSAGE.replace('"', "\ufffd"),
    "bold": MESSAGE.replace("widget quota", "**widget quota**"),
    "json": json.dumps({"stderr": f"starting\n{MESSAGE}\n"}),
    "repr": repr(f"it's starting\n{MESSAGE}\n".encode()),
    "xml": f"<s>{html.escape(MESSAGE)}</s>",
    "progress bar": f" 10%|#  |\r 20%|## | 1.2it/s]{MESSAGE}",
    "spaced": MESSAGE.replace(" ", "  \t"),
    "mailed": wrapped(MESSAGE, 72, "> "),
    "mailed twice, narrowly": wrapped(MESSAGE, 30, "> > "),
    "cut by a terminal": f"..{MESSAGE[:78]}\n{MESSAGE[78:]}",
    "cut with a backslash": f"{MESSAGE[:78]}\\\n{MESSAGE[78:]}",
}


@pytest.fixture
def scan(pack):
    def run(text, symptoms=None, piece=1 << 20):
        pack.symptoms(json.dumps(symptoms or {"frob": PATTERN}))
        scanner = Scanner(pack.compile(), lambda *_: None, also_wanted=["mem", "realmemory", "getenv", "timelimit"])
        pieces = (text[n : n + piece] for n in range(0, len(text), piece))
        return [fact for fact in scanner.scan(Document("x.log", pieces)).facts if fact.kind != "file"]

    return run


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_one_signature_matches_however_the_line_is_wrapped(scan, wrapping):
    (fact,) = scan(f"first\n\n{WRAPPINGS[wrapping]}\n\nlast\n")
    assert (fact.line, fact.values) == (3, {"path": "/data/set one"})


def test_a_dot_crosses_a_mailers_break_but_not_a_line_end(scan):
    symptoms = {"both": "frobnicator.*ran out"}
    assert scan(wrapped(MESSAGE, 72, "> "), symptoms)
    assert not scan("the frobnicator is fine\nthe printer ran out\n", symptoms)


def test_a_wrapped_line_that_starts_with_a_date_keeps_it(scan):
    text = (
        "> slurmstepd-gpu-node-0001: error: *** JOB 5 ON gpu-node-0001 CANCELLED AT\n> 2026-03-01T10:00:00 DUE TO X\n"
    )
    assert scan(text, {"cut": r"CANCELLED AT (?P<at>\S+) DUE TO"})[0].values == {"at": "2026-03-01T10:00:00"}


def test_a_message_of_several_lines_matches_under_rank_labels(scan):
    text = "3: The launcher gave up.\n3: \n3: some advice\n3:   Host: node9\n"
    (fact,) = scan(text, {"banner": r"launcher gave up\. ... Host: (?P<node>\S+)"})
    assert (fact.node, fact.rank, fact.line, fact.last_line) == ("node9", "3", 1, 4)


def test_repeats_fold_per_job_and_keep_the_first_and_last_place(scan):
    text = "".join(f"[2026-03-01T10:00:{n:02}] JobId={n % 2 + 1} {MESSAGE}\n" for n in range(50))
    folded = [(f.job, f.count, f.line, f.last_line, f.last_time - f.time) for f in scan(text)]
    assert folded == [("1", 25, 1, 49, 48), ("2", 25, 2, 50, 48)]


def test_endless_different_values_stay_bounded_and_counted(scan):
    facts = scan("".join(MESSAGE.replace("one", str(n)) + "\n" for n in range(2000)))
    assert len(facts) < 100
    assert sum(fact.count for fact in facts) == 2000


def test_a_rare_match_is_found_among_routine_lines_with_the_same_letters(scan):
    lines = [f"[2026-03-01T10:00:00] JobId={n} exit status {137 * (n == 9000)}\n" for n in range(10_000)]
    facts = scan("".join(lines), {"failed": r"exit status (?P<code>[1-9]\d*)", "any": r"exit status (?P<code>\d+)"})
    assert [(fact.kind, fact.job) for fact in facts if fact.values["code"] == "137"] == [
        ("t.any", "9000"),
        ("t.failed", "9000"),
    ]
    assert sum(fact.count for fact in facts if fact.kind == "t.any") == 10_000
    assert len({fact.job for fact in facts}) == 10_000


def test_a_rare_match_is_found_among_lines_that_never_repeat_but_share_its_literal(scan):
    chance = random.Random(5)
    lines = [f"task {chance.getrandbits(96):x} exit status {137 * (n == 9000)}\n" for n in range(20_000)]
    (fact,) = scan("".join(lines), {"failed": r"exit status (?P<code>[1-9]\d*)"})
    assert (fact.line, fact.count) == (9001, 1)


def test_a_symptoms_longer_pattern_counts_in_a_long_log_where_its_plainer_one_matches_too(scan):
    symptoms = {"lock": [r"failed to lock the library ... try removing (?P<path>\S+)", "failed to lock the library"]}
    failure = "working\n" * 500 + "failed to lock the library\ntry removing /opt/00LOCK\n"
    facts = scan(failure * 5 + "working\n" * 500, symptoms)
    assert [(fact.values, fact.count) for fact in facts] == [({"path": "/opt/00LOCK"}, 5)]


def test_an_event_gives_its_job_to_the_lines_under_it(scan):
    text = f"012 (031.002.000) 03/01 10:00:00 Job was held.\n\t{MESSAGE}\n...\n{MESSAGE}\n"
    assert [fact.job for fact in scan(text)] == ["31.2", ""]


def test_a_scripts_comments_and_messages_are_not_errors(scan):
    assert not scan(f"#!/bin/bash\n# {MESSAGE}\necho '{MESSAGE}'\nrun || grep -q '{MESSAGE}' log\n")


def test_the_size_of_chunks_and_the_automaton_change_nothing(scan, monkeypatch):
    chance = random.Random(1)
    lines = [chance.choice([*WRAPPINGS.values(), *["step done\n" * 9] * 9]) for _ in range(400)]
    text = "\n\n".join(line.replace("job 7", f"job {n}") for n, line in enumerate(lines))

    def summary(facts):
        return [(fact.values, fact.line, fact.last_line, fact.count, fact.text) for fact in facts]

    monkeypatch.setattr(prefilter, "_WORTH_AN_AUTOMATON", 1 << 40)
    whole = summary(scan(text))
    assert sum(each[3] for each in whole) == sum("step" not in line for line in lines)
    monkeypatch.setattr(prefilter, "_WORTH_AN_AUTOMATON", 0)
    for name, size in {"WINDOW_BYTES": 4000, "SECTION_BYTES": 12_000, "MARGIN_BYTES": 2000}.items():
        monkeypatch.setattr(windows, name, size)
    for piece in (97, 1000, 4096):
        assert summary(scan(text, piece=piece)) == whole


WORDS = st.sampled_from(["open", "failed", "disk", "full", " ", ": ", "42", "-"])
PIECES = st.one_of(
    WORDS,
    st.sampled_from([r"\d+", r"\S+", ".+?", "[abc]", r"[\d.]+", r"\w?", r"\W"]),
    st.builds("(?:{}|{}{}){}".format, WORDS, WORDS, WORDS, st.sampled_from(["", "?", "+", "{2}"])),
)


@given(st.lists(PIECES, max_size=5), st.lists(PIECES, max_size=5), st.data())
def test_the_prefilter_never_drops_a_match(before, after, data):
    pattern = re.sub(" +", " ", "".join([*before, "(?:core|dump)", *after]))
    try:
        signature = compile_signature("t.x", pattern, said=False)
    except ValueError as error:
        assume("can take for ever" not in str(error))
        raise
    text = normalise(data.draw(st.from_regex(pattern, fullmatch=True, alphabet="abcdefghiklmnoprsu :-.420")))
    assert all(any(word in prefilter.letters_of(text) for word in words) for words in signature["also_needs"])
    literals = signature["literals"]
    assert prefilter.Prefilter(literals, [0] * len(literals)).hits(prefilter.wordings_of(text.encode()))


@pytest.mark.parametrize("pattern", ["^error: disk full", r"\d+ of \d+", "(?:no|disk full)", "disk (full"])
def test_unusable_patterns_are_refused(pattern):
    with pytest.raises(ValueError, match=r"anchor|fixed text|regular expression"):
        compile_signature("t.x", pattern, said=False)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("#!/bin/sh\n#SBATCH -N 2 --mem 4G # plenty\n##SBATCH --mem=9G\n", [("mem", "4G", "", "")]),
        ("ada@login:~$ srun -p gpu --mem=2G python x.py --mem=7\n", [("mem", "2G", "", "")]),
        ("getenv = false\n# getenv = maybe\nGetEnv = True\nqueue\n", [("getenv", "True", "", "")]),
        (
            "NodeName=a[1-2] CPUs=2 RealMemory=100\nNodeName=b CPUs=2 RealMemory=200\n",
            [("realmemory", "100", "a[1-2]", ""), ("realmemory", "200", "b", "")],
        ),
        (
            "$ scontrol\nJobId=8 JobName=x\n   RunTime=00:01:00 TimeLimit=00:05:00\n",
            [("timelimit", "00:05:00", "8", "8")],
        ),
    ],
)
def test_settings(scan, text, expected):
    assert [(f.values["name"], f.values["value"], f.values["of"], f.job) for f in scan(text)] == expected


def test_tables_are_read_whatever_their_columns(scan):
    facts = scan(
        "$ squeue\n JOBID NAME ST NODELIST(REASON)\n 12_3 a PD (ReqNodeNotAvail, Reserved for maintenance)\n"
        "$ sinfo -R\nREASON USER TIMESTAMP NODELIST\nKill task failed root 2026-03-01T10:00:00 n[1-2]\n\n"
        "JobID JobName MaxRSS State ExitCode\n----- ---- --- ---\n"
        "9 fit OUT_OF_ME+ 0:125\n9.batch batch 900K FAILED 1:0\n"
    )
    assert [(f.kind, f.job, f.get("reason") or f.get("state"), f.get("maxrss")) for f in facts] == [
        ("squeue", "12_3", "ReqNodeNotAvail, Reserved for maintenance", ""),
        ("sinfo", "", "Kill task failed", ""),
        ("sacct", "9", "OUT_OF_ME+", ""),
        ("sacct", "9", "FAILED", "900K"),
    ]
