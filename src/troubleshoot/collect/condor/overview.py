"""Say what state an HTCondor job is in, and how its request compares with its use."""

from __future__ import annotations

import re
from collections import Counter

from troubleshoot.collect import usage
from troubleshoot.collect.condor.ads import Ad
from troubleshoot.report.overview import Resource

_KB = 1024


def headline(ad: Ad) -> str:
    name = f"DAG node {ad['DAGNodeName']}" if ad["DAGNodeName"] else "a DAG" if ad.dag_files else ""
    subject = f"Job {ad.id}" + f" ({name})" * bool(name)
    host = (ad["RemoteHost"] or ad["LastRemoteHost"]).rpartition("@")[2]
    where = f" on {host}" * bool(host)
    if ad.state == "pending":
        return f"{subject} is idle, waiting for a slot."
    if ad.state == "held":
        return f"{subject} is held: {ad['HoldReason'].rstrip('.') or 'no reason is given'}."
    if ad.state == "running":
        return f"{subject} is {'suspended' if ad['JobStatus'] == '7' else 'running'}{where}."
    if ad.state == "cancelled":
        return f"{subject} was removed: {ad['RemoveReason'].rstrip('.') or 'no reason is given'}."
    ending = f"{ad.state} with exit code {ad['ExitCode'] or 0}"
    ending = f"was killed by signal {ad['ExitSignal']}" if ad.was_signalled else ending
    return f"{subject} {ending} after {usage.duration(ad.number('RemoteWallClockTime'))}{where}."


def tally(ads: list[Ad]) -> str:
    counts = Counter(ad.state for ad in ads)
    return ", ".join(f"{count} {state}" for state, count in counts.most_common())


def details(ad: Ad) -> list[str]:
    return [f"It has been started {ad['NumJobStarts']} times."] if ad.number("NumJobStarts") > 1 else []


def resources(ad: Ad) -> tuple[Resource, ...]:
    if ad.dag_files:
        return ()
    elapsed = ad.number("RemoteWallClockTime")
    telling = ad.state == "completed" and elapsed >= usage.SHORTEST_TELLING_RUN
    memory = ad.number("MemoryUsage") * usage.MB or ad.number("ResidentSetSize") * _KB
    amounts = {
        "memory": ((ad.number("RequestMemory") or ad.number("MemoryProvisioned")) * usage.MB, memory),
        "disk": (ad.number("RequestDisk") * _KB, ad.number("DiskUsage") * _KB * ad.has_run),
    }
    found = []
    for name, (asked, used) in amounts.items():
        blamed = re.search(rf"(?i){name}", ad["HoldReason"] or ad["RemoveReason"]) and used >= asked / 2
        ran_out = ad.state not in ("completed", "running") and bool(blamed or used > asked)
        if asked:
            found.append(usage.space(name, asked, used, _wording(name), ran_out=ran_out, telling=telling))
    if cpus := int(ad.number("RequestCpus")):
        busy = (ad.number("RemoteUserCpu") + ad.number("RemoteSysCpu")) / elapsed if elapsed and ad.has_ended else None
        found.append(usage.processors(cpus, busy, lambda n: (f"request_cpus = {n:.0f}", f"{n:.0f}"), telling=telling))
    return tuple(found)


def _wording(name: str) -> usage.Wording:
    return lambda amount: (f"request_{name} = {usage.round_size(amount)}B", f"{usage.round_size(amount)}B")
