"""Real Chromium, and a server on loopback for it to read from."""

import contextlib
import shutil
import threading

from troubleshoot.publish.server import listen

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
#: Without these, Chromium calls its maker's hosts in the background.
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
PATIENCE_MS = 120_000
#: Text that must stay text wherever it is shown.
MARKUP = '<img src=x class="injected"><b class="injected">bold</b>'


@contextlib.contextmanager
def launched():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        yield browser
        browser.close()


@contextlib.contextmanager
def served(folder):
    with listen(folder, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def search(page, query):
    """Types in the site's search box, and gives the addresses of the results."""
    box = page.get_by_role("textbox", name="Search")
    box.fill("")
    page.wait_for_function("!document.querySelector('.md-search-result__item')")
    box.fill(query)
    page.wait_for_function("/matching/.test(document.querySelector('.md-search-result__meta').textContent)")
    return page.locator(".md-search-result__item > a:first-child").evaluate_all("links => links.map(a => a.href)")


def press_diagnose(page):
    """Gives the report's element, which is empty after an error."""
    page.get_by_role("button", name="Diagnose", exact=True).click()
    page.wait_for_selector("#diagnosis .report, #paste-box [role=alert]:visible", timeout=PATIENCE_MS)
    return page.locator("#diagnosis")
