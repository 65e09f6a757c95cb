"""Find the error messages that people pasted, whole again where a mailer wrapped them."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from troubleshoot.threads.facts import shapes
from troubleshoot.threads.facts.lines import Line

_TROUBLE = re.compile(
    r"""(?<![\w/.=-])(?: errors? | fail(?:s|ed|ure)? | fatal | panic | cannot | can't | could\ ?n[o']t | unable\ to
      | denied | refused | invalid | illegal | undefined | undeclared | unresolved | unrecognized | unknown\ \w+
      | unexpected(?:ly)? | abort(?:ed|ing)? | killed | terminated | timed\ out | segfault | segmentation | exception
      | no\ such | not\ (?:found|loaded|available|supported|permitted|allowed|enough|mapped|defined|responding|able|of)
      | no\ (?:space|route|package|module) | out\ of\ (?:memory|bounds|range) | too\ (?:many|few|large|long)
      | broken\ pipe | reset\ by\ peer | exceed(?:s|ed) | non-zero\ exit | halted | ignoring\ sig\w+ | missing | died
      | exited\ (?:on|with|without) | exiting\ (?:without|improperly) | corrupt\w* | do(?:es)?\ ?n[o']t\ (?:exist
      |match) | not\ yet\ implemented | can\ not | warning
      | insufficient | core\ dumped | lost | bad | violation | mismatch | unreachable | incorrect | incompatible
      | unsupported | unavailable | overflow | unused\ (?:connection|argument) | not\ (?:installed|(?:a\ )?valid)
    )(?![\w=(-]|\.\w|\ (?:<-|=))""",
    re.VERBOSE,
)
_TROUBLE_IN_NAMES = re.compile(
    r"_ERR(?:OR)?_[A-Z]|E(?<=\wE)(?:rror|xception)\b|SIG(?:SEGV|BUS|ILL|ABRT)\b|\*\*(?<!\*\*\*)\* [a-z][^*]+ \*\*\*"
)
#: Source code, compiler command lines and a build's routine checks name errors too.
_NOT_A_MESSAGE = re.compile(
    r"\s*(?:#|//|checking\b|(?:if|stop|cat|print\w*|echo|try\w*|warning|return)\ ?[(\"]|[\w.$]+\ ?<-|(?:gcc|g\+\+"
    r"|icc)\ -)"
    r"|\W*Subject: |.*(?:\b(?:the following|this is the|with this|get the)\b.*:$"
    r"|(?-i:\([A-Z]\w+(?: [A-Z][\w.]+)+\))(?: \d+\. |$)|Digest, Vol)"
    r"|.*(?:\b0 (?:failed|errors?)\b|[{;]$)|\W*warning(?: messages?)?\W*$|\W*in addition: warning messages?\W*$",
    re.IGNORECASE,
)
#: How a message starts even in the middle of a sentence.
_OPENING = re.compile(
    r"\b(?:Error in \S+(?:\(| :)|(?:Error|ERROR|(?:[Ff]atal|first) error): +\S)|(?<!\S)[\w./-]+: (?:error|fatal): "
)
_QUOTED = re.compile(r"[\"“]([^\"“”]{12,300})[\"”]|(?<!\w)['‘]([^'‘’]{12,300})['’](?!\w)")
_NEW_RECORD = re.compile(
    r"\s*(?:\[[\w.:-]+\]|\d+[:/-]\d\d|\d+: |Error\b|ERROR|Warning\b|In addition|Calls:|Execution halted|\*\*|make\b"
    r"|[\w./+-]+(?:\[\d+\]|:\d+)*: +(?:error|warning|fatal|note|In ))"
)
_NARROWEST_WRAP = 60
_MOST_LINES = 7
_LONGEST_ERROR = 600


class Pasted(NamedTuple):
    text: str
    #: Positions among the lines given.
    lines: range


def pasted_errors(lines: Sequence[Line], recognised: Container[int]) -> Iterator[Pasted]:
    """`recognised` are the lines on which the scanner saw a fault, whatever their words."""
    start = 0
    while start < len(lines):
        label, text = lines[start]
        end = start + 1
        if text and label != "command" and not shapes.RULER.match(text):
            opening = _OPENING.search(text) if label == "text" and ":" in text else None
            is_pasted = label == "output" or (start in recognised and not shapes.is_speech(text) and text[-1] != ":")
            if is_pasted or opening:
                end = _record_end(lines, start)
                record = " ".join(" ".join(line.text for line in lines[start:end]).split())
                record = record if is_pasted or not opening else record[record.find(opening[0].split()[0]) :]
                is_known = any(number in recognised for number in range(start, end))
                if (is_known and record.count(" --") < 3) or (
                    _tells_of_trouble(record) and not _NOT_A_MESSAGE.match(record)
                ):
                    yield Pasted(record[:_LONGEST_ERROR], range(start, end))
        start = end
    yield from _quoted_in_prose(lines)


def _tells_of_trouble(text: str) -> bool:
    return bool(_TROUBLE.search(text.lower()) or _TROUBLE_IN_NAMES.search(text))


def _record_end(lines: Sequence[Line], start: int) -> int:
    end = start + 1
    while end < min(len(lines), start + _MOST_LINES) and _continues(lines[end - 1].text, lines[end]):
        if lines[end].text[:12] == lines[start].text[:12]:  # the same message again
            break
        end += 1
    return end


def _continues(above: str, line: Line) -> bool:
    text = line.text
    if not text or line.label == "command" or shapes.RULER.match(text) or _NEW_RECORD.match(text):
        return False
    is_whole = above.endswith(")") and above.count("(") == above.count(")") and not text[0].islower()
    if is_whole or (line.label == "text" and shapes.is_speech(text)):
        return False
    was_wrapped = len(above) + len(text.split()[0]) >= _NARROWEST_WRAP and (
        len(above) <= 80 or " " not in above.strip()
    )
    return was_wrapped or above.endswith((":", ","))


def _quoted_in_prose(lines: Sequence[Line]) -> Iterator[Pasted]:
    """As in: I get "connection refused" from it."""
    for number, line in enumerate(lines):
        if line.label == "text" and any(mark in line.text for mark in "\"“'‘"):
            following = [each.text for each in lines[number + 1 : number + 3] if each.label == "text"]
            for found in _QUOTED.finditer(" ".join([line.text, *following])):
                quoted = " ".join((found[1] or found[2]).split())
                is_inside = found.start() < len(line.text) and not found[0][1].isspace()
                if is_inside and " " in quoted and _tells_of_trouble(quoted) and not shapes.is_speech(quoted):
                    yield Pasted(quoted, range(number, number + 1 + (found.end() > len(line.text))))
