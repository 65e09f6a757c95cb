"""Find the names of people and machines in a text, by the places where programs print them."""

from __future__ import annotations

import re
from collections.abc import Iterator

from troubleshoot.reason.values import members

_USER = r"([A-Za-z_][\w.-]{0,30}\w)"
_USER_PLACES = re.compile(
    "|".join(
        [
            rf"/(?:[\w.-]*homes?\d*|[Uu]sers?|u|staging)/(?:\w{{1,2}}/|\d+/)*{_USER}",
            rf"(?<![\w/])/(?:scratch|work)\d*/(?:\w/|\d+/)*{_USER}(?=/)",
            rf"\\Users\\+{_USER}",
            rf"""\b(?:User(?:Id|Name)?|Owner|OsUser|\w*USER(?:NAME)?|LOGNAME|user(?:name)?)"? ?= ?["']?{_USER}""",
            rf"""\b(?i:user|owner):? ["']{_USER}["'@]""",
            rf"\b(?:for|by|of|as|invalid|unknown) user {_USER}(?= \(|,| from|\.?\r?$)",
            rf"\buid=\d+\({_USER}\)",
            rf"(?<![\w.+/=-]){_USER}@(?=[A-Za-z][\w-]*(?:\.[A-Za-z]|[:\]' ]|\r?$)|\d{{4}}-\d\d-\d\dT)",
            rf"(?m:^)[ >]*\d[\d_\[\]%,-]* +\S+ +\S+ +{_USER} +(?:PD|R|CG|CF|S|PENDING|RUNNING) +\d",
            rf"(?m:^)[ >]*\d+\.\d+ +{_USER} +\d\d?/\d\d? +\d\d:\d\d ",
            rf"(?m:^)[ >]*{_USER} +(?:ID: \d+|CMD: \S+|\S+\.dag\+\d+) +\d\d?/\d\d? ",
        ]
    ),
    re.MULTILINE,
)
_HOST = r"([A-Za-z][\w-]{0,62}(?:\[\d[\d,-]*\][\w-]*)?(?:,[A-Za-z][\w-]*(?:\[\d[\d,-]*\])?)*)"
_HOST_PLACES = re.compile(
    "|".join(
        [
            rf"""\b(?:\w*Node(?:List|Name|HostName|Addr)|(?:Batch|Slurmctld|Dbd|\w*Storage)Host(?:\[\d\])?|Nodes"""
            rf"""|ControlMachine|AllocNode:Sid|\w*(?:HOST(?:NAME)?|NODELIST|NODENAME)|Machine|alias|hostname)"""
            rf""" ?= ?["']?{_HOST}""",
            rf"(?:UnavailableNodes:|--(?:nodelist|exclude|host)[= ]|slurmstepd-|Local host: +|\bhost +: +){_HOST}",
            rf"\*\*\* (?:JOB|STEP) \S+ ON {_HOST}",
            rf"\bsrun: error: {_HOST}: tasks? ",
            rf"\bSlurmctld\(\w+\) at {_HOST}",
            r"\b(?i:nodes?|host|on) (?=[\w-]*[A-Za-z-][\d\[])"
            rf"(?!port|line|rank|gpu\d\b|cuda|slot|x86|mlx|eth|ib\d){_HOST}(?![./(=]\w)",
            rf"\[{_HOST}(?:\.[\w.-]+)?\]?:\d{{3,7}}(?::\d+(?::\d+)?)?\]",
            rf"(?<![\w-]){_HOST}:\d+:\d+ \[\d+\] NCCL",
            rf"\w@{_HOST}(?=\.[A-Za-z]|[:\]'\" ]|\r?$)",
            rf"(?m:^)(?:\w{{3}} [ \d]\d [\d:]{{8}}|\d{{4}}-\S+T\S+) {_HOST}(?:\.[\w.-]+)? [\w./-]+(?:\[\d+\])?: ",
            rf"(?m:^)Linux {_HOST}\S* \d",
            rf" (?:idle|mix(?:ed)?|alloc(?:ated)?|down|drain(?:ed|ing)?|drng"
            r"|unk(?:nown)?|inval|resv|maint|comp|\d+:\d\d +\d+)[*~#]? +"
            rf"(?=\S*\d){_HOST}\r?$",
        ]
    ),
    re.MULTILINE,
)
#: Endings that are also those of files, such as .py, .sh and .so, count only after a label like .edu or .ac.
_ENDINGS = (
    "edu|org|com|net|gov|mil|int|io|cloud|local|lan|internal|cluster|localdomain|hpc|priv|ch|de|fr|uk|nl|se|no|dk"
    "|fi|es|it|jp|cn|kr|tw|au|nz|ca|br|ru|cz|be|at|eu|us|il|za|mx|ar|cl|gr|hu|ie|si|sk|ro|tr|sg|hk|ee|lt|lv|ua|lu"
    r"|(?:edu|ac|gov|res|org|com|co)\.[a-z]{2}"
)
QUALIFIED_NAME = rf"(?<![\w.-])(?:[A-Za-z0-9][\w-]{{0,62}}\.){{1,8}}(?:{_ENDINGS})(?![\w(-]|\.\w)"
#: They are on every machine, or name a role and not a person.
EVERYONES = frozenset(
    "root slurm condor condor_pool munge nobody mysql daemon user users admin test bin lib local share shared all none "
    "null n unknown unauthenticated unmapped anonymous ubuntu git localhost node nodes host default true false batch "
    "head master login compute controller server worker submit execute execute-side submit-side family parent child "
    "mpiexec mpirun proxy dedicatedscheduler command example site "
    "matchsession tmp data software apps opt projects project work scratch".split()
)


def users_in(text: str) -> Iterator[str]:
    names = (found[found.lastindex or 0] for found in _USER_PLACES.finditer(text))
    return (name for name in names if name.lower() not in EVERYONES and not re.fullmatch(r"(?:slot|vm)[\d_]*", name))


def hosts_in(text: str) -> Iterator[str]:
    listed = dict.fromkeys(found[found.lastindex or 0] for found in _HOST_PLACES.finditer(text))
    return (host for each in listed for host in members(each) if host.lower() not in EVERYONES)
