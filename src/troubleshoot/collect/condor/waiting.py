"""Tell a job that waits its turn from one that cannot start."""

from __future__ import annotations

import re
import time

from troubleshoot.collect.condor.ads import Ad

_VANILLA_UNIVERSE = "5"
#: The negotiator comes round every minute or so. After this many seconds, its silence needs explaining.
_LONGEST_UNSEEN = 20 * 60
_SUITABLE_SLOTS = re.compile(
    r"\b[1-9]\d* (?:slots )?(?:are able to run|match and are (?:willing|already)|match but are serving|would match if)"
)
_NO_FREE_SLOT = re.compile(r"no match found|insufficient priority|submitter limit|PREEMPTION_REQUIREMENTS")


def ordinary_wait(ad: Ad, analysis: str) -> str:
    """Why the job waits, if nothing is wrong. `analysis` is what `condor_q -better-analyze` printed."""
    was_tried = ad.number("NumShadowStarts") and not ad.was_released
    if was_tried or ad["JobUniverse"] != _VANILLA_UNIVERSE or not _SUITABLE_SLOTS.search(analysis):
        return ""
    if _NO_FREE_SLOT.match(ad["LastRejMatchReason"]):
        return "Some machines suit it, but they are busy. It starts when one is free and its turn has come."
    if not ad["LastRejMatchReason"] and time.time() - ad.number("EnteredCurrentStatus") < _LONGEST_UNSEEN:
        return "Some machines suit it. It is new in the queue, and the negotiator has yet to look for a free one."
    return ""
