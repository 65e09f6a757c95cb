// Answers Material's search box, in the messages that its own worker uses.
importScripts("search-ranking.js");

const READY = 1, QUERY = 2, RESULT = 3;
const LONGEST_TEASER = 220;

let loading;

async function load() {
  const response = await fetch("../search/search_index.json");
  return new Ranking(await response.json());
}

function escaped(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** Material shows a result as HTML, so all but the marks is escaped. */
function marked(text, words) {
  const short = text.length > LONGEST_TEASER ? text.slice(0, LONGEST_TEASER).replace(/\s+\S*$/, "") + " ..." : text;
  const isAskedFor = piece => piece.length > 1 && words.has(stem(piece.toLowerCase())) && !FILLER.has(piece.toLowerCase());
  return short
    .split(/([A-Za-z0-9_]+)/)
    .map(piece => (isAskedFor(piece) ? `<mark>${piece}</mark>` : escaped(piece)))
    .join("")
    .replaceAll("</mark> <mark>", " ");
}

/** A page's entry, followed by that of its section if the match is in one. */
function item({ page, line, score }, ranking, words) {
  const sample = line ? `<p><samp>${marked(line, words)}</samp></p>` : "";
  const text = `${sample}<p>${marked(page.summary, line ? new Set() : words)}</p>`;
  const entry = { location: page.location, title: escaped(page.title), text, score, terms: {} };
  const parent = ranking.parentOf(page);
  return parent ? [entry, { ...entry, location: parent.location, title: escaped(parent.title), text: "" }] : [entry];
}

async function results(query) {
  if (!query.trim()) return [];
  try {
    const ranking = await (loading ??= load());
    const words = new Set(wordsOf(query));
    return ranking.search(query).map(match => item(match, ranking, words));
  } catch (error) {
    loading = undefined;
    const text = `<p>${escaped(String(error))}. Check the connection, and type again.</p>`;
    return [[{ location: "", title: "The search index could not be loaded", text, score: 0, terms: {} }]];
  }
}

let latest;

onmessage = async ({ data: message }) => {
  if (message.type !== QUERY) return;
  latest = message;
  await new Promise(resume => setTimeout(resume)); // lets newer keystrokes arrive
  if (latest !== message) return;
  const items = await results(message.data);
  if (latest === message) postMessage({ type: RESULT, data: { items } });
};

postMessage({ type: READY });
