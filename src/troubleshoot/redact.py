"""Keep passwords and tokens out of everything that is printed."""

import re

HIDDEN = "<hidden>"

_SECRET_WORD = (
    r"(?:(?<!pad_)(?<![eb]os_)token|secret|passw(?:or)?d|passphrase|passcode|authtok|credential|cookie|jwt|(?<!by)(?<!com)pass(?![a-z])"
    r"|(?:api|access|private|license|secret|auth|account|munge|signing)[_-]?key|(?<!sort)_key(?![a-z])"
    r"|webhook|(?<=[_;])pwd?(?![a-z])|_pat(?![a-z])|_auth(?![a-z]))"
)
_NAME_END = r"(?:s?_\w{0,40}|\d{1,3})?"
# After a bare colon, 'token' and 'credential' are more often followed by a message than by a secret.
_LOOKS_RANDOM = r"""["']? (?![/~.$]|\d{4}-|0x) (?=[^\s]{0,200}\d) (?=[^\s]{0,200}[a-z])
    [\w+/.~!@\#$%^&*-]{8,2000}+ =* (?![^\s"',;])"""
_LONG_AND_RANDOM = rf"""(?= {_LOOKS_RANDOM} ) (?= ["']? [\w+=-]{{16}} )"""
_ASSIGNED = rf"""(?ix) (?: {_SECRET_WORD} {_NAME_END}
        (?: = | (?:["']\])?[\ \t]+:?=[\ \t]* | \\?["']:\ ? | :\ +(?={_LOOKS_RANDOM}) )
    | \b(?:token\ |key[=:]\ ?|auth":\ ?|wandb\ login\ ) {_LONG_AND_RANDOM}
    | \bpassword\ (?:is\ )?(?={_LOOKS_RANDOM}) | <(?:password|token|secret)> | \bCookie:\ \w+=
    | \b(?:bind|root)pw[\ \t]+
    | \blogin\ [^\n]{{0,100}}?(?<=\ )-p\  | \becho\ (?=\S{{1,200}}\ \|\ (?:sudo\ -S|kinit|[^\n]{{0,100}}-stdin))
    | (?<![\w-]) --[\w-]{{0,20}}?(?:token|secret|pass(?:wo?r?d|phrase)?|(?:api|access|secret)[_-]key)\ (?!-)
    | (?<![a-z])(?:passw(?:or)?d|secret|api[_-]?key):\ +(?=(?:\S+|"[^"\n]*"|'[^'\n]*')\r?(?:$|[,;\n]|\ +\#))
    | \bsetenv[\ \t]+\w{{0,40}}?{_SECRET_WORD}{_NAME_END}[\ \t]+
    | \blogin\ \S+\ password\  | \bsshpass\ -p\ ? | \bidentified\ by\ (?=["'])
    | \b(?:mysql|mariadb)\ [^\n]{{0,100}}?(?<=\ )(?-i:-p) | \bcurl\ [^\n]{{0,200}}?(?<=\ )(?:-u|--user)\ [^\s:]+:
    | [?&](?:sig|signature|x-amz-signature|authz)=
    | \bAuthorization:\ (?:[a-z]+\ |(?={_LOOKS_RANDOM})) )
    (?!{HIDDEN}) (?P<secret> \\?"[^"\n]*"? | '[^'\n]*'? | [^\s"']+ (?:["']\w[^\s"']*)* )"""
# `env` prints a value whole, spaces and all.
_VARIABLE = rf"(?m)^(?=[A-Z_0-9]+=)\w{{0,60}}?(?i:{_SECRET_WORD}{_NAME_END})=(?P<secret>[^\s=]+(?: [^\s=]+)+)(?=\r?$)"
_RECOGNISABLE = r"""(?x) (?P<secret>
    (?<=://) [^/\s:@]{0,200} : (?!\d+/|/) \S{1,200} (?=@[\w\[])
  | (?<=https://) [^/\s:@]{1,200} (?=@[\w\[])
  | \b eyJ[\w-]{8,1000}+ \. [\w-]{8,} \. [\w-]*
  | \b (?:gh[pousr]_|github_pat_|glpat-|hf_|sk-|xox[abprs]-|xapp-|syt_|AIza
        |[sr]k_(?:live|test)_|npm_|pypi-Ag|ya29\.|nvapi-|dckr_pat_|hvs\.) (?=[\w-]{0,100}[A-Z0-9]) [\w-]{20,}
  | \b A[KS]IA[0-9A-Z]{16} \b
  | (?<=Bearer\ ) [\w.~+/=-]{16,}
  | (?<=hooks\.slack\.com/services/) [\w/]+
  | (?<=MUNGE:) [\w+/=]{40,}
  | (?<=;\]|\d\#) [0-9a-f]{24,}  # the session key in an HTCondor claim id
  | -----BEGIN\ [A-Z ]*PRIVATE\ KEY[A-Z ]*-----
    (?: [\s\S]{0,20000}? -----END\ [A-Z ]*----- | [^\n]* (?:\n[^\n]*?[\w+/=]{20,}[^\n]*)* ) )
"""
_PATTERNS = _RECOGNISABLE, _VARIABLE, _ASSIGNED
#: In lower case. Each line that a pattern can match holds one, and the patterns are too slow for all of a large log.
_HINTS = (
    "token secret pass credential cookie jwt webhook key pw _pat auth login identified mysql mariadb curl sig= "
    "signature= :// eyj ghp_ gho_ ghu_ ghs_ ghr_ glpat- hf_ sk- xox xapp- syt_ aiza k_live k_test npm_ pypi-ag ya29. "
    "nvapi- hvs. akia asia bearer hooks.slack munge: ;] # echo"
).split()


def is_secret_name(name: str) -> bool:
    return re.search(_SECRET_WORD, name, re.IGNORECASE) is not None


def redact(text: str) -> str:
    """Hide values given to secret-looking names, credentials in URLs and well-known token shapes."""
    pieces, done = [], 0
    for start, end in _suspect_spans(text):
        piece = text[start:end]
        for pattern in _PATTERNS:
            piece = re.sub(pattern, _hide, piece)
        pieces += [text[done:start], piece]
        done = end
    return "".join([*pieces, text[done:]])


def secrets_in(text: str) -> set[str]:
    """The values that `redact` hides, without their quote marks."""
    suspect = "\n".join(text[start:end] for start, end in _suspect_spans(text))
    return {found["secret"].strip("\\\"'") for each in _PATTERNS for found in re.finditer(each, suspect)}


def _suspect_spans(text: str) -> list[tuple[int, int]]:
    """The lines with a hint. A private key runs over several."""
    lower = text.lower()
    if len(lower) != len(text) or "-----BEGIN" in text:
        return [(0, len(text))]
    spans = set()
    for hint in _HINTS:
        end = 0
        while (found := lower.find(hint, end)) >= 0:
            end = lower.find("\n", found) + 1 or len(text)
            spans.add((lower.rfind("\n", 0, found) + 1, end))
    return sorted(spans)


def _hide(found: re.Match[str]) -> str:
    """Lines keep their numbers."""
    return found[0].removesuffix(found["secret"]) + HIDDEN + "\n" * found["secret"].count("\n")
