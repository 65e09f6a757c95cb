import re
from pathlib import Path

from troubleshoot.knowledge.index import load_knowledge


def test_a_rule_is_marked_reproduced_exactly_when_a_lab_scenario_covers_it():
    scenarios = "".join(path.read_text() for path in Path(__file__).with_name("lab").glob("test_*.py"))
    covered = set(re.findall(r'mark\.reproduces\("([^"]+)"\)', scenarios))
    marked = {rule_id for rule_id, rule in load_knowledge()["rules"].items() if rule["verified"] == "reproduced"}
    assert marked == covered
    assert not re.search(r"mark\.(?:skip|xfail)", scenarios)


def test_the_manual_shows_the_hooks_that_the_lab_runs():
    root = Path(__file__).parent.parent
    page = (root / "site" / "automatic-diagnosis.md").read_text()
    assert all((root / "examples" / "hooks" / name).read_text() in page for name in ("epilog.sh", "post.sh"))
