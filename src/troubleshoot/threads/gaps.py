"""The errors that recur in threads and that no rule explains."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from troubleshoot.threads.model import Thread, digest

#: Stands for the part of a message that differs from one user to the next.
VARIES = "…"
_PREFIX = re.compile(
    r"""^(?: \W*\[[^\]]*\]+:? | \d+: | [\d/:.T-]{5,} | [*?.\s]+ | In\ addition: | Warning(?:\ messages?)?:
      | (?:\w+\ ){0,2}(?:Error\ in|Warning\ in|In)\ \S+?(?:\(.*?)?(?:\ \??:(?=\ )|\ =\ \?) | Error\ ?:
      | \S+:\ [Ii]n\ function\ \S+ | [^\s:]+(?::[^\s:]+)+:(?=\ (?:warning|error):) | warning:
      | (?:one|\d+)\ nodes?\ produced\ (?:an\ )?errors?(?:;\ first\ error)?: | task\ \d+\ failed\ -
    )+""",
    re.VERBOSE,
)
_PARTICULAR = re.compile(
    r"""(?<!\w)[`'"‘“?][^\s'"’”?][^'"’”?]{0,200}['"’”?](?!\w) | (?<![\w/])[\w.~+-]*(?:/[\w.~+-]+){2,}/?
      | (?<!\w)\.*/[\w.+-]+
      | \b0x[0-9a-fA-F]+ | \[[^\]]*\]+ | \S+@\S+ | (?<![\w.])[\w.-]*\d[\w.-]*(?<!\.)
      | (?<=\bnode\ )(?!that|in\b|is\b|to\b|and\b|with\b)[\w.-]+(?<!\.) | \b[\w-]+(?:\.[\w-]+){2,}""",
    re.VERBOSE,
)
#: These say that something failed, and never what.
_EMPTY_WORDS = frozenset(
    "error errors warning fatal failed failure execution halted make exit status non zero had of for package in the "
    "installation compilation configuration loading load namespace or and lazy ld collect returned aborting aborted "
    "message messages command".split()
)
_KEY_WORDS = 7
_LONGEST_TEMPLATE = 160


@dataclass(frozen=True)
class Gap:
    id: str
    template: str
    #: One real message of this form.
    example: str
    #: Solved ones first.
    threads: tuple[Thread, ...]


def find_gaps(threads: Iterable[Thread], fewest_threads: int = 2) -> list[Gap]:
    """Ranked by the number of threads, however often one of them repeats the error."""
    sightings: dict[str, dict[str, tuple[Thread, str]]] = defaultdict(dict)
    explained: Counter[str] = Counter()
    for thread in threads:
        keys = [(_key(template_of(error.text)), error) for error in thread.errors]
        known = {key for key, error in keys if error.explained}
        explained.update(known)
        for key, error in keys:
            if key and key not in known:
                sightings[key].setdefault(thread.root, (thread, error.text))
    gaps = [
        _gap(key, list(seen.values()))
        for key, seen in sightings.items()
        # Where most copies are explained, the rest are damaged copies or follow from a known cause.
        if len(seen) >= fewest_threads and len(seen) > explained[key]
    ]
    return sorted(gaps, key=lambda gap: (-len(gap.threads), gap.template))


def template_of(error: str) -> str:
    """Its first sentence, without prefixes, R's call, names, paths and numbers."""
    message = _PREFIX.sub("", error).strip(" *")
    message = message.strip('"') if message.startswith('"') else message
    template = re.sub(rf"{VARIES}(?:\W*{VARIES})+", VARIES, _PARTICULAR.sub(VARIES, message))
    sentence = re.match(r".{25,}?[.!](?= [A-Z]|$)", template)
    template = sentence[0] if sentence else template
    return template if len(template) <= _LONGEST_TEMPLATE else template[:_LONGEST_TEMPLATE].rsplit(None, 1)[0]


def _key(template: str) -> str:
    """Copies differ most at their ends, where they are cut or run into the next line."""
    words = re.findall(r"[a-z_]{2,}", template.lower())
    telling = [word for word in words if word not in _EMPTY_WORDS]
    return " ".join(words[:_KEY_WORDS]) if len(telling) >= 2 else ""


def _gap(key: str, seen: list[tuple[Thread, str]]) -> Gap:
    templates = Counter(template_of(text) for _, text in seen)
    template = min(templates, key=lambda each: (-templates[each], len(each)))
    example = min((text for _, text in seen if template_of(text) == template), key=len)
    threads = sorted(
        (thread for thread, _ in seen), key=lambda each: (each.outcome != "solved", each.outcome == "open")
    )
    return Gap(digest(key)[:8], template, example, tuple(threads))
