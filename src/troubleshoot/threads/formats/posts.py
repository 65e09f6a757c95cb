"""One post, saved as text from an archive's page: its subject, its sender in brackets, and its body."""

from __future__ import annotations

import dataclasses
import re
from datetime import date

from troubleshoot.threads.formats.headers import make_message
from troubleshoot.threads.model import Message

_POST = re.compile(r"\s*(?P<subject>\S[^\n]{0,400})\n\s*\[(?P<sender>[^\n]{1,200})\][ \t\r]*\n(?P<body>.*)", re.DOTALL)
_UNSIGNED_POST = re.compile(
    r"\s*(?P<subject>(?i:re: *)?\[[A-Za-z][\w -]*-\w+\] [^\n]+)\n(?P<sender>)\r?\n(?P<body>.*)", re.S
)
_QUOTED_ON = re.compile(r"(?m)^[> ]*(?:On|Sent:|Date:) .{0,60}")
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
_MONTH = rf"(?P<name>{'|'.join(_MONTHS)})[a-z]*\.?"
_DAYS = (
    rf"(?P<day>\d\d?) {_MONTH},? (?P<year>\d{{4}})",
    rf"{_MONTH} (?P<day>\d\d?), (?P<year>\d{{4}})",
    r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)",
    # Only a day above 12 shows which number is the month.
    r"\b(?P<day>1[3-9]|[23]\d)[./](?P<month>\d\d?)[./](?P<year>\d{4})",
    r"\b(?P<month>\d\d?)/(?P<day>1[3-9]|[23]\d)/(?P<year>\d{4})",
)


def read_post(text: str) -> Message | None:
    """A saved post has no date of its own, so it takes that of the newest mail that it quotes."""
    if not (post := _POST.match(text) or _UNSIGNED_POST.match(text)):
        return None
    message = make_message("", post["subject"], post["sender"], "", post["body"], None)
    return dataclasses.replace(message, date=max(map(_day, _QUOTED_ON.findall(message.body)), default=""))


def _day(line: str) -> str:
    for pattern in _DAYS:
        if found := re.search(pattern, line.lower()):
            month = _MONTHS.index(found["name"]) + 1 if "name" in found.re.groupindex else int(found["month"])
            try:
                return date(int(found["year"]), month, int(found["day"])).isoformat()
            except ValueError:
                continue
    return ""
