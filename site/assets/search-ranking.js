// Ranks pages for a few words or for a raw error line. Three things count:
//   literals  the fixed words that a rule looks for, which no path or number of the user's can disturb;
//   lines     how much of one example line the query shares, in words and pairs of words;
//   prose     the query's words in the page's title and text.
const WEIGHTS = { literals: 0.65, line: 1, title: 0.5, prose: 0.6, likelihood: 0.03 };
const LONGEST_QUERY = 4000;
const TELLING_LENGTH = 28;
const SPECIFIC_BONUS = 0.15;
const MOST_RESULTS = 30;
const MOST_COMPLETIONS = 40;
const LEAST_SHARE_OF_BEST = 0.25;
const FILLER = new Set("a an and are as at be by do does for how i in is it my of on or the to was what why with".split(" "));

function stem(word) {
  return word.length > 4 ? word.replace(/(?:ing|ed|(?<!s)s)$/, "").replace(/e$/, "") : word.replace(/(?<=..[^s])[se]$/, "");
}

/** Without colours and time stamps. A long number is someone's job or process, so all of those are alike. */
function wordsOf(text) {
  const bare = text.toLowerCase().replace(/\x1b?\[[\d;]*m|\d+[-/]\d+[-/]\d+t?|\d+:\d\d:\d\d[.,\d]*/g, " ");
  return (bare.match(/[\p{L}\d_]+/gu) ?? []).map(word => (/^\d{5,}$/.test(word) ? "#" : stem(word)));
}

function withParts(words) {
  return words.flatMap(word => (word.includes("_") ? [word, ...word.split("_").filter(Boolean).map(stem)] : word));
}

function withPairs(words) {
  return new Set([...words, ...words.slice(1).map((word, n) => `${words[n]} ${word}`)]);
}

function plain(html) {
  const entities = { lt: "<", gt: ">", amp: "&", quot: '"', "#x27": "'" };
  return html.replace(/<\/?(?:code|sub|sup)>/g, "").replace(/<[^>]*>/g, " ")
    .replace(/&(lt|gt|amp|quot|#x27);/g, (_, name) => entities[name]);
}

/** Which holders have each term, and so how rare it is. */
class Postings extends Map {
  note(terms, holder) {
    for (const term of terms) this.get(term)?.push(holder) ?? this.set(term, [holder]);
  }
}

/** How many letters are matched, if there is one of each list in `needs`; otherwise 0. */
function lengthHeld(letters, needs) {
  const held = [];
  for (const choices of needs) {
    const found = choices.find(choice => letters.includes(choice));
    if (!found) return 0;
    if (!held.some(each => each.includes(found))) held.push(found);
  }
  return held.join("").length;
}

function add(scores, key, amount) {
  scores.set(key, (scores.get(key) ?? 0) + amount);
}

class Ranking {
  #pages = new Map();
  #lines = new Postings();
  #pagesWithLine = new Postings();
  #titles = new Postings();
  #prose = new Postings();
  #readers = new Postings();
  #symptoms;

  constructor({ docs, symptoms }) {
    this.#symptoms = symptoms;
    const lines = docs.flatMap(doc => this.#read(doc));
    for (const line of lines) {
      for (const term of line.terms) line.weight += this.#rarity(this.#pagesWithLine, term);
      delete line.terms;
    }
  }

  #read({ location, title, text, cases, likelihood = 3 }) {
    const [prose, messages = ""] = cases ? text.split("<pre>") : [text];
    const page = { location, title: plain(title), summary: plain(prose.split("</p>")[0]).trim(), likelihood };
    const titleWords = new Set(withParts(wordsOf(`${page.title} ${location}`)));
    page.titleLength = titleWords.size;
    this.#pages.set(location, page);
    this.#titles.note(titleWords, page);
    this.#prose.note(new Set([...titleWords, ...withParts(wordsOf(plain(text)))]), page);
    for (const [symptom, needs, sureness] of cases ?? []) this.#readers.note([symptom], { page, needs, sureness });
    const lines = plain(messages).trim().split("\n")
      .map(line => ({ page, text: line, terms: withPairs(wordsOf(line)), weight: 0 }));
    for (const line of lines) this.#lines.note(line.terms, line);
    this.#pagesWithLine.note(new Set(lines.flatMap(line => [...line.terms])), page);
    return lines;
  }

  parentOf(page) {
    return page.location.includes("#") ? this.#pages.get(page.location.split("#")[0]) : undefined;
  }

  /** Best first: each page with its score and, if one is near, the example line that is nearest. */
  search(wholeQuery) {
    const query = wholeQuery.slice(0, LONGEST_QUERY);
    const words = wordsOf(query);
    const nearest = this.#nearestLines(withPairs(words));
    const scores = this.#proseScores(words);
    for (const [page, { likeness }] of nearest) add(scores, page, WEIGHTS.line * likeness * Math.min(1, words.length / 5));
    for (const [page, strength] of this.#literalStrengths(query)) add(scores, page, WEIGHTS.literals * strength);
    const ranked = [...scores]
      .map(([page, score]) => ({ page, score: 100 * score * (1 + WEIGHTS.likelihood * page.likelihood) }))
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST_RESULTS);
    return ranked
      .filter(({ score }) => score >= LEAST_SHARE_OF_BEST * ranked[0].score)
      .map(match => ({ ...match, line: nearest.get(match.page)?.likeness > 0.15 ? nearest.get(match.page).text : "" }));
  }

  #rarity(postings, term) {
    return Math.log(1 + this.#pages.size / postings.get(term).length);
  }

  /** Words that no example has are the user's own, and count for nothing. */
  #nearestLines(terms) {
    const shared = new Map();
    let known = 0;
    for (const term of [...terms].filter(term => this.#lines.has(term))) {
      const rarity = this.#rarity(this.#pagesWithLine, term);
      known += rarity;
      for (const line of this.#lines.get(term)) add(shared, line, rarity);
    }
    const nearest = new Map();
    for (const [{ page, text, weight }, amount] of shared) {
      const likeness = amount / (known ** 0.6 * Math.max(weight, known / 2) ** 0.4);
      if (likeness > (nearest.get(page)?.likeness ?? 0)) nearest.set(page, { text, likeness });
    }
    return nearest;
  }

  /** Fixed words say more the longer they are, and the less else their rule needs. */
  #literalStrengths(query) {
    const letters = query.toLowerCase().replace(/[^a-z]/g, "");
    const strengths = new Map();
    for (const [symptom, readers] of this.#readers) {
      const length = Math.max(0, ...(this.#symptoms[symptom] ?? []).map(needs => lengthHeld(letters, needs)));
      if (!length) continue;
      for (const { page, needs, sureness } of readers) {
        const more = lengthHeld(letters, needs);
        if (needs.length && !more) continue;
        const strength = sureness * (Math.min(1, (length + more) / TELLING_LENGTH) + (more ? SPECIFIC_BONUS : 0));
        strengths.set(page, Math.max(strength, strengths.get(page) ?? 0));
      }
    }
    return strengths;
  }

  #proseScores(words) {
    const scores = new Map();
    let known = 0;
    const telling = [...new Set(words)].filter(word => !FILLER.has(word));
    for (const word of telling) {
      const forms = word === telling.at(-1) ? this.#completions(word) : [word].filter(each => this.#prose.has(each));
      if (!forms.length) continue;
      const holders = postings => new Set(forms.flatMap(form => postings.get(form) ?? []));
      const inProse = holders(this.#prose);
      const rarity = Math.log(1 + this.#pages.size / inProse.size);
      known += rarity;
      for (const page of inProse) add(scores, page, WEIGHTS.prose * rarity);
      for (const page of holders(this.#titles)) add(scores, page, WEIGHTS.title * rarity * (0.7 + 1.5 / page.titleLength));
    }
    return new Map([...scores].map(([page, score]) => [page, score / known]));
  }

  /** The last word may be half typed. */
  #completions(start) {
    if (this.#prose.has(start)) return [start];
    return start.length < 3 ? [] : [...this.#prose.keys()].filter(word => word.startsWith(start)).slice(0, MOST_COMPLETIONS);
  }
}
