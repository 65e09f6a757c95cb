"""Its name puts it last, so that the box has had the time of the other tests."""

import contextlib
import io
from pathlib import Path

import typer

from troubleshoot.cli import build_app, diagnose


def test_every_example_gives_the_same_report_as_the_command(site, every_example, tmp_path, monkeypatch):
    examples = every_example.examples
    monkeypatch.setattr(diagnose, "load_knowledge", lambda _: site.catalogue.knowledge)  # spares a look at each rule
    monkeypatch.chdir(tmp_path)
    command, pages = typer.main.get_command(build_app()), []
    for _, files in examples:
        for name, text in files.items():
            Path(name).write_text(text)
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            command.main(["diagnose", "--format", "html", *files], standalone_mode=False)
        pages.append(printed.getvalue().partition("</head>")[2])
    assert sum(f'data-finding="{rule_id}"' in html for (rule_id, _), html in zip(examples, pages, strict=True)) > (
        0.95 * len(examples)  # a few need facts that only the command line can state
    )
    assert every_example.differing_from(pages) == []
