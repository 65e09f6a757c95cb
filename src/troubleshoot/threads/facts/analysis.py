"""Draw a thread's facts, with the same scanner and rules that diagnose logs."""

from __future__ import annotations

import bisect
import itertools
from collections.abc import Callable, Iterable, Sequence

from troubleshoot.facts import Fact
from troubleshoot.intake import Document
from troubleshoot.knowledge.model import Knowledge
from troubleshoot.reason.conclusions import Conclusion
from troubleshoot.reason.joins import PLAIN
from troubleshoot.reason.reasoner import Reasoning
from troubleshoot.reason.statements import REMEDY_PREFIX, Statements
from troubleshoot.scan.scanner import Scanner
from troubleshoot.threads.facts import shapes
from troubleshoot.threads.facts.errors import pasted_errors
from troubleshoot.threads.facts.lines import Line
from troubleshoot.threads.facts.outcome import Ending, how_it_ended
from troubleshoot.threads.facts.posts import Post, conversation
from troubleshoot.threads.facts.remedies import advice_taken, common_remedies
from troubleshoot.threads.facts.software import platforms_of, software_of
from troubleshoot.threads.model import ErrorLine, Message, Thread

#: Raise it with any change to how facts are drawn, so that stores draw theirs again.
ANALYSIS_VERSION = 2
_MOST_ERRORS = 80
#: An error this close to a diagnosed line is part of the same message.
_SAME_MESSAGE_LINES = 2
_LONGEST_BOX = 30


class Analyst:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._scanner = Scanner(knowledge, lambda name, reason: None, ())

    def analyse(self, messages: Sequence[Message]) -> tuple[Thread, str]:
        """The thread's facts, and the words to find it by."""
        first = messages[0]
        posts = conversation(messages)
        lines, starts = _transcript(first.subject, posts)
        text = "\n".join(line.text for line in lines)
        facts = self._scan(text)
        reasoning = Reasoning(self._knowledge, facts, {}, Statements(self._knowledge, {}), PLAIN)
        faults = [each for each in reasoning.conclusions if each.rule["severity"] != "info"]
        seen = [*reasoning.endings.errors, *(anchor for each in faults for anchor in each.anchors if not anchor.said)]
        errors = [each for each in pasted_errors(lines, {fact.line - 1 for fact in seen}) if each.lines.start]
        with_errors = {bisect.bisect(starts, error.lines.start) - 1 for error in errors}
        ending = how_it_ended([message.subject for message in messages], posts, with_errors)

        def post_of(fact: Fact) -> Post:
            return posts[max(bisect.bisect(starts, fact.line - 1) - 1, 0)]

        reported = [fact for fact in facts if post_of(fact) in ending.reports]
        if advice := advice_taken(posts, ending.reports):
            reported += self._scan(advice)
        explained = _with_their_boxes(_explained_lines(reasoning.conclusions), lines)
        distinct = {error.text: ErrorLine(error.text, not explained.isdisjoint(error.lines)) for error in errors}
        thread = Thread(
            root=first.message_id,
            message_ids=tuple(message.message_id for message in messages),
            url=first.url,
            date=first.date[:10],
            subject=first.subject,
            problem=ending.problem,
            outcome=ending.outcome,
            fix_message=ending.fix_message,
            passage=ending.passage,
            errors=tuple(distinct.values())[:_MOST_ERRORS],
            software=software_of(first.subject, ending.reports),
            platform=platforms_of(first.subject, ending.reports),
            symptoms=self._symptoms(facts, reasoning.conclusions),
            diagnoses=_diagnoses(reasoning.ranked, ending.problem),
            topics=_topics(reasoning.ranked, ending, post_of) if ending.problem else (),
            tried=tuple(sorted(_remedies(reported) | common_remedies(ending.reports))) if ending.problem else (),
        )
        return thread, text

    def _scan(self, text: str) -> list[Fact]:
        return self._scanner.scan(Document("thread", iter([text + "\n"]))).facts

    def _symptoms(self, facts: Iterable[Fact], conclusions: Iterable[Conclusion]) -> tuple[str, ...]:
        """One rule's own symptom means nothing unless that rule used it."""
        symptoms = self._knowledge["symptoms"]
        telling = [
            *(fact for fact in facts if "#" not in fact.kind),
            *(f for each in conclusions for f in each.evidence),
        ]
        kinds = {fact.kind for fact in telling if fact.kind in symptoms and not fact.kind.startswith(REMEDY_PREFIX)}
        return tuple(sorted(kind for kind in kinds if symptoms[kind]["role"] in ("", "failure")))


def _transcript(subject: str, posts: Sequence[Post]) -> tuple[list[Line], list[int]]:
    """The subject and every post as one text, and the position at which each post starts."""
    blank = Line("text", "")
    parts = [(Line("text", subject),), *((blank, *post.lines) for post in posts)]
    return [line for part in parts for line in part], list(itertools.accumulate(map(len, parts[:-1])))


def _remedies(facts: Iterable[Fact]) -> set[str]:
    return {fact.kind.removeprefix(REMEDY_PREFIX) for fact in facts if fact.kind.startswith(REMEDY_PREFIX)}


def _diagnoses(ranked: Sequence[Conclusion], is_a_problem: bool) -> tuple[str, ...]:
    """Likeliest first. Where nobody has a problem, a rule that rests on a person's words has misheard."""
    named = (each for root in ranked for each in root.family() if each.rule["level"] != "wrapper")
    return tuple(dict.fromkeys(each.rule["id"] for each in named if is_a_problem or not each.best.anchor.said))


def _topics(ranked: Sequence[Conclusion], ending: Ending, post_of: Callable[[Fact], Post]) -> tuple[str, ...]:
    """The report's causes, and what leads in the reporter's later posts. What fails after a fix was not solved."""
    solved_at = ending.reports.index(ending.confirmation) if ending.confirmation in ending.reports else None
    reports = ending.reports[:solved_at] or ending.reports[:1]
    leaders: dict[Post, Conclusion] = {}
    for root in ranked:
        for post in map(post_of, root.anchors):
            # A notice matters only to someone who wrote because of it.
            if root.rule["level"] != "wrapper" and post in (reports[:1] if root.harmless else reports):
                leaders.setdefault(post, root)
    causes = (
        each
        for root in ranked
        for each in root.family()
        if each.rule["level"] == "cause" and not each.harmless and reports[0] in map(post_of, each.anchors)
    )
    return tuple(dict.fromkeys(each.rule["id"] for each in (*leaders.values(), *causes)))


def _explained_lines(conclusions: Iterable[Conclusion]) -> set[int]:
    """Counted from 0. A wrapper only says that something failed, so it vouches for no line but its own."""
    explained = set()
    for conclusion in conclusions:
        is_a_cause = conclusion.rule["level"] != "wrapper" and conclusion.rule["severity"] != "info"
        margin = _SAME_MESSAGE_LINES if is_a_cause else 0
        for fact in conclusion.evidence + conclusion.explained_facts:
            reach = margin if fact in conclusion.anchors else 0
            explained |= {near - 1 for line in fact.lines for near in range(line - reach, line + reach + 1)}
    return explained


def _with_their_boxes(explained: set[int], lines: Sequence[Line]) -> set[int]:
    """Open MPI and others frame one long message with rulers."""
    rulers = [number for number, line in enumerate(lines) if shapes.RULER.match(line.text)] if explained else []
    boxes = (range(top, bottom) for top, bottom in itertools.pairwise(rulers) if lines[top] == lines[bottom])
    return explained.union(*(box for box in boxes if len(box) <= _LONGEST_BOX and not explained.isdisjoint(box[3:-2])))
