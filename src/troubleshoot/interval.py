"""The time between `--since` and `--until`."""

from __future__ import annotations

import math
from typing import NamedTuple

from troubleshoot.facts import has_year
from troubleshoot.years import in_year_nearest


class Interval(NamedTuple):
    """In the logs' own clock time, like their stamps."""

    since: float = -math.inf
    until: float = math.inf

    def holds(self, moment: float) -> bool:
        if not has_year(moment):
            moment = in_year_nearest(moment, self.since if self.since > -math.inf else self.until)
        return self.since <= moment <= self.until
