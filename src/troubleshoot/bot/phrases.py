"""The bot's fixed sentences. Backticks mark code."""

from __future__ import annotations

from troubleshoot.bot.reply import Reply, marked, prose

SECRET = (
    *prose("That seems to hold a password or token. ", bold=True),
    *prose("I don't repeat it. If it is a real one, delete the message and replace the secret."),
)
FORGOTTEN = "I don't have an earlier log from you, or it has expired. Please paste or attach it again."
THANKS = "You're welcome."
VOTED = "Thanks, I've counted that."
SEARCH_USAGE = "Give me some words or an error line, as in `search cuda out of memory`."
EXPLAIN_USAGE = "Name a diagnosis, as in `explain system/disk-full`. `search TEXT` finds its id."
JOB_USAGE = "Give me the job's id, as in `job 1234`."
JOBS_OFF = "Looking up jobs is turned off here. Paste or attach the job's output instead."
JOB_IN_PRIVATE = "A job's details are not for everyone here. Please ask me in a direct message."
#: The same whether the job is someone else's or does not exist.
JOB_DENIED = (
    "I can only look up jobs of the cluster account that an admin has linked to you, and I found no such job. "
    "Paste or attach its output instead."
)
BUSY = "Sorry, I have too much to read just now. Please try again in a few minutes."
FAILED = "Sorry, something went wrong on my side, and I could not answer that."
SEND_LESS = "Please send the part around the first error, or run `troubleshoot diagnose` on the cluster."


def slow_down(seconds: int) -> str:
    return f"Sorry, that is too many messages at once. I'll skip yours for {seconds} seconds; please resend them then."


def help_reply(jobs: bool, most_megabytes: int, command: str) -> Reply:
    where = f"Follow up with `{command}` and" if command else "Follow up in the thread with"
    return (
        prose("Paste or attach the output of a failed job, and I'll name the cause and the fix.", bold=True),
        marked(
            "I know HTCondor, Slurm, MPI, GPUs, containers and builds. "
            f"Files may be compressed or bundled, up to {most_megabytes} MB."
        ),
        marked(f'{where} more output, an answer to my question, or "I already tried that".'),
        marked("In a channel, mention me in the message that holds the log, or in a reply to it."),
        marked("• `explain ID` tells more about a diagnosis."),
        marked("• `search TEXT` finds diagnoses by words or by an error line."),
        *([marked("• `job 1234`, in a direct message, looks at one of your jobs on the cluster.")] if jobs else []),
        marked("I never run a fix, and I store no logs. A 👍 or 👎 on an answer shows the admins which ones fail."),
    )
