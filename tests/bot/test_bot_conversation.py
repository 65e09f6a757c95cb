"""The core, with its real workers and the real rules."""

import bz2
import io
import zipfile

import pytest
from bot_chat import DISK_FULL, MUNGE, TIME_LIMIT, UNKNOWN, Chat, attachment

from troubleshoot.bot.settings import Settings
from troubleshoot.manifest import MANIFEST_NAME, Manifest
from troubleshoot.overview import Overview

NO_OPENGL = "ERROR:root:failed to get wglChoosePixelFormatARB"
QUESTION = "Reply `yes`, `no` or `not sure`."
IN_CHANNEL = {"private": False}
UNASKED = {"private": False, "addressed": False}


@pytest.fixture(scope="module")
def chat(tmp_path_factory):
    with Chat(Settings(tmp_path_factory.mktemp("core") / "votes.json", messages_a_minute=1000)) as chat:
        yield chat


def test_an_answer_holds_the_cause_the_line_the_fix_and_a_link_on_one_screen(chat):
    answer = chat.say(f"My job died:\n```text\nstep 1\n{TIME_LIMIT}\n```\nAny idea?")
    lines = answer.text.splitlines()
    assert "wall time limit" in lines[0]
    assert f"    {TIME_LIMIT}" in lines
    assert any(line.startswith("Fix: ") for line in lines)
    assert "explain job/time-limit" in lines[-1] and "https://" in lines[-1]
    assert len(lines) <= 12


def test_a_tie_gets_a_question_and_the_answer_settles_it(chat):
    first = chat.say(NO_OPENGL)
    assert "Does a Windows service" in first.text and QUESTION in first.text
    assert "explain gpu/opengl-windows-session-0" in chat.say("Yes, it does", thread=first.thread).text


@pytest.mark.parametrize("words", ["no", "not sure"])
def test_a_question_is_not_asked_twice(chat, words):
    second = chat.say(words, thread=chat.say(NO_OPENGL).thread)
    assert "Does a Windows service" not in second.text
    assert "explain gpu/opengl-windows-session-0" not in second.text


def test_what_was_tried_is_set_aside_until_nothing_is_left(chat):
    thread = chat.say(MUNGE).thread
    assert "explain slurm/munged-not-restarted" in chat.say("I already tried that", thread=thread).text
    assert "I don't know another cause" in chat.say("That didn’t help either.", thread=thread).text


def test_a_named_remedy_counts_only_against_the_fix_that_it_is(chat):
    thread = chat.say(MUNGE).thread
    assert "doesn't change my answer" in chat.say("I already tried rebooting my laptop", thread=thread).text
    assert "munged-not-restarted" in chat.say("I already tried copying the munge key", thread=thread).text


def test_more_output_refines_an_answer(chat):
    first = chat.say("srun: error: node07: task 0: Exited with exit code 1")
    assert "explain gpu/out-of-memory" not in first.text
    more = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB"
    assert "explain gpu/out-of-memory" in chat.say(more, thread=first.thread, **UNASKED).text


def test_the_next_error_in_a_thread_leads_its_answer(chat):
    thread = chat.say(MUNGE).thread
    assert "explain system/disk-full" in chat.say(f"Now I get:\n```{DISK_FULL}```", thread=thread).text
    assert "inlet" in chat.say(UNKNOWN, thread=thread, **UNASKED).text


def test_an_answer_outside_the_thread_means_ones_own_latest_conversation(chat):
    chat.say(MUNGE, sender="first")
    chat.say(TIME_LIMIT, sender="second")
    assert "munged-not-restarted" in chat.say("already tried that", sender="first").text
    assert "paste or attach it again" in chat.say("already tried that", sender="third").text
    for words in (DISK_FULL, f"It doesn't work. {DISK_FULL}"):
        answer = chat.say(words, sender="first").text
        assert "system/disk-full" in answer and "munge" not in answer


def test_people_can_talk_to_each_other_in_its_thread(chat):
    thread = chat.say(NO_OPENGL, **IN_CHANNEL).thread
    for sender, words in [("user", "hi"), ("user", "I'll look later"), ("user", "thanks!"), ("other", "no")]:
        assert chat.say(words, thread=thread, sender=sender, **UNASKED) is None
    assert "session-0" in chat.say("yes", thread=thread, **UNASKED).text


def test_in_a_watched_room_it_speaks_only_when_sure(chat):
    for text in (DISK_FULL, UNKNOWN, "help", "job 12", "export API_TOKEN=abcd1234"):
        assert chat.say(text, watched=True, **UNASKED) is None
    assert chat.say("", attachment("huge.log", b"", size=10**9), watched=True, **UNASKED) is None
    assert chat.say(MUNGE, **UNASKED) is None
    thread = chat.say(MUNGE, watched=True, **UNASKED).thread
    assert "munged-not-restarted" in chat.say("tried that", thread=thread, watched=True, **UNASKED).text


def test_it_says_when_it_does_not_know_and_what_to_collect(chat):
    answer = chat.say(UNKNOWN).text
    assert answer.startswith("I don't know") and UNKNOWN in answer and "sacct -j JOBID" in answer


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("help", "search TEXT"),
        ("", "search TEXT"),
        ("explain system/disk-full", "No space left on device"),
        ("Explain `disk-full`", "No space left on device"),
        ("explain system/disk-ful", "Did you mean"),
        ("explain ../../README", "No diagnosis has"),
        ("explain", "Name a diagnosis"),
        ("search cuda out of memory", "• `gpu/out-of-memory"),
        ("search zzyzx", "No diagnosis matches"),
        ("job 1234", "turned off"),
    ],
)
def test_commands(chat, command, expected):
    assert expected in chat.say(command, sender=f"asks {command}").text


def test_a_path_in_a_message_or_a_files_name_is_never_read(chat, tmp_path):
    (log := tmp_path / "job.log").write_text(TIME_LIMIT)
    for text in (str(log), f"job {log}", f"explain {log}", f"```{log}```", "-"):
        assert "wall time" not in chat.say(text).text
    assert "wall time" not in chat.say("", attachment(str(log), b"step 1\n")).text


def test_compressed_files_and_bundles_are_read_and_what_is_not_is_named(chat):
    bundle = io.BytesIO()
    with zipfile.ZipFile(bundle, "w") as archive:
        archive.writestr("job.err.bz2", bz2.compress(TIME_LIMIT.encode("utf-16")))
        archive.writestr("core", b"\x7fELF")
    answer = chat.say("", attachment("logs.zip", bundle.getvalue())).text
    assert "wall time limit" in answer and "Skipped `logs.zip/core`: not text" in answer
    assert "not text" in chat.say("", attachment("core", b"\x7fELF")).text


def test_a_file_of_the_same_name_replaces_the_earlier_one(chat):
    thread = chat.say("", attachment("job.out", MUNGE.encode())).thread
    assert "MUNGE" not in chat.say("", attachment("job.out", DISK_FULL.encode()), thread=thread).text


def test_a_paste_is_still_answered_when_its_file_is_refused(chat):
    answer = chat.say(TIME_LIMIT, attachment("huge.log", b"", size=10**9)).text
    assert "wall time limit" in answer and "huge.log`: it is too large" in answer


@pytest.mark.parametrize(
    ("text", "files"),
    [
        (f"{TIME_LIMIT} DB_PASSWORD=hunter2hunter2", []),
        (f"export HF_TOKEN=hunter2hunter2\n\n\n{TIME_LIMIT}", []),
        ("", [attachment("job.out.bz2", bz2.compress(f"API_KEY=hunter2hunter2\n{TIME_LIMIT}".encode()))]),
        ("search password=hunter2hunter2", []),
    ],
)
def test_a_secret_is_hidden_and_its_sender_warned_once(chat, text, files):
    answer = chat.say(text, *files)
    assert "password or token" in answer.text and "hunter2" not in answer.text
    assert "password or token" not in chat.say("I already tried that", thread=answer.thread).text


def test_a_message_that_comes_twice_is_answered_once(chat):
    assert chat.say(TIME_LIMIT, id="twice")
    assert chat.say(TIME_LIMIT, id="twice") is None


def test_a_typed_thumb_counts_once_and_the_file_holds_no_log(chat):
    thread = chat.say(DISK_FULL).thread
    for thumb in ("👍", "👎", ":-1:"):
        chat.say(thumb, thread=thread)
    stored = "".join(chat.bot.settings.votes.read_text().split())
    assert stored == '{"kind":"troubleshoot-votes","version":1,"votes":{"system/disk-full":{"up":0,"down":1}}}'


def test_many_jobs_are_summed_up(chat):
    logs = [TIME_LIMIT.replace("4242", f"{n}").replace("node07", f"node{n}") for n in range(11, 17)]
    files = [attachment(f"slurm-{n}.out", text.encode()) for n, text in enumerate([*logs, DISK_FULL, DISK_FULL], 11)]
    answer = chat.say("", *files).text
    assert "Jobs in trouble: 8." in answer and "6 jobs" in answer and "2 jobs" in answer and "Seen: " in answer


def test_a_bundle_of_a_machine_gives_the_schedulers_word(chat):
    manifest = Manifest(None, Overview("head", "Slurm", "down", "Slurm cannot be reached from head."), {}, ())
    files = attachment(MANIFEST_NAME, manifest.to_json().encode()), attachment("slurmctld.log", MUNGE.encode())
    assert chat.say("", *files).text.startswith("Slurm cannot be reached from head.\n")


def test_the_link_is_about_the_software_that_wrote_the_log(chat):
    answer = chat.say("slurmstepd: error: Detected 1 oom_kill event in StepId=7.batch.").text
    assert "/slurm" in answer.splitlines()[-1]
