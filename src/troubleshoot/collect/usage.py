"""Compare what a job asked for with what it used, and propose the amount to ask for."""

from __future__ import annotations

import math
from collections.abc import Callable

from troubleshoot.overview import Resource

MB = 1 << 20
GB = 1 << 30
#: Usage is sampled, so a shorter run says little about its peak.
SHORTEST_TELLING_RUN = 60
_NEARLY_ALL = 0.9

#: Turns an amount into the line that asks for it, and the amount as that line writes it.
Wording = Callable[[float], tuple[str, str]]


def size(amount: float) -> str:
    return f"{amount / GB:.1f}".removesuffix(".0") + "G" if amount >= 2 * GB else f"{math.ceil(amount / MB)}M"


def round_size(amount: float) -> str:
    """Upwards, to a figure that a person would write."""
    return f"{math.ceil(amount / GB)}G" if amount > 900 * MB else f"{math.ceil(amount / (100 * MB)) * 100}M"


def duration(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    days, hours = divmod(minutes // 60, 24)
    return f"{days}-" * bool(days) + f"{hours:02}:{minutes % 60:02}:{rest:02}"


def space(name: str, asked: float, used: float, wording: Wording, *, ran_out: bool, telling: bool) -> Resource:
    """Memory or disk. `telling` means that the job ran to a good end, for long enough to be measured."""
    figures = name, size(asked), size(used) if used else ""
    if ran_out:
        advice = "It was stopped at its limit, so its real need may be higher still."
        return Resource(*figures, advice, *wording(max(2 * asked, 1.5 * used)))
    if used > _NEARLY_ALL * asked:
        return Resource(*figures, "That leaves no room to spare.", *wording(1.3 * used))
    if telling and used and asked > 4 * used and asked - used > GB:
        return Resource(*figures, "A smaller request starts sooner.", *wording(1.5 * used))
    return Resource(*figures)


def wall_time(asked: float, used: float, most: float, wording: Wording, *, ran_out: bool, telling: bool) -> Resource:
    """`most` is the longest time that may be asked for; 0 if there is no limit or it is unknown."""
    figures = "time", duration(asked), duration(used) if used else ""
    if most and asked > most and not used:
        return Resource(*figures, "That is more than its partition allows.", *wording(most))
    if ran_out and most and asked >= most:
        return Resource(*figures, "That is the most its partition allows: use another, or save checkpoints.")
    if ran_out:
        return Resource(*figures, "It was stopped at its limit.", *wording(min(2 * asked, most or math.inf)))
    if telling and asked > 8 * used and asked - used > 3600:
        return Resource(*figures, "A shorter request starts sooner.", *wording(math.ceil(2 * used / 900) * 900))
    return Resource(*figures)


def processors(asked: int, used: float | None, wording: Wording | None, *, telling: bool) -> Resource:
    """`used` is how many were busy on average."""
    figures = "CPUs", str(asked), "" if used is None else f"{used:.1f}"
    if telling and used is not None and asked > 1 and used < 0.3 * asked:
        line = wording(max(1, math.ceil(used))) if wording else ("", "")
        return Resource(*figures, "Most stood idle: ask for fewer, or tell the program to use them.", *line)
    if telling and used is not None and wording and used > asked + 1:
        return Resource(*figures, "It ran more threads than it had CPUs.", *wording(round(used)))
    return Resource(*figures)


def as_evidence(resources: tuple[Resource, ...]) -> list[str]:
    """Lines that rules read with the symptom `job.usage`, so that their fixes carry the proposed amount."""
    return [
        f"{each.name}: {each.comparison}; the next request should be {each.proposed}" for each in resources if each.line
    ]
