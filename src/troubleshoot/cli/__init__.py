"""The `troubleshoot` command. A command's module is imported only when it is needed."""

from __future__ import annotations

import importlib
import io
import os
import sys
from collections.abc import Collection
from typing import Annotated, NoReturn

import typer

import troubleshoot
from troubleshoot.errors import TroubleshootError
from troubleshoot.report.wording import visible

#: Each command's module, and the function or group in it.
_COMMANDS = {
    "diagnose": ("diagnose", "diagnose"),
    "bundle": ("bundle", "bundle"),
    "explain": ("catalogue", "explain"),
    "list": ("catalogue", "list_diagnoses"),
    "search": ("catalogue", "search"),
    "schema": ("catalogue", "schema"),
    "env": ("env", "app"),
    "rules": ("rules", "app"),
    "scrape": ("scrape", "scrape"),
    "threads": ("threads", "app"),
    "site": ("site", "app"),
    "bot": ("bot", "app"),
}
_COULD_NOT_RUN = 2


def _print_version(wanted: bool) -> None:
    if wanted:
        from troubleshoot.reason.joins import default_engine

        print(f"troubleshoot {troubleshoot.__version__} (engine: {default_engine().name})")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and engine.")
    ] = False,
) -> None:
    """Find the root cause of a batch job's or a cluster's failure in its logs, offline."""


def build_app(names: Collection[str] = _COMMANDS.keys()) -> typer.Typer:
    app = typer.Typer(
        callback=_options,
        no_args_is_help=True,
        add_completion=len(names) > 1,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in names:
        module, attribute = _COMMANDS[name]
        command = getattr(importlib.import_module(f"troubleshoot.cli.{module}"), attribute)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    named = [name for name in sys.argv[1:2] if name in _COMMANDS]
    try:
        build_app(named or _COMMANDS)(prog_name="troubleshoot")
    except TroubleshootError as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except Exception as error:
        if os.environ.get("TROUBLESHOOT_DEBUG"):
            raise
        _fail(f"internal error ({error!r}); set TROUBLESHOOT_DEBUG=1 for the traceback, and please report it")


def _fail(message: str) -> NoReturn:
    print("troubleshoot: " + visible(message).replace("\n", r"\n"), file=sys.stderr)
    sys.exit(_COULD_NOT_RUN)
