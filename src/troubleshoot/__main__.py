"""Start the command."""

import gc
import sys

_LARGE_BLOCK = 4 << 20
_INTERRUPTED = 130


def main() -> None:
    # Imports and scanning make millions of objects and next to no cycles; the default
    # collector spends a tenth of a short run on them, and more again at exit.
    gc.set_threshold(1_000_000)
    # Freeing one large block teaches glibc to keep its heap. Otherwise each megabyte scanned costs fresh pages.
    bytes(_LARGE_BLOCK)
    try:
        from troubleshoot.cli import run

        run()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    finally:
        gc.freeze()


if __name__ == "__main__":
    main()
