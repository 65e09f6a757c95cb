"""A stream reaches this machine's workers through temporary files."""

import gzip
import tempfile

import pytest
from spread_logs import controller_log, cut_finely

from troubleshoot import diagnose
from troubleshoot.errors import TroubleshootError
from troubleshoot.spread import scanning


@pytest.fixture
def log(tmp_path, monkeypatch):
    cut_finely(monkeypatch, 5000)
    monkeypatch.setattr(scanning, "WORTH_A_POOL", 0)
    (path := tmp_path / "slurmctld.log.gz").write_bytes(gzip.compress(controller_log(0, 3000).encode()))
    return path


def test_the_report_is_the_same_and_no_file_is_left(log, tmp_path, monkeypatch):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    assert diagnose(log, workers=2) == diagnose(log)
    assert not list(scratch.glob("troubleshoot-*"))


def test_nowhere_to_write_is_a_clear_error(log, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "gone"))
    with pytest.raises(TroubleshootError, match="set TMPDIR"):
        diagnose(log, workers=2)
