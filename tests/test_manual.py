"""The commands and the Python that the README and the manual show.

Every `troubleshoot` command in a code block is parsed by the real command line, and then run in a scratch folder that
holds `FILES`. Python blocks are run there too. Two things stop at parsing: whatever matches `NEEDS_THE_OUTSIDE`, and a
block under the line `<!-- test: parse -->`. Other programs are never run; their syntax, make targets and extras are
checked.
"""

import ast
import inspect
import itertools
import re
import shlex
import shutil
import subprocess
import sys
import textwrap
import tomllib
from pathlib import Path
from typing import NamedTuple

import pytest
import typer

import troubleshoot
from troubleshoot.cli import build_app
from troubleshoot.knowledge.packs import UNFINISHED

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "site").glob("*.md"))]
EXAMPLE = ROOT / "examples" / "parallel-job"
LOG = "sbatch: error: invalid partition specified: debug\n"
MAIL = (
    "From user{0}@example.org Tue Mar  4 10:00:00 2025\nFrom: user{0}@example.org\nMessage-ID: <{0}@example.org>\n"
    "Date: Tue, 4 Mar 2025 10:00:00 +0000\nSubject: Question {0}\n\nMy job stops with this:\n\n"
    "meshtool: error: boundary patch 'inlet' has no faces\n\n"
)
FILES = {
    "job.err": LOG,
    "our-pack/pack.yaml": "format: 1\n",
    "old-mail/2025-March.mbox": "".join(map(MAIL.format, range(3))),
}
NEEDS_THE_OUTSIDE = {
    "a scheduler": r"--job\b|--host\b|--scheduler\b|\bjob=|\bscheduler=|dask|distributed",
    "the network": r"^scrape (?!--lists|old-mail/)",
    "a chat server": r"^bot ",
    "a person": r"--ask\b|^site serve",
    "a job's variables": r"\$",
    "the reader's machine": r"(?:^| )[/~]",
}
FENCE = re.compile(r"(?P<marked><!-- test: parse -->\s*)?^ *```(?P<language>\w+)\n(?P<code>.*?)^ *```", re.M | re.S)
APP = typer.main.get_command(build_app())


class Block(NamedTuple):
    language: str
    code: str
    only_parsed: bool


class Command(NamedTuple):
    arguments: list[str]
    writes_to: str | None


def blocks_of(markdown):
    for found in FENCE.finditer(markdown):
        language, code = found["language"], textwrap.dedent(found["code"])
        if language == "console":
            language, code = "sh", "\n".join(re.findall(r"^\$ (.*)", code, re.M))
        if language == "ini":
            yield Block("sh", "\n".join(re.findall(r"^Exec\w+=(.*)", code, re.M)), only_parsed=True)
        else:
            yield Block("sh" if language == "bash" else language, code, bool(found["marked"]))


def commands_in(script):
    for line in script.replace("\\\n", " ").splitlines():
        if not re.search(r"(?:^|[\s/])troubleshoot [a-z-]", line.partition(" #")[0]) or line.lstrip().startswith("#"):
            continue
        lexer = shlex.shlex(re.sub(r"\b2>\S*", "", line), posix=True, punctuation_chars=True)
        lexer.whitespace_split = True
        for is_separator, group in itertools.groupby(lexer, lambda word: word in ("|", "||", "&&", ";", "&", "(", ")")):
            words = list(itertools.dropwhile(lambda word: Path(word).name != "troubleshoot", group))[1:]
            if words and not is_separator:
                arguments = list(itertools.takewhile(lambda word: word[:1] not in "<>", words))
                yield Command(arguments, words[words.index(">") + 1] if ">" in words else None)


def resolve(arguments):
    command, rest = APP, list(arguments)
    while rest and rest[0] in getattr(command, "commands", {}):
        command = command.commands[rest.pop(0)]
    return command, rest


def options_of(command):
    return {"--help", *(name for each in command.params for name in each.opts + each.secondary_opts)}


def check_names(arguments):
    command, rest = resolve(arguments)
    if hasattr(command, "commands"):
        assert not rest or not re.fullmatch("[a-z]+", rest[0]), f"no such command: {arguments}"
    unknown = {word.partition("=")[0] for word in rest if word.startswith("--")} - options_of(command)
    assert not unknown, f"no such option in {arguments}"


def parse(arguments):
    check_names(arguments)
    command, rest = resolve(arguments)
    if not hasattr(command, "commands") and "--help" not in rest:
        command.make_context(command.name, rest)


def needs_the_outside(text):
    return any(re.search(pattern, text) for pattern in NEEDS_THE_OUTSIDE.values())


def fill_in_drafts(pack):
    """As the reader is told to, between two commands."""
    for file in pack.glob("*/*/*.*"):
        if UNFINISHED in (text := file.read_text()):
            file.write_text(text.replace(UNFINISHED, "Done"))


def check_script(block, folder, cli):
    syntax = subprocess.run(["bash", "-n"], input=block.code, text=True, capture_output=True)
    assert not syntax.stderr, block.code
    for arguments, writes_to in commands_in(block.code):
        parse(arguments)
        if not block.only_parsed and not needs_the_outside(" ".join([*arguments, writes_to or ""])):
            done = cli(*arguments, stdin=LOG, cwd=folder, env={"XDG_DATA_HOME": str(folder / "data")})
            assert done.returncode in (0, 1) and "Traceback" not in done.stderr, (arguments, done.stderr)
            if writes_to:
                (folder / writes_to).write_text(done.stdout)
            fill_in_drafts(folder / "our-pack")


def check_python(block, folder):
    for call in (node for node in ast.walk(ast.parse(block.code)) if isinstance(node, ast.Call)):
        if ast.unparse(call.func) == "troubleshoot.diagnose":
            inspect.signature(troubleshoot.diagnose).bind(**{keyword.arg: None for keyword in call.keywords})
    if not block.only_parsed and not needs_the_outside(block.code.replace(" /", "")):
        done = subprocess.run([sys.executable, "-c", block.code], cwd=folder, text=True, capture_output=True)
        assert done.returncode == 0, done.stderr


def check_page(markdown, folder, cli):
    shutil.copytree(ROOT / "examples", folder / "examples")
    shutil.copytree(EXAMPLE, folder / "logs")
    for name, text in FILES.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    for block in blocks_of(markdown):
        if block.language == "sh":
            check_script(block, folder, cli)
        elif block.language == "python":
            check_python(block, folder)
    for span in re.findall(r"`(?:[^\s`]+/)?troubleshoot ([^`]+)`", FENCE.sub("", markdown)):
        check_names(span.partition("|")[0].split())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_what_a_page_shows_works(page, tmp_path, cli):
    check_page(page.read_text(), tmp_path, cli)


@pytest.mark.parametrize(
    "markdown",
    [
        "```sh\ntroubleshoot explain no/such-fault\n```",
        "```sh\nsqueue | troubleshoot diagnose --jobs 12\n```",
        "<!-- test: parse -->\n```sh\ntroubleshoot diagnose --format pdf\n```",
        "```ini\nExecStart=/opt/bin/troubleshoot robot\n```",
        "```python\nimport troubleshoot\ntroubleshoot.diagnose('logs').causes\n```",
        "```python\ntroubleshoot.diagnose(job='12', cluster='x')\n```",
        "Run `troubleshoot list --all`.",
    ],
)
def test_a_wrong_example_is_caught(markdown, tmp_path, cli):
    with pytest.raises(Exception, match=r"no diagnosis|no such|pdf|causes|cluster"):
        check_page(markdown, tmp_path, cli)


def test_make_targets_and_extras_exist():
    text = "\n".join(page.read_text() for page in PAGES)
    targets = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(), re.M)
    assert {"test"} <= set(re.findall(r"(?:^|`)make ([a-z-]+)(?:`|$| +#)", text, re.M)) <= set(targets)
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    assert {"site"} <= {name for names in re.findall(r"'\.\[(.+?)\]'", text) for name in names.split(",")} <= {*extras}


def test_the_table_of_commands_names_real_ones():
    table = (ROOT / "site" / "commands.md").read_text().partition("\n## ")[0]
    usages = re.findall(r"^\| `([^`]+)`", table, re.M)
    assert usages
    for usage in usages:
        check_names(usage.split())
