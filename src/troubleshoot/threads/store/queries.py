"""Look threads up in a store."""

from __future__ import annotations

import itertools
import json
import math
import re
import sqlite3
from collections import defaultdict

from troubleshoot.redact import redact
from troubleshoot.report.model import ThreadLink
from troubleshoot.threads.model import ErrorLine, Thread, digest

_LINK = "root, url, date, outcome, subject, passage"
_CANDIDATES = 40
_MOST_RANKED = 15_000
_MOST_WORDS = 60
_MOST_TERMS = 10
_FILLER = frozenset(
    "a an and are as at be but by can do does for from how i if in is it my of on or that the this to was what when "
    "why with error errors".split()
)
#: Folders, addresses in memory and time stamps are the user's own, and say nothing of the fault.
_PARTICULARS = re.compile(r"(?<!\w)/(?:[\w.+-]+/)+|\b0x[0-9a-f]+|\d+(?:[-/:t]\d+){2,}|\[[\w.-]+:\d+\]")
_VALUES = re.compile(r"""(?<!\w)['"`][^'"]*['"]|\b\w*\d\w*|\b\w+\.\w+|: """)
_WORD = re.compile(r"[^\W_]+(?:_+[^\W_]+)*")
#: Words that are strewn over a long thread count for less than those in its subject or its errors.
_ELSEWHERE = 0.75
_OUTCOME_BONUS = {"solved": 0.04, "answered": 0.02, "open": 0.0}


class Library:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def threads(self) -> list[Thread]:
        """Oldest first."""
        rows = self._database.execute("SELECT facts FROM threads ORDER BY date, root").fetchall()
        return [_thread(facts) for (facts,) in rows]

    def reporting(self, diagnosis_id: str, most: int) -> dict[str, ThreadLink]:
        rows = self._database.execute(
            f"SELECT {_LINK} FROM diagnoses JOIN threads ON number = thread WHERE diagnosis = ?"
            " ORDER BY outcome = 'open', outcome = 'answered', date DESC LIMIT ?",
            (diagnosis_id, most),
        )
        return dict(_link(*row) for row in rows)

    def showing(self, diagnosis_id: str, line: str, least_share: float) -> dict[str, ThreadLink]:
        """Threads in which the diagnosis comes up at all, with words like those of `line`."""
        rows = self._database.execute(
            f"SELECT {_LINK}, facts FROM threads WHERE number IN (SELECT value FROM json_each(?))",
            (json.dumps(self._closest(line, _CANDIDATES, least_share, in_order=True)),),
        )
        return dict(_link(*row) for *row, facts in rows if diagnosis_id in json.loads(facts)["diagnoses"])

    def similar(self, text: str, most: int, least_share: float, in_order: bool = False) -> dict[str, ThreadLink]:
        """Threads that hold at least `least_share` of the text's words, weighted by rarity; best first.

        With `in_order`, as much must stand in the same order: a long thread has the words of many errors.
        """
        query = f"SELECT {_LINK} FROM threads WHERE number = ?"
        rows = (self._database.execute(query, (each,)) for each in self._closest(text, most, least_share, in_order))
        return dict(_link(*row) for found in rows for row in found)

    def _closest(self, text: str, most: int, least_share: float, in_order: bool) -> list[int]:
        counts = self._count(_words(text))
        weights, whole = self._weigh(counts)
        if not weights:
            return []
        # Ranking costs by the thread, so the common words only score what the rarer ones find.
        reach = itertools.accumulate(counts[term] for term in weights)
        seeds = list(weights)[: max(1, sum(threads <= _MOST_RANKED for threads in reach))]
        best = self._database.execute(
            "SELECT rowid FROM words WHERE words MATCH ? ORDER BY bm25(words, 3, 4, 1) LIMIT ?",
            (" OR ".join(seeds), max(_CANDIDATES, most)),
        )
        listed = ", ".join(str(number) for (number,) in best)
        anywhere = {term: _ELSEWHERE * weight / whole for term, weight in weights.items()}
        prominent = {f"{{subject errors}}: {term}": (1 - _ELSEWHERE) * weights[term] / whole for term in weights}
        shares = self._scores(anywhere | prominent, listed)
        if in_order and (pairs := _pairs(text, weights)):
            ordered = self._scores(pairs, listed)
            shares = {number: min(share, ordered.get(number, 0)) for number, share in shares.items()}
        outcomes = dict(self._database.execute(f"SELECT number, outcome FROM threads WHERE number IN ({listed})"))
        close = [number for number in shares if shares[number] >= least_share and number in outcomes]
        return sorted(close, key=lambda number: -shares[number] - _OUTCOME_BONUS[outcomes[number]])[:most]

    def _scores(self, worths: dict[str, float], listed: str) -> dict[int, float]:
        """For each of the listed threads, the worth of the queries that it matches."""
        scores: dict[int, float] = defaultdict(float)
        holders = f"SELECT rowid FROM words WHERE words MATCH ? AND rowid IN ({listed})"
        for query, worth in worths.items():
            for (number,) in self._database.execute(holders, (query,)):
                scores[number] += worth
        return scores

    def _count(self, words: list[str]) -> dict[str, int]:
        """Each word as a search term, with the number of threads that hold it."""
        query = "SELECT count(*) FROM words WHERE words MATCH ?"
        return {term: self._database.execute(query, (term,)).fetchone()[0] for term in map('"{}"'.format, words)}

    def _weigh(self, counts: dict[str, int]) -> tuple[dict[str, float], float]:
        """The weights of the rarest terms that the store holds, rarest first, and the weight of the whole text."""
        (total,) = self._database.execute("SELECT count(*) FROM threads").fetchone()
        known = sorted(filter(counts.__getitem__, counts), key=counts.__getitem__)
        weights = {term: math.log(2 + total / counts[term]) for term in known[:_MOST_TERMS]}
        # A word that no thread holds is as likely a name of the user's as a sign of another fault.
        unknown = (len(counts) - len(known)) * len(weights) / max(len(known), 1)
        return weights, sum(weights.values()) + unknown * math.log(2 + total) / 2


def _words(text: str) -> list[str]:
    found = _WORD.findall(_PARTICULARS.sub(" ", text.lower())) or _WORD.findall(text)
    telling = [word for word in found if word not in _FILLER]
    if len(telling) > 3:
        telling = [word for word in telling if not word.isdigit()] or telling
    return list(dict.fromkeys(telling or found))[:_MOST_WORDS]


def _pairs(text: str, weights: dict[str, float]) -> dict[str, float]:
    """Each weighed word beside its neighbour, as a phrase, with its share of the weight. Values break a phrase."""
    pairs = {}
    for stretch in _VALUES.split(_PARTICULARS.sub("0", text.lower()))[:_MOST_WORDS]:
        for first, second in itertools.pairwise(_WORD.findall(stretch)[:_MOST_WORDS]):
            if weight := weights.get(f'"{first}"', 0) + weights.get(f'"{second}"', 0):
                pairs[f'"{first} {second}"'] = weight
    return {pair: weight / sum(pairs.values()) for pair, weight in pairs.items()}


def _link(*row: str) -> tuple[str, ThreadLink]:
    root, url, date, outcome, subject, passage = row
    return digest(root), ThreadLink(url, date, outcome, redact(subject), redact(passage))  # type: ignore[arg-type]


def _thread(facts: str) -> Thread:
    fields = {name: tuple(value) if isinstance(value, list) else value for name, value in json.loads(facts).items()}
    return Thread(**{**fields, "errors": tuple(ErrorLine(**error) for error in fields["errors"])})  # type: ignore[arg-type]
