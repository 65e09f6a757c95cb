"""Say what state an HTCondor job is in, and how its request compares with its use."""

from __future__ import annotations

from collections import Counter

from troubleshoot.collect import usage
from troubleshoot.collect.condor.ads import Ad
from troubleshoot.overview import Resource

_KB = 1024
_SIZES = {"MB": usage.MB, "GB": usage.GB}
_ATTRIBUTE_UNITS = {"memory": usage.MB, "disk": _KB}
_OUT_OF_RESOURCES = "34"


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
    measured = ad.has_ended and elapsed >= usage.SHORTEST_TELLING_RUN
    telling = measured and ad.state == "completed"
    memory = ad.number("MemoryUsage") * usage.MB or ad.number("ResidentSetSize") * _KB
    amounts = {
        "memory": ((ad.number("RequestMemory") or ad.number("MemoryProvisioned")) * usage.MB, memory),
        "disk": (ad.number("RequestDisk") * _KB, ad.number("DiskUsage") * _KB * ad.has_run),
    }
    found = []
    for name, (asked, used) in amounts.items():
        ran_out = bool(asked) and _ran_out(ad, name, used / asked)
        # A job that names no amount gets whatever its slot has, which matters only if that was too little.
        if ran_out or ad.number(f"Request{name}"):
            found.append(usage.space(name, asked, used, _wording(name), ran_out=ran_out, telling=telling))
    if cpus := int(ad.number("RequestCpus")):
        busy = (ad.number("RemoteUserCpu") + ad.number("RemoteSysCpu")) / elapsed if measured else None
        found.append(usage.processors(cpus, busy, lambda n: (f"request_cpus = {n:.0f}", f"{n:.0f}"), telling=telling))
    return tuple(found)


def as_attributes(resources: tuple[Resource, ...]) -> list[str]:
    """Lines for the symptom `htcondor.proposed-request`: condor_qedit takes bare numbers, of MB or of KB."""
    return [
        f"as a job attribute, that is Request{each.name.title()} "
        f"{int(each.proposed[:-2]) * _SIZES[each.proposed[-2:]] // _ATTRIBUTE_UNITS[each.name]}"
        for each in resources
        if each.line and each.name in _ATTRIBUTE_UNITS
    ]


def _ran_out(ad: Ad, name: str, share_used: float) -> bool:
    """Many pools let a job use more than it asked for, so that alone shows nothing. Samples can miss the peak."""
    if ad.was_killed:
        return name == "memory" and share_used >= 1 / 2
    blamed = ad.state in ("held", "cancelled") and name in (ad["HoldReason"] or ad["RemoveReason"]).lower()
    return blamed and (share_used >= 1 / 2 or ad["HoldReasonCode"] == _OUT_OF_RESOURCES)


def _wording(name: str) -> usage.Wording:
    return lambda amount: (f"request_{name} = {usage.round_size(amount)}B", f"{usage.round_size(amount)}B")
