"""Stop an archive that expands without end."""

from __future__ import annotations

#: Any file may expand to this much, and beyond that to `MOST_RATIO` times what was read of it.
FREE_BYTES = 128 << 20
#: gzip shrinks one log line that is repeated for ever about 350 times, and zeros 1,000 times.
MOST_RATIO = 500
#: Opening a member costs as much as reading this many bytes.
_BYTES_A_MEMBER = 2048


class ExpansionError(Exception):
    pass


class Expansion:
    """The account of one file on disk, over all the archives inside it."""

    def __init__(self) -> None:
        self._left = FREE_BYTES

    def note_read(self, size: int) -> None:
        self._left += MOST_RATIO * size

    def note_expanded(self, size: int) -> None:
        self._left -= size
        if self._left < 0:
            raise ExpansionError(
                f"it expands to over {FREE_BYTES >> 20} MB and {MOST_RATIO} times its size; unpack it first"
            )

    def note_member(self) -> None:
        self.note_expanded(_BYTES_A_MEMBER)
