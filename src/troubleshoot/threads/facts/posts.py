"""A thread as a conversation: each message's own lines, and the mails that survive only as quotes in them."""

from __future__ import annotations

import dataclasses
import functools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from troubleshoot.threads.facts import shapes
from troubleshoot.threads.facts.lines import Line, earlier_mail_start, label_lines
from troubleshoot.threads.model import Message
from troubleshoot.threads.privacy import author_key

_DIGEST = re.compile(r"Digest, Vol \d")
#: Pipermail's text has '?' for a no-break space, which would turn a statement into a question.
_LOST_SPACE = re.compile(r"\?(?:(?<=[.!,]\?)|(?<=[.!,] \?))\?*")
_QUOTED_SUBJECT = re.compile(r"[>\s]*Subject: (?:Re: |\[[^\]]*\] ?)*(.*)")
_TOPIC_LETTERS = 20
_DEEPEST_QUOTE = 12
_FEWEST_WORDS = 6
_FEWEST_UNATTRIBUTED_WORDS = 15
#: Shorter lines recur by chance.
_SHORTEST_KEY = 6
_LONGEST_MEMORY = 400_000


@dataclass(frozen=True, eq=False)
class Post:
    #: The message that holds it.
    message_id: str
    #: Empty if unknown.
    author: str
    #: Text, commands and output.
    lines: tuple[Line, ...]
    #: How deep in quotes it was found; 0 for a message's own lines.
    depth: int = 0

    @functools.cached_property
    def words(self) -> int:
        return sum(len(line.text.split()) for line in self.lines)

    @functools.cached_property
    def prose(self) -> str:
        """Its own words: a paragraph a line."""
        text = "\n".join(line.text.strip() if line.label == "text" else "" for line in self.lines)
        text = _LOST_SPACE.sub(" ", text.replace("’", "'"))
        return "\n".join(" ".join(paragraph.split()) for paragraph in text.split("\n\n") if paragraph)

    @functools.cached_property
    def lower_prose(self) -> str:
        return self.prose.lower()


class _Said:
    def __init__(self) -> None:
        self._lines: set[str] = set()
        self._text = ""

    def add(self, texts: Sequence[str]) -> None:
        keys = list(map(shapes.key_of, texts))
        self._text = (self._text + "".join(key for key in keys if key not in self._lines))[-_LONGEST_MEMORY:]
        self._lines.update(keys)

    def holds(self, text: str) -> bool:
        key = shapes.key_of(text) if self._text and len(text) >= _SHORTEST_KEY else ""
        return len(key) >= _SHORTEST_KEY and (key in self._lines or key in self._text)


def conversation(messages: Sequence[Message]) -> list[Post]:
    """In the order of writing."""
    said = _Said()
    posts: list[Post] = []
    for message in messages:
        texts = message.body.split("\n")
        if _DIGEST.search(message.subject):
            texts = list(_without_other_topics(texts, message.subject))
        *recovered, own = _unfold(message.message_id, message.author, texts, 0, said)
        for post in recovered:
            _place(post, message.references or (), posts)
        posts.append(own)
        said.add(texts)
    return posts


def _without_other_topics(texts: Sequence[str], subject: str) -> Iterator[str]:
    """A reply to a digest quotes a whole day of threads. Its subject may name the one that it answers."""
    is_wanted = False
    for label, text in label_lines(texts):
        if heading := _QUOTED_SUBJECT.match(text):
            topic = shapes.key_of(heading[1]).lower()[:_TOPIC_LETTERS]
            is_wanted = bool(topic) and topic in shapes.key_of(subject).lower() and not _DIGEST.search(text)
        if label != "quote" or is_wanted:
            yield text


def _place(post: Post, ancestors: Sequence[str], posts: list[Post]) -> None:
    """A quote takes the place of the message that it is from, if the archive scrubbed that one's body."""
    source = ancestors[-post.depth] if post.depth <= len(ancestors) else None
    for position, other in enumerate(posts):
        if other.message_id == source and not other.depth:
            if not any(line.text for line in other.lines):
                posts[position] = dataclasses.replace(other, lines=post.lines)
                return
            if post.author in ("", other.author):
                return  # remnants of a mail that is there
    posts.append(post)


def _unfold(message_id: str, author: str, texts: Sequence[str], depth: int, said: _Said) -> Iterator[Post]:
    """The quoted mails that are new to the thread, oldest first, and then this one."""
    lines = label_lines(texts, said.holds)
    if depth < _DEEPEST_QUOTE:
        for sender, quoted in _quoted_mails(lines):
            unheard = [text for text in quoted if not said.holds(text)]
            if any(len(shapes.key_of(text)) >= _SHORTEST_KEY for text in unheard):
                found = _unfold(message_id, author_key(sender), unheard, depth + 1, said)
                fewest = _FEWEST_WORDS if sender else _FEWEST_UNATTRIBUTED_WORDS
                yield from (post for post in found if post.words >= fewest)
    own = (Line("text", "") if line.label in ("quote", "signature") else line for line in lines)
    yield Post(message_id, author, tuple(_without_repeated_blanks(own)), depth)


def _quoted_mails(lines: Sequence[Line]) -> Iterator[tuple[str, list[str]]]:
    """Each with the words that name its sender, and less one level of quote marks."""
    if not any(line.label == "quote" for line in lines):
        return
    start = earlier_mail_start([line.text for line in lines])
    if whole := [line.text for line in lines[start:]]:
        body = next((n for n, text in enumerate(whole) if not text and shapes.HEADER.match(whole[n - 1]) and n), 1)
        senders = (text.partition(":")[2] for text in whole[:body] if shapes.SENDER.match(text))
        yield next(senders, ""), whole[body:]
    quotes = [line.text for line in lines[:start] if line.label == "quote"]
    first = next((number for number, text in enumerate(quotes) if shapes.is_marked(text)), len(quotes))
    inner = list(map(shapes.unmarked, quotes[first:]))
    sender = " ".join(quotes[:first])
    # Some mailers put the attribution inside the quote.
    opening = next((number for number, text in enumerate(inner[:3]) if shapes.is_attribution(text)), None)
    if not sender and opening is not None:
        sender, inner = " ".join(inner[: opening + 1]), inner[opening + 1 :]
    yield sender, inner


def _without_repeated_blanks(lines: Iterator[Line]) -> Iterator[Line]:
    after_blank = True
    for line in lines:
        if line.text or not after_blank:
            yield line
        after_blank = not line.text


def sentences(prose: str) -> list[str]:
    return re.split(r"(?<=[.!?])\s+|\n", prose)
