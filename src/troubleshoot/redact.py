"""Keep passwords and tokens out of everything that is printed."""

import re

HIDDEN = "<hidden>"

_SECRET_WORD = (
    r"(?:token|secret|passw(?:or)?d|passphrase|credential|cookie|jwt|(?<!by)(?<!com)pass(?![a-z])|webhook"
    r"|(?:api|access|private|license|secret|auth)[_-]?key|_key(?![a-z])|(?<=[_;])pwd?(?![a-z])|_pat(?![a-z])|_auth(?![a-z]))"
)
_NAME_END = r"(?:s?_\w{0,40}|\d{1,3})?"
# After a bare colon, 'token' and 'credential' are more often followed by a message than by a secret.
_LOOKS_RANDOM = r"""["']? (?!/) (?=[^\s]{0,200}\d) [\w+/=.~-]{16,} ["']? \r? (?:$|\n)"""
_ASSIGNED = rf"""(?ix) (?: {_SECRET_WORD} {_NAME_END} (?: = | [\ \t]+=[\ \t]* | \\?["']:\ ? | :\ +(?={_LOOKS_RANDOM}) )
    | (?<![\w-]) --[\w-]{{0,20}}?(?:token|secret|passw(?:or)?d|api-key)\ (?!-)
    | (?<![a-z])(?:passw(?:or)?d|secret|api[_-]?key):\ +(?=(?:\S+|"[^"\n]*"|'[^'\n]*')\r?(?:$|[,;\n]))
    | \bsetenv[\ \t]+\w{{0,40}}?{_SECRET_WORD}{_NAME_END}[\ \t]+
    | \blogin\ \S+\ password\  | \bsshpass\ -p\ ? | \bidentified\ by\ (?=["'])
    | \b(?:mysql|mariadb)\ [^\n]{{0,100}}?(?<=\ )(?-i:-p) | \bcurl\ [^\n]{{0,200}}?(?<=\ )(?:-u|--user)\ [^\s:]+:
    | [?&](?:sig|signature|x-amz-signature|authz)=
    | \bAuthorization:\ \w+\ )
    (?!{HIDDEN}) (?P<secret> \\?"[^"\n]*"? | '[^'\n]*'? | [^\s"']+ (?:["']\w[^\s"']*)* )"""
# `env` prints a value whole, spaces and all.
_VARIABLE = rf"(?m)^(?=[A-Z_0-9]+=)\w{{0,60}}?(?i:{_SECRET_WORD}{_NAME_END})=(?P<secret>[^\s=]+(?: [^\s=]+)+)(?=\r?$)"
_RECOGNISABLE = r"""(?x) (?P<secret>
    (?<=://) [^/\s:@]{0,200} : (?!\d+/|/) \S{1,200} (?=@[\w\[])
  | (?<=https://) [^/\s:@]{1,200} (?=@[\w\[])
  | \b eyJ[\w-]{8,} \. [\w-]{8,} \. [\w-]*
  | \b (?:gh[pousr]_|github_pat_|glpat-|hf_|sk-|xox[abprs]-|xapp-|syt_|AIza) (?=[\w-]*[A-Z0-9]) [\w-]{20,}
  | \b A[KS]IA[0-9A-Z]{16} \b
  | (?<=Bearer\ ) [\w.~+/=-]{16,}
  | (?<=hooks\.slack\.com/services/) [\w/]+
  | (?<=MUNGE:) [\w+/=]{40,}
  | (?<=;\]) [0-9a-f]{24,}  # the session key in an HTCondor claim id
  | -----BEGIN\ [A-Z ]*PRIVATE\ KEY[A-Z ]*-----
    (?: [\s\S]{0,20000}? -----END\ [A-Z ]*----- | [^\n]* (?:\n[^\n]*?[\w+/=]{20,}[^\n]*)* ) )
"""
_PATTERNS = _RECOGNISABLE, _VARIABLE, _ASSIGNED


def is_secret_name(name: str) -> bool:
    return re.search(_SECRET_WORD, name, re.IGNORECASE) is not None


def redact(text: str) -> str:
    """Hide values given to secret-looking names, credentials in URLs and well-known token shapes."""
    for pattern in _PATTERNS:
        text = re.sub(pattern, _hide, text)
    return text


def secrets_in(text: str) -> set[str]:
    """The values that `redact` hides, without their quote marks."""
    return {found["secret"].strip("\\\"'") for each in _PATTERNS for found in re.finditer(each, text)}


def _hide(found: re.Match[str]) -> str:
    """Lines keep their numbers."""
    return found[0].removesuffix(found["secret"]) + HIDDEN + "\n" * found["secret"].count("\n")
