"""Keep mail addresses out of the store, however an archive or a sender disguised them."""

from __future__ import annotations

import functools
import re
import unicodedata

from troubleshoot.threads.model import digest

#: It has the shape of an address, so that prompts and log lines still read as they did.
NO_ADDRESS = "user@host"

_BREAK = r"(?:[ \t]*+\r?\n[> \t]*+|[ \t]{1,3})"
_DOT = r"(?:\.|\ ?[(\[{<](?:dot|\.)[)\]}>]\ ?|[ _-]dot[ _-])"
_ADDRESS = re.compile(
    rf"""(?<![\w.+%=-]) (?P<local>[\w.+%=-]{{1,100}}+)
    (?: \ ?[@＠]\ ? | \ ?[(\[{{<](?:at?|@)[)\]}}>]\ ? | (?P<word>{_BREAK}(?:at|using){_BREAK}) | \ [-_*]at[-_*]\ )
    (?P<domain> (?:[\w-]++{_DOT})+ (?P<top>[a-z]{{2,24}})\b | x{{4,}}\b | \[hidden\] )""",
    re.VERBOSE | re.IGNORECASE,
)
_SEPARATOR = re.compile(
    r"[@＠(\[{<\s>*_-](?:(?<=[@＠])|(?:at?|AT|At)[)\]}>]|(?:at|AT|At|using)[\s*_-])"
    r"(?=[\s>)\]}]{0,30}+(?:[\w-]{1,63}+(?:\.\w|.?.(?i:dot|\.[)\]}>]))|xxxx|\[hid))"
)
_LONGEST_LOCAL_PART = 120
#: Separators that are part of a word, and one list's habit of scrambling letters into '@' and '|'.
_FUSED = re.compile(
    r"(?<![\w.+%=-])[\w.+%=-]{1,100}(?:_at_|-at-|%40|&#64;)(?:\[hidden\]|(?:[\w-]+\.)+[a-z]{2,24}\b)"
    r"|(?<![^\s<(])[^\s<(]{1,100}+ (?:@end\|ng \|rom|@ending from|m@ili?\|?ng o(?:ff|\|\|)) [^\s>)]+",
    re.IGNORECASE,
)
_MAIL_DOMAINS = frozenset(
    "com org edu net gov mil int info biz name coop aero museum cat dev app xyz tech email online cloud science "
    "systems site club pro space live global group digital solutions network cern swiss".split()
)
_FILE_ENDINGS = frozenset(("sh", "py", "so", "rb", "md", "gz", "js", "jl", "cu", "cc", "rd"))
#: "Look at example.org" and "built using example.org" name a site.
_BEFORE_A_SITE = frozenset(
    "look looking looked available found hosted is are was am be by and or it me us them him her here page pages site "
    "list server archive archives documentation docs file files line failed error running located online".split()
)
_NOT_OF_A_NAME = frozenset(
    "on at am pm le el il via wrote writes from dr prof mr ms mrs utc gmt user host behalf of "
    "mon tue wed thu fri sat sun monday tuesday wednesday thursday friday saturday sunday "
    "jan feb mar apr may jun jul aug sep sept oct nov dec january february march april june july august september "
    "october november december".split()
)


def without_addresses(text: str) -> str:
    if any(mark in text for mark in ("_at_", "_AT_", "-at-", "-AT-", "%40", "&#64;", " @end", " m@il")):
        text = _FUSED.sub(NO_ADDRESS, text)
    # Trying the whole pattern at every word is slow, so it is tried only where a separator has a domain after it.
    pieces, done = [], 0
    for hint in _SEPARATOR.finditer(text):
        if hint.start() < done:
            continue
        start = max(done, hint.start() - _LONGEST_LOCAL_PART)
        found = next(
            (each for each in _ADDRESS.finditer(text, start, hint.end() + 200) if each.end() > hint.start()), None
        )
        if found:
            pieces += [text[done : found.start()], _replacement(found)]
            done = found.end()
    return "".join(pieces) + text[done:]


def _replacement(found: re.Match[str]) -> str:
    local, top = found["local"], (found["top"] or "").lower()
    if found["word"] and top:
        is_domain = re.sub(r"https?$", "", top) in _MAIL_DOMAINS or (len(top) == 2 and top not in _FILE_ENDINGS)
        before = found.string[found.start() - 1 : found.start()]
        is_enclosed = before in ("<", ":") and top not in _FILE_ENDINGS
        is_a_place = re.match(r"/|\((?:\)|\w+\.)|:\d| line \d", found.string[found.end() : found.end() + 60])
        if (is_a_place and before != "/") or found["domain"].startswith("www.") or not (is_domain or is_enclosed):
            return found[0]
        if local.lower() in _BEFORE_A_SITE and not is_enclosed:
            return f"{local}{found['word']}host"
    # HTCondor names a slot like an address, and its rules read the slot.
    return f"{local}@host" if re.fullmatch(r"slot[\d_]+", local) else NO_ADDRESS


@functools.lru_cache(maxsize=4096)
def author_key(sender: str) -> str:
    """The same for 'Lovelace, Ada', for 'Ada Lovelace <ada@example.org>' and for 'On ..., Ada Lovelace wrote:'."""
    named = re.sub(r"<[^>]*>|\[mailto:[^\]]*\]|\bvia \S+|\S+@\S+", " ", without_addresses(sender))
    letters = unicodedata.normalize("NFKD", named).lower()
    words = set(re.findall(r"[^\W\d_]{2,}", "".join(c for c in letters if not unicodedata.combining(c))))
    login = None if NO_ADDRESS in sender else re.search(r"([\w.+-]+?)(?:@| at |_at_)", sender)
    name = " ".join(sorted(words - _NOT_OF_A_NAME)) or (login[1].lower() if login else "")
    return digest(name)[:8] if name else ""
