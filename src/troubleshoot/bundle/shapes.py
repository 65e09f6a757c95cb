"""A large log has few different lines, but for their digits. A slow search need only try one of each."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

_AS_ZERO = bytes.maketrans(b"123456789", b"0" * 9)


def alike_lines(text: str) -> list[list[str]]:
    groups: dict[bytes, list[str]] = defaultdict(list)
    for line in dict.fromkeys(text.split("\n")):
        groups[line.encode(errors="replace").translate(_AS_ZERO)].append(line)
    return list(groups.values())


def captures(patterns: Iterable[re.Pattern[str]], groups: list[list[str]]) -> Iterator[str]:
    """What the patterns capture. Each has one group at most."""
    for pattern in patterns:
        for lines in groups:
            if pattern.search(lines[0]):
                yield from dict.fromkeys(pattern.findall("\n".join(lines)))
