"""condor_chirp cannot write on the submit host. Its message is the same for each of these causes."""

import pytest

PROXY = "+WantIOProxy = true"
CHIRP = "/usr/libexec/condor/condor_chirp"


def put(path, mode="wct"):
    return f"echo 42 >local; {CHIRP} put -mode {mode} local {path}"


@pytest.mark.reproduces("htcondor/chirp-job-has-no-spool")
def test_parallel_job_without_a_spool_directory(condor, fault):
    condor.start("""
        DedicatedScheduler = "DedicatedScheduler@$(FULL_HOSTNAME)"
        STARTD_ATTRS = DedicatedScheduler
    """)
    parallel = "universe = parallel\nmachine_count = 1\nshould_transfer_files = NO\n+JobRequiresSandbox = false"
    job = condor.run(parallel, put("$_CONDOR_REMOTE_SPOOL_DIR/0.key"), exit_code=None)
    fault.ranks_first(condor.diagnose(job))

    fault.is_gone(condor.diagnose_ended(condor.submit_again(fault.fix("JobRequiresSandbox"))))


@pytest.mark.reproduces("htcondor/chirp-io-proxy-off")
def test_io_proxy_not_asked_for(condor, fault):
    fault.ranks_first(condor.diagnose(condor.start().run(script=put("answer"), exit_code=None)))

    fault.is_gone(condor.diagnose_ended(condor.submit_again(fault.fix("WantIOProxy"))))
    assert condor.head.run("cat answer") == "42"


@pytest.mark.reproduces("htcondor/chirp-directory-missing")
def test_folder_missing(condor, fault):
    fault.ranks_first(condor.diagnose(condor.start().run(PROXY, put("results/answer"), exit_code=None)))

    condor.head.run(fault.fix("mkdir"))
    fault.is_gone(condor.diagnose_ended(condor.submit_again()))


@pytest.mark.reproduces("htcondor/chirp-write-denied")
def test_folder_not_writable(condor, fault):
    condor.start().head.run("mkdir -m 555 results")
    fault.ranks_first(condor.diagnose(condor.run(PROXY, put("results/answer"), exit_code=None)))

    condor.head.run(fault.fix("chmod"))
    fault.is_gone(condor.diagnose_ended(condor.submit_again()))


@pytest.mark.reproduces("htcondor/chirp-file-exists")
def test_file_exists(condor, fault):
    condor.start().head.run("touch answer")
    fault.ranks_first(condor.diagnose(condor.run(PROXY, put("answer", "wcx"), exit_code=None)))

    mended = fault.fix("-mode", LOCAL="local", condor_chirp=CHIRP)
    fault.is_gone(condor.diagnose(condor.run(PROXY, f"echo 42 >local; {mended}")))


@pytest.mark.reproduces("htcondor/chirp-outside-allowed-directories")
def test_folder_outside_the_allowed_ones(condor, fault):
    limit = "LIMIT_DIRECTORY_ACCESS = /home/user"
    condor.start(limit).head.root("install -d -o user /srv/results")
    fault.ranks_first(condor.diagnose(condor.run(PROXY, put("/srv/results/answer"), exit_code=None)))

    condor.reconfigure(limit + "\n" + fault.fix("LIMIT_DIRECTORY_ACCESS", FOLDER="/srv/results"))
    fault.is_gone(condor.diagnose_ended(condor.submit_again()))
