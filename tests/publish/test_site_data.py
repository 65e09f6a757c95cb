"""The site's own data against the real rules."""

import fnmatch
import re

import pytest
import yaml

from troubleshoot.publish.catalogue import CONFIG, MANUAL, anchor_kinds, load_catalogue, site_data
from troubleshoot.publish.codes import probe, rows
from troubleshoot.publish.pastebox import PYODIDE_VERSION
from troubleshoot.publish.ways_in import select

WAYS_IN, TABLES = site_data("ways-in"), site_data("codes")


@pytest.fixture(scope="module")
def catalogue():
    return load_catalogue([])


def test_every_name_in_the_ways_in_matches_something(catalogue):
    anchors = {kind for diagnosis in catalogue.diagnoses.values() for kind in anchor_kinds(diagnosis.rule)}
    for symptom in WAYS_IN["symptoms"].values():
        assert set(symptom) <= {"title", "about", "advice", "first", "reads", "ids", "severity", "but"}
        patterns = f"{symptom.get('ids', '')} {symptom.get('but', '')}".split()
        assert [pattern for pattern in patterns if not fnmatch.filter(catalogue.diagnoses, pattern)] == []
        assert set(symptom.get("first", "").split()) <= set(catalogue.diagnoses)
        assert set(symptom.get("reads", "").split()) <= anchors
        assert select(catalogue, symptom)


def test_every_domain_is_described(catalogue):
    assert set(WAYS_IN["software"]) == {diagnosis.domain for diagnosis in catalogue.diagnoses.values()}


@pytest.mark.parametrize(
    ("table", "code", "rule_id", "note"),
    [
        ("hold-codes", "13", "htcondor/input-file-missing", "subcode 2"),
        ("hold-codes", "34", "htcondor/memory-request-exceeded", ""),
        ("pending-reasons", "QOSMaxJobsPerUserLimit", "slurm/limit-running-jobs", ""),
        ("exit-codes", "139", "job/segmentation-fault", ""),
        ("xids", "79", "gpu/fallen-off-bus", ""),
    ],
)
def test_a_code_leads_to_its_article(catalogue, table, code, rule_id, note):
    (row,) = (row for row in rows(TABLES[table], catalogue) if code in row.codes)
    assert row.causes[rule_id] == note


@pytest.mark.parametrize("table", ["hold-codes", "exit-codes"])
def test_every_code_has_a_name_and_an_article(catalogue, table):
    assert [row.codes for row in rows(TABLES[table], catalogue) if not (row.name and row.causes)] == []


def test_no_xid_that_a_rule_knows_is_missing(catalogue):
    table = TABLES["xids"]
    assert [xid for xid in range(200) if xid not in table["codes"] and probe(table, str(xid), "", catalogue)] == []


def test_every_page_of_the_manual_is_in_the_navigation():
    navigation = str(yaml.safe_load(CONFIG.read_text())["nav"])
    assert set(re.findall(r"[\w-]+\.md", navigation)) == {page.name for page in MANUAL.glob("*.md")}


def test_one_version_of_pyodide_is_named_everywhere():
    for file in (CONFIG.with_name("Makefile"), MANUAL / "publishing.md"):
        assert set(re.findall(r"(?:pyodide[@-]|PYODIDE_VERSION := )(\d+\.\d+\.\d+)", file.read_text())) == {
            PYODIDE_VERSION
        }
