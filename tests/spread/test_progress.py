import pytest

from troubleshoot.intake import File
from troubleshoot.spread import progress


@pytest.mark.parametrize(
    ("is_terminal", "quiet_seconds", "is_shown"), [(True, 0, True), (False, 0, False), (True, 3600, False)]
)
def test_progress_is_for_long_runs_on_a_terminal(capsys, monkeypatch, is_terminal, quiet_seconds, is_shown):
    monkeypatch.setattr(progress.sys.stderr, "isatty", lambda: is_terminal)
    monkeypatch.setattr(progress, "QUIET_SECONDS", quiet_seconds)
    with progress.Progress([File("big.log", 4_000_000, 1, 1)], wanted=True) as shown:
        shown.advance(1_000_000)
    errors = capsys.readouterr().err
    assert errors.startswith("\rScanning: 25% of 4 MB") if is_shown else not errors
