// The files that wait to be diagnosed, shown as a list from which each can be removed.

/** Every file of a drop, with its path. Folders are walked. */
export async function droppedFiles(transfer) {
  const items = [...transfer.items].filter(item => item.kind === "file");
  const found = items.map(item => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? walk(entry) : named([item.getAsFile()]);
  });
  return (await Promise.all(found)).flat();
}

export function named(files) {
  return [...files].map(file => ({ path: file.name, file }));
}

async function walk(entry) {
  if (entry.isFile) return [{ path: entry.fullPath.slice(1), file: await new Promise(entry.file.bind(entry)) }];
  const reader = entry.createReader();
  const children = [];
  for (let batch; (batch = await new Promise(reader.readEntries.bind(reader))).length; ) children.push(...batch);
  return (await Promise.all(children.map(walk))).flat();
}

export class ChosenFiles {
  #byName = new Map();
  #element;

  constructor(element) {
    this.#element = element;
  }

  get all() {
    return [...this.#byName.values()].flat();
  }

  /** A second file or folder of the same name gets a number, so that neither is lost. */
  add(files) {
    const topOf = ({ path }) => path.split("/")[0];
    for (const top of new Set(files.map(topOf))) {
      let name = top;
      for (let copy = 2; this.#byName.has(name); copy++) name = `(${copy}) ${top}`;
      const members = files.filter(each => topOf(each) === top);
      this.#byName.set(name, members.map(({ path, file }) => ({ path: name + path.slice(top.length), file })));
      this.#show(name);
    }
  }

  #show(name) {
    const item = document.createElement("li");
    const remove = Object.assign(document.createElement("button"), { type: "button", textContent: "×" });
    remove.setAttribute("aria-label", `Remove ${name}`);
    remove.addEventListener("click", () => {
      this.#byName.delete(name);
      item.remove();
    });
    item.append(name, remove);
    this.#element.append(item);
  }
}
