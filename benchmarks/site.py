"""Measure the site: its build, its search on a random sample, and its paste box. Exits 1 when a target is missed."""

import argparse
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from logs import ERRORS, FAULT_ID, write_log

from troubleshoot.publish.catalogue import load_catalogue
from troubleshoot.publish.pastebox import PYODIDE_VERSION

ROOT = Path(__file__).parent.parent
sys.path.append(str(ROOT / "tests" / "browser"))

from changed_lines import queries  # noqa: E402
from chromium import launched, press_diagnose, search, served  # noqa: E402

MOST_BUILD_SECONDS = 60
LEAST_FOUND_OF_100 = 90
LOG_MEGABYTES = 3


def timed(action, *arguments):
    start = time.perf_counter()
    result = action(*arguments)
    return time.perf_counter() - start, result


def building(site: Path) -> bool:
    options = ["--out", site, "--pyodide", ROOT / "build" / f"pyodide-{PYODIDE_VERSION}"]
    seconds, _ = timed(subprocess.check_call, [sys.executable, "-m", "troubleshoot", "site", "build", *options])
    size = statistics.median(page.stat().st_size for page in site.glob("*/*/index.html"))
    cpu_seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    print(f"build: {cpu_seconds:.0f} s of CPU, {seconds:.0f} s by the clock; the median page is {size / 1000:.0f} kB")
    return cpu_seconds < MOST_BUILD_SECONDS


def searching(page, address: str, seed: int) -> bool:
    page.goto(address)
    times, first, in_three = [], 0, 0
    for rule_id, line in queries(load_catalogue([]), random.Random(seed), 100):
        seconds, results = timed(search, page, line)
        times.append(seconds)
        first += f"{address}{rule_id}/" in results[:1]
        in_three += f"{address}{rule_id}/" in results[:3]
    print(f"search, seed {seed}: of 100 lines, {first} first and {in_three} in the first three")
    print(f"search: the first takes {times[0]:.1f} s, the median {statistics.median(times) * 1000:.0f} ms")
    return in_three >= LEAST_FOUND_OF_100


def pasting(page, address: str, scratch: Path) -> None:
    page.goto(f"{address}diagnose/")
    for which in ("first", "second"):
        page.fill("textarea", f"sbatch: error: invalid partition specified: {which}")
        print(f"paste box, the {which} paste: {timed(press_diagnose, page)[0]:.1f} s")
    page.fill("textarea", "")
    for kind in ERRORS:
        write_log(log := scratch / "big.log", kind, LOG_MEGABYTES)
        page.set_input_files("[type=file]", log)
        seconds, report = timed(press_diagnose, page)
        if FAULT_ID not in report.inner_text():
            sys.exit(f"the fault at the end of the {kind} was not found")
        print(f"paste box, {LOG_MEGABYTES} MB {kind}: {log.stat().st_size / 1e6 / seconds:.1f} MB/s")
        page.get_by_role("button", name="Remove").click()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="of the sample; by default a new one")
    seed = parser.parse_args().seed
    with tempfile.TemporaryDirectory() as scratch:
        met = [building(site := Path(scratch, "site"))]
        with served(site) as address, launched() as browser:
            met.append(searching(browser.new_page(), address, seed))
            pasting(browser.new_page(), address, Path(scratch))
    sys.exit(0 if all(met) else "a target was missed")


if __name__ == "__main__":
    main()
