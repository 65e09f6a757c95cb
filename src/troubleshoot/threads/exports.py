"""A thread as one line of JSON."""

from __future__ import annotations

import json
from collections.abc import Sequence

from troubleshoot.knowledge.threadfile import FACTS_FORMAT
from troubleshoot.redact import redact
from troubleshoot.threads.model import Thread, digest


def export_line(thread: Thread) -> str:
    return json.dumps(
        {
            "root": thread.root,
            "message_ids": thread.message_ids,
            "url": thread.url,
            "problem": thread.problem,
            "outcome": thread.outcome,
            "fix_message": thread.fix_message,
            "errors": [redact(error.text) for error in thread.errors],
            "software": thread.software,
            "symptoms": thread.symptoms,
            "diagnoses": thread.diagnoses,
            "tried": thread.tried,
        }
    )


def facts_line(thread: Thread, diagnoses: Sequence[str]) -> str:
    """For `kb/threads/`. It holds no sentence and no name, not even a Message-ID."""
    kept = ("url", "date", "outcome", "software", "platform", "symptoms", "tried")
    facts = {key: getattr(thread, key) for key in kept}
    return json.dumps({"format": FACTS_FORMAT, "key": digest(thread.root), **facts, "diagnoses": diagnoses})
