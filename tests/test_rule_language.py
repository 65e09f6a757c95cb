import pytest

from troubleshoot.values import compare


@pytest.fixture(autouse=True)
def symptoms(pack):
    pack.symptoms(r"""
        alpha: 'alpha(?: on (?P<node>\w+))?(?: at (?P<path>/\S+))?'
        bravo: 'bravo(?: on (?P<node>\w+))?(?: at (?P<path>/\S+))?'
        charlie: charlie
        used: {match: 'used (?P<memory>\d+)', units: {memory: MB}}
        release: {match: 'release (?P<version>[\d.]+)', role: context}
        started: {match: Job executing, role: start}
        waits: 'waits for (?P<upstream_job>\d+)'
        dag-node: 'DAG Node: (?P<dag_node>\w+)'
        dag-edge: 'PARENT (?P<dag_parents>\w+) CHILD (?P<dag_children>\w+)'
        talks: '(?P<node>\w+) talks to (?P<peer>\w+)'
    """)


@pytest.mark.parametrize(
    ("conditions", "case", "fires", "does_not"),
    [
        (["t.alpha", "t.bravo"], {}, "alpha\nbravo", "alpha"),
        (["t.alpha"], {"any": ["t.bravo", "t.charlie"]}, "alpha\ncharlie", "alpha"),
        (["t.alpha"], {"none": ["t.bravo"]}, "alpha", "alpha\nbravo"),
        (["t.alpha"], {"none": ["t.bravo"]}, "JobId=1 alpha\nJobId=2 bravo", "JobId=1 alpha\nbravo"),
        (["t.alpha"], {"none": ["t.bravo where after $alpha"]}, "bravo\nalpha", "alpha\nbravo"),
        (["t.alpha", "t.bravo where before $alpha"], {}, "bravo\nalpha", "alpha\nbravo"),
        (["t.alpha", "t.bravo where near $alpha"], {}, "alpha\n\nbravo", "alpha" + "\n" * 20 + "bravo"),
        (["t.alpha", "t.bravo where node == $alpha.node"], {}, "alpha on n1\nbravo on N1", "alpha on n1\nbravo on n2"),
        (["t.alpha", "t.bravo where node == $alpha.node"], {}, "alpha on n1\nbravo on n1", "alpha\nbravo"),
        (["t.alpha as a", "t.bravo where path == $a.path"], {}, "alpha at /x\nbravo at /x", "alpha at /x\nbravo at /y"),
        (["t.alpha where count >= 3"], {}, "alpha at /x\nalpha at /y\nalpha", "alpha\nalpha"),
        (["t.alpha", "t.release where version >= 7.9 and version < 8"], {},
         "alpha release 7.10.1", "alpha release 8.0"),
        (["setting where name == mem", "t.used where memory > $setting.value"], {},
         "mem=2G\nused 2049", "mem=2G\nused 2048"),
        (["t.alpha", "t.bravo where upstream-of $alpha"], {},
         "JobId=1 bravo\nJobId=2 waits for 1\nJobId=2 alpha", "JobId=3 bravo\nJobId=2 waits for 1\nJobId=2 alpha"),
    ],
)  # fmt: skip
def test_conditions(pack, conditions, case, fires, does_not):
    pack.rule("fault", *conditions, case=case)
    assert pack.causes(fires) == ["fault"]
    assert pack.causes(does_not) == []


def event(job, text):
    return f"001 ({job:03}.000.000) 03/01 10:00:00 {text}\n...\n"


SUBMIT = "log = events.log\nerror = stderr.txt\nqueue\n"


@pytest.mark.parametrize(
    ("files", "joins"),
    [
        ({"a": "JobId=12 alpha", "b": "JobId=12 bravo"}, True),
        ({"a": "JobId=12 alpha", "b": "JobId=99 bravo"}, False),
        ({"a": "JobId=12 alpha", "b": "bravo"}, True),
        ({"a": "alpha", "b": "JobId=12 bravo"}, True),
        ({"a": "JobId=12 alpha", "b": "JobId=12_3 bravo"}, True),
        ({"a": "JobId=12_4 alpha", "b": "JobId=12_3 bravo"}, False),
        ({"slurm-12.out": "alpha", "slurm-99.out.1.gz": "bravo", "fit.o12345": "bravo"}, False),
        ({"slurm-12_3.out": "alpha\nJobId=15 bravo"}, True),
        ({"fit_48213.err": "alpha", "fit_48214.err": "bravo"}, False),
        ({"fit_48213.log": "alpha", "fit_48214.log": "bravo"}, False),
        ({"slurm-12.out.txt": "alpha", "slurm-99-n1.out": "bravo", "slurm-98.out.1": "bravo"}, False),
        ({"fit_48213.err": "alpha", "fit_48213.out": "bravo"}, True),
        ({"rank_0.err": "alpha", "rank_1.err": "bravo"}, True),
        ({"120/fit.err": "alpha", "ctl.log": "JobId=120 charlie\nJobId=121 bravo"}, False),
        ({"job.sub": SUBMIT, "stderr.txt": "alpha", "events.log": event(5, "charlie"), "b": event(6, "bravo")}, False),
        ({"job.sub": SUBMIT, "stderr.txt": "alpha", "events.log": event(5, "charlie"), "b": event(5, "bravo")}, True),
        ({"a": event(5, "Job executing") + event(5, "alpha") + event(5, "bravo")}, True),
        ({"a": "".join(event(5, text) for text in ("Job executing", "alpha", "Job executing", "bravo"))}, False),
        ({"a": "[2026-03-01T10:00:00] alpha", "b": "03/01/26 18:00:00 bravo"}, True),
        ({"a": "[2026-03-01T10:00:00] alpha", "b": "03/20/26 10:00:00 bravo"}, False),
        ({"a": "[2026-03-01T10:00:00] alpha", "b": "Mar  1 10:00:00 n1 x[1]: bravo"}, True),
    ],
)
def test_facts_join_unless_their_job_attempt_or_time_conflict(pack, files, joins):
    pack.rule("fault", "t.alpha", "t.bravo")
    assert pack.causes(files) == ["fault"] * joins


def test_context_applies_to_every_job_and_time(pack):
    pack.rule("fault", "t.alpha", "t.release")
    assert pack.causes("[2026-01-01T10:00:00] JobId=1 release 7.1\n[2026-03-01T10:00:00] JobId=2 alpha") == ["fault"]


def test_order_across_files_goes_by_time(pack):
    pack.rule("fault", "t.alpha", "t.bravo where after $alpha")
    assert pack.causes({"a": "[2026-03-01T10:00:00] alpha", "b": "[2026-03-01T10:00:01] bravo"}) == ["fault"]
    assert pack.causes({"a": "[2026-03-01T10:00:02] alpha", "b": "[2026-03-01T10:00:01] bravo"}) == []


def test_rules_chain_and_can_deny_a_diagnosis(pack):
    pack.rule("z-first", "t.alpha")
    pack.rule("a-second", "t/z-first", "t.bravo", title="At {path|a path}")
    pack.rule("b-otherwise", "t.charlie", case={"none": ["t/a-second"]})
    report = pack.diagnose("alpha at /x\nbravo\ncharlie")
    assert (report.findings[0].id, report.findings[0].title) == ("t/a-second", "At /x")
    assert [evidence.line for evidence in report.findings[0].evidence] == [1, 2]
    assert "t/b-otherwise" not in [finding.id for finding in report.findings]
    assert "b-otherwise" in pack.causes("alpha\ncharlie")


DAG = event(1, "alpha\n    DAG Node: first") + event(2, "bravo\n    DAG Node: second")


@pytest.mark.parametrize(
    ("files", "folds"),
    [
        ("JobId=1 alpha\nJobId=1 bravo", True),
        ("JobId=1 alpha\nJobId=2 bravo", False),
        ("JobId=1 alpha\nJobId=2 waits for 1\nJobId=3 waits for 2\nJobId=3 bravo", True),
        ("JobId=1 alpha\nJobId=1 waits for 2\nJobId=2 bravo", False),
        ({"nodes.log": DAG, "x.dag": "PARENT first CHILD second"}, True),
        ({"nodes.log": DAG, "x.dag": "PARENT second CHILD first"}, False),
        ("alpha on n1\nbravo on n2", False),
        ("alpha on n1\nbravo on n2\nn2 talks to n1", True),
    ],
)
def test_a_cause_explains_its_own_incident_and_linked_ones(pack, files, folds):
    pack.rule("cause", "t.alpha", explains=["t/effect"])
    pack.rule("effect", "t.bravo")
    assert sorted(pack.causes(files)) == (["cause"] if folds else ["cause", "effect"])


@pytest.mark.parametrize(
    ("field", "left", "op", "right", "holds"),
    [
        ("x", "10", ">", "9", True),
        ("x", "2G", "==", "2048 MB", True),
        ("x", "1-00:00:00", ">", "23:59:59", True),
        ("x", "abc", ">", "5", False),
        ("x", "", "!=", "5", False),
        ("version", "23.02", "<", "23.11.1", True),
        ("node", "slot1@n7.example.org", "in", "gpu1,n[05-06,7]", True),
        ("node", "n5", "in", "n[05-06]", False),
    ],
)
def test_values_compare_as_logs_mean_them(field, left, op, right, holds):
    assert compare(field, left, op, right) is holds
