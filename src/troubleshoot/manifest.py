"""The file that goes with collected evidence, and says what its files cannot say themselves."""

from __future__ import annotations

import dataclasses
import json
import posixpath
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, get_args

from troubleshoot.errors import InputError
from troubleshoot.intake import Document, Skipped
from troubleshoot.overview import Overview, Resource, State

MANIFEST_NAME = "troubleshoot-manifest.json"
MANIFEST_FORMAT = 1
#: What a command printed is called `<command>`, and lies in this folder of a bundle.
COLLECTED_FOLDER = "collected/"
_MOST_CHARACTERS = 32 << 20


@dataclass(frozen=True)
class Manifest:
    job: Overview | None = None
    host: Overview | None = None
    #: The job that all of a file's lines concern. An empty id means that they concern every job.
    jobs_of_files: Mapping[str, str] = field(default_factory=dict)
    skipped: tuple[Skipped, ...] = ()
    facts: Mapping[str, str] = field(default_factory=dict)
    tried: tuple[str, ...] = ()
    #: The files that were named with `--good`.
    good: tuple[str, ...] = ()

    def to_json(self) -> str:
        return json.dumps({"troubleshoot_manifest": MANIFEST_FORMAT, **dataclasses.asdict(self)}, indent=1) + "\n"

    def reworded(self, reword: Callable[[str], str]) -> Manifest:
        """With the change applied to all that is shown of it."""

        def overview(old: Overview | None) -> Overview | None:
            return old and dataclasses.replace(
                old,
                id=reword(old.id),
                headline=reword(old.headline),
                details=tuple(map(reword, old.details)),
                reason=reword(old.reason),
            )

        return dataclasses.replace(
            self,
            job=overview(self.job),
            host=overview(self.host),
            skipped=tuple(Skipped(reword(each.file), reword(each.reason)) for each in self.skipped),
            facts={key: reword(f"{key}={value}").partition("=")[2] for key, value in self.facts.items()},
            tried=tuple(map(reword, self.tried)),
        )

    def merged_with(self, other: Manifest) -> Manifest:
        return Manifest(
            self.job or other.job,
            self.host or other.host,
            {**self.jobs_of_files, **other.jobs_of_files},
            self.skipped + other.skipped,
            {**self.facts, **other.facts},
            self.tried + other.tried,
            self.good + other.good,
        )


def manifest_text(document: Document) -> str:
    text = ""
    for piece in document.pieces:
        text += piece[: _MOST_CHARACTERS - len(text)]
    return text


def read_manifest(name: str, text: str) -> Manifest:
    """The files that it lists are taken to lie beside it."""
    folder = posixpath.dirname(name)
    try:
        data = json.loads(text)
        if data["troubleshoot_manifest"] != MANIFEST_FORMAT:
            raise InputError(
                f"{name}: this bundle has format {data['troubleshoot_manifest']}, and this release reads "
                f"format {MANIFEST_FORMAT}; upgrade troubleshoot"
            )
        return Manifest(
            _overview(data["job"]),
            _overview(data["host"]),
            {posixpath.join(folder, file): job for file, job in _texts(data["jobs_of_files"]).items()},
            tuple(Skipped(**_texts(each)) for each in data["skipped"]),
            _texts(data["facts"]),
            tuple(map(str, data["tried"])),
            tuple(posixpath.join(folder, file) for file in data["good"]),
        )
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise InputError(f"{name}: the bundle's manifest is damaged ({error!r}); remove it to read the rest") from None


def _texts(mapping: Any) -> dict[str, str]:
    return {key: str(value) for key, value in mapping.items()}


def _overview(data: Any) -> Overview | None:
    if data is None:
        return None
    if data["state"] not in get_args(State):
        raise ValueError(data["state"])
    resources = tuple(Resource(**_texts(each)) for each in data["resources"])
    details = tuple(map(str, data["details"]))
    named = _texts({key: data[key] for key in ("id", "scheduler", "headline", "reason")})
    return Overview(
        named["id"], named["scheduler"], data["state"], named["headline"], details, resources, named["reason"]
    )
