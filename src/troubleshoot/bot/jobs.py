"""Who may have the bot look at which job."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from troubleshoot.errors import InputError


@dataclass(frozen=True)
class JobRequest:
    id: str
    #: The Unix user who must own the job. None for an admin.
    owner: str | None


@dataclass(frozen=True)
class JobAccess:
    #: Unix users, by chat id.
    users: Mapping[str, str]
    admins: frozenset[str]

    def request(self, sender: str, job_id: str) -> JobRequest | None:
        if sender in self.admins:
            return JobRequest(job_id, None)
        return JobRequest(job_id, self.users[sender]) if sender in self.users else None


def read_users(path: Path) -> dict[str, str]:
    """Each line holds a chat id and a Unix user."""
    import webencodings

    users: dict[str, str] = {}
    for number, line in enumerate(webencodings.decode(path.read_bytes(), "utf-8")[0].splitlines(), 1):
        match line.partition("#")[0].split():
            case []:
                pass
            case [chat_id, unix_user]:
                if users.setdefault(chat_id, unix_user) != unix_user:
                    raise InputError(f"{path}:{number}: {chat_id} is already mapped to {users[chat_id]}")
            case _:
                raise InputError(f"{path}:{number}: write a chat id and a Unix user, with a space between them")
    return users
