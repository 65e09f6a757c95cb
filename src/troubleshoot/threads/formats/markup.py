"""HTML as the text that a mail reader would show, with '>' before what is quoted."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterator

from bs4 import BeautifulSoup, ParserRejectedMarkup
from bs4.element import NavigableString, PageElement, Tag

from troubleshoot.threads.formats.headers import UnreadableError

_BLOCKS = frozenset("div p pre blockquote li ul ol dl dt dd tr table hr h1 h2 h3 h4 h5 h6".split())
_UNSEEN = frozenset(("head", "style", "script", "title", "address"))


def parse(markup: str) -> BeautifulSoup:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of XHTML, and of a body that is only a URL
        try:
            return BeautifulSoup(markup, "html.parser")
        except ParserRejectedMarkup:
            raise UnreadableError("its HTML is broken") from None


def text_of(markup: str) -> str:
    writer = _Writer()
    for element, entering in _walk(parse(markup)):
        if isinstance(element, Tag):
            writer.tag(element.name, entering)
        elif type(element) is NavigableString:
            writer.words(element)
    writer.tag("div", entering=False)
    return "\n".join(writer.lines)


def _walk(root: Tag) -> Iterator[tuple[PageElement, bool]]:
    """Each element on entering it, and each tag again on leaving. Unclosed tags nest too deep for recursion."""
    pending: list[tuple[PageElement, bool]] = [(root, True)]
    while pending:
        element, entering = pending.pop()
        yield element, entering
        if entering and isinstance(element, Tag) and element.name not in _UNSEEN:
            pending += [(element, False), *((child, True) for child in reversed(element.contents))]


class _Writer:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self._line = ""
        self._depth = {"blockquote": 0, "pre": 0}

    def tag(self, name: str, entering: bool) -> None:
        if (name == "br" and entering) or (name in _BLOCKS and self._line.strip(" ")):
            self._end_line()
        elif name in ("td", "th"):
            self.words(" ")
        if name in self._depth:
            self._depth[name] += 1 if entering else -1

    def words(self, text: str) -> None:
        if not self._depth["pre"]:
            text = re.sub(r"[ \t\r\n]+", " ", text)
            self._line += text.lstrip(" ") if self._line[-1:] in ("", " ") else text
            return
        *whole, rest = text.split("\n")
        for line in whole:
            self._line += line
            self._end_line()
        self._line += rest

    def _end_line(self) -> None:
        self.lines.append("> " * min(self._depth["blockquote"], 20) + self._line.rstrip(" \r"))
        self._line = ""
