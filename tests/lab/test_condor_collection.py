"""`--job` and `--host` on HTCondor: healthy runs raise no alarm, and each job's evidence is its own."""

import json

import pytest
from rig.fault import assert_no_alarm

WAITS = "until [ -e /home/user/enough ]; do sleep .2; done"
LACKS_A_MODULE = "python3 -c 'import no_such_module'"
MODULE_MISSING = "env/python-package-missing"


def faults(report):
    return [each["id"] for each in report["findings"] if each["severity"] != "info"]


def assert_fine(report, state):
    assert_no_alarm(report, ("healthy" if state == "completed" else "inconclusive",))
    assert (report["job"]["state"], report["skipped"]) == (state, [])


def refusal(machine, command):
    done = machine.attempt(command)
    assert (done.returncode, done.stdout.count("\n")) == (2, 1), done.stdout
    return done.stdout


def test_healthy_jobs_raise_no_alarm(condor):
    condor.start()
    policy = """
        periodic_hold = MemoryUsage > 10 * RequestMemory
        periodic_hold_reason = "memory usage exceeded request_memory"
        periodic_remove = JobStatus == 5 && time() - EnteredCurrentStatus > 86400
        on_exit_hold = ExitCode != 0
        on_exit_hold_reason = "The job failed: Segmentation fault"
    """
    running = condor.wait(condor.submit(policy + "request_cpus = 8\nrequest_memory = 10GB", WAITS, "wide"), "running")
    waiting = condor.submit("request_cpus = 4\nrequest_memory = 12GB", name="waiting")
    released = condor.submit("hold = true", name="released")
    assert_fine(condor.diagnose(running), "running")
    assert faults(condor.diagnose(released)) == ["htcondor/held-by-user"]

    condor.wait_until(waiting, "LastRejMatchTime > 0")
    report = condor.diagnose(waiting)
    assert_fine(report, "pending")
    assert "busy" in " ".join(report["job"]["details"])

    condor.head.run(f"condor_release {released}; touch enough")
    for job in (running, released):
        assert_fine(condor.diagnose_ended(job), "completed")
    assert_no_alarm(condor.diagnose_host())


def test_job_just_submitted(condor):
    condor.start().send("STOP", "negotiator")
    report = condor.diagnose(condor.submit())
    assert_fine(report, "pending")
    assert "free" in " ".join(report["job"]["details"])


def test_ids_and_owners(condor):
    head = condor.start().head
    assert "no job of user's" in refusal(head, "troubleshoot diagnose --job last")
    condor.submit("arguments = $(Process)\nerror = $(Process).err\nqueue 3", f"[ $1 != 1 ] || {LACKS_A_MODULE}")
    for job in ("1.0", "1.1", "1.2"):
        condor.finish(job, None)

    assert_fine(condor.diagnose("1.0"), "completed")
    for job in ("1", "last"):
        report = condor.diagnose(job)
        assert (faults(report)[0], report["findings"][0]["jobs"]) == (MODULE_MISSING, ["1.1"])
        assert "2 completed, 1 failed" in report["job"]["details"][0]
    for job in ("1.3", "99"):
        assert f"has no job {job}" in refusal(head, f"troubleshoot diagnose --job {job}")

    head.run("chmod 600 1.err")
    report = condor.diagnose("1.1", user="other")
    assert MODULE_MISSING not in faults(report)
    assert [each["reason"] for each in report["skipped"] if "ask user" in each["reason"]]
    queued = condor.submit("hold = true")
    for job in (queued, queued.removesuffix(".0")):
        assert condor.diagnose(job, user="other")["job"]["state"] == "held"


def test_endings_and_the_host_after_them(condor):
    head = condor.start().head
    head.run("mkdir run")
    unlogged = condor.submit("log =\ninitialdir = run", LACKS_A_MODULE, "unlogged")
    crashed = condor.submit("log =", "kill -SEGV $$", "crashed")
    killed = condor.submit("request_memory = 1GB", "kill -KILL $$", "killed")
    removed = condor.submit(script=WAITS, name="removed")
    held = condor.submit("transfer_input_files = absent.csv", name="held")
    unstartable = condor.submit(script="#!/opt/absent", name="unstartable")

    assert faults(condor.diagnose_ended(unlogged, 1))[0] == MODULE_MISSING
    assert faults(condor.diagnose_ended(crashed, None))[0] == "job/segmentation-fault"
    report = condor.diagnose_ended(killed, None)
    assert "killed by signal 9" in report["job"]["headline"]
    assert report["findings"][0]["fixes"][0]["command"].startswith("request_memory")
    head.run(f"condor_rm {condor.wait(removed, 'running')}")
    assert faults(condor.diagnose_ended(removed, None)) == ["htcondor/removed-by-user"]

    for job in (held, unstartable):
        condor.wait(job, "held")
    assert_no_alarm(condor.diagnose_host())
    assert_no_alarm(head.diagnose("--host"))


def test_reused_files(condor):
    failed = condor.start().run(script=LACKS_A_MODULE, exit_code=1)
    mended = condor.run()
    assert_fine(condor.diagnose(mended), "completed")

    condor.run(script="sleep 2; no_such_command", exit_code=127)
    assert_no_alarm(condor.diagnose(mended))
    report = condor.diagnose(failed)
    assert faults(report) == ["job/exit-code"]
    assert "/home/user/job.err" in [each["file"] for each in report["skipped"]]


def test_dag_that_succeeds_after_a_retry_and_a_rescue(condor):
    condor.start().describe(
        script=f"[ -e /home/user/tried ] || {{ touch /home/user/tried; {LACKS_A_MODULE}; }}", name="a"
    )
    condor.describe(script=f"[ -e /home/user/mended ] || {LACKS_A_MODULE}", name="b")
    first = condor.submit_dag("JOB A a.sub\nRETRY A 1\nJOB B b.sub\n")
    report = condor.diagnose_ended(first, 1)
    assert faults(report) == [MODULE_MISSING]
    assert "DAG node A failed" not in json.dumps(report)
    assert "(DAG node B) failed" in " ".join(report["job"]["details"])
    assert condor.diagnose("last")["job"]["id"] == first.removesuffix(".0")

    condor.head.run("touch mended; rm tried; echo 'JOB C a.sub\nRETRY C 1' >>flow.dag")
    assert_fine(condor.diagnose_ended(condor.submit_dag()), "completed")


def test_dag_with_a_held_node(condor):
    condor.start().describe("transfer_input_files = absent.csv")
    dag = condor.submit_dag("JOB A job.sub\n")
    condor.wait("2.0", "held")
    report = condor.diagnose(dag)
    assert faults(report) == ["htcondor/input-file-missing"]
    assert report["findings"][0]["fixes"][0]["command"] == "condor_release 2.0"


def test_secrets_stay_out_and_a_bundle_reads_back(condor):
    head = condor.start().head
    condor.describe('getenv = true\nenvironment = "SITE_WORD=plum-4711-plum"', LACKS_A_MODULE)
    head.run("INHERITED=pear-0815-pear API_TOKEN=fig-2342-fig condor_submit job.sub")
    live = condor.diagnose_ended("1.0", 1)
    post = head.run("troubleshoot bundle --job 1.0")
    everything = json.dumps(live) + post + head.run("tar -xOf evidence.tar.gz")
    assert "no_such_module" in everything
    assert [word for word in ("plum-4711", "pear-0815", "fig-2342") if word in everything] == []

    read_back = head.diagnose("evidence.tar.gz")
    assert faults(read_back) == faults(live) == [MODULE_MISSING]
    assert read_back["job"]["resources"] == live["job"]["resources"]


@pytest.mark.parametrize(("trouble", "words"), [("STOP", "no answer within 6 s"), ("KILL", "does not answer")])
def test_schedd_slow_or_down(condor, trouble, words):
    head = condor.start("MASTER_BACKOFF_CONSTANT = 600").head
    ended = condor.run(script=LACKS_A_MODULE, exit_code=1)
    queued = condor.submit("hold = true", name="queued")
    condor.send(trouble, "schedd")

    diagnose = "TROUBLESHOOT_TIMEOUT=6 troubleshoot diagnose"
    assert words in refusal(head, f"{diagnose} --job {queued}")
    report = json.loads(head.fail(f"{diagnose} --format json --job {ended}"))
    assert faults(report) == [MODULE_MISSING]
    assert "only the history was read" in report["skipped"][0]["reason"]
    assert json.loads(head.fail(f"{diagnose} --format json --host", user="root"))["host"]["state"] == "down"
