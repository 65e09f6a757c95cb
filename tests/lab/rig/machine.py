"""One machine: its own root file system, processes and host name, on a network that leads nowhere."""

import contextlib
import json
import shlex
import subprocess
import textwrap
import time
from pathlib import Path

_BOOT = Path(__file__).with_name("boot.sh")
_PATH = "/usr/local/bin:/usr/bin:/usr/sbin"
ADDRESSES = {"head": "10.0.0.10", "node01": "10.0.0.11", "node02": "10.0.0.12"}
PATIENCE = 120


def wait_for(condition, what, seconds=PATIENCE):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.3)
    return value


class Machine:
    """Commands run as the ordinary `user` in its home, unless another is named. /home is shared."""

    def __init__(self, name, image, product, folder, beside=None):
        self.name = name
        (folder / name).mkdir()
        network = ["nsenter", "--target", beside.pid, "--net", "unshare"] if beside else ["unshare", "--net"]
        namespaces = ["--mount", "--uts", "--ipc", "--pid", "--fork", "--kill-child"]
        self._init = subprocess.Popen(
            [*network, *namespaces, "bash", _BOOT, image, product, folder / name, folder / "home", name],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, env={"PATH": f"{_PATH}:/sbin:/bin"},
        )  # fmt: skip
        assert self._init.stdout.readline() == b"ready\n", f"{name} did not boot"
        self.pid = Path(f"/proc/{self._init.pid}/task/{self._init.pid}/children").read_text().strip()
        hosts = "".join(f"{address} {host}.example.org {host}\n" for host, address in ADDRESSES.items())
        self.write("/etc/hosts", "127.0.0.1 localhost\n" + hosts, user="root")
        if not beside:
            # Slurm and Open MPI both refuse a machine that has only its loopback interface.
            addresses = "".join(f"ip addr add {address}/24 dev eth0; " for address in ADDRESSES.values())
            self.root(f"""
                ip link set lo up; ip link add eth0 type veth peer name stub0; {addresses}
                ip link set eth0 up; ip link set stub0 up
                for name in user other; do install -d -o $name -g $name /home/$name; done
            """)

    def halt(self):
        self._init.stdin.close()
        self._init.stdout.close()
        self._init.wait()

    def attempt(self, script, user="user", stdin="", seconds=PATIENCE, stderr=subprocess.STDOUT):
        """Run a bash script, and return the CompletedProcess. `stdout` holds both streams."""
        home = "/" if user == "root" else f"/home/{user}"
        command = [
            "nsenter", "--target", self.pid, "--all", "setpriv", f"--reuid={user}", f"--regid={user}", "--init-groups",
            "env", "-i", f"--chdir={home}", f"PATH={_PATH}", f"HOME={home}", f"USER={user}", f"LOGNAME={user}",
            "LANG=C.UTF-8", "timeout", "--kill-after=5", str(seconds), "bash", "-ec", textwrap.dedent(script),
        ]  # fmt: skip
        return subprocess.run(command, input=stdin, stdout=subprocess.PIPE, stderr=stderr, text=True, errors="replace")

    def run(self, script, **how):
        """The output of a script that must succeed."""
        done = self.attempt(script, **how)
        assert done.returncode == 0, f"{script}\nexited with {done.returncode}:\n{done.stdout}"
        return done.stdout.strip()

    def fail(self, script, **how):
        """The output of a script that must fail."""
        done = self.attempt(script, **how)
        assert done.returncode != 0, f"{script}\nshould have failed:\n{done.stdout}"
        return done.stdout.strip()

    def root(self, script, **how):
        return self.run(script, user="root", **how)

    def write(self, path, text, user="user", mode="644"):
        quoted = shlex.quote(path)
        script = f'mkdir -p "$(dirname {quoted})"; cat >{quoted}; chmod {mode} {quoted}'
        self.run(script, user=user, stdin=textwrap.dedent(text).lstrip("\n"))

    def diagnose(self, *arguments, text="", user="user"):
        """The product's JSON report, for these arguments or for a paste."""
        command = f"troubleshoot diagnose --format json --exit-zero {shlex.join(arguments or ['-'])}"
        done = self.attempt(command, user=user, stdin=text, stderr=subprocess.PIPE)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)


class Network(contextlib.ExitStack):
    """The machines of one scenario."""

    def __init__(self, image, product, folder):
        super().__init__()
        self._parts = image, product, folder
        self._first = None
        (folder / "home").mkdir(mode=0o755)

    def boot(self, name):
        machine = Machine(name, *self._parts, beside=self._first)
        self.callback(machine.halt)
        self._first = self._first or machine
        return machine
