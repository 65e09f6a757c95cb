"""Replace users, hosts and addresses, the same way in every file, so that the evidence still fits together."""

from __future__ import annotations

import functools
import ipaddress
import itertools
import re
import string
from collections.abc import Iterable, Iterator

from troubleshoot.bundle.names import EVERYONES, LABELS, QUALIFIED_NAME, Names

_IPV4 = r"(?<![\w.])(?:\d{1,3}\.){3}\d{1,3}(?![\w]|\.\d)"
#: HTCondor also writes them with dashes, in brackets.
_IPV6 = (
    r"(?i:(?<![\w.])(?<![0-9a-f]{2}:)(?=[23f][0-9a-f]{3}:)(?=[0-9a-f:]{4,34}::|(?:[0-9a-f]{1,4}:){7})(?!f[a-b])"
    r"[0-9a-f:]{5,38}[0-9a-f](?!\w)|(?<=\[)[23f][0-9a-f]{3}-[0-9a-f-]{3,34}(?=\]-\d))"
)
_MAC = r"(?i:(?<![\w:])(?:[0-9a-f]{2}:){5}[0-9a-f]{2}(?![\w:]))"
#: Services that everyone uses, and names of code that look like domains.
_PUBLIC = re.compile(
    r"(?:^|\.)(?:example\.\w+|github\.\w+|githubusercontent\.com|gitlab\.com|docker\.\w+|nvcr\.io|quay\.io|ghcr\.io"
    r"|nvidia\.com|python\.org|pytorch\.org|anaconda\.\w+|open-mpi\.org|schedmd\.com|htcondor\.org|gnu\.org"
    r"|readthedocs\.io|r-project\.org|sylabs\.io|apache\.org|localhost\.localdomain)$"
    r"|^(?:java|javax|sun|scipy|skimage|pandas|torch|torchvision|astropy|tf|self|os|np|ld|rc|config|condor_config|model|args|cfg)\.",
    re.IGNORECASE,
)
_WORD = r"(?<![A-Za-z0-9])"
_LONGEST_LIKELY_WORD = 5


def _any_of(words: Iterable[str]) -> str:
    """The longest first, so that `node1` does not take the start of `node10`, and sorted by their first letter."""
    ordered = sorted(set(words), key=lambda word: (word[0], -len(word)))
    branches = (
        f"{re.escape(first)}(?:{'|'.join(re.escape(word[1:]) for word in group)})"
        for first, group in itertools.groupby(ordered, lambda word: word[0])
    )
    return f"(?:{'|'.join(branches) or '(?!)'})"


def _letters() -> Iterator[str]:
    for length in itertools.count(1):
        yield from map("".join, itertools.product(string.ascii_lowercase, repeat=length))


@functools.lru_cache(maxsize=4096)
def _parsed(address: str) -> ipaddress.IPv4Address | None:
    try:
        return ipaddress.IPv4Address(address)
    except ValueError:
        return None


def _stem(host: str) -> str:
    return host.rstrip(string.digits)


class StandIns:
    """`phrases` is the wording of known messages, which stays whole even if someone is called `max`."""

    def __init__(self, texts: Iterable[str], users: Iterable[str], hosts: Iterable[str], phrases: str) -> None:
        self._phrases = phrases.lower()
        self._domains: dict[str, str] = {}
        self._addresses: dict[str, str] = {}
        self._networks: dict[str, dict[str, int]] = {}
        found = Names(list(users), [host.partition(".")[0] for host in hosts])
        for text in texts:
            found.add_from(text)
        qualified = [name for name in dict.fromkeys(found.domains) if not _PUBLIC.search(name)]
        found.hosts += (name.partition(".")[0] for name in qualified if re.match(r"[^.]+\d\.", name))
        people, machines = dict.fromkeys(found.users), [host for host in found.hosts if host[:1].isalpha()]
        self._names = {name: f"user{n}" for n, name in enumerate(self._private(people), 1)}
        self._stems: dict[str, str] = {}
        self._labels = _letters()
        for host in self._private(machines):
            self._names.setdefault(host, self._host(host))
        for name, stand_in in list(self._names.items()):
            if len(name) > _LONGEST_LIKELY_WORD or not name.isalpha():
                self._names.setdefault(name.upper(), stand_in)
                self._names.setdefault(name.capitalize(), stand_in)
        # Where there is a `cn07`, `cn12` is a host too.
        numbered = {(_stem(host), len(host) - len(_stem(host))) for host in self._private(machines)}
        siblings = "|".join({rf"{re.escape(stem)}\d{{{width}}}" for stem, width in numbered if width > 1}) or "(?!)"
        domains = _any_of(".".join(name.split(".")[-2:]) for name in qualified)
        self._pattern = re.compile(
            rf"{_WORD}(?=\w)(?:(?=[\w-]{{1,63}}+\.\w)(?:(?P<domain>{QUALIFIED_NAME}|{LABELS}{{1,8}}{domains}\b"
            rf"|(?<![\w.-]){domains}\b)|(?P<ipv4>{_IPV4}))|(?=\w{{2,4}}+[:-])(?:(?P<mac>{_MAC})|(?P<ipv6>{_IPV6}))"
            rf"|(?P<name>{_any_of(self._names)}|{siblings})(?![A-Za-z0-9])|(?P<stem>{_any_of(self._stems)})(?=\[\d))"
        )

    @staticmethod
    def _private(names: Iterable[str]) -> list[str]:
        return [name for name in dict.fromkeys(names) if len(name) > 1 and name.lower() not in EVERYONES]

    def _host(self, name: str) -> str:
        """A host keeps its number, so `gpu07` is still one of `gpu[01-16]`."""
        stem = _stem(name)
        if stem not in self._stems:
            self._stems[stem] = f"host-{next(self._labels)}"
        return self._stems[stem] + name[len(stem) :]

    def apply(self, text: str) -> str:
        return self._pattern.sub(self._replacement, text)

    def _replacement(self, found: re.Match[str]) -> str:
        match found.lastgroup:
            case "domain":
                return self._qualified(found[0])
            case "ipv4":
                return self._ipv4(found)
            case "mac":
                number = len(self._addresses) + 1
                return self._addresses.setdefault(found[0].lower(), "02:00:00:" + number.to_bytes(3).hex(":"))
            case "ipv6":
                address = found[0].lower().replace("-", ":")
                stand_in = self._addresses.setdefault(address, f"2001:db8::{len(self._addresses) + 1:x}")
                return stand_in if ":" in found[0] else stand_in.replace(":", "-")
            case "stem":
                return self._stems[found[0]]
        return found[0] if self._is_wording(found) else self._names.get(found[0]) or self._host(found[0])

    def _is_wording(self, found: re.Match[str]) -> bool:
        """Whether the name is, here, an ordinary word of a known message."""
        if not found[0].isalpha():
            return False
        before = re.search(r"[A-Za-z]+[ _-]$", found.string[max(0, found.start() - 30) : found.start()])
        after = re.match(r"[ _-][A-Za-z]+", found.string[found.end() : found.end() + 30])
        pairs = [before and before[0] + found[0], after and found[0] + after[0]]
        return any(
            pair and re.search(rf"\b{pair.lower()}\b", self._phrases)
            for pair in pairs
            if pair and pair.lower() in self._phrases
        )

    def _qualified(self, name: str) -> str:
        """Each label has its own stand-in, so a host stays inside its domain."""
        first, _, rest = name.partition(".")
        if _PUBLIC.search(name):
            *labels, owner, ending = name.split(".")
            return ".".join([*(self._names.get(label, label) for label in labels), owner, ending])
        if name.lower() in self._phrases:
            return name
        if name.count(".") > 1 and (first in self._names or first.lower() in EVERYONES):
            return f"{self._names.get(first, first)}.{self._domain(rest.lower())}"
        return self._domain(name.lower())

    def _domain(self, name: str) -> str:
        first, _, rest = name.partition(".")
        if name not in self._domains:
            parent = self._domain(rest) if "." in rest else "example"
            label = self._names.get(first) if "." not in rest and first[-1].isdigit() else ""
            self._domains[name] = f"{label or f'site{len(self._domains) + 1}'}.{parent}"
        return self._domains[name]

    def _ipv4(self, found: re.Match[str]) -> str:
        """Rules tell loopback, private and public addresses apart, so each keeps its kind and its /24."""
        if not (address := _parsed(found[0])):
            return found[0]
        is_version = re.search(
            r"(?i)(?:(?:version|cuda|kernel|driver):? |[a-z]-|==|[a-z]/)$",
            found.string[max(0, found.start() - 9) : found.start()],
        )
        if (
            address.is_loopback
            or address.is_reserved
            or found[0].startswith("0.")
            or (is_version and address.is_global)
        ):
            return found[0]
        network, _, last = found[0].rpartition(".")
        is_local = re.match(r"10\.|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.", found[0])
        kind = "169.254" if address.is_link_local else "10.250" if is_local else "198.18"
        networks = self._networks.setdefault(kind, {})
        return f"{kind}.{networks.setdefault(network, len(networks) + 1) % 256}.{last}"
