"""Thumbs, counted by diagnosis id. The file holds ids and counts, and nothing else."""

from __future__ import annotations

import json
import logging
import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from troubleshoot.bot.memory import Expiring
from troubleshoot.errors import InputError

Thumb = Literal["up", "down"]
Counts = dict[str, dict[Thumb, int]]

#: Stands for the id when the bot did not know.
NO_DIAGNOSIS = "(no diagnosis)"
_KIND = "troubleshoot-votes"
_VERSION = 1
_SECONDS_TO_VOTE = 7 * 24 * 3600
_THUMB = re.compile(r":?(?:(👍|\+1|thumbsup)|👎|-1|thumbsdown)(?:[\ufe0f\U0001f3fb-\U0001f3ff:]|skin-tone-\d)*")

log = logging.getLogger(__name__)


def thumb(emoji: str) -> Thumb | None:
    """From the character or its name, in any skin tone."""
    found = _THUMB.fullmatch(emoji)
    return None if not found else "up" if found[1] else "down"


def default_path() -> Path:
    return Path(os.environ.get("XDG_STATE_HOME") or os.path.expanduser("~/.local/state"), "troubleshoot", "votes.json")


def read_counts(path: Path) -> Counts:
    try:
        stored = json.loads(path.read_bytes())
        if stored["kind"] == _KIND and stored["version"] > _VERSION:
            raise InputError(f"{path}: written by a newer troubleshoot; upgrade, or name another file with --votes")
        if stored["kind"] == _KIND:
            return {name: {"up": int(n["up"]), "down": int(n["down"])} for name, n in stored["votes"].items()}
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (ValueError, KeyError, TypeError, AttributeError):
        pass
    raise InputError(f"{path}: not a file of troubleshoot's votes; name another with --votes")


@dataclass
class _Ballot:
    diagnosis: str
    #: Each person's thumbs on one answer. The last one counts.
    thumbs: dict[str, list[Thumb]] = field(default_factory=dict)


class Votes:
    def __init__(self, path: Path) -> None:
        read_counts(path)
        self._path = path
        self._ballots: Expiring[tuple[str, str], _Ballot] = Expiring(_SECONDS_TO_VOTE)

    def open(self, room: str, answer: str, diagnosis: str) -> None:
        self._ballots.put((room, answer), _Ballot(diagnosis))

    def cast(self, room: str, answer: str, person: str, emoji: str, withdrawn: bool = False) -> None:
        ballot, given = self._ballots.get((room, answer)), thumb(emoji)
        if not ballot or not given:
            return
        before = ballot.thumbs.get(person, [])
        after = ballot.thumbs[person] = [each for each in before if each != given] + [given] * (not withdrawn)
        if before[-1:] != after[-1:]:
            try:
                self._change(ballot.diagnosis, before[-1:], after[-1:])
            except (OSError, InputError) as error:
                log.warning("A vote was not counted: %s", error)

    def _change(self, diagnosis: str, removed: list[Thumb], added: list[Thumb]) -> None:
        import fcntl  # late, because Windows has none and `--help` imports this module

        self._path.parent.mkdir(parents=True, exist_ok=True)
        # A Slack bot and a Matrix bot may share the file.
        with open(f"{self._path}.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            counts = read_counts(self._path)
            count = counts.setdefault(diagnosis, {"up": 0, "down": 0})
            for side in count:
                count[side] = max(0, count[side] + added.count(side) - removed.count(side))
            draft = Path(f"{self._path}.new")
            draft.write_text(json.dumps({"kind": _KIND, "version": _VERSION, "votes": counts}, indent=1) + "\n")
            draft.replace(self._path)
