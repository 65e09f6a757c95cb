"""Tell commands and answers from pasted output."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Literal

from troubleshoot.bot import pastes
from troubleshoot.bot.votes import thumb

Kind = Literal["help", "explain", "search", "job", "thanks", "thumb", "yes", "no", "unsure", "tried", "output"]

_END = r"[\s.!?]*"
#: The whole message.
_COMMANDS: dict[Kind, str] = {
    "help": rf"(?:help(?: me)?(?:,? please)?|--help|usage|what can you do|(hi|hello|hey|\?)){_END}",
    "explain": rf"explain:?(?:\s+(?:this|that|it|more)|\s+`?(\S+?)`?)?{_END}",
    "search": r"search:?(?:\s+(.+))?",
    "job": rf"job(?:\s+last|\s+`?#?([0-9]{{1,18}}(?:[._+][0-9]{{1,9}}){{0,2}})`?)?{_END}",
    "thanks": r"(?:(?:ok|okay|great|perfect)\W+)?(?:thanks|thank you|thx|cheers|(?:that|it) (?:worked|fixed it))"
    r"(?:\W+(?:a lot|so much|thanks|(?:that|it) (?:worked|works|fixed it|helped|was it)))*\W*",
}
# "No space left on device" is not a no.
_THEN = r"(?=$|[,.!;]|\s+(?:[^\w\s]|(?:it|they|i|we|there|that|but|and|thanks)\b))"
_DID_IT = (
    r"(?:(?:i|we)(?:'ve| have| had)? )?(?:already |just |also )?"
    r"(?:(?:tried|did|done|checked) (?:all (?:of )?)?(?:that|this|it|those|these|both)(?: one| fix)?|tried(?! \W))"
    r"(?: already| too| before| again)?"
)
_NO_HELP = (
    r"(?:(?:that|this|the) (?:fix )?|it )?(?:still )?"
    r"(?:(?:did|does)(?:n'?t| not) (?:work|help|fix|change)|made no difference|had no effect)"
    r"(?: it| anything)?(?: for me)?(?: either)?"
)
_NOT_IT = r"(?:that|this|it)(?:'s| is| was)(?: not|n't) (?:it|the (?:cause|problem|issue))"
_NO_CHANGE = r"(?:it )?still (?:fails|failing|broken|the same)|(?:still the )?same (?:error|problem)|no luck"
#: How the message starts; more may follow.
_ANSWERS: dict[Kind, str] = {
    "tried": rf"(?:\w+[,.!] )?(?:but )?(?:{_DID_IT}|{_NO_HELP}|{_NOT_IT}|{_NO_CHANGE}){_THEN}",
    "unsure": r"(?:i(?:'m| am)? )?(?:not sure|unsure|(?:don'?t|do not) know|dunno|no idea|can'?t tell|skip)" + _THEN,
    "yes": r"(?:yes|yeah|yep|yup|y|correct)" + _THEN,
    "no": r"(?:no|nope|nah|n)" + _THEN,
}
_NAMED_REMEDY = re.compile(
    r"(?:\w+, )?(?:(?:i|we)(?:'ve| have)? (?:already tried|tried|already)|already tried) (.+)", re.IGNORECASE
)
_LONGEST_COMMAND = 1000
_LONGEST_ANSWER = 80


@dataclass(frozen=True)
class Intent:
    kind: Kind
    #: A command's argument, or the remedy that was tried if the message names one.
    argument: str
    words: str
    blocks: tuple[str, ...]

    @property
    def is_remark(self) -> bool:
        """One line of talk, with no output."""
        return not self.blocks and "\n" not in self.words

    @property
    def follows_an_answer(self) -> bool:
        """It means nothing without an earlier answer, unlike a line that goes on to quote an error."""
        if self.kind in ("thumb", "explain"):
            return self.kind == "thumb" or not self.argument
        is_bare = self.is_remark and len(self.words) <= _LONGEST_ANSWER and not re.search(r"\w: ", self.words)
        is_answer = self.kind in ("yes", "no", "unsure", "tried")
        return is_bare and is_answer and (not self.argument or "already" in self.words.lower())


def understand(text: str, has_files: bool = False) -> Intent:
    words, blocks = pastes.split(text)
    command = None if has_files else _command(words, blocks)
    return Intent(*(command or _answer(words.partition("\n")[0].strip())), words, tuple(blocks))


def _command(words: str, blocks: list[str]) -> tuple[Kind, str] | None:
    if words.lower() == "search" and blocks:
        return "search", "\n".join(blocks)[:_LONGEST_COMMAND]
    if blocks or len(words) > _LONGEST_COMMAND:
        return None
    if thumb(words):
        return "thumb", words
    for kind, pattern in _COMMANDS.items():
        if found := re.fullmatch(f"[!/]?{pattern}", words, re.IGNORECASE):
            return kind, found[1] if found.lastindex else ""
    return None


def _answer(line: str) -> tuple[Kind, str]:
    for kind, pattern in _ANSWERS.items():
        if re.match(pattern, line, re.IGNORECASE):
            return kind, ""
    named = _NAMED_REMEDY.match(line)
    return ("tried", named[1]) if named else ("output", "")
