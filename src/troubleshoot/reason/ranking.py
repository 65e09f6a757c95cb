"""Put the root cause first, fold its consequences under it and line its rivals up behind it."""

from __future__ import annotations

import itertools
import re
from collections import defaultdict
from collections.abc import Iterable

from troubleshoot.reason.conclusions import Conclusion
from troubleshoot.reason.endings import Endings
from troubleshoot.reason.incidents import Incidents, parent_job
from troubleshoot.reason.joinplan import Candidates
from troubleshoot.reason.matching import Matcher

_OUTLIVED = -2.3
_LEFT_BEHIND = -1.3
_LONG_BEFORE_LINES = 200
_MOST_NEIGHBOURS = 300


class _ByJob:
    """Conclusions that can be looked up by the jobs that they could concern."""

    def __init__(self, incidents: Incidents, conclusions: Iterable[Conclusion] = ()) -> None:
        self._incidents = incidents
        self.all: list[Conclusion] = []
        self._by_job: dict[str, list[Conclusion]] = defaultdict(list)
        for conclusion in conclusions:
            self.add(conclusion)

    def add(self, conclusion: Conclusion) -> None:
        self.all.append(conclusion)
        for key in {conclusion.job, parent_job(conclusion.job)}:
            self._by_job[key].append(conclusion)

    def around(self, conclusion: Conclusion) -> list[Conclusion]:
        """The others in its incident or in one that it depends on, weightiest first."""
        job = conclusion.job
        keys = [job, "", parent_job(job), *sorted(self._incidents.jobs_upstream_of(job))]
        groups = [self._by_job.get(key, []) for key in keys] if job else [self._by_job.get("", []), self.all]
        found = dict.fromkeys(other for group in groups for other in group[:_MOST_NEIGHBOURS])
        return sorted((other for other in found if other is not conclusion), key=lambda other: -other.weight)


class Ranker:
    def __init__(self, matcher: Matcher, incidents: Incidents, endings: Endings) -> None:
        self._matcher = matcher
        self._incidents = incidents
        self._endings = endings
        self._explainable: dict[str, Candidates] = {}

    def rank(self, conclusions: list[Conclusion]) -> list[Conclusion]:
        """The root causes, likeliest first, and then what is harmless."""
        ordered = sorted(conclusions, key=lambda each: (each.fit, each.weight, each.specificity()), reverse=True)
        leaders = self._settle_rivals([each for each in ordered if not each.harmless])
        roots = self._fold_consequences(leaders)
        self._discount_survived(roots)
        self._discount_left_behind(roots)
        roots = self._fold_wrappers(roots)
        for root in roots:
            for member in root.family():
                self._claim_symptoms(member)
        harmless = [each for each in ordered if each.harmless and each.rule["level"] != "wrapper"]
        standing = sorted((root for root in roots if not root.passed), key=_place)
        return sorted(standing, key=lambda root: all(map(self._endings.was_resubmitted, root.anchors))) + harmless

    def _settle_rivals(self, ordered: list[Conclusion]) -> list[Conclusion]:
        """Of the conclusions that read the same line, one leads."""
        leaders = _ByJob(self._incidents)
        for conclusion in ordered:
            leader = next((other for other in leaders.around(conclusion) if _are_rivals(other, conclusion)), None)
            if leader is None:
                leaders.add(conclusion)
            elif conclusion.rule["level"] == "wrapper":
                leader.explained_facts += conclusion.evidence
            elif leader.confidence != "high":
                if conclusion.rule["level"] == "cause" or leader.confidence == "low":
                    leader.alternatives.append(conclusion)
            elif conclusion.rule["level"] == "cause" and conclusion.confidence != "low":
                same_line = leader.best.anchor.shares_a_line_with(conclusion.best.anchor)
                (leader.alternatives if same_line else leader.consequences).append(conclusion)
        return leaders.all

    def _fold_consequences(self, leaders: list[Conclusion]) -> list[Conclusion]:
        neighbours = _ByJob(self._incidents, leaders)
        roots = []
        for effect in leaders:
            causes = (cause for cause in neighbours.around(effect) if self._explains(cause, effect))
            cause = next((cause for cause in causes if cause not in effect.family()), None)
            if cause:
                cause.consequences.append(effect)
            else:
                roots.append(effect)
        for root in roots:
            root.weight = max(member.weight for member in root.family())
        return roots

    def _explains(self, cause: Conclusion, effect: Conclusion) -> bool:
        explains = cause.rule["explains"]
        declared = effect.rule["id"] in explains or effect.best.facts[0].kind in explains
        if not (declared and _may_hide(cause, effect) and self._can_cause(cause, effect)):
            return False
        is_own_fault = effect.rule["level"] == "cause" and not effect.job
        return not (is_own_fault and self._incidents.struck_other_siblings(cause.anchors, effect.anchors))

    def _can_cause(self, cause: Conclusion, effect: Conclusion) -> bool:
        return any(self._incidents.can_cause(a, b) for a in cause.anchors[:8] for b in effect.anchors[:8])

    def _discount_survived(self, roots: list[Conclusion]) -> None:
        """Jobs often get past some errors. Those count only when nothing shows that this job did."""
        neighbours = _ByJob(self._incidents, roots)
        for root in roots:
            if not root.rule["survivable"] or any(self._stopped_the_run(root, each) for each in root.family()):
                continue
            outlived = any(_is_fatal(other) and _is_not_before(other, root) for other in neighbours.around(root))
            went_on = all(map(self._endings.went_on_after, root.anchors))
            wrappers = [each for each in root.family() if each.rule["level"] == "wrapper" and each is not root]
            if went_on and (outlived or not (wrappers or self._endings.failed(root.best.anchor))):
                root.passed = True
                roots += wrappers
                root.consequences = []
            elif outlived or went_on:
                root.weight += _OUTLIVED

    def _stopped_the_run(self, root: Conclusion, member: Conclusion) -> bool:
        if member.rule["level"] == "wrapper" or any(map(member.best.anchor.shares_a_line_with, root.anchors)):
            return False
        return not (member.rule["survivable"] and all(map(self._endings.went_on_after, member.anchors)))

    def _discount_left_behind(self, roots: list[Conclusion]) -> None:
        """After much more output, a later fault is likelier to be what ended the run."""
        neighbours = _ByJob(self._incidents, roots)
        for root in roots:
            later = (other for other in neighbours.around(root) if _is_fatal(other))
            if any(all(_is_long_before(member, other) for member in root.family()) for other in later):
                root.weight += _LEFT_BEHIND

    def _fold_wrappers(self, roots: list[Conclusion]) -> list[Conclusion]:
        """A wrapper only says that something failed, so any failure in its incident explains it."""
        kept = _ByJob(self._incidents)
        for root in sorted(roots, key=lambda root: (root.rule["level"] == "wrapper", -root.weight)):
            causes = (
                cause
                for cause in (kept.around(root) if root.rule["level"] == "wrapper" else ())
                if not cause.passed and cause.rule["severity"] == "error" and self._can_cause(cause, root)
            )
            if cause := next(causes, None):
                cause.consequences.append(root)
            else:
                kept.add(root)
        return kept.all

    def _claim_symptoms(self, conclusion: Conclusion) -> None:
        for kind in conclusion.rule["explains"]:
            if kind not in self._explainable:
                self._explainable[kind] = Candidates(self._matcher.of_kind(kind))
            conclusion.explained_facts += [
                fact
                for fact in itertools.islice(self._explainable[kind].joining(conclusion.job), _MOST_NEIGHBOURS)
                if not fact.parts and self._incidents.can_cause(conclusion.best.anchor, fact)
            ]


def _are_rivals(leader: Conclusion, follower: Conclusion) -> bool:
    """Whether the leader already accounts for the line that the follower explains."""
    if follower.rule["id"] in leader.rule["explains"] or leader.rule["id"] in follower.rule["explains"]:
        return False
    if leader.rule["id"] == follower.rule["id"]:
        return False
    anchors = follower.anchors if follower.rule["level"] == "generic" else follower.anchors[:1]
    return any(map(leader.uses_a_line_of, anchors))


def _may_hide(cause: Conclusion, effect: Conclusion) -> bool:
    """A wrapper, a guess, or a general error that the run went on from must not hide a firmer finding."""
    if effect.rule["level"] == "wrapper":
        return True
    if cause.rule["level"] == "wrapper" or (cause.rule["level"] == "generic" and _is_long_before(cause, effect)):
        return False
    return cause.confidence != "low" or effect.confidence == "low"


def _is_long_before(earlier: Conclusion, later: Conclusion) -> bool:
    first = later.best.anchor
    return all(each.file == first.file and first.line - each.last_line > _LONG_BEFORE_LINES for each in earlier.anchors)


def _is_fatal(conclusion: Conclusion) -> bool:
    rule = conclusion.rule
    is_firm = conclusion.confidence != "low" and rule["level"] != "wrapper"
    return is_firm and rule["severity"] == "error" and not rule["survivable"]


def _is_not_before(later: Conclusion, earlier: Conclusion) -> bool:
    return later.best.anchor.file != earlier.best.anchor.file or later.best.anchor.comes_after(earlier.best.anchor)


def _place(root: Conclusion) -> tuple[object, ...]:
    """By weight; then the latest job; then the more specific; then what happened first."""
    anchor = root.best.anchor
    latest_job_first = [-int(number) for number in re.findall(r"\d{1,18}", parent_job(root.job))]
    when = anchor.time if anchor.time is not None else float("inf")
    return -round(root.weight, 3), latest_job_first, len(root.best.facts) == 1, when, anchor.file, anchor.line
