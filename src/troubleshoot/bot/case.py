"""What the core asks of a worker, and what comes back."""

from __future__ import annotations

import string
from collections.abc import Sequence
from dataclasses import dataclass, replace

from troubleshoot.bot.jobs import JobRequest
from troubleshoot.bot.reply import Reply
from troubleshoot.intake import Text, Upload

#: How the name of a paste starts. It holds no digits, which would be taken for a job's id.
PASTE = "<paste "
_LONGEST_LIGHT = 200_000
_LETTERS = str.maketrans(string.digits, string.ascii_lowercase[:10])


@dataclass(frozen=True)
class Case:
    """All that people have given and said in one conversation. It holds content, and never a path."""

    sources: tuple[Text | Upload, ...] = ()
    job: JobRequest | None = None
    #: Facts with "yes" or "no", or with "" where the person could not tell.
    answers: tuple[tuple[str, str], ...] = ()
    #: Diagnoses whose fix did not help, and remedies in people's own words.
    tried: tuple[str, ...] = ()

    @property
    def size(self) -> int:
        return sum(len(each.text if isinstance(each, Text) else each.content) for each in self.sources)

    @property
    def is_heavy(self) -> bool:
        """Even a small file may expand to a large one."""
        return bool(self.job) or self.size > _LONGEST_LIGHT or any(isinstance(each, Upload) for each in self.sources)

    def with_more(self, texts: Sequence[str], uploads: Sequence[Upload]) -> Case:
        """A file replaces an earlier one of its name: it is the output of a newer run."""
        pasted = [source.text for source in self.sources if isinstance(source, Text)]
        fresh = [text for text in dict.fromkeys(texts) if text and text not in pasted]
        added = [Text(text, f"{PASTE}{str(n).translate(_LETTERS)}>") for n, text in enumerate(fresh, len(pasted))]
        replaced = {upload.name for upload in uploads}
        return replace(self, sources=(*(each for each in self.sources if each.name not in replaced), *added, *uploads))


@dataclass(frozen=True)
class Verdict:
    """The gist of a diagnosis. While it stays the same, the bot has nothing new to say."""

    leader: str = ""
    confidence: str = ""
    causes: frozenset[str] = frozenset()
    #: The fact that the open question asks for.
    question: str = ""
    #: Without a leader: the report's status and its first unexplained line.
    otherwise: tuple[str, str] = ("", "")


@dataclass(frozen=True)
class Diagnose:
    case: Case
    #: The names of the sources that came with this message.
    fresh: frozenset[str] = frozenset()
    before: Verdict | None = None
    #: A remedy that this message names.
    remedy: str = ""
    command: str = ""


@dataclass(frozen=True)
class Explain:
    wanted: str


@dataclass(frozen=True)
class Search:
    text: str


Task = Diagnose | Explain | Search


@dataclass(frozen=True)
class Outcome:
    reply: Reply
    #: None unless a case was diagnosed.
    verdict: Verdict | None = None
    #: What to add to the case's `tried`.
    tried: tuple[str, ...] = ()
    #: It says more than "I see nothing" or "that changes nothing".
    is_news: bool = True
    has_secret: bool = False
