"""`troubleshoot site`."""

import typer

app = typer.Typer(help="Build and serve the site.", no_args_is_help=True)
