"""A short plain-text post for a mailing list or a ticket."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence

import troubleshoot
from troubleshoot.bundle.shapes import alike_lines
from troubleshoot.report.model import Evidence, Report
from troubleshoot.report.wording import counted, place, visible

_WIDTH = 72
_MOST_LINES = 5
_SOFTWARE = (
    "Slurm|HTCondor|Open ?MPI|MVAPICH2?|MPICH|Intel MPI|PMIx|UCX|NCCL|CUDA|Driver|PyTorch|Apptainer|Singularity"
    "|GCC|Python"
)
_VERSION = re.compile(
    rf"(?i)\b({_SOFTWARE})(?:ctld|d|-wlm)?(?: version:? | v?|[-/])(\d+\.\d+(?:\.\d+)?)\b"
    r"|\$(Condor)Version: ([\d.]+)"
)


def versions_in(texts: Iterable[str]) -> list[str]:
    names = {re.sub(r"\W", "", name.lower()): name.replace(" ?", " ").rstrip("2?") for name in _SOFTWARE.split("|")}
    found: dict[str, str] = {}
    samples = (lines[0] for text in texts for lines in alike_lines(text))
    for match in (match for line in samples for match in _VERSION.finditer(line)):
        name = re.sub(r"\W", "", (match[1] or "htcondor").lower())
        found.setdefault(names.get(name, match[1]), match[2] or match[4])
    return [f"{name} {version}" for name, version in found.items()]


def write_post(
    report: Report, versions: Sequence[str], stated: Sequence[str], tried: Sequence[str], archive: str
) -> str:
    return visible("\n\n".join(_paragraphs(report, versions, stated, tried, archive)))


def _paragraphs(
    report: Report, versions: Sequence[str], stated: Sequence[str], tried: Sequence[str], archive: str
) -> Iterator[str]:
    leader = report.problems[0] if report.problems else None
    overview = report.job or report.host
    first_error = report.unexplained[0].text.partition("\n")[0] if report.unexplained else ""
    subject = leader.title if leader else first_error or (overview.headline if overview else "A question about a run")
    yield "Subject: " + textwrap.shorten(subject, 110, placeholder=" ...")
    if overview:
        used = [f"{each.name.capitalize()}: {each.comparison}." for each in overview.resources if each.line]
        yield _wrap(" ".join([overview.headline, *overview.details, *used]))
    yield _wrap(f"Versions: {', '.join(versions) or '(the logs show none: please add them)'}")
    lines = [*(leader.evidence if leader else ()), *report.unexplained][:_MOST_LINES]
    if lines:
        yield "The lines that seem to matter:"
        yield from map(_quote, lines)
    if leader:
        rivals = [each.id for each in report.problems if each.alternative_to == leader.id]
        yield _wrap(
            f"troubleshoot {troubleshoot.__version__} suggests {leader.id}, with {leader.confidence} confidence: "
            f"{leader.cause}" + f" It may also be {' or '.join(rivals)}." * bool(rivals)
        )
    if stated:
        yield "What I know besides:\n" + "\n".join(f"- {each}" for each in stated)
    yield "What I have tried:\n" + "\n".join(f"- {each}" for each in tried or ["(nothing yet)"])
    yield _wrap(
        f"The attached {archive} holds {counted(report.files_read, 'file')}, with secrets removed. "
        f"'troubleshoot diagnose {archive}' reads it."
    )


def _wrap(text: str) -> str:
    return textwrap.fill(text, _WIDTH, break_long_words=False, break_on_hyphens=False)


def _quote(evidence: Evidence) -> str:
    return f"  {place(evidence)}\n{textwrap.indent(evidence.text, '    ')}"
