"""`troubleshoot bot`."""

import json
import os
import re
from functools import partial
from importlib import resources
from pathlib import Path
from typing import Annotated

import typer

from troubleshoot.bot.jobs import JobAccess, read_users
from troubleshoot.bot.settings import Settings
from troubleshoot.cli.common import ListFormat, Packs, Store, require_extra, show
from troubleshoot.errors import InputError

app = typer.Typer(help="Answer logs in Slack or Matrix.", no_args_is_help=True)

_SLACK_API = "https://slack.com/api/"
_WEB_ADDRESS = r"https?://[^\s/]+(/\S*)?"

Watch = Annotated[
    list[str] | None, typer.Option(metavar="CHANNEL", help="Speak unasked here, at high confidence. Repeatable.")
]
Ignore = Annotated[list[str] | None, typer.Option(metavar="USER", help="Never answer this chat id. Repeatable.")]
Jobs = Annotated[bool, typer.Option("--jobs", help="Turn on 'job 1234', for those in --users and --admin.")]
Users = Annotated[Path | None, typer.Option(metavar="FILE", help="Lines of a chat id and its Unix user.")]
Admins = Annotated[list[str] | None, typer.Option(metavar="USER", help="This chat id may see any job. Repeatable.")]
VotesFile = Annotated[Path | None, typer.Option("--votes", metavar="FILE", help="Where thumbs are counted.")]
Workers = Annotated[int, typer.Option(metavar="N", min=2, help="Processes that read logs.")]
MaxSize = Annotated[int, typer.Option(metavar="MB", min=1, help="The most that one conversation may upload.")]
Rate = Annotated[int, typer.Option(metavar="N", min=1, help="The most messages a minute from one person.")]
TimeLimit = Annotated[float, typer.Option(metavar="SECONDS", min=1, help="The longest that one diagnosis may take.")]
Remember = Annotated[float, typer.Option(metavar="MINUTES", min=0, help="How long an idle conversation is kept.")]
AllowServer = Annotated[
    list[str] | None, typer.Option(metavar="NAME", help="Matrix: also accept invitations from this server's users.")
]


def _listen(
    context: typer.Context,
    watch: Watch = None,
    ignore: Ignore = None,
    allow_server: AllowServer = None,
    jobs: Jobs = False,
    users: Users = None,
    admin: Admins = None,
    rules: Packs = None,
    store: Store = None,
    votes: VotesFile = None,
    workers: Workers = Settings.workers,
    max_size: MaxSize = Settings.most_megabytes,
    rate: Rate = Settings.messages_a_minute,
    time_limit: TimeLimit = Settings.seconds_to_read,
    remember: Remember = Settings.minutes_to_remember,
) -> None:
    """Both platforms take the same options."""
    from troubleshoot.bot.votes import default_path

    require_extra("bot", "aiohttp", "nio", "slack_bolt")
    if jobs != bool(users or admin):
        raise InputError("--jobs needs --users FILE or --admin USER" if jobs else "--users and --admin need --jobs")
    settings = Settings(
        votes=votes or default_path(),
        rules=tuple(rules or ()),
        store=store,
        watched=frozenset(watch or ()),
        ignored=frozenset(ignore or ()),
        jobs=JobAccess(read_users(users) if users else {}, frozenset(admin or ())) if jobs else None,
        workers=workers,
        most_megabytes=max_size,
        messages_a_minute=rate,
        seconds_to_read=time_limit,
        minutes_to_remember=remember,
    )
    (_slack if context.info_name == "slack" else _matrix)(settings, allow_server or [])


app.command("slack", help="Answer in Slack. Reads TROUBLESHOOT_SLACK_BOT_TOKEN and TROUBLESHOOT_SLACK_APP_TOKEN.")(
    _listen
)
app.command("matrix", help="Answer in Matrix. Reads TROUBLESHOOT_MATRIX_URL, _USER and _TOKEN.")(_listen)


def _slack(settings: Settings, allowed_servers: list[str]) -> None:
    if allowed_servers:
        raise InputError("--allow-server is for Matrix only")
    for channel in settings.watched:
        if not re.fullmatch("[CG][A-Z0-9]+", channel):
            raise InputError(f"--watch {channel}: give the channel's id, such as C0123ABCD, from the end of its link")
    bot_token = _variable("SLACK_BOT_TOKEN", r"xoxb-[!-~]+", "the app's bot token, which starts with xoxb-")
    app_token = _variable("SLACK_APP_TOKEN", r"xapp-[!-~]+", "the app-level token, which starts with xapp-")
    api = _variable("SLACK_API_URL", _WEB_ADDRESS, "an address such as https://slack-gov.com/api/", _SLACK_API)
    from troubleshoot.bot.serving import serve
    from troubleshoot.bot.slack.adapter import run

    serve(settings, partial(run, api=api, bot_token=bot_token, app_token=app_token))


def _matrix(settings: Settings, allowed_servers: list[str]) -> None:
    url = _variable("MATRIX_URL", _WEB_ADDRESS, "the homeserver's address, such as https://matrix.example.org")
    user = _variable("MATRIX_USER", r"\S+", "the bot's user id, such as @troubleshoot:example.org")
    token = _variable("MATRIX_TOKEN", r"[!-~]+", "the access token of the bot's account")
    from troubleshoot.bot.matrix.adapter import run
    from troubleshoot.bot.serving import serve

    serve(settings, partial(run, url=url, user=user, token=token, allowed_servers=allowed_servers))


def _variable(name: str, shape: str, meaning: str, default: str = "") -> str:
    value = os.environ.get(f"TROUBLESHOOT_{name}", "").strip() or default
    if not re.fullmatch(shape, value):
        raise InputError(f"TROUBLESHOOT_{name} is {'wrong' if value else 'not set'}: it must hold {meaning}")
    return value


@app.command()
def manifest() -> None:
    """Print the manifest from which to create the Slack app."""
    show(resources.files("troubleshoot.bot.slack").joinpath("manifest.yaml").read_text(encoding="utf-8").rstrip())


@app.command("votes")
def show_votes(
    votes: VotesFile = None,
    output: Annotated[ListFormat, typer.Option("--format", help="How to print the counts.")] = ListFormat.text,
) -> None:
    """Show the thumbs that each diagnosis got, those that fail people most first."""
    from troubleshoot.bot.votes import default_path, read_counts
    from troubleshoot.report.wording import visible

    path = votes or default_path()
    rows = sorted(read_counts(path).items(), key=lambda row: (-row[1]["down"], row[1]["up"], row[0]))
    if output is ListFormat.json:
        show(json.dumps([{"id": name, **count} for name, count in rows], indent=2))
    elif rows:
        show(
            "\n".join([" down    up  diagnosis", *(f"{n['down']:5} {n['up']:5}  {visible(name)}" for name, n in rows)])
        )
    else:
        show(f"No votes yet in {path}.")
