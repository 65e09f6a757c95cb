"""Write the evidence, cleaned, as one tar.gz that `diagnose` reads back."""

from __future__ import annotations

import dataclasses
import functools
import io
import os
import platform
import re
import tarfile
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from troubleshoot.bundle.standins import StandIns
from troubleshoot.collect.collection import current_user
from troubleshoot.errors import InputError
from troubleshoot.intake import Intake, Source, Text
from troubleshoot.knowledge.model import Knowledge
from troubleshoot.manifest import COLLECTED_FOLDER, MANIFEST_NAME, Manifest, read_manifest
from troubleshoot.redact import HIDDEN, redact, secrets_in

MOST_CHARACTERS = 100 << 20
#: Files that hold nothing but a secret, in a form that cannot be recognised.
_KEY_FILE = re.compile(
    r"(?i)(?:^|/)(?:id_(?:rsa|dsa|ecdsa|ed25519)|[._]netrc|\.pgpass|\.git-credentials|g?shadow|x509up_u\d+|bt_u\d+"
    r"|(?:[\w.-]*[._-])?(?:tokens?|password|secrets?|credentials?|api_?key)(?:\.txt)?|[^/]*\.(?:key|pem|keytab|p12))$"
    r"|(?:^|/)(?:passwords|tokens)\.d/"
)
#: A shorter value, or a plain word, would be found in harmless places too.
_TELLING_SECRET = re.compile(r"(?![/$<~])(?=.*[A-Za-z])(?=.*[^A-Za-z_ .-]|.*[a-z][A-Z]).{8,}|[a-z-]{16,}")


@dataclasses.dataclass(frozen=True)
class Evidence:
    files: Mapping[str, str]
    manifest: Manifest

    @property
    def sources(self) -> list[Source]:
        return [Text(self.manifest.to_json(), MANIFEST_NAME), *(Text(text, name) for name, text in self.files.items())]


def read_evidence(sources: Sequence[Source], stated: Manifest, out: Path) -> Evidence:
    intake, files, room = Intake(), {}, MOST_CHARACTERS
    manifests = []
    for name, pieces in intake.documents(sources):
        if os.path.abspath(name).startswith(f"{out.absolute()}/"):
            continue  # the bundle that this one replaces
        if _KEY_FILE.search(name):
            intake.skip(name, "left out, because its name says that it holds a secret")
            continue
        text = []
        for piece in pieces:
            text.append(piece)
            if (room := room - len(piece)) < 0:
                raise InputError(
                    f"{name}: a bundle holds up to {MOST_CHARACTERS >> 20} MB of text; name fewer files, or the end "
                    "of a large one: tail -n 20000 FILE > end.log"
                )
        if name.endswith(MANIFEST_NAME):
            manifests.append(read_manifest(name, "".join(text)))
        else:
            files[name] = "".join(text)
    if not files:
        raise InputError("there is nothing to bundle: every file is empty, binary, a key or the --out archive")
    manifests += [stated, Manifest(skipped=tuple(intake.skipped))]
    return Evidence(files, functools.reduce(Manifest.merged_with, manifests))


def cleaned(evidence: Evidence, knowledge: Knowledge, keep_names: bool, nodes: Iterable[str]) -> Evidence:
    """Without secrets, with stand-ins unless names are kept, and under names that are safe to unpack."""
    texts = [*evidence.files.values(), *evidence.files, evidence.manifest.to_json().replace('\\"', '"')]
    remove = _remover({secret for text in texts for secret in secrets_in(text)})

    @functools.cache
    def without_secrets(text: str) -> str:
        return remove(redact(text))

    steps: list[Callable[[str], str]] = [without_secrets]
    if not keep_names:
        phrases = "\n".join(phrase for each in knowledge["signatures"].values() for phrase in each["phrases"])
        steps.append(StandIns(map(without_secrets, texts), [current_user()], [platform.node(), *nodes], phrases).apply)

    def clean(text: str) -> str:
        return functools.reduce(lambda done, step: step(done), steps, text)

    names = _member_names(evidence.files, clean)
    manifest = dataclasses.replace(
        evidence.manifest.reworded(clean),
        jobs_of_files={names[name]: job for name, job in evidence.manifest.jobs_of_files.items() if name in names},
        good=tuple(names[name] for name in evidence.manifest.good if name in names),
    )
    return Evidence({names[name]: clean(text) for name, text in evidence.files.items()}, manifest)


def _remover(secrets: set[str]) -> Callable[[str], str]:
    """A secret that was recognised in one place is removed from all, such as a trace of `set -x`."""
    telling = sorted(filter(_TELLING_SECRET.fullmatch, secrets), key=len, reverse=True)
    return functools.partial(re.compile("|".join(map(re.escape, telling))).sub, HIDDEN) if telling else str


def _member_names(names: Iterable[str], clean: Callable[[str], str]) -> dict[str, str]:
    """Names tie files to jobs, so each keeps its own and its folder's."""
    members: dict[str, str] = {}
    taken = set()
    for name in names:
        member = clean(name)
        if member.startswith("<"):
            member = COLLECTED_FOLDER + re.sub(r"[^\w.]+", "-", member).strip("-")[:120] + ".txt"
        parts = [re.sub(r"[\x00-\x1f]", "_", part) for part in re.split(r"[/\\]", member) if part.strip(".")]
        member = unique = re.sub(r"\.(?:gz|bz2|xz)$", "", "/".join(parts))
        while unique in taken:
            unique = f"{len(members)}/{member}" if unique == member else f"more/{unique}"
        taken.add(unique)
        members[name] = unique
    return members


def write_archive(evidence: Evidence, out: Path) -> None:
    if out.exists() and not (out.is_file() and _is_bundle(out)):
        raise InputError(f"{out}: it exists and is not a bundle; choose another --out")
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=6) as archive:
        for name, text in {MANIFEST_NAME: evidence.manifest.to_json(), **evidence.files}.items():
            content = text.encode(errors="replace")
            member = tarfile.TarInfo(name)
            member.size, member.mtime = len(content), int(time.time())
            archive.addfile(member, io.BytesIO(content))
    out.write_bytes(packed.getvalue())


def _is_bundle(path: Path) -> bool:
    try:
        with tarfile.open(path) as archive:
            first = archive.next()
    except (tarfile.TarError, OSError, EOFError):
        return not path.stat().st_size
    return first is not None and first.name == MANIFEST_NAME
