"""A diagnosis's whole article: its page in `kb/`, with the message, steps and sources of its rule."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from troubleshoot.knowledge.articles import read_sections
from troubleshoot.knowledge.model import Knowledge, Rule, Step
from troubleshoot.knowledge.template import fill
from troubleshoot.report.markdown import action_blocks, escape, fenced, thread_list
from troubleshoot.report.model import Action, ThreadLink

_VERIFIED = {
    "reproduced": "The fault and its fix were reproduced.",
    "confirmed": "A reporter confirmed the fix.",
    "inferred": "The fix is inferred from source code or documentation.",
}
_SOURCE_KINDS = {"source": "Source code", "docs": "Documentation", "report": "Public report", "run": "Real run"}


def render_article(rule: Rule, knowledge: Knowledge, threads: Sequence[ThreadLink] = ()) -> str:
    return "\n\n".join(filter(None, _blocks(rule, knowledge, threads)))


def _blocks(rule: Rule, knowledge: Knowledge, threads: Sequence[ThreadLink]) -> Iterator[str]:
    sections = read_sections(rule)
    yield f"# {rule['heading']}"
    yield f"`{rule['id']}` ({rule['severity']})"
    yield from ("## Message", fenced(rule["message"]))
    yield from ("## Cause", sections["Cause"])
    for heading, steps in (("Confirm", rule["checks"]), ("Fix", rule["fixes"])):
        if steps or heading in sections:
            yield f"## {heading}"
            yield from _steps(steps)
            yield sections.get(heading, "")
    yield from ("## Look-alikes", sections["Look-alikes"])
    rules = knowledge["rules"]
    causes = [other for other in rules if rule["id"] in rules[other]["explains"]]
    for label, ids in (("Leads to", [each for each in rule["explains"] if each in rules]), ("Can follow from", causes)):
        yield f"{label}: {', '.join(f'`{each}`' for each in sorted(ids))}." if ids else ""
    yield from ("## Versions", sections["Versions"])
    if threads:
        yield from ("## Threads", thread_list(threads))
    yield from ("## Sources", _VERIFIED[rule["verified"]])
    yield "\n".join(
        f"- {_SOURCE_KINDS[kind]}: "
        + (f"<{where}>" if where.startswith("http") and " " not in where else escape(where))
        for kind, where in rule["sources"]
    )
    yield f"Help desk: {escape(knowledge['help_desk'])}" if knowledge["help_desk"] else ""


def _steps(steps: list[Step]) -> Iterator[str]:
    for step in steps:
        action = Action(fill(step["text"], {}), fill(step["command"], {}), step["who"])
        yield from action_blocks(action.who.capitalize(), action)
