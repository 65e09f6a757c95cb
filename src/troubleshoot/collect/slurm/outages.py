"""Tell an outage that is over from one that goes on. Its errors stay in the logs after it is mended."""

from __future__ import annotations

import re
from collections.abc import Callable

_WHEN = re.compile(r"\[?(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)")
#: A failed prolog or epilog drains its node, so a node in service has been resumed since.
_DRAINING = r"\[job \d+\] (?:pro|epi)log failed|(?:pro|epi)log failed: rc"
_ENDED = re.compile(rf"Node \S+ now responding|returned to service|state set to (?:IDLE|RESUME|ALLOC)|{_DRAINING}")
_OUTAGE = re.compile(
    r"(?i)(?:invalid|expired|rewound) credential|authentication error|_print_cred|out of sync clocks|zero bytes"
    r"|not responding|state (?:set )?to (?:drain|down|inval)|reason set to|_node_registration|has low "
    rf"|(?:pro|epi)log (?:error|or job env|(?:launch )?failure)|{_DRAINING}"
)
_IN_SERVICE = re.compile(r"(?:idle|mixed|allocated|completing|reserved|planned)[-+~#%!]?")


def is_in_service(state: str) -> bool:
    """By sinfo's long name for it."""
    return bool(_IN_SERVICE.fullmatch(state))


def without_past_outages(logs: dict[str, str], node_records: Callable[[], str]) -> dict[str, str]:
    """For logs whose nodes are all in service now: drop the errors from before the last one came back."""
    if not any(map(_OUTAGE.search, logs.values())):
        return logs
    lines = {name: text.splitlines(keepends=True) for name, text in logs.items()}
    returns = [line for each in lines.values() for line in each if _ENDED.search(line)]
    # A node that registers before it is missed leaves no line in the log.
    ended = max(map(_when, returns + re.findall(r"SlurmdStartTime=(\S+)", node_records())), default="")

    def is_past(line: str) -> bool:
        return "" < _when(line) <= ended and bool(_OUTAGE.search(line))

    return {name: "".join(line for line in each if not is_past(line)) for name, each in lines.items()}


def _when(line: str) -> str:
    found = _WHEN.match(line)
    return " ".join(found.groups()) if found else ""
