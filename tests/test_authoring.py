import re

import pytest

from troubleshoot import RuleError, diagnose
from troubleshoot.authoring.check import check_rules
from troubleshoot.authoring.scaffold import scaffold


@pytest.fixture
def finished(tmp_path):
    return fill_in(scaffold(tmp_path, "site/scratch-purged"))


def fill_in(paths):
    """Gives the rule's path."""
    for path in paths:
        path.write_text(path.read_text().replace("FILL-IN", "Purged"))
    return paths[0]


def edit(path, old, new):
    """Gives the number of the line that changed."""
    text = path.read_text()
    path.write_text(text.replace(old, new, 1))
    return text[: text.index(old)].count("\n") + 1


def test_from_a_scaffold_to_a_diagnosis(cli, tmp_path):
    assert cli("rules", "new", "site/scratch-purged", "--rules", tmp_path).returncode == 0
    unfinished = cli("rules", "check", "site/*", "--rules", tmp_path)
    assert unfinished.returncode == 1
    assert "scratch-purged.yaml:1: replace each FILL-IN" in unfinished.stdout
    assert "still a draft" in cli("rules", "why", "site/scratch-purged", "-", "--rules", tmp_path).stderr
    for path in tmp_path.rglob("scratch-purged.*"):
        path.write_text(path.read_text().replace("FILL-IN", "Purged"))
    assert cli("rules", "check", "site/*", "--rules", tmp_path).stdout == "1 rule checked, 0 mistakes.\n"
    run = cli("diagnose", stdin="Purged the message about /x", env={"TROUBLESHOOT_RULES": str(tmp_path)})
    assert run.stdout.startswith("error[site/scratch-purged]")
    assert "already exists" in cli("rules", "new", "site/scratch-purged", "--rules", tmp_path).stderr


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("verified:", "verifed:", "unknown key 'verifed' (did you mean 'verified'?)"),
        ("confidence: medium", "confidence: sure", "'sure' is not one of: high, medium, low"),
        ("all: [message]", "all: [mesage]", "did you mean 'message'"),
        ("all: [message]", "all: [message where size > 3]", "has no field 'size'"),
        ("all: [message]", "all: [message where after $other]", "names no earlier condition"),
        ("all: [message]", "all: [site/scratch-purged]", "wait for each other"),
        ("all: [message]", "all: [message where path != a or path != b]", "joined by 'and' only"),
        ("all: [message]", "all: [message where count > 10 gigs]", "is not a number"),
        ("about (?P<path>", "about ((?P<path>", "not a valid regular expression"),
        ("{path|PATH}", "{paths|PATH}", "captures 'paths'"),
        ("{path|PATH}", "{path}", "write {path|...}"),
        ("who: user", "who: user: me", "not valid YAML"),
        ("    who: user", "\twho: user", "indented with a tab"),
        ("verified:", "```\nverified:", "Markdown code fence"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_line(pack, old, new, said):
    rule = fill_in(scaffold(pack.root, "site/scratch-purged"))
    line = edit(rule, old, new)
    with pytest.raises(RuleError, match=re.escape(said)) as caught:
        pack.compile()
    assert (caught.value.file, caught.value.line) == (str(rule), line)


def test_a_rule_copied_from_a_web_page_is_the_same_rule(pack):
    rule = fill_in(scaffold(pack.root, "site/scratch-purged"))
    clean = pack.compile()["rules"]["site/scratch-purged"]
    rule.write_text(rule.read_text().replace(" ", "\xa0"), encoding="utf-8")
    assert pack.compile()["rules"]["site/scratch-purged"] == clean


def test_a_broken_pack_gives_one_line(cli, finished, tmp_path):
    line = edit(finished, "verified:", "verifed:")
    run = cli("diagnose", "--rules", tmp_path, stdin="x")
    assert (run.returncode, run.stderr.count("\n")) == (2, 1)
    assert f"{finished}:{line}: " in run.stderr


def test_check_runs_examples_and_near_misses_and_reads_the_article(finished, tmp_path):
    edit(finished, "Purged the message about /scratch/data", "something else")
    edit(finished, "Purged a similar line that must not fire", "Purged the message about /x")
    edit(tmp_path / "kb/site/scratch-purged.md", "other causes", "see `site/not-written` for causes")
    edit(finished, "ls -ld", "journalctl -k | grep")
    _, mistakes = check_rules([tmp_path], ["site/*"])
    assert [mistake.problem for mistake in mistakes] == [
        "no diagnosis is called 'site/not-written'",
        "this check seems to need root: say 'who: admin' (or 'who: user' if it does not)",
        "this example must give site/scratch-purged, but gives nothing",
        "this near miss must not give site/scratch-purged, but does",
    ]


def test_a_pack_overrides_a_fix_and_names_its_help_desk_and_an_edit_takes_effect(pack):
    settings = pack.write(
        "pack.yaml",
        """
        format: 1
        help_desk: help@example.org
        site_url: https://docs.example.org/kb/
        overrides:
          htcondor/getenv-forbidden:
            fixes: [{text: Use our template., who: user}]
        """,
    )
    refusal = "getenv = true command not allowed because administrator has set SUBMIT_ALLOW_GETENV = false"
    report = diagnose(text=refusal, rules=[pack.root])
    assert [fix.text for fix in report.findings[0].fixes] == ["Use our template."]
    assert report.help_desk == "help@example.org"
    assert report.findings[0].url == "https://docs.example.org/kb/htcondor/getenv-forbidden/"
    edit(settings, "format: 1", "format: 22")
    with pytest.raises(RuleError, match="upgrade troubleshoot"):
        diagnose(text=refusal, rules=[pack.root])


def test_a_home_that_cannot_hold_the_cache_only_costs_time(cli, tmp_path):
    (tmp_path / "file").touch()
    assert cli("diagnose", stdin="step 1", env={"XDG_CACHE_HOME": str(tmp_path / "file")}).returncode == 0
