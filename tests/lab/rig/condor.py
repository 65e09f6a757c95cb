"""An HTCondor pool of one machine."""

import re
import shlex
import textwrap

from rig.machine import wait_for

_CONFIG = """\
use ROLE: CentralManager, Submit, Execute
CONDOR_HOST = head.example.org
NETWORK_INTERFACE = 10.0.0.10
UID_DOMAIN = example.org
ALLOW_READ = *
ALLOW_WRITE = *@example.org
ALLOW_DAEMON = condor@*
ALLOW_NEGOTIATOR = condor@*
ALLOW_ADMINISTRATOR = condor@* root@*
ENABLE_KERNEL_TUNING = False
DISCARD_SESSION_KEYRING_ON_STARTUP = False
BASE_CGROUP =
MAIL = /bin/true
RUNBENCHMARKS = False
NUM_CPUS = 8
MEMORY = 16000
NEGOTIATOR_INTERVAL = 2
NEGOTIATOR_CYCLE_DELAY = 1
NEGOTIATOR_MIN_INTERVAL = 1
SCHEDD_MIN_INTERVAL = 1
UPDATE_INTERVAL = 2
PERIODIC_EXPR_INTERVAL = 1
STARTER_UPDATE_INTERVAL = 1
STARTER_INITIAL_UPDATE_INTERVAL = 1
DAGMAN_USER_LOG_SCAN_INTERVAL = 1
DAGMAN_MAX_SUBMIT_ATTEMPTS = 1
SHADOW_QUEUE_UPDATE_INTERVAL = 1
"""
_STATES = {"1": "idle", "2": "running", "3": "removed", "4": "completed", "5": "held"}


class Condor:
    """`start()` brings it up. To break the start itself, call `configure()` and `start_master()`."""

    def __init__(self, network):
        self.head = network.boot("head")
        self.head.write("/etc/condor/config.d/10-pool.config", _CONFIG, user="root")
        self.head.root("""
            install -d -o condor -g condor /var/spool/condor /var/lib/condor/execute /run/condor /run/lock/condor
            install -d -m 700 /etc/condor/passwords.d /etc/condor/tokens.d
        """)

    def configure(self, config):
        """Replace the scenario's own config file."""
        self.head.write("/etc/condor/config.d/20-scenario.config", config + "\n", user="root")

    def start(self, config=""):
        self.configure(config)
        self.start_master()
        self.wait_until_up()
        return self

    def start_master(self, prefix=""):
        self.head.root(f"{prefix} condor_master -f </dev/null &>/run/condor_master.out &")

    def stop(self):
        """Names are safe here: the machine sees only its own processes."""
        self.head.root("pkill -QUIT -f '[c]ondor_master' || true; while pgrep '^condor_'; do sleep .1; done")

    def send(self, signal, daemon):
        self.head.root(f"pkill -{signal} -f '^[c]ondor_{daemon}'")

    def restart(self, config):
        self.stop()
        return self.start(config)

    def reconfigure(self, config):
        self.configure(config)
        self.head.root("condor_reconfig")

    def wait_until_up(self):
        ready = "condor_q && condor_status -af Name | grep slot"
        wait_for(lambda: self.head.attempt(ready).returncode == 0, "the pool")

    def wait_for_log(self, log, words):
        path = f"/var/log/condor/{log}"
        wait_for(lambda: words in self.head.attempt(f"cat {path}", user="root").stdout, f"'{words}' in {path}")

    def describe(self, commands="", script="true", name="job"):
        """Write NAME.sh and NAME.sub, which uses file transfer. Later commands override these."""
        script = textwrap.dedent(script).strip() + "\n"
        self.head.write(f"{name}.sh", "#!/bin/bash\n" * (not script.startswith("#!")) + script, mode="755")
        usual = f"executable = {name}.sh\nshould_transfer_files = YES\n"
        files = f"output = {name}.out\nerror = {name}.err\nlog = {name}.log\n"
        queue = "" if re.search(r"(?m)^\s*queue", commands) else "queue\n"
        self.head.write(f"{name}.sub", f"{usual}{files}{textwrap.dedent(commands).strip()}\n{queue}")

    def submit(self, commands="", script="true", name="job"):
        self.describe(commands, script, name)
        return self.submit_again(name=name)

    def submit_again(self, lines="", name="job"):
        """With these lines added to the submit file, above its last line."""
        if lines:
            *settings, queue = self.head.run(f"cat {name}.sub").splitlines()
            self.head.write(f"{name}.sub", "\n".join([*settings, lines, queue, ""]))
        return re.search(r"(?m)^[\d.]+ - ([\d.]+)", self.head.run(f"condor_submit -terse {name}.sub"))[1]

    def diagnose_refusal(self, user="user"):
        """The report on what condor_submit says when it refuses job.sub."""
        return self.head.diagnose(text=self.head.fail("cd ~user; condor_submit job.sub", user=user))

    def submit_dag(self, text="", command="condor_submit_dag flow.dag"):
        """Without `text`, flow.dag is submitted again."""
        if text:
            self.head.write("flow.dag", text)
        return re.search(r"to cluster (\d+)", self.head.run(command))[1] + ".0"

    def show(self, job, attribute):
        ask = f"condor_q {job} -af {attribute} | grep . || condor_history {job} -af {attribute}"
        return self.head.attempt(ask).stdout.strip()

    def wait(self, job, state):
        """`state` is idle, running, removed, completed or held."""
        wait_for(lambda: _STATES.get(self.show(job, "JobStatus")) == state, f"job {job} to be {state}")
        return job

    def wait_until(self, job, expression):
        """Until a ClassAd expression is true of a queued job."""
        ask = f"condor_q {job} -af {shlex.quote(expression)}"
        wait_for(lambda: self.head.run(ask) == "true", f"job {job} to have {expression}")

    def finish(self, job, exit_code=0):
        """Until the job has left the queue."""
        wait_for(lambda: self.head.run(f"condor_history {job} -af JobStatus"), f"job {job} to end")
        assert exit_code is None or self.show(job, "ExitCode") == str(exit_code), self.head.attempt("tail *.err").stdout
        return job

    def run(self, commands="", script="true", exit_code=0):
        return self.finish(self.submit(commands, script), exit_code)

    def diagnose(self, job, user="user"):
        return self.head.diagnose("--job", job, user=user)

    def diagnose_ended(self, job, exit_code=0):
        return self.diagnose(self.finish(job, exit_code))

    def diagnose_host(self):
        return self.head.diagnose("--host", user="root")
