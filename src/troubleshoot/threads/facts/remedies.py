"""Remedies that a reporter tried, beyond those that rules know by name."""

from __future__ import annotations

import itertools
import re
from collections.abc import Sequence

from troubleshoot.threads.facts.posts import Post

_DID = r"(?:\b(?:I|we)(?:'ve| have| had)? (?:\w+ ){0,2}?|\b(?:tried|after|and) (?:to )?|(?:^|\d[.)] |- ))"
_REMEDIES = {
    "reinstall": r"re-?install(?:ed|ing)",
    "rebuild": r"re-?(?:compiled|compiling|built|building)",
    "restart": r"(?:restart|reboot)(?:ed|ing)",
    "other-version": r"downgrad(?:ed|ing)|tried (?:\w+ ){0,2}(?:up(?:grad|dat)ing|(?:newer|older|latest) versions?)",
    "library-path": r"(?:set|setting|added|adding|exported|exporting)\b[^.?!]{0,60}LD_(?:LIBRARY_PATH|PRELOAD)",
    "group-membership": r"add(?:ed|ing) [^.?!]{0,40}to the \S+ group",
    "source-patch": r"(?:(?:chang|modifi|patch|edit)ed the (?:source|code)|appl(?:ied|ying) (?:the|a|this|your) patch)",
    "config-change": r"(?:add|chang|edit|modifi)ed [^.?!]{0,40}?(?:the|my|our) config(?:uration)?\b",
    "raise-limit": r"(?:increas|rais)(?:ed|ing) [^.?!]{0,30}(?:limit|timeout|memory)",
}
_ANY = re.compile(
    _DID + "(?:" + "|".join(f"({each})" for each in _REMEDIES.values()) + ")", re.IGNORECASE | re.MULTILINE
)
_TOOK_THE_ADVICE = re.compile(
    r"\bI (?:\w+ )?(?:added|set|tried) (?:the |that |this |your )?(?:variable|knob|setting|option)\b"
)
_SETTING = re.compile(r"\b[A-Z]{2,}(?:_[A-Z]+)+\b")


def common_remedies(reports: Sequence[Post]) -> set[str]:
    names = list(_REMEDIES)
    return {names[(found.lastindex or 1) - 1] for post in reports for found in _ANY.finditer(post.prose)}


def advice_taken(posts: Sequence[Post], reports: Sequence[Post]) -> str:
    """'I added the variable' in words that rules can read: with the setting that the reply above had named."""
    for above, post in itertools.pairwise(posts):
        if post in reports and above not in reports and _TOOK_THE_ADVICE.search(post.prose):
            named = {name for line in above.lines for name in _SETTING.findall(line.text)}
            if len(named) == 1:
                return f"I added {named.pop()}."
    return ""
