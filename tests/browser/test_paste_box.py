import gzip
import json
import shutil
from pathlib import Path

import pytest
from chromium import MARKUP, press_diagnose

EXAMPLE = Path(__file__).parents[2] / "examples" / "parallel-job"
REFUSAL = "sbatch: error: invalid partition specified: debug\n"


@pytest.fixture(scope="module")
def loaded(open_page):
    return open_page("diagnose/")


@pytest.fixture
def page(loaded):
    """Python is loaded once, so the tests share a page."""
    yield loaded
    loaded.get_by_role("textbox", name="Log").fill("")
    loaded.locator(".files button").evaluate_all("buttons => buttons.forEach(button => button.click())")


def paste(page, text):
    page.get_by_role("textbox", name="Log").fill(text)
    return press_diagnose(page)


def found(report):
    return report.locator("[data-finding]").evaluate_all("all => all.map(each => each.dataset.finding)")


def test_a_paste_gives_the_report_with_links_and_commands_to_copy(site, page):
    report = paste(page, "quokkafs reaper took /scratch/secret-project.dat")
    assert found(report) == ["centre/purged"]
    assert report.get_by_role("link", name="whole article").get_attribute("href") == f"{site.url}centre/purged/"
    report.get_by_role("button", name="Copy").click()
    assert page.evaluate("navigator.clipboard.readText()").startswith("restore-file /scratch/secret-project.dat &&")
    assert any("pyodide.asm.wasm" in request.url for request in page.requests)
    assert not any("secret-project" in request.url for request in page.requests)


def test_a_loaded_box_needs_no_network(page):
    paste(page, REFUSAL)
    before = len(page.requests)
    assert found(paste(page, "CUDA error: out of memory"))
    assert len(page.requests) == before


@pytest.mark.parametrize("form", ["zip", "gztar", "bztar", "xztar"])
def test_an_archive_gives_the_commands_findings(page, cli, tmp_path, form):
    archive = shutil.make_archive(tmp_path / "job", form, EXAMPLE)
    page.set_input_files("[type=file]", archive)
    findings = json.loads(cli("diagnose", archive, "--format", "json").stdout)["findings"]
    assert found(press_diagnose(page)) == [finding["id"] for finding in findings] != []


def test_a_dropped_folder_is_walked(page):
    session = page.context.new_cdp_session(page)
    box = page.get_by_role("textbox", name="Log")
    box.scroll_into_view_if_needed()
    place = box.bounding_box()
    data = {"items": [], "files": [str(EXAMPLE)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        session.send(
            "Input.dispatchDragEvent", {"type": step, "x": place["x"] + 50, "y": place["y"] + 150, "data": data}
        )
    page.get_by_role("button", name="Remove parallel-job").wait_for()
    assert "parallel-job/wave.sub:6" in press_diagnose(page).inner_text()


def test_files_as_people_save_them_are_read_and_none_is_lost(page):
    files = [gzip.compress(REFUSAL.encode()), REFUSAL.replace("\n", "\r\n").encode("utf-16"), b"\x7fELF\0\0\1"]
    for content in files:
        page.set_input_files("[type=file]", {"name": "job.err", "mimeType": "text/plain", "buffer": content})
    text = press_diagnose(page).inner_text()
    assert "job.err:1" in text and "(2) job.err:1" in text and "Skipped (3) job.err: not text" in text


def test_markup_in_a_log_or_a_files_name_stays_text(page):
    name = "<img src=x class=injected>.log"
    page.set_input_files("[type=file]", {"name": name, "mimeType": "text/plain", "buffer": REFUSAL.encode()})
    text = paste(page, f"quokkafs reaper took {MARKUP}").inner_text()
    assert MARKUP in text and name in text
    assert page.locator(".injected").count() == 0


def test_answering_the_question_diagnoses_again(page):
    report = paste(page, "Can't chirp_client_open out/status.txt:-1")
    before = found(report)
    report.get_by_role("button", name="No", exact=True).click()
    report.get_by_text("Ruled out").first.wait_for()
    assert set(found(report)) < set(before)


def test_the_saved_report_stands_alone(page, browser, tmp_path):
    paste(page, REFUSAL)
    with page.expect_download() as download:
        page.get_by_role("button", name="Save the report").click()
    download.value.save_as(tmp_path / "saved.html")
    saved, requests = browser.new_page(viewport={"width": 360, "height": 740}), []
    saved.on("request", lambda request: requests.append(request.url))
    saved.goto((tmp_path / "saved.html").as_uri())
    assert found(saved) == ["slurm/partition-does-not-exist"] and len(requests) == 1
    assert saved.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize(
    ("content", "message"), [(None, "Paste a log"), (b"%PDF-1.7", "not text"), (b"x" * 51_000_000, "up to 50 MB")],
    ids=["nothing", "binary", "too large"],
)  # fmt: skip
def test_unusable_input_is_refused_clearly(page, tmp_path, content, message):
    if content:
        (tmp_path / "input").write_bytes(content)
        page.set_input_files("[type=file]", tmp_path / "input")
    assert press_diagnose(page).inner_text() == ""
    assert message in page.get_by_role("alert").inner_text()


def test_a_failed_download_is_reported_and_a_slow_one_can_be_stopped(open_page):
    page = open_page("diagnose/")
    page.context.route("**/*.wasm", lambda route: route.fulfill(status=503))
    paste(page, REFUSAL)
    assert "503" in page.get_by_role("alert").inner_text()
    page.context.route("**/*.wasm", lambda route: None)
    page.get_by_role("button", name="Diagnose", exact=True).click()
    page.get_by_text("Loading Python").wait_for()
    page.get_by_role("button", name="Stop").click()
    assert page.get_by_role("button", name="Diagnose", exact=True).is_enabled()
    assert page.get_by_role("textbox", name="Log").input_value() == REFUSAL
