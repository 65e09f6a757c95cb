// The paste box. The log goes to a worker in this browser, and nowhere else.
import { ChosenFiles, droppedFiles, named } from "./paste-files.js";

const MOST_MEGABYTES = 50;
const EXAMPLE = `epoch 3, step 1200: loss 0.412
slurmstepd: error: Detected 1 oom_kill event in StepId=88213.0. Some of the step tasks have been OOM Killed.
srun: error: cn042: task 0: Out Of Memory
srun: Terminating StepId=88213.0
`;

const form = document.getElementById("paste-box");
const output = document.getElementById("diagnosis");
const [textarea, picker, submit, status, problem, progress] =
  ["textarea", "[type=file]", "[type=submit]", "[role=status]", "[role=alert]", "progress"].map(each => form.querySelector(each));
const { stop, choose, example, save } = form.elements;
const files = new ChosenFiles(form.querySelector(".files"));

let worker, request, savedPage;

function show({ busy = false, note = "", error = "" }) {
  submit.disabled = example.disabled = busy;
  progress.hidden = stop.hidden = !busy;
  status.textContent = note;
  problem.textContent = error;
  problem.hidden = !error;
}

function endWorker() {
  worker?.terminate();
  worker = undefined;
}

function crashed(reason) {
  endWorker();
  show({ error: `The diagnosis could not run (${reason}). Try again, or use the troubleshoot command.` });
}

function startWorker() {
  const started = new Worker(new URL("paste-worker.js", import.meta.url), { type: "module" });
  started.onerror = event => crashed(event.message ?? "its script did not load");
  started.onmessage = ({ data }) => {
    if (data.progress) show({ busy: true, note: data.progress });
    else if (data.crash) crashed(data.crash);
    else if (data.error) show({ error: data.error });
    else present(data);
  };
  return started;
}

function send(next) {
  request = next;
  output.replaceChildren();
  save.hidden = true;
  const megabytes = (request.text.length + request.files.reduce((sum, { file }) => sum + file.size, 0)) / 1e6;
  if (!request.text.trim() && !request.files.length) {
    show({ error: "Paste a log or add a file first." });
  } else if (megabytes > MOST_MEGABYTES) {
    const limit = `That is ${Math.ceil(megabytes)} MB, and this page reads up to ${MOST_MEGABYTES} MB.`;
    show({ error: `${limit} Give it the end of the log, or use the troubleshoot command.` });
  } else {
    show({ busy: true, note: "Starting." });
    (worker ??= startWorker()).postMessage(request);
  }
}

function button(label, action, className = "") {
  return Object.assign(document.createElement("button"), { type: "button", textContent: label, onclick: action, className });
}

function present({ sections, page }) {
  show({});
  savedPage = page;
  save.hidden = false;
  output.innerHTML = sections; // the product's HTML renderer has escaped every string in it
  for (const command of output.querySelectorAll("pre.command")) {
    const copy = button("Copy", () => {}, "copy");
    copy.dataset.clipboardText = command.textContent; // Material copies it, and says so
    command.append(copy);
  }
  const question = output.querySelector("[data-fact]");
  const reply = value => () => send({ ...request, facts: { ...request.facts, [question.dataset.fact]: value } });
  question?.querySelector(".answer").replaceChildren(button("Yes", reply("yes")), button("No", reply("no")));
  output.scrollIntoView({ behavior: "smooth", block: "start" });
}

form.addEventListener("submit", event => {
  event.preventDefault();
  if (!submit.disabled) send({ text: textarea.value, files: files.all, facts: {} });
});
textarea.addEventListener("keydown", event => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});
stop.addEventListener("click", () => {
  endWorker();
  show({ note: "Stopped." });
});
// The example must not overwrite a log that someone has pasted.
textarea.addEventListener("input", () => (example.hidden = textarea.value !== ""));
example.addEventListener("click", () => {
  example.hidden = true;
  textarea.value = EXAMPLE;
  form.requestSubmit();
});
save.addEventListener("click", () => {
  const href = URL.createObjectURL(new Blob([savedPage], { type: "text/html" }));
  Object.assign(document.createElement("a"), { href, download: "diagnosis.html" }).click();
  URL.revokeObjectURL(href);
});
choose.addEventListener("click", () => picker.click());
picker.addEventListener("change", () => {
  files.add(named(picker.files));
  picker.value = "";
});

// The whole page takes a drop: a near miss would otherwise make the browser leave it and open the file.
const hasFiles = event => event.dataTransfer?.types.includes("Files");
addEventListener("dragover", event => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  form.classList.add("dropping");
});
addEventListener("dragleave", () => form.classList.remove("dropping"));
addEventListener("drop", async event => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  form.classList.remove("dropping");
  try {
    const dropped = await droppedFiles(event.dataTransfer);
    files.add(dropped);
    show({ busy: submit.disabled, error: dropped.length ? "" : "That folder holds no files." });
  } catch (error) {
    show({ busy: submit.disabled, error: `The dropped files could not be read: ${error.message}` });
  }
});
