"""Run every rule over the facts, and sort what they conclude."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from troubleshoot.facts import Fact
from troubleshoot.fleet.baseline import Baseline
from troubleshoot.knowledge.model import Knowledge, Question, Rule
from troubleshoot.reason.conclusions import Conclusion, conclude
from troubleshoot.reason.endings import Endings
from troubleshoot.reason.incidents import Incidents
from troubleshoot.reason.joins import Engine
from troubleshoot.reason.matching import Match, Matcher, observed
from troubleshoot.reason.ranking import Ranker
from troubleshoot.reason.statements import REMEDY_PREFIX, Statements

#: An error this close to a finding's evidence is taken as part of the same message.
_SAME_MESSAGE_LINES = 2


class Reasoning:
    def __init__(
        self,
        knowledge: Knowledge,
        facts: list[Fact],
        final_lines: Mapping[str, int],
        statements: Statements,
        engine: Engine,
        baseline: Baseline | None = None,
    ) -> None:
        self.baseline = baseline or Baseline()
        self.knowledge = knowledge
        self.engine = engine
        self.statements = statements
        self.facts = facts = statements.over(facts)
        self._incidents = Incidents(facts, knowledge["symptoms"])
        self.endings = Endings(facts, knowledge["symptoms"], final_lines)
        self.matcher = Matcher(facts, self._incidents, engine)
        #: The diagnoses that something the user said or tried excluded, with the reason.
        self.ruled_out: dict[str, str] = {}
        #: The lines that those diagnoses would have explained.
        self._disowned: list[Fact] = []
        self.matches = dict(self._run_all({fact.kind for fact in facts}))
        self.conclusions = self._conclude()
        self.ranked = Ranker(self.matcher, self._incidents, self.endings).rank(self.conclusions)

    def _run_all(self, kinds: set[str]) -> Iterator[tuple[str, list[Match]]]:
        """In the index's order, so that a rule runs after those whose diagnoses it reads."""
        triggers = self.knowledge["triggers"]
        due = {position for kind in kinds for position in triggers.get(kind, ())}
        for position, rule_id in enumerate(self.knowledge["rules"]):
            if position in due and (matches := self._run(self.knowledge["rules"][rule_id])):
                due.update(triggers.get(rule_id, ()))
                yield rule_id, matches

    def _run(self, rule: Rule) -> list[Match]:
        if self.statements.verdict_on(rule) is False:
            self._rule_out(rule, "by what you stated")
            return []
        matches = self.matcher.run(rule)
        blocker = self.matcher.blockers.get(rule["id"])
        if blocker and not matches and blocker.kind.startswith(REMEDY_PREFIX):
            self._rule_out(rule, f"already tried: {self.knowledge['symptoms'][blocker.kind]['about']}")
        elif blocker and not matches and not blocker.file:
            self._rule_out(rule, f"you stated {blocker.text}")
        return matches

    def _rule_out(self, rule: Rule, reason: str) -> None:
        anchors = [observed(facts[0])[0] for case in rule["cases"] for facts in self.matcher.joined(case["all"])]
        if anchors and rule["severity"] != "info":
            self.ruled_out[rule["id"]] = reason
            self._disowned += anchors

    def _conclude(self) -> list[Conclusion]:
        """A line that is known to be harmless, or over, outweighs a reading that is general or a guess."""
        conclusions = self._conclusions_of(self.matches)
        settled = (
            each
            for each in conclusions
            if each.rule["severity"] == "info" or (each.passed and _is_firm(each.rule, each.best))
        )
        firm = (each for each in conclusions if not each.harmless and _is_firm(each.rule, each.best))
        harmless = _Covered(anchor for each in settled for anchor in each.anchors)
        harmless.leave_out(anchor for each in firm for anchor in each.anchors)
        rules = self.knowledge["rules"]
        kept = {
            rule_id: [
                match for match in matches if _is_firm(rules[rule_id], match) or not harmless.reaches(match.anchor, 0)
            ]
            for rule_id, matches in self.matches.items()
        }
        if kept == self.matches:
            return conclusions
        conclusions.clear()  # a fleet has too many to hold twice
        return self._conclusions_of(kept)

    def _conclusions_of(self, matches: Mapping[str, list[Match]]) -> list[Conclusion]:
        conclusions: list[Conclusion] = []
        for rule_id, found in matches.items():
            rule = self.knowledge["rules"][rule_id]
            borne_out = self.statements.verdict_on(rule) is True
            conclusions += conclude(rule, found, borne_out, self.matcher, self._incidents, self.endings)
        for conclusion in conclusions:
            conclusion.passed = conclusion.passed or all(anchor in self.baseline for anchor in conclusion.anchors)
        return conclusions

    def unexplained(self) -> list[Fact]:
        """Errors that no rule accounts for and that the run did not get past, and bad endings."""
        explained = _Covered(fact for each in self.conclusions for fact in each.evidence + each.explained_facts)
        beside_a_fault = _Covered(fact for each in self.conclusions if not each.harmless for fact in each.anchors)
        errors = [
            error
            for error in self.endings.errors
            if not explained.reaches(error, 0)
            and not beside_a_fault.reaches(error, _SAME_MESSAGE_LINES)
            and not self.endings.succeeded_on_retry(error)
            and error not in self.baseline
        ]
        standing = [error for error in errors if not self.endings.went_on_after(error)]
        if any(not each.harmless and each.rule["level"] != "wrapper" for each in self.ranked):
            return standing
        # With no cause in hand, an earlier error of a job that did fail is the best lead there is.
        leads = standing or [error for error in errors if self.endings.failed(error)]
        disowned = [fact for fact in self._disowned if not explained.reaches(fact, 0)]
        return disowned + leads or [fact for fact in self.endings.failures if not explained.reaches(fact, 0)]

    def most_telling_question(self) -> Question | None:
        """The open question whose answer splits the leading cause and its rivals most evenly."""
        if not self.ranked or self.ranked[0].harmless or self.ranked[0].confidence == "high":
            return None
        rivals = [self.ranked[0], *self.ranked[0].alternatives]
        weights = [rival.rule["likelihood"] * (2 if rival.confidence != "low" else 1) for rival in rivals]
        sides: dict[tuple[str, bool], float] = defaultdict(float)
        questions = []
        for rival, weight in zip(rivals, weights, strict=True):
            question = rival.rule["question"]
            if question and question["fact"] not in self.statements.answers.keys() | self.statements.unanswerable:
                sides[question["fact"], question["expect"]] += weight / sum(weights)
                questions.append(question)

        def weight_settled(question: Question) -> float:
            """The share that is expected to be ruled out, if each side is as likely as it is heavy."""
            yes, no = sides[question["fact"], True], sides[question["fact"], False]
            return yes * (1 - yes) + no * (1 - no)

        return max(questions, key=weight_settled, default=None)


def _is_firm(rule: Rule, match: Match) -> bool:
    return rule["severity"] == "info" or (rule["level"] == "cause" and match.confidence != "low")


class _Covered:
    def __init__(self, facts: Iterable[Fact]) -> None:
        self._lines: dict[str, set[int]] = defaultdict(set)
        for fact in facts:
            self._lines[fact.file].update(fact.lines)

    def leave_out(self, facts: Iterable[Fact]) -> None:
        for fact in facts:
            self._lines.get(fact.file, set()).difference_update(fact.lines)

    def reaches(self, fact: Fact, margin: int) -> bool:
        lines = self._lines.get(fact.file, ())
        return any(n in lines for line in fact.lines for n in range(line - margin, line + margin + 1))
