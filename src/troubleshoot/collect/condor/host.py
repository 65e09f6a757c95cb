"""HTCondor on this machine: its version, config, daemons' logs and the slots' states."""

from __future__ import annotations

import os
import re
from collections import Counter

from troubleshoot.collect.collection import Collection
from troubleshoot.collect.condor.client import Client
from troubleshoot.collect.condor.logs import STARTING_UP
from troubleshoot.collect.daemonlogs import since_last_start

#: Shadows' and starters' logs are about single jobs, and `--job` reads them.
_LOGS = ("MasterLog", "CollectorLog", "NegotiatorLog", "SchedLog", "StartLog", "SharedPortLog", "ProcLog")
_USUAL_LOG_FOLDER = "/var/log/condor"


def collect_host(client: Client, collection: Collection) -> tuple[bool, list[str]]:
    collection.add_answer(client.banner)
    # 8.8 has no -summary. The file "-" is standard output.
    changes = ("-writeconfig:upgrade", "-") if client.version.startswith("8.") else ("-summary",)
    config = client.ask("condor_config_val", *changes)
    collection.add_text(config.name, config.failure or config.output)
    for name in _LOGS:
        path = os.path.join(client.log_folder or _USUAL_LOG_FOLDER, name)
        try:
            collection.add_text(f"<latest lines of {path}>", since_last_start(path, STARTING_UP))
        except FileNotFoundError:
            continue  # that daemon runs elsewhere
        except OSError as error:
            collection.skip(path, f"{error.strerror}; run this as root, or ask the admin for its latest lines")
    slots = client.ask("condor_status", "-autoformat", "State")
    answers = [slots._replace(command="condor_status")]
    if re.search(r"(?i)\bSCHEDD\b", client.ask("condor_config_val", "DAEMON_LIST").output):
        answers.append(client.ask("condor_q", "-totals"))
    for answer in answers:
        collection.add_text(answer.name, answer.failure)
    counts = ", ".join(f"{count} {state.lower()}" for state, count in sorted(Counter(slots.output.split()).items()))
    said = [f"HTCondor {client.version}.", *([] if slots.failure else [f"Slots: {counts or 'none'}."])]
    return not any(answer.failure for answer in answers), said
