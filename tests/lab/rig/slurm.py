"""A Slurm cluster: `head` is the controller and the login node, and jobs run on the others."""

import re
import textwrap

from rig.machine import wait_for

_CONFIG = """\
ClusterName=lab
SlurmctldHost=head
SlurmUser=slurm
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
JobAcctGatherType=jobacct_gather/linux
JobAcctGatherFrequency=1
SelectType=select/cons_tres
SelectTypeParameters=CR_Core_Memory
DefMemPerCPU=200
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0,sched_interval=1,sched_min_interval=0
KillWait=2
StateSaveLocation=/var/lib/slurm/slurmctld
SlurmdSpoolDir=/var/lib/slurm/slurmd
SlurmctldLogFile=/var/log/slurm/slurmctld.log
SlurmdLogFile=/var/log/slurm/slurmd.log
{nodes}
PartitionName=batch Nodes=ALL Default=YES MaxTime=01:00:00 State=UP
"""
#: The machines share one network stack, so each slurmd needs a port of its own.
_NODES = ("NodeName=node01 CPUs=4 RealMemory=2000", "NodeName=node02 CPUs=4 RealMemory=2000 Port=6820")
_ACCOUNTING = {"AccountingStorageType": "accounting_storage/slurmdbd", "AccountingStorageHost": "head"}
_DBD_CONFIG = """\
DbdHost=head
SlurmUser=slurm
LogFile=/var/log/slurm/slurmdbd.log
PidFile=/run/slurmdbd.pid
StorageType=accounting_storage/mysql
StorageHost=localhost
StorageUser=slurm
StoragePass=lab-only
"""
#: The machines have no systemd. This does for them what the fixes ask of it.
_SYSTEMCTL = """\
#!/bin/bash -e
verb=$1; shift
for unit in "${@/--now/}"; do
    case $unit in
        "") continue ;;
        munge) daemon=munged start="setpriv --reuid munge --regid munge --init-groups munged" ;;
        mariadb) daemon=mariadbd start=start-mariadb ;;
        *) daemon=$unit start=$unit ;;
    esac
    if [[ $verb == stop || $verb == restart ]]; then
        # Names are safe here: the machine sees only its own processes.
        pkill -x $daemon || true
        while pgrep -x $daemon >/dev/null; do sleep .1; done
    fi
    if [[ $verb != stop ]] && ! pgrep -x $daemon >/dev/null; then
        $start </dev/null &>/run/$daemon.out || { cat /run/$daemon.out; exit 1; }
    fi
done
"""
_START_MARIADB = """\
#!/bin/bash -e
install -d -o mysql /run/mysqld
mariadbd --user=mysql --innodb-use-native-aio=0 --innodb-flush-method=fsync \\
    --innodb-buffer-pool-size=4G --innodb-lock-wait-timeout=900 &>/var/log/mariadb.log &
until mariadb-admin --silent ping; do sleep .2; done
"""
_UNIT = {"munged": "munge"}
_LOG = {"munged": "/var/log/munge/munged.log"}


class Slurm:
    """`start()` brings it all up. To break the start itself, call `configure()` and the other steps."""

    def __init__(self, network):
        self._network = network
        self.head = network.boot("head")
        self.nodes = []

    @property
    def node(self):
        return self.nodes[0]

    def start(self, nodes=1, accounting=False, **settings):
        self.configure(nodes, accounting, **settings)
        if accounting:
            self.start_database()
            self.start_accounting()
        return self.start_scheduler()

    def start_scheduler(self):
        self.start_daemon(self.head, "slurmctld")
        for node in self.nodes:
            self.start_daemon(node, "slurmd")
        self.wait_until_idle()
        return self

    def configure(self, nodes=1, accounting=False, **settings):
        """Boot the nodes, write their configs and start munged."""
        self.nodes = [self._network.boot(f"node0{number + 1}") for number in range(nodes)]
        for machine in (self.head, *self.nodes):
            machine.write("/etc/slurm/slurm.conf", _CONFIG.format(nodes="\n".join(_NODES[:nodes])), user="root")
            # This skips the search for a cgroup hierarchy, of which the machines have none.
            machine.write("/etc/slurm/cgroup.conf", "CgroupPlugin=cgroup/v1\n", user="root")
            machine.write("/usr/local/bin/systemctl", _SYSTEMCTL, user="root", mode="755")
            machine.root("""
                install -d -o munge -g munge /run/munge
                install -d -o slurm -g slurm /var/log/slurm /var/lib/slurm/slurm{ctld,d}
            """)
            self.start_daemon(machine, "munged")
        self.set(**(_ACCOUNTING if accounting else {}), **settings)
        if accounting:
            self.head.write("/etc/slurm/slurmdbd.conf", _DBD_CONFIG, user="root", mode="600")
            self.head.root("chown slurm: /etc/slurm/slurmdbd.conf")
        return self

    def set(self, on=None, **settings):
        """Replace or add lines of slurm.conf, on one machine or on all. None removes a line."""
        for machine in [on] if on else (self.head, *self.nodes):
            config = machine.root("cat /etc/slurm/slurm.conf") + "\n"
            for name, value in settings.items():
                line = "" if value is None else f"{name}={value}\n"
                config, found = re.subn(rf"(?m)^{name}=.*\n", lambda _, line=line: line, config)
                config += "" if found else line
            machine.write("/etc/slurm/slurm.conf", config, user="root")

    def start_daemon(self, machine, daemon):
        machine.root(f"systemctl start {_UNIT.get(daemon, daemon)}")

    def stop_daemon(self, machine, daemon):
        machine.root(f"systemctl stop {_UNIT.get(daemon, daemon)}")

    def restart_daemon(self, machine, daemon):
        machine.root(f"systemctl restart {_UNIT.get(daemon, daemon)}")

    def restart(self):
        self.restart_daemon(self.head, "slurmctld")
        for node in self.nodes:
            self.restart_daemon(node, "slurmd")

    def start_database(self, create=True):
        """If slurmdbd has to create the database, it meets slurm/dbd-dies-after-reconnecting."""
        self.head.write("/usr/local/bin/start-mariadb", _START_MARIADB, user="root", mode="755")
        self.head.root("""
            systemctl start mariadb
            mariadb -e "grant all on slurm_acct_db.* to slurm@localhost identified by 'lab-only'"
        """)
        if create:
            self.head.root("mariadb -e 'create database slurm_acct_db'")

    def start_accounting(self):
        """Makes the account `science`, for `user`."""
        self.start_daemon(self.head, "slurmdbd")
        self.wait_for_slurmdbd()
        self.head.root("""
            sacctmgr -i add cluster lab; sacctmgr -i add account science; sacctmgr -i add user user account=science
        """)

    def wait_for_slurmdbd(self):
        self.head.root("""
            until ss -ltn | grep -q :6819; do
                pgrep -x slurmdbd || { cat /var/log/slurm/slurmdbd.log; exit 1; }
                sleep .2
            done
        """)

    def wait_for_node(self, state, node="node01"):
        shown = f"sinfo -h -o %T -n {node}"
        wait_for(lambda: re.match(state, self.head.attempt(shown).stdout), f"{node} to be {state}")

    def wait_until_idle(self):
        wait_for(lambda: self.head.attempt("sinfo -h -o %T").stdout.split() == ["idle"], "idle nodes")

    def wait_for_log(self, machine, daemon, words):
        log = _LOG.get(daemon, f"/var/log/slurm/{daemon}.log")
        wait_for(lambda: words in machine.attempt(f"cat {log}", user="root").stdout, f"'{words}' in {log}")

    def write_script(self, script, user="user"):
        """Write job.sh, with a #! line if it has none."""
        script = textwrap.dedent(script).strip() + "\n"
        self.head.write("job.sh", "#!/bin/bash\n" * (not script.startswith("#!")) + script, user=user)

    def submit(self, script="true", options="", user="user"):
        self.write_script(script, user)
        return self.submit_with(f"sbatch {options} job.sh", user)

    def submit_with(self, command, user="user"):
        """The id of the job that this command submits."""
        return re.findall(r"Submitted batch job (\d+)", self.head.run(command, user=user))[-1]

    def refusal(self, script="true", options=""):
        """The report on what sbatch says when it refuses the job."""
        self.write_script(script)
        return self.head.diagnose(text=self.head.fail(f"sbatch {options} job.sh"))

    def show(self, job, field):
        found = re.search(rf"\b{field}=(\S*)", self.head.attempt(f"scontrol show job {job}", user="root").stdout)
        return found[1] if found else ""

    def wait(self, job, state="", reason=""):
        """Until the job is in this state or waits for this reason (both regular expressions)."""
        field, wanted = ("Reason", reason) if reason else ("JobState", state)
        wait_for(lambda: re.match(wanted, self.show(job, field)), f"job {job} to have {field}={wanted}")
        return job

    def finish(self, job, state="COMPLETED"):
        self.wait(job, "(?!PENDING|RUNNING|COMPLETING|CONFIGURING).")
        assert self.show(job, "JobState") == state, self.head.attempt(f"scontrol show job {job}; tail *.out").stdout
        return job

    def wait_for_accounting(self, job):
        """It hears of a job's end a few seconds after the controller does."""
        ended = r"(?:(?!RUNNING|PENDING).+\n)+"
        wait_for(lambda: re.fullmatch(ended, self.head.attempt(f"sacct -nP -o State -j {job}").stdout), "sacct")
        # The job's request can arrive later still; until then its memory shows as "16?".
        wait_for(lambda: "?" not in self.head.attempt(f"sacct -nP -o ReqMem -j {job}").stdout, "the job's request")

    def run(self, script="true", options="", state="COMPLETED"):
        return self.finish(self.submit(script, options), state)

    def diagnose(self, job, user="user"):
        return self.head.diagnose("--job", job, user=user)

    def outcome(self, job):
        """The report on a job that must now complete."""
        return self.diagnose(self.finish(job))

    def diagnose_host(self, machine=None):
        return (machine or self.head).diagnose("--host", user="root")
