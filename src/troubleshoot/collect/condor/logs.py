"""What event logs and HTCondor's daemons logged about a job."""

from __future__ import annotations

import os
import re

from troubleshoot.collect.collection import Collection
from troubleshoot.collect.condor.ads import Ad
from troubleshoot.collect.daemonlogs import read_log, stamp, text_of

STARTING_UP = r"\*\* \S+ \(\w+\) STARTING UP"
_EVENT = re.compile(r"(?ms)^\d{3} \(0*(\d+)\.0*(\d+)\.\d+\) .*?(?:^\.\.\.\r?\n|\Z)")
_RELEASE = re.compile(r"(?m)^013 \(")


def blank(text: str) -> str:
    return "\n" * text.count("\n")


def add_event_log(ad: Ad, collection: Collection) -> bool:
    """Jobs share event logs. Others' events are blanked, so that the line numbers stay those of the file.

    Returns whether a later cluster used the log too.
    """
    path = ad.path("UserLog") or ad.path("DAGManNodesLog")
    text = collection.read_job_file(path, ad.run._replace(end=float("inf"))).decode(errors="replace") if path else ""
    if not _EVENT.search(text):
        collection.add_text(path, text)  # XML or JSON
        return False
    own = _EVENT.sub(lambda event: event[0] if f"{event[1]}.{event[2]}" == ad.id else blank(event[0]), text)
    if ad.was_released and (releases := list(_RELEASE.finditer(own))):
        own = blank(own[: releases[-1].start()]) + own[releases[-1].start() :]
    name = path if own == text else f"<job {ad.id} in {path}>"
    collection.add_text(name, own.rstrip() + "\n", ad.id)
    return any(int(event[1]) > ad.number("ClusterId") for event in _EVENT.finditer(text))


def add_dagman_log(ad: Ad, retried: list[Ad], collection: Collection) -> None:
    """Every run of a DAG appends to this file, under a banner that names DAGMan's own job."""
    path = f"{ad.dag_files[0]}.dagman.out"
    text = collection.read_job_file(path, ad.run._replace(end=float("inf"))).decode(errors="replace")
    runs = re.split(rf"(?m)^(?=.*{STARTING_UP})", text)
    own = [run for run in runs if f"condor_scheduniv_exec.{ad.id} " in run.partition("\n")[0]] or runs
    kept = "".join(run if run in own else blank(run) for run in runs)
    # A held node's own ad has the reason, for as long as it holds.
    over = "|".join(["Hold reason: ", *(rf"\({re.escape(job.id)}\.0\)" for job in retried)])
    collection.add_text(f"<job {ad.id} in {path}>", re.sub(rf"(?m)^.*(?:{over}).*", "", kept).rstrip() + "\n")


def add_daemon_logs(folder: str, ad: Ad, collection: Collection) -> None:
    since = ad.tried_since
    naming = re.compile(rf"(?:\(|\b(?i:job) (?:ID:? )?){re.escape(ad.id)}\b(?!\.\d)")
    slot = (ad["RemoteHost"] or ad["LastRemoteHost"]).partition("@")[0]
    # STARTER_LOG_NAME_APPEND chooses among these.
    starters = [
        os.path.join(folder, f"StarterLog{end}") for end in ("", f".{slot}", f".{ad['ClusterId']}", f".{ad.id}")
    ]
    found_starter = False
    for path in (os.path.join(folder, "SchedLog"), os.path.join(folder, "ShadowLog"), *starters):
        try:
            lines = list(read_log(path, since))
        except FileNotFoundError:
            continue
        except OSError as error:
            if ad.state in ("failed", "held"):
                collection.skip(
                    path, f"{error.strerror}. If more is needed, ask the admin for its lines about job {ad.id}"
                )
            continue
        if path in starters:
            # A starter runs one job, and names it on few of its lines.
            runs = re.split(rf"(?m)^(?=.*{STARTING_UP})", text_of(lines))
            excerpt = "".join([run for run in runs if naming.search(run)][-1:])
            found_starter = found_starter or bool(excerpt)
        else:
            excerpt = text_of(each for each in lines if naming.search(each[1]))
        collection.add_text(f"<job {ad.id} in {path}>", excerpt, ad.id)
    if slot and not found_starter and ad.state in ("failed", "held"):
        host = (ad["RemoteHost"] or ad["LastRemoteHost"]).partition("@")[2] or slot
        collection.skip(
            f"<StarterLog.{slot}>",
            f"not on this machine. If more is needed, ask the admin of {host} for it, from {stamp(since)}",
        )
