"""The normalised text around the prefilter's hits, with a map back to the original lines."""

from __future__ import annotations

import bisect
import functools
import re
from collections.abc import Iterable, Iterator

from troubleshoot.scan.normalise import SOFT_BREAK, Line, normalise, parse_line, unquote

# Mailers wrap at between 64 and 80 columns; terminals cut mid-word at their width.
_NARROWEST_WRAP = 64
_WIDEST_WRAP = 80
_TERMINAL_WIDTHS = (80, 100, 120, 132)
_MOST_WRAPPED_LINES = 14
_NEW_MESSAGE = re.compile(
    r"""[\w./+-]+(?:\[\d+\])?:\ (?:error|fatal|warning|line\ \d) | \S+@\S+[$\#] | \[\S+@[^\]]+\][$\#] | \$\ | \#SBATCH
      | File\ " | Traceback\ | [\w.]+(?:Error|Exception|Warning): | [-=*]{8} | \.\.\.$ | (?:ERROR|WARNING|FATAL|INFO):
    """,
    re.VERBOSE,
)
_ESCAPED_COLOUR = re.compile(rb"\\(?:x1b|u001b|033)")
_DIGITS = re.compile(r"\d+")


class Lines:
    """Raw lines that are parsed on first use."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self._parsed: dict[int, Line] = {}
        self._bodies: dict[int, str] = {}
        self._joints: dict[int, str] = {}

    @functools.cached_property
    def raw(self) -> list[bytes]:
        return self.data.split(b"\n")

    @functools.cached_property
    def is_event_log(self) -> bool:
        # One byte is found fastest, and a search from the right keys on the mark's first byte, which is the rarer.
        return b")" in self.data and self.data.rfind(b".000) ") >= 0

    @functools.cached_property
    def spells_with_digits(self) -> bool:
        """Whether it holds escapes, of colours or quote marks, whose meaning lies in their digits."""
        data = self.data
        return bool(b"\\" in data and _ESCAPED_COLOUR.search(data)) or (b"&" in data and b"&#39;" in data)

    def text(self, number: int) -> str:
        return self.raw[number].decode("utf-8", "replace")

    def body(self, number: int) -> str:
        """The same string each time, which the facts that quote it share."""
        if number not in self._bodies:
            self._bodies[number] = unquote(self.text(number))
        return self._bodies[number]

    def __getitem__(self, number: int) -> Line:
        line = self._parsed.get(number)
        if line is None:
            line = self._parsed[number] = parse_line(self.text(number))
        return line

    def record_start(self, number: int) -> int:
        """The line on which the record that runs through line `number` began."""
        start = number
        while number - start < _MOST_WRAPPED_LINES and self.joint(start) != "\n":
            start -= 1
        return start

    def record_end(self, number: int) -> int:
        end = number
        while end - number < _MOST_WRAPPED_LINES and end + 1 < len(self.raw) and self.joint(end + 1) != "\n":
            end += 1
        return end

    def joint(self, number: int) -> str:
        """What stands between this line and the one above: a line end, a mailer's break or nothing."""
        joint = self._joints.get(number)
        if joint is None:
            joint = self._joints[number] = self._guess_joint(number)
        return joint

    def _guess_joint(self, number: int) -> str:
        if number == 0:
            return "\n"
        above, line = self[number - 1], self[number]
        if not above.body or not line.body or _NEW_MESSAGE.match(line.body):
            return "\n"
        if above.body[-1] == "\\" and len(above.body) > _NARROWEST_WRAP:
            return SOFT_BREAK if self.text(number)[0].isspace() else ""
        if len(above.body) in _TERMINAL_WIDTHS and not line.prefix and self._is_cut_by_terminal(number):
            return ""
        width = len(above.body)
        too_wide = width > _WIDEST_WRAP and " " in above.body
        if too_wide or width + 1 + len(line.body.partition(" ")[0]) < _NARROWEST_WRAP:
            return "\n"
        return "\n" if line.prefix and self._prefix_seen_above(number) else SOFT_BREAK

    def _is_cut_by_terminal(self, number: int) -> bool:
        """Exactly a terminal's width, in mid-word, and no line nearby is wider."""
        above, line = self.text(number - 1).rstrip("\r"), self.text(number)
        nearby = map(self.text, range(max(0, number - 3), min(len(self.raw), number + 3)))
        return (
            above == self[number - 1].body
            and above[-1].isalpha()
            and line[0].islower()
            and ":" not in line.partition(" ")[0][:-1]
            and all(len(other.rstrip("\r")) <= len(above) for other in nearby)
        )

    def _prefix_seen_above(self, number: int) -> bool:
        """A wrapped line may start with a date too, but only a real prefix looks like the last one."""
        line = self[number]
        if line.prefix and (line.prefix["event"] or line.prefix["host"]):
            return True
        shape = _DIGITS.sub("0", line.body[:8])[:3]
        earlier = (self[n] for n in range(number - 1, max(-1, number - _MOST_WRAPPED_LINES), -1))
        return any(other.prefix and _DIGITS.sub("0", other.body[:8])[:3] == shape for other in earlier)


class Passage:
    def __init__(self, lines: Lines, spans: Iterable[tuple[int, int]]) -> None:
        self._numbers = [number for first, last in merge(spans) for number in range(first, last + 1)]
        self._starts: list[int] = []
        pieces = []
        size = 0
        for position, number in enumerate(self._numbers):
            follows = position > 0 and self._numbers[position - 1] == number - 1
            joint = lines.joint(number) if follows else "\n"
            line = lines[number]
            text = normalise(line.message if joint == "\n" else line.body)
            if number + 1 < len(lines.raw) and text.endswith("\\") and (after := lines.joint(number + 1)) != "\n":
                text = text[:-1].rstrip() if after else text[:-1]
            piece = joint + text if text else ""
            self._starts.append(size + (len(joint) if text else 0))
            pieces.append(piece)
            size += len(piece)
        self.text = "".join(pieces) + "\n"

    def search(self, pattern: re.Pattern[str], spans: Iterable[tuple[int, int]]) -> Iterator[re.Match[str]]:
        for first, last in merge(spans):
            after = bisect.bisect_right(self._numbers, last)
            end = self._starts[after] if after < len(self._starts) else len(self.text)
            yield from pattern.finditer(self.text, self._starts[bisect.bisect_left(self._numbers, first)], end)

    def line_at(self, offset: int) -> int:
        while self.text[offset] in ("\n", SOFT_BREAK) and offset + 1 < len(self.text):
            offset += 1
        return self._numbers[max(0, bisect.bisect_right(self._starts, offset) - 1)]


def merge(spans: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    merged: list[tuple[int, int]] = []
    for first, last in sorted(spans):
        if merged and first <= merged[-1][1] + 1:
            merged[-1] = merged[-1][0], max(last, merged[-1][1])
        else:
            merged.append((first, last))
    return merged
