"""What one line of mail looks like, taken alone."""

from __future__ import annotations

import re

_QUOTE_MARK = re.compile(r"[ \t]{0,8}(?:[A-Z]{2,4}(?=>\s))?[>|] ?")
_ATTRIBUTION = re.compile(
    r"(?:\bwrote|\bwrites|\bschrieb.{0,120}|\ba .{1,2}crit|\bescribi\S{1,2}|\bha scritto|\bescreveu|\bskrev.{0,80}"
    r"|\bnapisa\S+|^Quoting .{1,120})(?: on [^:]{0,40}(?::\d\d)*[^:]{0,12})? ?:\s*$"
    r"|^\d{4}[-/]\d\d?[-/]\d\d? .*@host>? ?:?\s*$|^On .*\d.* wrote\b"
)
ATTRIBUTION_START = re.compile(r"(?:On|Am|Le|El|Il|Em|At) .*\d")
#: Below it an earlier mail follows, with no quote marks.
EARLIER_MAIL = re.compile(
    r"\s*(?:-{2,} ?(?:Original|Forwarded|Urspr\S+|Message d'origine|Mensaje original).{0,40}"
    r"|Begin forwarded message:)\s*$",
    re.IGNORECASE,
)
HEADER = re.compile(r"\s*\*?(?:From|Von|De|Sent|Gesendet|Date|To|An|Cc|Subject|Betreff|Reply-To|Message-ID)\*? ?:\*? ")
SENDER = re.compile(r"\s*\*?(?:From|Von|De)\*? ?:")
SIGNATURE_MARK = re.compile(r"-- ?$")
SIGN_OFF = re.compile(
    r"\s*(?:(?:best|kind|warm|with|many|my)\s)*(?:regards|wishes|cheers|sincerely|best|thanks|thank you|ciao|hth|yours)"
    r"(?: again| in advance| a lot)?(?:[,.!]*|, [A-Z]\w+\.?)\s*$",
    re.IGNORECASE,
)
FOOTER = re.compile(
    r"\s*(?:[\w-]+ mailing list(?: --.*)?\s*$|To unsubscribe\b|You received this message because|Sent from my \w+"
    r"|\[\[alternative HTML version deleted\]\]|-+ next part -+|View this message in context"
    r"|(?:CONFIDENTIALITY|DISCLAIMER|NOTICE:).*|(?:This|The information \w+ in this) (?:e-?mail|message"
    r"|communication)\b"
    r".*(?:confidential|intended|privileged|attachment|scanned))",
    re.IGNORECASE,
)
RULER = re.compile(r"\s*[-_=*~]{4,}\s*$")
#: A shell's prompt. The root's '#' needs a host before it, as it starts comments too.
PROMPT = re.compile(
    r"\s*(?:\[[^\]]{1,40}(?:@| at |\(a\))[^\]]{1,80}\] ?[$#%>]|(?:\(\w+\) )?[\w.-]+(?:@"
    r"| at )[\w.-]+[: ]\S{0,80} ?[$#%>]"
    r"|[\w.~/:-]{0,60}\$|%|>>>|R>|(?:PS )?[A-Z]:\\[^>]*>) +\S"
)
_CODE = re.compile(
    r"[\w.$:\[\]]+ ?(?:<-|=(?!=))|[\w.:]+\(|(?:for|if|while) ?\(|[#}?]|\.{0,2}/\S|[\w.]+$"
    r"|[a-z][\w.+-]*(?: \S+){0,3} (?:--?[A-Za-z]|\.{0,2}/\w)"
    r"|(?:sudo|module|make|cat|ls|cd|which|export|condor_\w+|s(?:info|queue|run|batch|acct|control)|mpi\w+|q(?:sub"
    r"|stat)) "
)
_SPEECH = frozenset(
    "i i'm i've i'd i'll my me we our us you your you're he she they hi hello dear thanks thank please "
    "think guess maybe anyone anybody here seems but so because would".split()
)
_GRAMMAR = frozenset(
    "the a an to of is are was were be it it's this that and or in on for with have has not can if as at".split()
)
_MACHINE_START = re.compile(
    r"[^`]*`[^\s`]+'|\s*(?:\[|\d+[:/-]\d|[/+#@<{}]|\*\*\*|Error(?: in |:)|Warning(?: message| in |:)|[A-Z]{4,}\b:"
    r"|(?![A-Z][a-z]+: )[\w./+-]+(?:\[\d+\]|:\d+)*: )"
)
_WORD = re.compile(r"""(?<!\S)[("'?]?([A-Za-z][a-z']*+)[)"',.:;?!]*+(?!\S)""")
_SPEAKER = re.compile(r"\b(?:I|[Mm]y|me|[Ww]e|[Oo]ur|Hi|Hello|[Tt]hanks|[Aa]ny \w+\?)(?![\w/=-]|\.\w)|\w\?\s*$")
_OUTPUT_WORD = re.compile(r"\b(?:errors?|messages?|warnings?|output|log|get|got|says|shows|prints|fails)\b[^.]{0,40}$")
_NOT_ALPHANUMERIC = bytes(code for code in range(128) if not chr(code).isalnum())


def is_marked(text: str) -> bool:
    return text[:1] == ">" or ((">" in text or "|" in text) and _QUOTE_MARK.match(text) is not None)


def unmarked(text: str) -> str:
    """Less one level of quote marks."""
    mark = _QUOTE_MARK.match(text)
    return text[mark.end() :] if mark else text


def is_attribution(text: str) -> bool:
    """As in 'On Monday, someone wrote:'."""
    return (text.endswith((":", "host>", "host")) or " wrote" in text) and _ATTRIBUTION.search(text[-250:]) is not None


def is_code(text: str) -> bool:
    return _CODE.match(text.strip()) is not None and not is_prose(text)


def is_prose(text: str) -> bool:
    """Mostly plain words, among them some that hold a sentence together."""
    tokens = (text := text[:300]).split()
    if not tokens or _MACHINE_START.match(text):
        return False
    words = " ".join(_WORD.findall(text)).lower().split()
    if not _SPEECH.isdisjoint(words):
        return len(words) >= 0.5 * len(tokens)
    return len(words) >= 0.65 * len(tokens) and len(tokens) > 3 and not _GRAMMAR.isdisjoint(words)


def is_speech(text: str) -> bool:
    """Only a person writes so. Programs write whole sentences too."""
    return _SPEAKER.search(text) is not None


def announces_output(text: str) -> bool:
    """As in 'and it fails with this error:'."""
    return text.endswith(":") and _OUTPUT_WORD.search(text) is not None


def is_machine_made(text: str) -> bool:
    return _MACHINE_START.match(text) is not None


def key_of(line: str) -> str:
    """What is left of a line however it is quoted, wrapped or encoded."""
    return line.encode("ascii", "ignore").translate(None, _NOT_ALPHANUMERIC).decode()
