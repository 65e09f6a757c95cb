"""A rule's matches in one incident, with the weight that they deserve."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from troubleshoot.facts import Fact
from troubleshoot.knowledge.model import Confidence, Rule
from troubleshoot.reason.endings import Endings
from troubleshoot.reason.incidents import Incidents, same_job
from troubleshoot.reason.matching import CONFIDENCES, Match, Matcher, observed
from troubleshoot.reason.recoveries import Recoveries

# One step of confidence weighs 1. A named cause at `medium` outranks a kind of error at `high`.
_LEVEL_WEIGHT = {"cause": 1.2, "generic": 0.0, "wrapper": -5.0}
_SEVERITY_WEIGHT = {"error": 0.0, "warning": -2.5, "info": -20.0}
_BORNE_OUT = 1.0
_EARLIER_ATTEMPT = -3.0
_FEW_FACTS = 8


class Conclusion:
    # A fleet has tens of thousands of these.
    __slots__ = (
        "_lines_used", "alternatives", "anchors", "best", "confidence", "consequences", "evidence",
        "explained_facts", "fit", "job", "matches", "passed", "rule", "weight",
    )  # fmt: skip

    def __init__(self, rule: Rule, matches: list[Match], borne_out: bool, retried: bool) -> None:
        self.rule = rule
        self.matches = sorted(matches, key=lambda match: match.strength, reverse=True)
        self.best = self.matches[0]
        self.job = self.best.job
        self.anchors = [match.anchor for match in self.matches]
        self.evidence = list(dict.fromkeys(fact for match in self.matches for fact in match.evidence()))
        step = min(CONFIDENCES.index(self.best.confidence) + borne_out, len(CONFIDENCES) - 1)
        # However plain an errno or a signal is, too often its cause lies deeper to call it `high`.
        names_a_cause = rule["level"] == "cause" or borne_out
        self.confidence: Confidence = CONFIDENCES[step if names_a_cause else min(step, CONFIDENCES.index("medium"))]
        #: How well it accounts for its own lines, however grave it is.
        self.fit = step + _LEVEL_WEIGHT[rule["level"]] + _BORNE_OUT * borne_out
        self.weight = self.fit + _SEVERITY_WEIGHT[rule["severity"]] + _EARLIER_ATTEMPT * retried
        #: The run got past this, so it is reported as `info`.
        self.passed = False
        self.consequences: list[Conclusion] = []
        self.explained_facts: list[Fact] = []
        self.alternatives: list[Conclusion] = []
        self._lines_used: set[object] | None = None

    def uses_a_line_of(self, fact: Fact) -> bool:
        if self._lines_used is None:
            used = [part for match in self.matches for each in match.facts for part in observed(each)]
            if len(used) <= _FEW_FACTS:
                return any(map(fact.shares_a_line_with, used))
            self._lines_used = {*used, *((each.file, line) for each in used for line in each.lines)}
        return fact in self._lines_used or any((fact.file, line) in self._lines_used for line in fact.lines)

    @property
    def harmless(self) -> bool:
        return self.passed or self.rule["severity"] == "info"

    def specificity(self) -> tuple[int, ...]:
        """Decides between causes that fit the same lines equally surely."""
        tests = sum(len(condition["tests"]) for condition in self.best.case["all"])
        return len(self.best.facts), self.rule["likelihood"], tests, len(self.best.anchor.matched)

    def family(self) -> Iterator[Conclusion]:
        """This, and everything that was folded under it."""
        yield self
        for consequence in self.consequences:
            yield from consequence.family()


def conclude(
    rule: Rule, matches: list[Match], borne_out: bool, matcher: Matcher, incidents: Incidents, endings: Endings
) -> Iterator[Conclusion]:
    recoveries = Recoveries([fact for kind in rule["recovered_by"] for fact in matcher.of_kind(kind)], incidents)
    anchors = (match.anchor for match in matches)
    over = [anchor for anchor in anchors if endings.succeeded_on_retry(anchor) or recoveries.follow(anchor)]
    over_set = set(over)
    groups: dict[tuple[str, bool], list[Match]] = defaultdict(list)
    for match in matches:
        recovered = match.anchor in over_set or any(_is_undated_copy(rule, match.anchor, fact) for fact in over[-20:])
        groups[match.job, recovered].append(match)
    for (_, recovered), group in groups.items():
        current = [match for match in group if not endings.was_retried(match.anchor)]
        conclusion = Conclusion(rule, current or group, borne_out, retried=not current)
        conclusion.passed = recovered
        yield conclusion


def _is_undated_copy(rule: Rule, copy: Fact, original: Fact) -> bool:
    """A queue listing repeats what a log says, without the time that would show it to be over."""
    says_the_same = rule["level"] == "wrapper" or (copy.kind, copy.values) == (original.kind, original.values)
    is_alike = says_the_same and same_job(copy.job, original.job)
    return is_alike and copy.time is None and original.time is not None and copy.file != original.file
