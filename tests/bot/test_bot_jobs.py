"""`job 1234`, through the real collection and a made-up `scontrol` that knows one job."""

import os

import pytest
from bot_chat import DISK_FULL, Chat

from troubleshoot.bot import phrases
from troubleshoot.bot.jobs import JobAccess
from troubleshoot.bot.settings import Settings

SCONTROL = """#!/bin/sh
echo "$*" >> "$0.calls"
case "$*" in
    --version) echo "slurm 23.02.7" ;;
    ping) echo "Slurmctld(primary) at head is UP" ;;
    "show job 1234") echo "JobId=1234 JobName=fit
   UserId=user1(1001) GroupId=user1(1001)
   JobState=TIMEOUT Reason=TimeLimit ExitCode=0:15 BatchFlag=1
   RunTime=01:00:20 TimeLimit=01:00:00 Partition=main NodeList=node07" ;;
    "show job "*) echo "slurm_load_jobs error: Invalid job id specified" >&2; exit 1 ;;
esac
"""


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("programs")
    for name, script in {"scontrol": SCONTROL, "sacct": "#!/bin/sh\n", "squeue": "#!/bin/sh\n"}.items():
        (folder / name).write_text(script)
        (folder / name).chmod(0o755)
    return folder


@pytest.fixture
def calls(programs):
    (log := programs / "scontrol.calls").write_text("")
    return lambda: log.read_text().splitlines()


@pytest.fixture(scope="module")
def chat(programs):
    access = JobAccess({"owner": "user1", "other": "user2"}, admins=frozenset({"admin"}))
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(os.environ, "PATH", str(programs))
        patch.chdir(programs)
        (programs / "slurm-99.out").write_text(DISK_FULL)  # where `diagnose --job 99` would look
        with Chat(Settings(programs / "votes", jobs=access)) as chat:
            yield chat


@pytest.mark.parametrize("sender", ["owner", "admin"])
def test_its_owner_and_an_admin_get_a_jobs_diagnosis(chat, calls, sender):
    answer = chat.say("job 1234", sender=sender).text
    assert "1234" in answer.splitlines()[0] and "explain job/time-limit" in answer
    assert "--all show partition" in calls()


def test_another_user_cannot_tell_whether_the_job_exists_and_nothing_is_collected(chat, calls):
    assert {chat.say(f"job {number}", sender="other").text for number in (1234, 99)} == {phrases.JOB_DENIED}
    assert {call for call in calls() if call.startswith(("show", "--all", "write"))} == {"show job 1234", "show job 99"}


def test_nothing_is_run_for_a_stranger_in_a_channel_or_for_what_is_no_id(chat, calls):
    assert chat.say("job 1234", sender="stranger").text == phrases.JOB_DENIED
    assert chat.say("job 1234", sender="owner", private=False).text == phrases.JOB_IN_PRIVATE
    for text in ("job 1234; id", "job --all", "job $(id)"):
        chat.say(text, sender="admin")
    assert chat.say("job last", sender="admin").text == phrases.JOB_USAGE
    assert not calls()


def test_an_admin_hears_why_a_look_up_failed_and_no_local_file_stands_in(chat):
    answer = chat.say("job 99", sender="admin").text
    assert "Slurm knows no job 99" in answer and "No space left" not in answer


def test_a_jobs_conversation_goes_on_only_in_private(chat):
    thread = chat.say("job 1234", sender="owner").thread
    assert "set `job/time-limit` aside" in chat.say("I already tried that", thread=thread, sender="owner").text
    assert chat.say("I already tried that", thread=thread, sender="other", private=False).text == phrases.FORGOTTEN
