"""`troubleshoot site`."""

import contextlib
import signal
import sys
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from troubleshoot.cli.common import Packs, Store, require_extra, show
from troubleshoot.knowledge.packs import extra_packs

app = typer.Typer(help="Publish the articles and the manual as a static site.", no_args_is_help=True)

Pyodide = Annotated[
    Path | None, typer.Option(metavar="DIR", help="The unpacked npm package of Pyodide, which adds the paste box.")
]


@app.command()
def build(
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="A new or empty folder, or the one that holds an earlier build.")
    ] = Path("build/site"),
    pyodide: Pyodide = None,
    url: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where it will be published, if no pack's site_url says.")
    ] = "",
    rules: Packs = None,
    store: Store = None,
) -> None:
    """Build the site: a page for each diagnosis, search, look-up tables and the manual."""
    _require_mkdocs()
    diagnoses = _build(out, pyodide, url, rules, store)
    show(f"Built the site in {out}, with {diagnoses:,} diagnoses.")


@app.command()
def serve(
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="The port; 0 picks a free one.")] = 8000,
    pyodide: Pyodide = None,
    rules: Packs = None,
    store: Store = None,
) -> None:
    """Build the site in a temporary folder, and serve it until Ctrl-C."""
    _require_mkdocs()
    from troubleshoot.publish.server import listen

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the folder is removed then too
    with (
        contextlib.suppress(KeyboardInterrupt),
        tempfile.TemporaryDirectory() as folder,
        listen(Path(folder), host, port) as server,
    ):
        _build(Path(folder), pyodide, "", rules, store)
        show(f"Serving the site at http://{host}:{server.server_port}/ (Ctrl-C stops it).")
        server.serve_forever()


def _require_mkdocs() -> None:
    require_extra("site", "mkdocs", "material")


def _build(out: Path, pyodide: Path | None, url: str, rules: list[str] | None, store: str | None) -> int:
    from troubleshoot.cli import build_app
    from troubleshoot.publish.build import Plan, build_site
    from troubleshoot.publish.pastebox import HOW_TO_GET_PYODIDE
    from troubleshoot.publish.reference import command_reference

    plan = Plan(extra_packs(rules or ()), store, pyodide, url, command_reference(build_app()))
    if sys.stderr.isatty():
        print("Building the site, which takes up to a minute...", file=sys.stderr)
    diagnoses = build_site(plan, out)
    if not pyodide:
        show(f"The site has no paste box. To add it, {HOW_TO_GET_PYODIDE}.")
    return diagnoses
