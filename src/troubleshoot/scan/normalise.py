"""Take a line's wrapping off: colours, mail quotes, prefixes, escapes and odd quote marks."""

from __future__ import annotations

import itertools
import re
from typing import NamedTuple

#: Stands where a mailer probably broke a line. In a pattern, '.' crosses it, but not a real break.
SOFT_BREAK = "\x0b"

COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\x1b\(B|\x0f|(?:\\x1b|\\u001b|\\033|\^\[)\[[0-9;]*[mK]")
_MAIL_QUOTE = re.compile(r"\s*(?:[>|]\s*)*")
_CLOCK = r"\d\d:\d\d:\d\d(?:[.,]\d+)?"
_ZONE = r"(?:Z|[+-]\d\d:?\d\d)?"
#: What tells syslog's ISO stamps from those of any other log.
_HOST_AND_PROGRAM = r"\ (?![A-Z]+\ )[\w.-]+\ (?:[\w./-]+\[\d+\]|kernel|slurm[a-z]+|munged):"
#: How every prefix begins. Testing that first saves trying them all on a message.
_LIKE_A_PREFIX = r"[\d(] | \[[\d\ r] | [^\ ]++\ ++[\d|]"
#: `origins_in` takes the groups in this order.
_PREFIX = re.compile(
    rf"""(?:(?={_LIKE_A_PREFIX})(?:
        (?P<event>\d{{3}})\ \((?P<cluster>\d+)\.(?P<proc>-?\d+)\.-?\d+\)
      | (?P<syslog>[^\W_]{{2,4}}\.?\ +\d\d?\ {_CLOCK}|\d{{4}}-\d\d-\d\dT{_CLOCK}(?={_ZONE}{_HOST_AND_PROGRAM})){_ZONE}
        \ (?P<host>[\w.-]+)(?=\ \S+:)
      | \[?(?P<stamp>\d{{4}}[-/]\d\d[-/]\d\d[T\ ]{_CLOCK}|\d\d?/\d\d?(?:/\d\d)?\ {_CLOCK}){_ZONE}\]?:?
      | \[rank(?P<torch_rank>\d+)\]:
      | \[\d+,(?P<mpi_rank>\d+)\]<std(?:out|err)>:
      | (?P<label>\d{{1,5}}):(?=\s|$)
      | \(pid:\d+\) | \(D_[A-Z_:|\d]+\)
      | \((?P<shadow_job>\d+\.\d+)\)\ \(\d+\):
      | \[\ *\d+(?:\.\d+|s)\]
      | [\w.-]+[-_]\d+\ +\|(?=\s)
    )\s*)+""",
    re.VERBOSE,
)
_ODD = re.compile(r"[^ -~]|[\\&*\"`]")
_NOT_ODD = _ODD.sub("", bytes(range(128)).decode()).encode() + b"\n"
_SPACES = re.compile("  +")
_WINDOWS_PATH = re.compile(r"\b[A-Za-z]:\\")
_REPLACEMENTS = {
    "&lt;": "<", "&gt;": ">", "&amp;": "&", "&quot;": "'", "&apos;": "'", "&#39;": "'", "&nbsp;": " ",
    "â€˜": "'", "â€™": "'", '\\"': "'", "\\'": "'", "**": "",
}  # fmt: skip
_REPLACED = re.compile(r"""&(?:lt|gt|amp|quot|apos|\#39|nbsp);|â€[˜™]|\\["']|\*(?<!\*\*)\*(?!\*)""")
_CHARACTERS = str.maketrans(
    {**dict.fromkeys('"`‘’“”„«»\ufffd', "'"), "\r": "\n", "\0": " ", "\u200b": None, "\ufeff": None}
)
#: Longer stretches are broken up, which bounds what a pattern's '.*' can cost.
_LONGEST_STRETCH = 2000


class Line(NamedTuple):
    #: Without colours, mail quotes and indentation.
    body: str
    prefix: re.Match[str] | None

    @property
    def message(self) -> str:
        return self.body[self.prefix.end() :] if self.prefix else self.body


class Columns(NamedTuple):
    """Many lines, parsed."""

    bodies: list[str]
    prefixes: list[re.Match[str] | None]
    messages: list[str]
    #: The messages as patterns see them, each with its line end.
    normalised: list[str]


def unquote(raw: str) -> str:
    if "\x1b" in raw or "\\" in raw or "^[" in raw:
        raw = COLOUR.sub("", raw)
    if raw[:1].isalnum():
        return raw.rstrip()
    quote = _MAIL_QUOTE.match(raw)
    return raw[quote.end() if quote else 0 :].rstrip()


def parse_line(raw: str) -> Line:
    body = unquote(raw)
    return Line(body, _PREFIX.match(body))


def parse_lines(raw: list[bytes]) -> Columns:
    """Quicker than line by line, since one test of the whole text tells whether any line needs mending."""
    text = b"\n".join(raw).decode("utf-8", "replace")
    lines = text.split("\n")
    bodies = list(map(str.strip, lines))
    if "\x1b" in text or "\\" in text or "^" in text or ((">" in text or "|" in text) and _is_any_quoted(bodies)):
        bodies = list(map(unquote, lines))
    prefixes = list(map(_PREFIX.match, bodies))
    messages = [line[prefix.end() :] if prefix else line for prefix, line in zip(prefixes, bodies, strict=True)]
    text = "\n".join(messages) + "\n"
    if _may_need_mending(text) or max(map(len, messages)) > _LONGEST_STRETCH:
        return Columns(bodies, prefixes, messages, [normalise(message) + "\n" for message in messages])
    return Columns(
        bodies, prefixes, messages, (_SPACES.sub(" ", text) if "  " in text else text).splitlines(keepends=True)
    )


def _may_need_mending(text: str) -> bool:
    odd = text.encode().translate(None, _NOT_ODD)
    return bool(odd.strip(b"*") or (odd and _REPLACED.search(text)))


def _is_any_quoted(bodies: list[str]) -> bool:
    return any(map(str.startswith, bodies, itertools.repeat((">", "|"))))


def normalise(text: str) -> str:
    """One kind of quote mark, and single spaces. Escaped and bare-CR line ends become real ones."""
    if len(text) <= _LONGEST_STRETCH and not _ODD.search(text):
        return " ".join(text.split()) if "  " in text else text.strip()
    parts = (" ".join(part.split()) for part in mend_characters(text).split("\n"))
    return "\n".join(part[n : n + _LONGEST_STRETCH] for part in parts for n in range(0, len(part), _LONGEST_STRETCH))


def mend_characters(text: str) -> str:
    if "\\" in text and not _WINDOWS_PATH.search(text):
        text = re.sub(r"\\{1,2}[nr]", "\n", text).replace("\\t", " ")
    return _REPLACED.sub(lambda found: _REPLACEMENTS[found[0]], text).translate(_CHARACTERS)
