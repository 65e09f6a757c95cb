"""robots.txt, as RFC 9309 has it. The standard library's reader knows neither wildcards nor the longest match."""

from __future__ import annotations

import fnmatch
import re
from urllib.parse import unquote


class Robots:
    def __init__(self, text: str, agent: str) -> None:
        groups: dict[str, list[tuple[str, str]]] = {}
        agents: list[str] = []
        in_rules = False
        for key, value in re.findall(r"(?m)^[ \t]*([A-Za-z-]+)[ \t]*:[ \t]*([^#\s]*)", text.replace("\r", "\n")):
            if key.lower() == "user-agent":
                agents = [*([] if in_rules else agents), value.partition("/")[0].lower()]
                groups.setdefault(agents[-1], [])
            in_rules = key.lower() != "user-agent"
            for name in agents if in_rules else ():
                groups[name].append((key.lower(), value))
        lines = groups.get(agent, groups.get("*", []))
        self._rules = [(unquote(path), key == "allow") for key, path in lines if key in ("allow", "disallow") and path]
        delays = (value for key, value in lines if key == "crawl-delay" and re.fullmatch(r"\d+(?:\.\d+)?", value))
        self.delay = max(map(float, delays), default=0.0)

    def allows(self, path_and_query: str) -> bool:
        path = unquote(path_and_query)
        verdicts = [(len(pattern), allowed) for pattern, allowed in self._rules if _matches(pattern, path)]
        return max(verdicts, default=(0, True))[1]


def _matches(pattern: str, path: str) -> bool:
    glob = re.sub(r"[?\[]", r"[\g<0>]", pattern)
    return fnmatch.fnmatchcase(path, glob[:-1] if glob.endswith("$") else glob + "*")
