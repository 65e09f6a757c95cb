// Runs troubleshoot's own Python in Pyodide, away from the page so that the page stays alive.
const RUNTIME = new URL("../diagnose/", import.meta.url);
const FILES = "/files";

let loading;

async function download(name) {
  const response = await fetch(new URL(name, RUNTIME));
  if (!response.ok) throw new Error(`${name}: the server answered ${response.status}`);
  return response.arrayBuffer();
}

async function load() {
  postMessage({ progress: "Loading Python into your browser: 15 MB, the first time only." });
  const [{ loadPyodide }, product] = await Promise.all([
    import(new URL("pyodide/pyodide.mjs", RUNTIME)),
    download("troubleshoot.zip"),
    // Pyodide waits for ever when it cannot get one of these, so they are fetched into the cache first.
    download("pyodide/pyodide.asm.wasm"),
    download("pyodide/python_stdlib.zip"),
  ]);
  postMessage({ progress: "Starting Python." });
  const pyodide = await loadPyodide({ indexURL: new URL("pyodide/", RUNTIME).href });
  pyodide.unpackArchive(product, "zip", { extractDir: "/product" });
  pyodide.runPython("import sys; sys.path.insert(0, '/product')");
  pyodide.FS.mkdir(FILES);
  return { FS: pyodide.FS, answer: pyodide.pyimport("troubleshoot.publish.browser").answer };
}

/** The files are mounted, not copied: the product walks folders and streams archives as it does on a disk. */
async function diagnose({ files, ...request }) {
  const { FS, answer } = await (loading ??= load());
  postMessage({ progress: "Reading the log." });
  FS.mount(FS.filesystems.WORKERFS, { blobs: files.map(({ path, file }) => ({ name: path, data: file })) }, FILES);
  FS.chdir(FILES);
  try {
    const paths = [...new Set(files.map(({ path }) => path.split("/")[0]))];
    return JSON.parse(answer(JSON.stringify({ ...request, paths, site: new URL("..", RUNTIME) })));
  } finally {
    FS.chdir("/");
    FS.unmount(FILES);
  }
}

onmessage = async ({ data: request }) => {
  try {
    postMessage(await diagnose(request));
  } catch (error) {
    console.error(error);
    postMessage({ crash: String(error.message ?? error).trim().split("\n").at(-1) });
  }
};
