"""Slurm on this machine: its version, config, daemons' logs and the nodes' states."""

from __future__ import annotations

import contextlib
import glob
import os
import platform
import re
import shutil
from collections import Counter
from pathlib import Path

from troubleshoot.collect.collection import Collection, current_user
from troubleshoot.collect.daemonlogs import since_last_start
from troubleshoot.collect.slurm.client import Client
from troubleshoot.collect.slurm.logs import log_paths
from troubleshoot.collect.slurm.outages import is_in_service, without_past_outages

_CONFIG_FOLDERS = ("/etc/slurm", "/etc/slurm-llnl", "/usr/local/etc", "/run/slurm/conf")
_CONFIGS = ("slurm.conf", "slurmdbd.conf", "cgroup.conf", "gres.conf", "topology.conf", "plugstack.conf")
_MUNGE_LOG = "/var/log/munge/munged.log"
_STARTED = r"slurm\w+ version \S+ started|Starting munge-\S+ daemon|Running on \""
_JOB_ENDING = re.compile(r"(?m)^.*_job_complete: .*\n")
_JOURNAL_LINES = "2000"


def collect_host(client: Client, collection: Collection) -> tuple[bool, list[str]]:
    collection.add_text("<scontrol --version>", f"slurm {client.version}")
    settings = _add_configs(collection)
    said = [f"Slurm {client.version or 'of an unknown version'}."]
    nodes: dict[str, str] = {}
    if client.ping.failure:
        collection.add_text(client.ping.name, client.ping.failure)
    else:
        nodes = _add_nodes(client, collection)
        counts = ", ".join(f"{count} {state}" for state, count in sorted(Counter(nodes.values()).items()))
        said.append(f"Nodes: {counts}." if nodes else "No nodes could be listed.")
    said += _add_logs(client, settings, nodes, collection)
    collection.add_text("<checks on this machine>", "\n".join(_stopped_daemons(settings, nodes)))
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
    # Elsewhere, this machine's hardware would be held against the other nodes' lines.
    if shutil.which("slurmd") and nodes.get(_this_host(), "").startswith("inval"):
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


def _add_logs(client: Client, settings: dict[str, str], nodes: dict[str, str], collection: Collection) -> list[str]:
    """Returns a sentence on what was left out."""
    named = {"slurmctld": "slurmctldlogfile", "slurmd": "slurmdlogfile", "slurmdbd": "logfile"}
    places = {daemon: settings.get(name, "") for daemon, name in named.items()} | {"munge": _MUNGE_LOG}
    logs: dict[str, str] = {}
    for daemon, setting in places.items():
        for path in log_paths(setting) if setting else ():
            with contextlib.suppress(FileNotFoundError):  # that daemon runs elsewhere
                try:
                    logs[f"<latest lines of {path}>"] = _JOB_ENDING.sub("", since_last_start(path, _STARTED))
                except PermissionError as error:
                    collection.skip(path, f"{error.strerror}; run this as root, or ask the admin for its latest lines")
        # A daemon that dies before it opens its log leaves its last words with systemd.
        if os.path.isdir("/run/systemd/system"):
            started = client.ask("systemctl", "show", "--property=InvocationID", "--value", daemon).output.strip()
            if started.isalnum():
                options = "--quiet", "--output=short-iso", "-n", _JOURNAL_LINES
                journal = client.ask("journalctl", *options, f"_SYSTEMD_INVOCATION_ID={started}")
                logs[f"<journalctl -u {daemon}>"] = journal.output
    # A compute node's logs are about itself alone.
    own = [_this_host()] if _this_host() in nodes and not _is_controller(settings) else []
    current = logs
    if nodes and all(is_in_service(nodes[name]) for name in own or nodes):
        current = without_past_outages(logs, lambda: client.ask_controller("scontrol", "show", "node", *own).output)
    for name, text in current.items():
        collection.add_text(name, text)
    return ["Left out: logged errors of nodes that are back in service."] * (current != logs)


def _add_nodes(client: Client, collection: Collection) -> dict[str, str]:
    """Returns each node's state."""
    listed = client.ask_controller("sinfo", "--all", "--noheader", "--Node", "--format=%N %T")
    if listed.failure:
        collection.add_text("<sinfo>", listed.failure)
        return {}
    collection.add_text("<sinfo>", client.ask_controller("sinfo", "--all", "--format=%P|%a|%D|%T|%N").output)
    reasons = client.ask_controller("sinfo", "--all", "--list-reasons", "--format=%200E|%T|%N").output
    collection.add_text("<sinfo -R>", re.sub(r" +\|", "|", reasons))
    return dict(re.findall(r"(?m)^(\S+) +(\S+)", listed.output))


def _stopped_daemons(settings: dict[str, str], nodes: dict[str, str]) -> list[str]:
    """Only root is sure to see every process."""
    if current_user() != "root" or not os.path.exists("/proc/self/comm"):
        return []
    belongs_here = {
        "slurmctld": _is_controller(settings),
        "slurmdbd": _is_here(settings.get("dbdhost", "")),
        "slurmd": _this_host() in nodes,
    }
    running = set()
    for name in Path("/proc").glob("[0-9]*/comm"):
        with contextlib.suppress(OSError):
            running.add(name.read_text(errors="replace").strip())
    stopped = [daemon for daemon, is_due in belongs_here.items() if is_due and daemon not in running]
    return [f"No {daemon} process runs on {_this_host()}, where the config puts one." for daemon in stopped]


def _this_host() -> str:
    return platform.node().partition(".")[0]


def _is_controller(settings: dict[str, str]) -> bool:
    return _is_here(settings.get("slurmctldhost") or settings.get("controlmachine", ""))


def _is_here(host: str) -> bool:
    """`host` may have a domain, or its address in brackets."""
    return re.split(r"[.(]", host)[0] in (_this_host(), "localhost")
