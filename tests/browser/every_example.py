"""Every rule's examples, through the paste box."""

#: Drops each example's files on the page, presses Diagnose, and keeps the report.
_DIAGNOSE_ALL = """examples => { window.reports = (async () => {
  const form = document.getElementById("paste-box"), button = form.querySelector("[type=submit]"), reports = [];
  const changed = element => new Promise(resume => {
    const observer = new MutationObserver(() => { observer.disconnect(); resume(); });
    observer.observe(element, { childList: true, attributes: true });
  });
  document.getElementById("diagnosis").style.display = "none"; // spares laying each out
  for (const files of examples) {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
    form.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    await changed(form.querySelector(".files"));
    button.click();
    while (button.disabled) await changed(button);
    reports.push(document.getElementById("diagnosis").innerHTML);
    form.querySelectorAll(".files button").forEach(remove => remove.click());
  }
  return reports;
})(); }"""
#: The positions at which the box's report is not the command's, apart from the box's own buttons.
_DIFFERING = """async pages => {
  const reportIn = html => {
    const report = new DOMParser().parseFromString(html, "text/html").querySelector(".report");
    report?.querySelectorAll(".copy, .answer").forEach(part => part.remove());
    return report?.outerHTML;
  };
  const shown = (await window.reports).map(reportIn);
  return [...pages.keys()].filter(n => !shown[n] || shown[n] !== reportIn(pages[n]));
}"""


class EveryExample:
    """The page works through them by itself, while other tests run."""

    def __init__(self, page, catalogue):
        self._page = page
        self.examples = [
            (diagnosis.id, {name.replace("/", "-"): text for name, text in example.files.items()})
            for diagnosis in catalogue.diagnoses.values()
            for example in diagnosis.examples
        ]
        page.evaluate(_DIAGNOSE_ALL, [files for _, files in self.examples])

    def differing_from(self, pages):
        return [self.examples[position][0] for position in self._page.evaluate(_DIFFERING, pages)]
