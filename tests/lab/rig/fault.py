"""What a scenario must show about the diagnosis that it reproduces."""

import json


def _summary(report):
    findings = [(each["id"], each["severity"], each["confidence"], each["evidence"][0]) for each in report["findings"]]
    return json.dumps([report["status"], findings, report["unexplained"], report["skipped"]], indent=1)


def assert_no_alarm(report, statuses=("healthy",)):
    assert report["status"] in statuses, _summary(report)


class Fault:
    def __init__(self, diagnosis):
        self.diagnosis = diagnosis
        self.finding = None
        self.steps = []

    def ranks_first(self, report):
        leader = next(iter(report["findings"]), None)
        assert leader and leader["id"] == self.diagnosis and leader["severity"] != "info", _summary(report)
        self.finding = leader
        self.steps.append("diagnosed")
        return leader

    def fix(self, words, **placeholders):
        """The command of the reported fix that holds these words, with placeholders such as NODE filled in."""
        fixes = [fix for fix in self.finding["fixes"] if words in fix["command"] or words in fix["text"]]
        assert fixes, f"no fix mentions '{words}': {self.finding['fixes']}"
        command = fixes[0]["command"]
        for name, value in sorted(placeholders.items(), key=lambda each: -len(each[0])):
            assert name in command, f"'{command}' has no {name}"
            command = command.replace(name, value)
        self.steps.append("fixed")
        return command

    def is_gone(self, report):
        assert_no_alarm(report, ("healthy", "inconclusive"))
        self.steps.append("gone")

    def was_shown_whole(self):
        return list(dict.fromkeys(self.steps)) == ["diagnosed", "fixed", "gone"]
