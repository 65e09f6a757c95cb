"""The software, versions and platforms that a reporter names."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from troubleshoot.threads.facts.posts import Post, sentences

_SOFTWARE = {
    "htcondor": r"(?:ht)?condor(?:version)?",
    "slurm": r"slurm(?:ctld|d|dbd|-wlm)?",
    "openmpi": r"open[ -]?(?:mpi|rte)|ompi",
    "mpich": r"mpich2?",
    "mvapich": r"mvapich2?",
    "intelmpi": r"intel[ -]?mpi|impi",
    "lam": r"lam(?:[/ -]?mpi)?",
    "pmix": "pmix",
    "ucx": "ucx",
    "lustre": "lustre",
    "torque": "torque",
    "pbs": r"(?:open)?pbs ?(?:pro)?",
    "sge": r"sge|grid ?engine",
    "lsf": "lsf",
    "munge": "munge",
    "lua": "lua",
    "gcc": r"gcc|gfortran|g\+\+",
    "clang": "clang",
    "cuda": r"cuda(?: toolkit)?",
    "nccl": "nccl",
    "python": "python",
    "pytorch": r"(?:py)?torch",
    "tensorflow": "tensorflow",
    "r": r"(?-i:R)",
    "rmpi": "rmpi",
    "snow": "snow",
    "openblas": "openblas",
    "glibc": "glibc",
    "apptainer": "apptainer",
    "singularity": "singularity",
    "docker": "docker",
    "valgrind": "valgrind",
    "hwloc": "hwloc",
    "mariadb": "mariadb",
    "mysql": "mysql",
    "zfs": "zfs",
    "ofed": "m?ofed",
    "cmake": "cmake",
}
_R_PACKAGES = ("rmpi", "snow")
_PLATFORMS = {
    "windows": r"(?:on|under|for|ms|microsoft|using|running) windows|windows (?:\d+|xp|vista|server|machines?)|mingw32",
    "macos": r"mac ?os ?x?|os ?x|darwin\d*",
    "linux": "linux",
    "ubuntu": "ubuntu",
    "debian": "debian",
    "fedora": "fedora",
    "centos": "centos",
    "rhel": r"rhel ?\d*|red ?hat",
    "rocky": r"rocky ?(?:linux|\d+)",
    "almalinux": r"alma ?(?:linux|\d+)",
    "suse": r"(?:open)?suse|sles ?\d*",
    "solaris": "solaris",
    "aix": "aix",
    "freebsd": "freebsd",
    "cray": "cray",
    "docker": "docker",
    "aws": "aws|ec2",
    "x86_64": "x86[_-]64|amd64",
    "arm64": "aarch64|arm64",
    "ppc64": "ppc64(?:le)?",
}
_NUMBER = r"(?P<version>\d{1,4}(?:\.\d+){1,3}(?:(?:p|rc|a|b)\d+)?)(?![\d.]*\d)(?! ?(?:[GM]B|GHz|x\b|%|sec|times))"


_NAME = "|".join(f"(?P<{name}>{pattern})" for name, pattern in _SOFTWARE.items())
_VERSION = re.compile(
    rf"(?<![\w.-])(?:{_NAME})(?: \((?:GCC|[^)]{{1,40}}\d[^)]*)\))?"
    rf"(?:[-_/]|[):,]? ?\(?(?:(?:is |library |package )?(?:version|ver\.?|release|v\.?)(?: is|:)? ?)?)v?{_NUMBER}",
    re.IGNORECASE,
)
_VERSION_FIRST = re.compile(rf"\b(?:version |v){_NUMBER} of (?:the )?(?:{_NAME})\b", re.IGNORECASE)
_BARE_VERSION = re.compile(rf"\b(?:version|release|running|using|on|to) v?(?=\d+\.\d+\.\d){_NUMBER}", re.IGNORECASE)
_PLATFORM = re.compile(rf"\b(?:{'|'.join(_PLATFORMS.values())})\b")
_HAS_A_NUMBER = re.compile(r"\d\.\d")
#: An earlier installation, or one that is only thought of.
_NOT_IN_USE = re.compile(
    r"\b(?:from|previous(?:ly)?|old(?:er)?|original|earlier|before|used to|have been using|than|not|requires?|needs?)"
    r"\b[^.,;]{0,25}$",
    re.IGNORECASE,
)


def software_of(subject: str, reports: Sequence[Post]) -> dict[str, str]:
    """The version in use is the first one named. A path alone proves none."""
    texts = [subject, *(text for post in reports for text in _texts(post) if _HAS_A_NUMBER.search(text))]
    mentions = sorted((each for text in texts for each in _mentions(text)), key=lambda mention: mention[2])
    software: dict[str, str] = {}
    for name, version, _ in mentions:
        if name not in software or version.startswith(f"{software[name]}."):
            software[name] = version
    own = _software_of_the_list(subject)
    if own and own not in software:
        bare = (found["version"] for post in reports for found in _BARE_VERSION.finditer(post.prose))
        if version := next((each for each in bare if each not in software.values()), ""):
            software[own] = version
    return dict(sorted(software.items()))


def platforms_of(subject: str, reports: Sequence[Post]) -> tuple[str, ...]:
    texts = [subject, *(each for each in sentences(reports[0].prose) if not each.endswith("?"))]
    texts += [line.text for post in reports for line in post.lines if "latform" in line.text]
    named = set(_PLATFORM.findall(" ".join(texts).lower()))
    return tuple(
        sorted({name for word in named for name, pattern in _PLATFORMS.items() if re.fullmatch(pattern, word)})
    )


def _texts(post: Post) -> Iterator[str]:
    yield from sentences(post.prose)
    yield from (line.text for line in post.lines if line.label != "text")


def _mentions(text: str) -> Iterator[tuple[str, str, bool]]:
    """Each name and version, and whether it seems not to be the one in use."""
    for found in (*_VERSION.finditer(text), *_VERSION_FIRST.finditer(text)):
        before = text[max(0, found.start() - 60) : found.start()]
        word = before.rpartition(" ")[2]
        in_a_path = text.startswith("/", found.end()) or (
            word.endswith("/") and re.match(r"\W*[/~$]|.*[=:]/|-[IL]", word)
        )
        if not in_a_path:
            name = next(name for name in _SOFTWARE if found[name])
            # R's packages number themselves 0.5-7. Elsewhere, what follows a dash is the packager's.
            release = re.match(r"-\d+\b", text[found.end() :]) if name in _R_PACKAGES else None
            yield name, found["version"] + (release[0] if release else ""), _NOT_IN_USE.search(before) is not None


def _software_of_the_list(subject: str) -> str:
    """On a product's own list, people give its version with no name."""
    tag = re.search(r"\[(\w+)[- ](?:users|discuss|devel)\]", subject, re.IGNORECASE)
    return next(
        (name for name, pattern in _SOFTWARE.items() if tag and re.fullmatch(pattern, tag[1], re.IGNORECASE)), ""
    )
