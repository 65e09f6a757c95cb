"""Slurm on this machine: its version, config, daemons' logs and the nodes' states."""

from __future__ import annotations

import contextlib
import glob
import os
import re
import shutil
from collections import Counter
from pathlib import Path

from troubleshoot.collect.collection import Collection
from troubleshoot.collect.daemonlogs import since_last_start
from troubleshoot.collect.slurm.client import Client
from troubleshoot.collect.slurm.logs import log_paths

_CONFIG_FOLDERS = ("/etc/slurm", "/etc/slurm-llnl", "/usr/local/etc", "/run/slurm/conf")
_CONFIGS = ("slurm.conf", "slurmdbd.conf", "cgroup.conf", "gres.conf", "topology.conf", "plugstack.conf")
_MUNGE_LOG = "/var/log/munge/munged.log"
_STARTED = r"slurm\w+ version \S+ started|Starting munge-\S+ daemon|Running on \""
_JOB_ENDING = re.compile(r"(?m)^.*_job_complete: .*\n")
_JOURNAL_LINES = "2000"


def collect_host(client: Client, collection: Collection) -> tuple[bool, list[str]]:
    collection.add_text("<scontrol --version>", f"slurm {client.version}")
    settings = _add_configs(collection)
    _add_logs(client, settings, collection)
    said = [f"Slurm {client.version or 'of an unknown version'}."]
    if client.ping.failure:
        collection.add_text(client.ping.name, client.ping.failure)
    else:
        said.append(_add_nodes(client, collection))
    # The credential that munge prints on success is not evidence.
    checks: list[tuple[str, ...]] = (
        [("munge", "--no-input")] if settings.get("authtype", "munge").endswith("munge") else []
    )
    if settings.get("accountingstoragetype", "").endswith("slurmdbd"):
        checks.append(("sacctmgr", "--noheader", "show", "cluster"))
    for check in checks:
        if shutil.which(check[0]):
            answer = client.ask(*check)
            collection.add_text(answer.name, answer.failure)
    if shutil.which("slurmd") and os.path.isdir(settings.get("slurmdspooldir", "/var/spool/slurmd")):
        collection.add_answer(client.ask("slurmd", "-C"))
    return not client.ping.failure, said


def _add_configs(collection: Collection) -> dict[str, str]:
    """Returns their settings, by lower-case name."""
    folders = [os.path.dirname(os.environ.get("SLURM_CONF", "")), *_CONFIG_FOLDERS]
    folder = next((each for each in folders if each and glob.glob(f"{glob.escape(each)}/slurm*.conf")), "")
    waiting = [os.path.join(folder, name) for name in _CONFIGS if folder and os.path.exists(os.path.join(folder, name))]
    if os.environ.get("SLURM_CONF") and os.path.basename(os.environ["SLURM_CONF"]) != _CONFIGS[0]:
        waiting.insert(0, os.environ["SLURM_CONF"])
    settings: dict[str, str] = {}
    for path in waiting:
        try:
            text = Path(path).read_text(errors="replace")
        except OSError as error:
            collection.skip(path, f"{error.strerror}; run this as root to have it read")
            continue
        collection.add_text(path, text)
        included = (os.path.join(folder, name) for name in re.findall(r"(?im)^\s*include\s+(\S+)", text))
        waiting += [name for name in included if name not in waiting and os.path.isfile(name)]
        for name, value in re.findall(r"(?m)^\s*(\w+)\s*=\s*([^\s#]+)", text):
            settings.setdefault(name.lower(), value)
    return settings


def _add_logs(client: Client, settings: dict[str, str], collection: Collection) -> None:
    named = {"slurmctld": "slurmctldlogfile", "slurmd": "slurmdlogfile", "slurmdbd": "logfile"}
    logs = {daemon: settings.get(name, "") for daemon, name in named.items()} | {"munge": _MUNGE_LOG}
    for daemon, setting in logs.items():
        for path in log_paths(setting) if setting else ():
            with contextlib.suppress(FileNotFoundError):  # that daemon runs elsewhere
                try:
                    collection.add_text(
                        f"<latest lines of {path}>", _JOB_ENDING.sub("", since_last_start(path, _STARTED))
                    )
                except PermissionError as error:
                    collection.skip(path, f"{error.strerror}; run this as root, or ask the admin for its latest lines")
        # A daemon that dies before it opens its log leaves its last words with systemd.
        if os.path.isdir("/run/systemd/system"):
            started = client.ask("systemctl", "show", "--property=InvocationID", "--value", daemon).output.strip()
            if started.isalnum():
                journal = client.ask("journalctl", "--quiet", "-n", _JOURNAL_LINES, f"_SYSTEMD_INVOCATION_ID={started}")
                collection.add_text(f"<journalctl -u {daemon}>", journal.output)


def _add_nodes(client: Client, collection: Collection) -> str:
    listed = client.ask_controller("sinfo", "--all", "--noheader", "--Node", "--format=%N %T")
    if listed.failure:
        collection.add_text("<sinfo>", listed.failure)
        return "The nodes could not be listed."
    collection.add_text("<sinfo>", client.ask_controller("sinfo", "--all", "--format=%P|%a|%D|%T|%N").output)
    reasons = client.ask_controller("sinfo", "--all", "--list-reasons", "--format=%200E|%T|%N").output
    collection.add_text("<sinfo -R>", re.sub(r" +\|", "|", reasons))
    states = Counter(line.split()[-1] for line in set(listed.output.splitlines()) if line.strip())
    return "Nodes: " + ", ".join(f"{count} {state}" for state, count in sorted(states.items())) + "."
