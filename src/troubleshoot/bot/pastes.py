"""Undo what chat does to a paste."""

from __future__ import annotations

import html
import re

_MOST_BLOCKS = 10
_FENCE = re.compile(r"`{3,}")
_LANGUAGE = re.compile(
    r"\A(?:text|txt|plain(?:text)?|log|console|shell|sh|bash|zsh|python|py|r|c|cpp|ini|conf|ya?ml|json|make|cmake)\n"
)
_CODE_LINE = re.compile(r"^`([^`\n]+)`$", re.MULTILINE)
_LABELLED_LINK = re.compile(r"<(?:[a-z][a-z0-9+]*://|mailto:|tel:)[^\s<>|]+\|([^<>\n]+)>")
_BARE_LINK = re.compile(r"<(?:mailto:|(?=[a-z][a-z0-9+]*://))([^\s<>|]+)>")
_MARKDOWN_LINK = re.compile(r"\[([^\[\]\n]+)\]\((?:https?://|mailto:)[^\s()\[]+\)")
_ENTITY = re.compile(r"&(?:amp|lt|gt|quot|apos|nbsp|#39|#x27);")
_JOINED_DASHES = re.compile(r"(?<!\S)[—–](?=[a-z])")
_TYPOGRAPHY = str.maketrans("‘’“”\N{NO-BREAK SPACE}\N{LINE SEPARATOR}", "''\"\" \n", "\N{ZERO WIDTH SPACE}\ufeff")


def restore(text: str) -> str:
    """The characters that the person copied. Links go first, because a log's own brackets arrive as entities."""
    for wrapping in (_LABELLED_LINK, _BARE_LINK, _MARKDOWN_LINK):
        text = wrapping.sub(r"\1", text)
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return _JOINED_DASHES.sub("--", text.translate(_TYPOGRAPHY).replace("\r\n", "\n"))


def split(text: str) -> tuple[str, list[str]]:
    """The words outside code fences, and each fenced block. Kept apart, a script or a config is known for one."""
    parts = _FENCE.split(restore(text))
    words = _CODE_LINE.sub(r"\1", "\n".join(part.strip("\n") for part in parts[::2]))
    blocks = [_LANGUAGE.sub("", block).strip("\n") for block in parts[1::2]]
    blocks[_MOST_BLOCKS:] = ["\n".join(blocks[_MOST_BLOCKS:])]
    return words.strip(), [block for block in blocks if block.strip()]
