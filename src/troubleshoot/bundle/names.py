"""Find the names of people and machines in a text, by the places where programs print them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from troubleshoot.bundle.columns import cells_under
from troubleshoot.bundle.shapes import alike_lines, captures
from troubleshoot.values import members

_USER = r"([A-Za-z_][\w.-]{0,30}\w)"
#: `torch@latest` is no login.
_AT_A_HOST = r"@(?!(?:latest|main|develop|stable|epoch|sha256|v\d+)\b)"
_USER_PLACES = [
    rf"/(?:[\w.-]{{0,20}}homes?\d*|[Uu]sers?|u|staging|mail)/(?:\w{{1,2}}/|\d+/){{0,4}}{_USER}",
    rf"/(?:scratch|work|nobackup)\d*/(?:\w/|\d+/){{0,4}}{_USER}(?=/)",
    rf"\\Users\\+{_USER}",
    rf"""(?:\bUser(?:Id|Name)?|\bOwner|OsUser|USER(?:NAME)?|LOGNAME|\br?user(?:name)?)"? ?= ?["']?{_USER}""",
    rf"""\b(?i:user(?:name)?|owner)"?:? ["']{_USER}["'@]""",
    rf"\b(?i:user(?: ?name)?|owner): +{_USER}(?=\r?$|,| +\w+:)",
    rf"\b(?:for|by|of|as|[Ii]nvalid|[Uu]nknown) user {_USER}(?= ?\(|,| from| by|\.?\r?$)",
    rf"\b[Uu]ser {_USER} (?:not found|not allowed|does not exist|has no|doesn't)",
    rf"\b(?:publickey|password|keyboard-interactive/pam) for {_USER} from ",
    rf"\b(?:sacct|squeue|scancel|sshare|sprio)\b.{{0,80}}? (?:-u|--user) {_USER}",
    rf"\buid=\d+\({_USER}\)",
    rf" {_USER}\(uid=\d",
    rf" {_USER} : TTY=",
    rf"\b(?:[Ss]ubmitted by|Total for(?! query)) {_USER}(?=:|\r?$)",
    rf"[-dl][-r][-w][-xsS][-rwxsStT]{{6}}[.+@]? +\d+ {_USER} ",
    rf"(?<![\w.+/=-]){_USER}{_AT_A_HOST}(?=[A-Za-z][\w-]*(?:[:\]' ]|\r?$)|\d{{4}}-\d\d-\d\dT|\d+\.\d+\.\d+\.\d)",
    r"(?<![\w.+/-])(\w[\w.+-]{0,63})@(?=[\w-]+(?:\.[\w-]+){0,8}\.[A-Za-z]{2})(?![\w.-]*\.service)",
    rf"^[ >]*\d[\d_\[\]%,-]* +\S+ +\S+ +{_USER} +(?:PD|R|C[GFDA]|S|F|TO|PENDING|RUNNING) +\d",
    rf"^[ >]*\d+\.\d+ +{_USER} +\d\d?/\d\d? +\d\d:\d\d ",
    rf"^[ >]*{_USER} +(?:ID: \d+|CMD: \S+|\S+) +\d\d?/\d\d? +\d\d:\d\d +[\d_]+ ",
    rf"^{_USER} +\d+ +\d+\.\d +\d+\.\d +\d+ +\d+ ",
]
_HOST = r"([A-Za-z][\w-]{0,62}(?:\[\d[\d,-]*\][\w-]*)?(?:,[A-Za-z][\w-]*(?:\[\d[\d,-]*\])?)*)"
_NUMBERED = r"(?=[\w-]{0,62}[A-Za-z-][\d\[])"
_HOST_PLACES = [
    r"""(?:Node(?:List|Name|HostName|Addr)|(?:Batch|Slurmctld|Dbd|Storage)Host(?:\[\d\])?|\bNodes|ClusterName"""
    r"""|Control(?:Machine|Addr)|Backup(?:Controller|Addr)|AllocNode:Sid|HOST(?:NAME)?|NODELIST|NODENAME|CLUSTER_NAME"""
    rf"""|(?:MASTER|TOPOLOGY)_ADDR|\b(?:Machine|alias|r?host(?:name)?|node))"? ?= ?["']?{_HOST}""",
    rf"(?:UnavailableNodes:|--(?:nodelist|exclude|host)[= ]|slurmstepd-|Local host: +|\bhost +: +){_HOST}",
    rf"""\b(?i:host(?:name)?|node(?:name)?)"?: +"?{_HOST}(?:\.[\w.-]+)?"?,?\r?$""",
    rf"\*\*\* (?:JOB|STEP) \S+ ON {_HOST}",
    rf"\bsrun: error: {_HOST}: tasks? ",
    rf"""(?:\bSlurmctld\(\w+\) at |RUNNING AT |nable to resolve "|resolve host(?:name|:) |nfs: server ){_HOST}""",
    rf"\b(?:[Nn]odes?|host) {_HOST} (?:not responding|now responding|appears to|state set|exited on|port \d|has low)",
    rf"\b[Rr]unning on (?:host|node):? {_HOST}(?=\r?$|\.)",
    rf"\b(?:(?i:nodes?|host) |[Oo]n (?![A-Z][a-z]|[A-Z]\d+\b|CIFAR)){_NUMBERED}(?!port|line|rank|gpu\d\b|cuda|slot|x86"
    rf"|mlx|eth|ib\d|python|ubuntu|rhel|centos|epoch|step|iter|fold|chr|[ahv]100\b|utf|ipv|ext\d)"
    rf"{_HOST}(?![./(=]\w)",
    rf"\[{_HOST}(?:\.[\w.-]+)?\]?:\d{{3,7}}(?::\d+(?::\d+)?)?\]",
    rf"(?<![\w,-]){_HOST}:\d+:\d+ \[\d+\] NCCL",
    rf"(?<![\w,./:-]){_NUMBERED}{_HOST}:/[a-z]",
    rf"\w{_AT_A_HOST}{_HOST}(?=\.[\w-]+\.[A-Za-z]|[:\]'\" ]|\r?$)",
    rf"^(?:\w{{3}} [ \d]\d [\d:]{{8}}|\d{{4}}-[\d-]+T\S+) {_HOST}(?:\.[\w.-]+)? [\w./-]+(?:\[\d+\])?: ",
    rf"^Linux {_HOST}(?:\.\S+)? \d",
    r"\b(ip(?:-\d{1,3}){4})\b",
    r" (?:idle|mix(?:ed)?|alloc(?:ated)?|down|drain(?:ed|ing)?|drng"
    rf"|unk(?:nown)?|inval|resv|maint|comp|\d+:\d\d +\d+)[*~#]? +{_NUMBERED}{_HOST}\r?$",
]
_DOMAIN = r"((?:[A-Za-z0-9][\w-]{0,62}\.){1,8}[A-Za-z]{2,12})(?![\w-]|\.\w)(?<!\.service)"
_DOMAIN_PLACES = [rf"\w@{_DOMAIN}", rf"(?:DOMAIN(?:_NAME)?|HOST(?:NAME)?|alias) *= *{_DOMAIN}"]
#: Endings that are also those of files, such as .py, .sh and .so, count only after a label like .edu or .ac.
_ENDINGS = (
    "edu|org|com|net|gov|mil|int|io|cloud|local|lan|internal|cluster|localdomain|hpc|priv|ch|de|fr|uk|nl|se|no|dk"
    "|fi|es|it|jp|cn|kr|tw|au|nz|ca|br|ru|cz|be|at|eu|us|il|za|mx|ar|cl|gr|hu|ie|si|sk|ro|tr|sg|hk|ee|lt|lv|ua|lu"
    r"|(?:edu|ac|gov|res|org|com|co)\.[a-z]{2}"
)
LABELS = r"(?<![\w-])(?<![\w-]\.)(?:[A-Za-z0-9][\w-]{0,62}+\.)"
QUALIFIED_NAME = rf"{LABELS}{{1,8}}(?:{_ENDINGS})(?![\w(-]|\.\w)"
#: They are on every machine, or name a role and not a person.
EVERYONES = frozenset(
    "root slurm condor condor_pool munge nobody mysql daemon user users admin test bin lib local share shared all none "
    "null n unknown unauthenticated unmapped anonymous ubuntu git localhost node nodes host default true false batch "
    "head master login compute controller server worker submit execute execute-side submit-side family parent child "
    "mpiexec mpirun proxy dedicatedscheduler command example site "
    "matchsession tmp data software apps opt projects project work scratch build src logs log out output outputs input "
    "results run runs jobs job cache models datasets envs conda venv spack modules tools scripts temp public common "
    "name is was not the and to from with failed error info support help noreply cluster linux "
    "cpu gpu auto id proj".split()
)


@dataclass
class Names:
    """Each in the order in which it was found."""

    users: list[str] = field(default_factory=list)
    hosts: list[str] = field(default_factory=list)
    domains: list[str] = field(default_factory=list)

    def add_from(self, text: str) -> None:
        groups = alike_lines(text)

        def at(places: list[str]) -> Iterator[str]:
            return captures((re.compile(place, re.MULTILINE) for place in places), groups)

        users = [*at(_USER_PLACES), *_fitting(_USER, cells_under("USER|User|OWNER|Owner", text))]
        self.users += (name for name in dict.fromkeys(users) if not re.fullmatch(r"(?:slot|vm)[\d_]*|\d+", name))
        columns = cells_under(r"NodeList|NODELIST(?:\(REASON\))?|HOSTNAMES|EXEC_HOST", text)
        listed = dict.fromkeys([*at(_HOST_PLACES), *_fitting(_HOST, columns)])
        self.hosts += (host for each in listed for host in members(each))
        self.domains += dict.fromkeys(at([*_DOMAIN_PLACES, QUALIFIED_NAME]))


def _fitting(pattern: str, cells: Iterator[str]) -> Iterator[str]:
    return filter(re.compile(pattern).fullmatch, cells)
