import os
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
import yaml
from hypothesis import settings

from troubleshoot import Text
from troubleshoot.knowledge import compiler
from troubleshoot.knowledge.indexfile import read_index
from troubleshoot.pipeline import Observation, state

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent
ARTICLE = "# A test fault\n\n## Cause\nMade up.\n\n## Look-alikes\nNone.\n\n## Versions\nAll.\n"
BOILERPLATE = {
    "title": "A test fault",
    "cause": "Made up.",
    "fixes": [{"text": "Mend it.", "who": "user"}],
    "sources": [{"run": "none"}],
    "verified": "inferred",
    "examples": ["example"],
    "near_misses": ["near miss"],
}


def pytest_addoption(parser):
    parser.addoption("--accept", action="store_true", help="rewrite the snapshots of rendered output")


@pytest.fixture(scope="session", autouse=True)
def interruptible_children():
    """A shell's background job ignores Ctrl-C, and the commands that the tests start would inherit that."""
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def private_environment(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        patch.setenv("TERM", "xterm")
        for name in ("TROUBLESHOOT_RULES", "TROUBLESHOOT_STORE", "NO_COLOR", "COLUMNS"):
            patch.delenv(name, raising=False)
        yield


@pytest.fixture
def snapshot(request):
    def compare(name, text):
        path = ROOT / "tests" / "snapshots" / name
        if request.config.getoption("--accept"):
            path.write_text(text)
        assert text == path.read_text()

    return compare


@pytest.fixture
def cli():
    def run(*arguments, stdin="", env=None, cwd=ROOT):
        command = [sys.executable, "-m", "troubleshoot", *map(str, arguments)]
        environment = {**os.environ, **(env or {})}
        return subprocess.run(command, input=stdin, capture_output=True, text=True, env=environment, cwd=cwd)

    return run


class Pack:
    """A pack of made-up rules that stands in for the built-in one, so engine tests do not depend on it."""

    def __init__(self, root):
        self.root = root

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text))
        return path

    def symptoms(self, text, domain="t"):
        self.write(f"rules/{domain}/_shared.yaml", yaml.safe_dump({"symptoms": yaml.safe_load(textwrap.dedent(text))}))

    def rule(self, name, *conditions, confidence="high", case=None, **keys):
        keys.setdefault("when", [{"all": list(conditions), "confidence": confidence, **(case or {})}])
        self.write(f"rules/t/{name}.yaml", yaml.safe_dump({**BOILERPLATE, **keys}))
        self.write(f"kb/t/{name}.md", ARTICLE)

    def compile(self):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(compiler, "BUILT_IN", self.root)
            return read_index(compiler.compile_packs([]))

    def diagnose(self, files, facts=None, tried=()):
        files = {"paste.txt": files} if isinstance(files, str) else files
        knowledge = self.compile()
        observation = Observation(knowledge, [Text(text, name) for name, text in files.items()])
        return observation.report(state(knowledge, facts or {}, tried))

    def causes(self, files, **stated):
        return [finding.id.removeprefix("t/") for finding in self.diagnose(files, **stated).problems]


@pytest.fixture
def pack(tmp_path):
    return Pack(tmp_path / "pack")


@pytest.fixture(scope="session")
def require():
    """require(found, what): skip a test that lacks a real part, except in CI, where that is a failure."""

    def check(found, what):
        if not found:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")

    return check
