"""`troubleshoot bot`."""

import typer

app = typer.Typer(help="Answer logs in chat.", no_args_is_help=True)
