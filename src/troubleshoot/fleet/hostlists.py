"""Write node names as Slurm does: `node[01-40,47]`."""

from __future__ import annotations

import itertools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

_LAST_NUMBER = re.compile(r"(.*?)(\d{1,9})(\D*)")


def natural_order(name: str) -> list[tuple[int, str]]:
    return [(len(part), part) if part.isdigit() else (0, part) for part in re.split(r"(\d+)", name)]


def host_list(names: Iterable[str]) -> str:
    series: dict[tuple[str, str | None], list[str]] = defaultdict(list)
    for name in sorted(set(names), key=natural_order):
        parts = _LAST_NUMBER.fullmatch(name)
        series[(parts[1], parts[3]) if parts else (name, None)].append(parts[2] if parts else "")
    return ",".join(
        f"{stem}[{','.join(_ranges(numbers))}]{rest}" if numbers[1:] else f"{stem}{numbers[0]}{rest or ''}"
        for (stem, rest), numbers in series.items()
    )


def _ranges(numbers: list[str]) -> Iterator[str]:
    """A range takes its zero padding from its first number."""
    first = numbers[0]
    for last, following in itertools.pairwise([*numbers, ""]):
        if following != f"{int(last) + 1:0{len(first)}}":
            yield first if first == last else f"{first}-{last}"
            first = following
