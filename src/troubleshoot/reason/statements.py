"""What the user states: `--fact KEY=VALUE` and `--tried REMEDY`."""

from __future__ import annotations

import difflib
from collections.abc import Callable, Iterable, Mapping

from troubleshoot.errors import InputError
from troubleshoot.facts import Fact
from troubleshoot.intake import Skipped
from troubleshoot.knowledge.model import Knowledge, Rule

REMEDY_PREFIX = "tried."
_ANSWERS = {"yes": True, "y": True, "true": True, "no": False, "n": False, "false": False}


def statable_kinds(knowledge: Knowledge) -> dict[str, str]:
    """The shared symptoms that say what they are about, which makes them usable in `--fact`."""
    return {kind: each["about"] for kind, each in knowledge["symptoms"].items() if each["about"] and "#" not in kind}


class Statements:
    def __init__(self, knowledge: Knowledge, facts: Mapping[str, str]) -> None:
        self._knowledge = knowledge
        self._facts: list[Fact] = []
        #: Yes or no, by shared symptom or diagnosis id.
        self.answers: dict[str, bool] = {}
        self.unused: list[Skipped] = []
        #: Questions that the user skipped.
        self.unanswerable: set[str] = set()
        self._given: set[str] = set()
        for key, value in facts.items():
            self.state(key.strip(), str(value).strip())

    def add_earlier(
        self, facts: Mapping[str, str], tried: Iterable[str], scan: Callable[[str], Iterable[Fact]]
    ) -> None:
        """What was stated when a bundle was made counts, unless the same thing has been stated since."""
        for key in sorted(facts.keys() - self._given):
            try:
                self.state(key, facts[key])
            except InputError as error:  # it may be a fact of a pack that the reader lacks
                self.unused.append(Skipped(f"--fact {key}", str(error)))
        for remedy in tried:
            if remedy not in self._given:
                self.add_remedy(remedy, scan)

    def state(self, key: str, value: str) -> None:
        self._given.add(key)
        answer = _ANSWERS.get(value.lower())
        symptom = self._knowledge["symptoms"].get(key)
        text = f"{key}={value}"
        if key.lower() in self._knowledge["wanted_names"]:
            self._facts.append(Fact("setting", {"name": key.lower(), "value": value, "source": "stated"}, text=text))
        elif symptom is None and key not in self._knowledge["rules"]:
            known = [*statable_kinds(self._knowledge), *self._knowledge["rules"]]
            raise InputError(f"no fact is called '{key}'; {_hint(key, known)}")
        elif answer is None and not (symptom and len(symptom["fields"]) == 1):
            raise InputError(f"the fact '{key}' is yes or no, not '{value}'")
        elif key.endswith("version") and not value[:1].isdigit():
            raise InputError(f"the fact '{key}' is a version number, not '{value}'")
        else:
            self.answers[key] = answer is not False
            if symptom and answer is not False:
                self._facts.append(Fact(key, {} if answer else dict.fromkeys(symptom["fields"], value), text=text))

    def add_remedy(self, remedy: str, scan: Callable[[str], Iterable[Fact]]) -> None:
        """A remedy's name, the id of a diagnosis whose fix did not help, or plain words."""
        self._given.add(remedy)
        if remedy in self._knowledge["rules"]:
            self.answers[remedy] = False
            return
        remedies = [kind for kind in self._knowledge["symptoms"] if kind.startswith(REMEDY_PREFIX)]
        named = [REMEDY_PREFIX + remedy] if REMEDY_PREFIX + remedy in remedies else []
        kinds = named or [fact.kind for fact in scan(f"I tried {remedy}") if fact.kind in remedies]
        if not kinds:
            names = [*(kind.removeprefix(REMEDY_PREFIX) for kind in remedies), *self._knowledge["rules"]]
            self.unused.append(Skipped(f"--tried {remedy}", f"no rule knows this remedy; {_hint(remedy, names)}"))
        self._facts += [Fact(kind, {}, text=f"tried: {remedy}") for kind in kinds]

    def over(self, scanned: Iterable[Fact]) -> list[Fact]:
        """What the user states outranks what the files say."""
        settings = {fact.values["name"] for fact in self._facts if fact.kind == "setting"}
        valued = {fact.kind for fact in self._facts if fact.values and fact.kind != "setting"}
        return self._facts + [
            fact
            for fact in scanned
            if self.answers.get(fact.kind, True)
            and fact.kind not in valued
            and not (fact.kind == "setting" and fact.values["name"] in settings)
        ]

    def verdict_on(self, rule: Rule) -> bool | None:
        """True if the user's answers bear the rule out, False if they rule it out."""
        question = rule["question"]
        if rule["id"] in self.answers:
            return self.answers[rule["id"]]
        if question and question["fact"] in self.answers:
            return self.answers[question["fact"]] == question["expect"]
        return None


def _hint(word: str, known: list[str]) -> str:
    close = difflib.get_close_matches(word, known, n=1)
    return (f"did you mean '{close[0]}'? " if close else "") + "'troubleshoot list --facts' shows them all"
