"""`troubleshoot threads`."""

import typer

app = typer.Typer(help="Search and mine the thread store.", no_args_is_help=True)
