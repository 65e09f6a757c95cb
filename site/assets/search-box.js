// Keeps Material's search box, and gives it a ranking that can take a raw error line.
// Material's own treats ':', '+' and '-' as operators, and cannot tell a message from the user's values.
(() => {
  const assets = document.currentScript.src;
  const form = document.forms.namedItem("search");
  const input = form.elements.query;

  const config = document.getElementById("__config");
  config.textContent = JSON.stringify({ ...JSON.parse(config.textContent), search: new URL("search-worker.js", assets) });

  // Material fetches the index on every page that has a form of this name. The worker fetches it when it is needed.
  form.removeAttribute("name");
  addEventListener("DOMContentLoaded", () => form.setAttribute("name", "search"));
  input.addEventListener("focus", () => {
    const href = new URL("../search/search_index.json", assets);
    document.head.append(Object.assign(document.createElement("link"), { rel: "prefetch", href }));
  }, { once: true });

  input.placeholder = "Search an error line";
  // Material listens only for keys, and would miss a paste from the mouse or on a phone.
  input.addEventListener("input", () => input.dispatchEvent(new Event("keyup")));

  for (const button of document.querySelectorAll("[data-opens-search]")) {
    button.addEventListener("click", () => input.focus());
  }
})();
